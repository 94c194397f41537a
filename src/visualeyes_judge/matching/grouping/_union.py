"""The one way to join groups: in pairs, and never two that the table has split. It is a union-find."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from visualeyes_judge.arrays import Ints

Pair = tuple[int, int]


def ordered(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)


class Union:
    """Each group stands for itself until it is joined, and then one stands for both."""

    def __init__(self, apart: Iterable[frozenset[int]] = ()) -> None:
        self._standing_for: dict[int, int] = {}
        self._members: dict[int, list[int]] = {}
        self._split_from: defaultdict[int, set[int]] = defaultdict(set)
        for pair in apart:
            for group in pair:
                self._split_from[group] |= pair - {group}

    def find(self, group: int) -> int:
        return self._standing_for.get(group, group)

    def together(self, a: int, b: int) -> bool:
        return self.find(a) == self.find(b)

    def members(self, group: int) -> list[int]:
        return self._members.get(self.find(group)) or [group]

    def join(self, pairs: Iterable[Pair]) -> None:
        """Where a split stands in the way, the earlier pair wins."""
        for pair in pairs:
            a, b = map(self.find, pair)
            if len(self.members(a)) < len(self.members(b)):
                a, b = b, a  # the smaller moves, so that no group moves more than log n times
            if a != b and not any(self.find(other) == a for other in self._split_from.get(b, ())):
                moved = self._members.pop(b, [b])
                self._members.setdefault(a, [a]).extend(moved)
                self._standing_for.update(dict.fromkeys(moved, a))
                if b in self._split_from:
                    self._split_from[a] |= self._split_from.pop(b)

    def of(self, groups: Ints) -> Ints:
        """For each of some groups, the one that now stands for it."""
        standing_for = np.arange(max([groups.max(initial=0), *self._standing_for]) + 1)
        standing_for[list(self._standing_for)] = list(self._standing_for.values())
        return standing_for[groups]
