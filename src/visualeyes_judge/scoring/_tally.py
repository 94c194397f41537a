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

from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Bools, Ints, add_up, find, repeated_pairs, spans, starts_of_runs

ANSWERS_A_ROUND = 3  # in Eye to Eye


class Outcome(StrEnum):
    """What became of an answer. `unique` wins a point in VisualEyes and costs a block in Eye to Eye."""

    UNIQUE = "unique"
    SHARED = "shared"
    REPEAT = "repeat"
    BLANK = "blank"
    EXTRA = "extra"
    REJECTED = "rejected"


OUTCOMES = list(Outcome)


def rows_over_three(seats: Ints) -> Ints:
    """The rows that follow a player's third."""
    if np.bincount(seats, minlength=1).max() <= ANSWERS_A_ROUND:
        return np.empty(0, np.int64)
    order = seats.argsort(kind="stable")
    ordered = seats[order]
    return np.sort(order[ANSWERS_A_ROUND:][ordered[ANSWERS_A_ROUND:] == ordered[:-ANSWERS_A_ROUND]])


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
        return shared if self.game == Game.EYE_TO_EYE else ~shared & ~void

    def scores(self, void: Bools) -> Ints:
        credited = np.append(self.credit(self.writers, void), False)  # group -1 reads the last place
        credits = np.bincount(self.seats[credited[self.groups]], minlength=self.player_count)
        np.subtract.at(credits, self._repeat_seats[credited[self._repeat_groups]], 1)
        return ANSWERS_A_ROUND - credits if self.game == Game.EYE_TO_EYE else credits

    def agreement(self) -> Ints:
        """By seat: the other writers of each of its answers, summed."""
        others = np.append(self.writers - 1, 0)
        with_repeats = add_up(self.seats, others[self.groups], self.player_count)
        return with_repeats - add_up(self._repeat_seats, others[self._repeat_groups], self.player_count)

    @cached_property
    def _by_group(self) -> tuple[Ints, Ints, Ints]:
        """Each writer's first row and seat in each group, by group and seat, and where each group starts."""
        rows = (self.groups >= 0).nonzero()[0]
        pairs = self.groups[rows] << 32 | self.seats[rows]
        order = pairs.argsort(kind="stable")
        firsts = rows[order[starts_of_runs(pairs[order])]]
        return firsts, self.seats[firsts], np.concatenate(([0], self.writers.cumsum()))

    def first_rows(self, group: int) -> Ints:
        """One row for each player who wrote this answer, in seat order."""
        rows, _, starts = self._by_group
        return rows[starts[group] : starts[group + 1]]

    def writer_seats(self, group: int) -> Ints:
        _, seats, starts = self._by_group
        return seats[starts[group] : starts[group + 1]]

    def writers_of_both(self, a: Ints, b: Ints) -> Ints:
        """For pairs of groups, how many players wrote both. Only the smaller group is gone through."""
        _, seats, starts = self._by_group
        small, large = np.where(self.writers[a] < self.writers[b], (a, b), (b, a))
        pairs, places = spans(starts[small], self.writers[small])
        everyone = np.arange(len(self.writers)).repeat(self.writers) << 32 | seats
        found = find(everyone, large[pairs] << 32 | seats[places]) >= 0
        return np.bincount(pairs[found], minlength=len(a))

    def outcomes(self, void: Bools, extra_rows: Ints) -> NDArray[np.int8]:
        """Each row's place in OUTCOMES."""
        code = OUTCOMES.index
        by_group = np.where(void, code(Outcome.REJECTED), np.where(self.shared, code(Outcome.SHARED), 0))
        codes = np.where(self.groups < 0, code(Outcome.BLANK), code(Outcome.REPEAT)).astype(np.int8)
        firsts = self._by_group[0]
        codes[firsts] = by_group[self.groups[firsts]]
        codes[extra_rows] = code(Outcome.EXTRA)
        return codes
