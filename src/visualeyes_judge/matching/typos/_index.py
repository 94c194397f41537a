"""Find near spellings without comparing all pairs.

Two strings are neighbours if leaving at most one letter out of each makes them equal. So each is
filed under the hash of every such variant, and neighbours meet under one of them:

    bird    bird  ird  brd  bid  bir
    brid    brid  rid  bid  brd  bri      they meet under "bid" and "brd"

That finds any one slip, and some pairs of slips. It is the idea of SymSpell, kept in a sorted array.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from visualeyes_judge.arrays import Hashes, Ints, Strings, distinct, packed, spans, unpacked

WHOLE_ONLY = 1000  # as `shortest`: no string is this long, so only equal strings meet


def _row_mask(count: int) -> np.uint64:
    """The low bits of an entry, which hold a row. The hash keeps the rest."""
    return np.uint64((1 << count.bit_length()) - 1)


def _entries(strings: Strings, shortest: int, mask: np.uint64) -> Iterator[Hashes]:
    """Each variant as one number, its hash above its string's row, so that a plain sort files them."""
    for first, batch in strings.batches():
        rows, hashes = batch.deletions(shortest)
        hashes &= ~mask
        hashes |= (rows + first).view(np.uint64)
        yield hashes


@dataclass(frozen=True, slots=True)
class Index:
    """Strings filed by their variants, the likeliest strings first."""

    entries: Hashes
    count: int
    shortest: int  # a string under this length is filed only whole

    @classmethod
    def of(cls, strings: Strings, shortest: int) -> Self:
        entries = np.concatenate(
            [np.empty(0, np.uint64), *_entries(strings, shortest, _row_mask(len(strings)))]
        )
        entries.sort()
        return cls(entries, len(strings), shortest)

    def neighbours(self, queries: Strings, most: int) -> Iterator[tuple[Ints, Ints]]:
        """Batches of (query, filed string) pairs.

        Only the first `most` strings under a variant are given. That keeps the work linear when
        every answer is near every other.
        """
        own = _row_mask(self.count)
        mask = max(own, _row_mask(len(queries)))
        for wanted in _entries(queries, self.shortest, mask) if self.count else ():
            wanted.sort()
            starts = self.entries.searchsorted(wanted & ~mask)
            same_hash = (self.entries.take(starts, mode="clip") ^ wanted) <= mask
            wanted, starts = wanted[same_hash], starts[same_hash]
            sizes = self.entries.searchsorted(wanted | mask, "right") - starts
            owners, places = spans(starts, np.minimum(sizes, most))
            query_rows, filed_rows = (wanted & mask)[owners], self.entries[places] & own
            # A pair may meet under several variants. Packed in one number, its repeats are easy to drop.
            yield unpacked(distinct(packed(query_rows.view(np.int64), filed_rows.view(np.int64))))
