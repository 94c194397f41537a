"""Join groups in pairs, but never two that the table has split."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from visualeyes_judge.arrays import Ints

Pair = tuple[int, int]


def ordered(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)


class Partition:
    """Groups that can be joined. Each stands for itself until it is, and then one stands for both."""

    def __init__(self, size: int, apart: Iterable[frozenset[int]]) -> None:
        self._size = size
        self._parent: dict[int, int] = {}
        self._split_from: defaultdict[int, set[int]] = defaultdict(set)
        for pair in apart:
            for group in pair:
                self._split_from[group] |= pair - {group}

    def find(self, group: int) -> int:
        while (parent := self._parent.get(group)) is not None:
            self._parent[group] = self._parent.get(parent, parent)  # keeps the paths short
            group = parent
        return group

    def together(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def _are_split(self, a: int, b: int) -> bool:
        return a in self._split_from and any(self.find(other) == b for other in self._split_from[a])

    def join(self, pairs: Iterable[Pair]) -> None:
        """Where a split stands in the way, the earlier pair wins."""
        for pair in pairs:
            a, b = map(self.find, pair)
            if a != b and not self._are_split(a, b):
                self._parent[b] = a
                if b in self._split_from:
                    self._split_from[a] |= self._split_from.pop(b)

    def groups(self) -> Ints:
        """For each of the original groups, the one that now stands for it."""
        groups, joined = np.arange(self._size), list(self._parent)
        groups[joined] = list(map(self.find, joined))
        return groups
