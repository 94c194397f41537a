"""Both games' scores, as integer arrays.

A player counts once in a group, however often they wrote it. Few rows are such repeats, so every sum is
taken over all the rows, and the repeats are then taken off:

    seats  [0, 0, 1, 1]      answers in each group   [3, 1]
    groups [0, 0, 0, 1]      less seat 0's repeat    [2, 1]   the group's *writers*
"""

from enum import StrEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._games import Game, rules_of
from visualeyes_judge.arrays import (
    Bools,
    Floats,
    Ints,
    add_up,
    distinct,
    find,
    packed,
    repeated_pairs,
    spans,
    unpacked,
)


class Outcome(StrEnum):
    """What became of an answer. `unique` wins a point in VisualEyes and costs a block in Eye to Eye."""

    UNIQUE = "unique"
    SHARED = "shared"
    REPEAT = "repeat"
    BLANK = "blank"
    EXTRA = "extra"
    REJECTED = "rejected"


OUTCOMES = list(Outcome)


def rows_over(most: int | None, seats: Ints) -> Ints:
    """The rows that follow the most that a player may write."""
    if most is None or np.bincount(seats, minlength=1).max() <= most:
        return np.empty(0, np.int64)
    order = seats.argsort(kind="stable")
    ordered = seats[order]
    return np.sort(order[most:][ordered[most:] == ordered[:-most]])


def group_sizes(groups: Ints, group_count: int) -> Ints:
    """How many of these rows each group has."""
    return np.bincount(groups + 1, minlength=group_count + 1)[1:]


class Tally:
    """Counts the distinct players in each group.

    groups: by row, or -1 for one that does not count.
    sizes: by group, how many rows it has.
    """

    def __init__(
        self, game: Game, seats: Ints, groups: Ints, player_count: int, sizes: Ints, min_shared: int
    ) -> None:
        self.game, self.seats, self.groups = game, seats, groups
        self.player_count, self.min_shared = player_count, min_shared
        self._repeat_seats, self._repeat_groups = repeated_pairs(seats, groups)
        self.writers = sizes - group_sizes(self._repeat_groups, len(sizes))
        self.shared = self.writers >= min_shared

    def credit(self, writers: Ints, void: Bools) -> Bools:
        """Whether a group does its writers good: a point won, or a block spared."""
        shared = writers >= self.min_shared
        return (shared if rules_of(self.game).sharing_is_good else ~shared) & ~void

    def scores(self, void: Bools, blank_sheet_score: int) -> Ints:
        credited = np.append(self.credit(self.writers, void), False)  # group -1 reads the last place
        credits = add_up(self.seats, credited.take(self.groups), self.player_count)
        np.subtract.at(credits, self._repeat_seats[credited[self._repeat_groups]], 1)
        return blank_sheet_score - credits if rules_of(self.game).penalties else credits

    def agreement(self, void: Bools) -> Ints:
        """By seat: the other writers of each of its answers, summed."""
        others = np.append((self.writers - 1) * ~void, 0)
        with_repeats = add_up(self.seats, others[self.groups], self.player_count)
        return with_repeats - add_up(self._repeat_seats, others[self._repeat_groups], self.player_count)

    def add_up_writers(self, values: Floats) -> Floats:
        """By group: the sum of its writers' values, which are given by seat."""
        rows = self._counted
        return np.bincount(self.groups[rows], values[self.seats[rows]], len(self.writers)).astype(float)

    @cached_property
    def _starts(self) -> Ints:
        """Where each group starts, in a list of all the groups' writers."""
        return np.concatenate(([0], self.writers.cumsum()))

    @cached_property
    def _counted(self) -> Bools:
        """By row: whether it is its writer's first in a group."""
        counted, repeating = self.groups >= 0, np.zeros(self.player_count, bool)
        repeating[self._repeat_seats[self._repeat_groups >= 0]] = True
        rows = (counted & repeating[self.seats]).nonzero()[0]
        _, firsts = np.unique(packed(self.seats[rows], self.groups[rows]), return_index=True)
        counted[np.delete(rows, firsts)] = False
        return counted

    # The next two keep a group above a row or a seat in one number, since a plain sort is the quickest.
    @cached_property
    def _rows_by_group(self) -> Ints:
        rows = self._counted.nonzero()[0]
        return unpacked(np.sort(packed(self.groups[rows], rows)))[1]

    @cached_property
    def _groups_and_seats(self) -> Ints:
        pairs = distinct(packed(self.groups, self.seats))
        return pairs[pairs.searchsorted(0) :]

    def first_rows(self, group: int) -> Ints:
        """One row for each player who wrote this answer, in seat order."""
        rows = self._rows_by_group[self._starts[group] : self._starts[group + 1]]
        return rows[self.seats[rows].argsort(kind="stable")]

    def writer_seats(self, group: int) -> Ints:
        return unpacked(self._groups_and_seats[self._starts[group] : self._starts[group + 1]])[1]

    def writers_of_both(self, a: Ints, b: Ints) -> Ints:
        """For pairs of groups, how many players wrote both. Only the smaller group is gone through."""
        small, large = np.where(self.writers[a] < self.writers[b], (a, b), (b, a))
        pairs, places = spans(self._starts[small], self.writers[small])
        _, seats = unpacked(self._groups_and_seats[places])
        found = find(self._groups_and_seats, packed(large[pairs], seats)) >= 0
        return np.bincount(pairs[found], minlength=len(a))

    def outcomes(self, void: Bools, extra_rows: Ints) -> NDArray[np.int8]:
        """Each row's place in OUTCOMES."""
        code = OUTCOMES.index
        if_it_stands = np.where(self.shared, code(Outcome.SHARED), code(Outcome.UNIQUE))
        by_group = np.where(void, code(Outcome.REJECTED), if_it_stands)
        codes: NDArray[np.int8] = np.append(by_group, code(Outcome.BLANK)).astype(np.int8)[self.groups]
        codes[(self.groups >= 0) & ~self._counted] = code(Outcome.REPEAT)
        codes[extra_rows] = code(Outcome.EXTRA)
        return codes
