"""Number the distinct values in a list."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import count
from typing import TypeVar

import numpy as np

from visualeyes_judge.arrays._numbers import Ints

_SLOTS = 1 << 19
_BATCH = 8192
T = TypeVar("T", bound=Hashable)


def intern(values: Sequence[T]) -> tuple[list[T], Ints]:
    """The distinct values, and each value's place among them. Each value is hashed once."""
    places: defaultdict[T, int] = defaultdict(count().__next__)

    def look_up(some: Iterable[T]) -> Ints:
        return np.fromiter(map(places.__getitem__, some), np.int64)

    if len(values) < _SLOTS:
        codes = look_up(values)
        return list(places), codes
    # A long column is mostly repeats. A table of (hash, place) finds those sooner than the dict does.
    codes, seen = np.empty(len(values), np.int64), np.full((_SLOTS, 2), -1)
    for start in range(0, len(values), _BATCH):
        batch = values[start : start + _BATCH]
        hashes = np.fromiter(map(hash, batch), np.int64, len(batch))
        slots = hashes & (_SLOTS - 1)
        found = seen.take(slots, axis=0)
        new = (found[:, 0] != hashes).nonzero()[0]
        found[new, 0], found[new, 1] = hashes[new], look_up(map(batch.__getitem__, new.tolist()))
        codes[start : start + _BATCH] = found[:, 1]
        new = new[abs(hashes[new]) >> 32 > 0]  # small hashes are shared, as by 0 and ""
        seen[slots[new]] = found[new]
    return list(places), codes
