"""Find near spellings without comparing all pairs.

Two strings are neighbours if leaving at most one letter out of each makes them equal. So each is
filed under the hash of every such variant, and neighbours meet under one of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from visualeyes_judge.arrays import Hashes, Ints, Strings, distinct, spans


def _row_mask(count: int) -> np.uint64:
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
            hit = (self.entries.take(starts, mode="clip") ^ wanted) <= mask
            wanted, starts = wanted[hit], starts[hit]
            sizes = self.entries.searchsorted(wanted | mask, "right") - starts
            owners, places = spans(starts, np.minimum(sizes, most))
            pairs = ((wanted & mask)[owners] << np.uint64(32)) | (self.entries[places] & own)
            found = distinct(pairs.view(np.int64))
            yield found >> 32, found & 0xFFFFFFFF
