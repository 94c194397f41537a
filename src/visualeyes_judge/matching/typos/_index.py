"""Find near spellings without comparing all pairs.

Two strings are neighbours if leaving at most one letter out of each makes them equal. So each is
filed under the hash of every such variant, and neighbours meet under one of them:

    bird    bird  ird  brd  bid  bir
    brid    brid  rid  bid  brd  bri      they meet under "bid" and "brd"

That finds any one slip, and some pairs of slips. It is the idea of SymSpell, kept in a sorted array.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from visualeyes_judge.arrays import Hashes, Ints, Strings, distinct, packed, spans, unpacked

Ends = tuple[Ints, Ints]  # for each string, a number of letters at its start, and at its end

_MOST_BITS = 25  # a table of 32 MB
WHOLE_ONLY = 1000  # as `shortest`: no string is this long, so only equal strings meet


def _row_mask(count: int) -> np.uint64:
    """The low bits of an entry, which hold a row. The hash keeps the rest."""
    return np.uint64((1 << count.bit_length()) - 1)


def _variants(strings: Strings, shortest: int, ends: Ends | None = None) -> Iterator[tuple[Ints, Hashes]]:
    """Batches of rows, and the hashes of their variants."""
    for first, batch in strings.batches():
        kept = ends and (ends[0][first : first + len(batch)], ends[1][first : first + len(batch)])
        rows, hashes = batch.deletions(shortest, kept)
        yield rows + first, hashes


def _entries(rows: Ints, hashes: Hashes, mask: np.uint64) -> Hashes:
    """Each variant as one number, its hash above its string's row, so that a plain sort files them."""
    entries: Hashes = hashes & ~mask | rows.view(np.uint64)
    return entries


def near_pairs(
    queries: Strings, strings: Strings, shortest: int, most: int, ends: Ends | None = None
) -> Iterator[tuple[Ints, Ints]]:
    """As `Index.neighbours`, for strings that are searched once. No letter is left out of a query's `ends`.

    Few of the strings' variants can meet a query's. A table of the queries' top bits spares filing the rest.
    """
    wanted = list(_variants(queries, shortest, ends))
    bits = min(sum(len(rows) for rows, _ in wanted).bit_length() + 3, _MOST_BITS)
    shift, asked = np.uint64(64 - bits), np.zeros(1 << bits, bool)
    for _, hashes in wanted:
        asked[(hashes >> shift).view(np.int64)] = True
    variants = (
        (rows[useful], hashes[useful])
        for rows, hashes in _variants(strings, shortest)
        for useful in [asked.take((hashes >> shift).view(np.int64)).nonzero()[0]]
    )
    return Index.filing(variants, len(strings), shortest).meeting(wanted, len(queries), most)


@dataclass(frozen=True, slots=True)
class Index:
    """Strings filed by their variants, the likeliest strings first."""

    entries: Hashes
    count: int
    shortest: int  # a string under this length is filed only whole

    @classmethod
    def of(cls, strings: Strings, shortest: int) -> Self:
        return cls.filing(_variants(strings, shortest), len(strings), shortest)

    @classmethod
    def filing(cls, variants: Iterable[tuple[Ints, Hashes]], count: int, shortest: int) -> Self:
        parts = [_entries(*batch, _row_mask(count)) for batch in variants]
        entries = np.concatenate([np.empty(0, np.uint64), *parts])
        entries.sort()
        return cls(entries, count, shortest)

    def neighbours(self, queries: Strings, most: int) -> Iterator[tuple[Ints, Ints]]:
        """Batches of (query, filed string) pairs.

        Only the first `most` strings under a variant are given. That keeps the work linear when
        every answer is near every other.
        """
        return self.meeting(_variants(queries, self.shortest), len(queries), most)

    def meeting(
        self, variants: Iterable[tuple[Ints, Hashes]], count: int, most: int
    ) -> Iterator[tuple[Ints, Ints]]:
        own = _row_mask(self.count)
        mask = max(own, _row_mask(count))
        for batch in variants if len(self.entries) else ():
            wanted = np.sort(_entries(*batch, mask))
            starts = self.entries.searchsorted(wanted & ~mask)
            same_hash = (self.entries.take(starts, mode="clip") ^ wanted) <= mask
            wanted, starts = wanted[same_hash], starts[same_hash]
            sizes = self.entries.searchsorted(wanted | mask, "right") - starts
            owners, places = spans(starts, np.minimum(sizes, most))
            query_rows, filed_rows = (wanted & mask)[owners], self.entries[places] & own
            # A pair may meet under several variants. Packed in one number, its repeats are easy to drop.
            yield unpacked(distinct(packed(query_rows.view(np.int64), filed_rows.view(np.int64))))
