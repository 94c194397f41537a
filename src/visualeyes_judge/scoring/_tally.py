"""Both games' scores, as integer arrays."""

from enum import StrEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Bools, Ints, add_up, find, spans, starts_of_runs

ANSWERS_A_ROUND = 3  # in Eye to Eye
_LOW = 0xFFFFFFFF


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


class Tally:
    """Counts the distinct players in each group. `groups` is -1 for a row that does not count."""

    def __init__(
        self, game: Game, seats: Ints, groups: Ints, player_count: int, group_count: int, min_shared: int
    ) -> None:
        self.game, self.seats, self.groups = game, seats, groups
        self.player_count, self.min_shared = player_count, min_shared
        # A seat above its group in one number: sorting brings a player's own repeats together.
        pairs = seats << 32
        pairs += groups
        pairs += 1
        # Rows mostly come in seat order, which the stable sort passes over quickly.
        pairs.sort(kind="stable" if (seats[1:] < seats[:-1]).sum() < 20 else None)
        # From here on, groups count from 1, and 0 stands for a blank or a repeat.
        self._written = pairs & _LOW
        self._written *= starts_of_runs(pairs)
        self._writer = np.right_shift(pairs, 32, out=pairs)
        self.writers = np.bincount(self._written, minlength=group_count + 1)[1:]
        self.shared = self.writers >= min_shared

    def credit(self, writers: Ints, void: Bools) -> Bools:
        """Whether a group does its writers good: a point won, or a block spared."""
        shared = writers >= self.min_shared
        return shared if self.game == Game.EYE_TO_EYE else ~shared & ~void

    def scores(self, void: Bools) -> Ints:
        credited = np.concatenate(([False], self.credit(self.writers, void)))
        credits = np.bincount(self._writer[credited[self._written]], minlength=self.player_count)
        return ANSWERS_A_ROUND - credits if self.game == Game.EYE_TO_EYE else credits

    def agreement(self) -> Ints:
        """By seat: the other writers of each of its answers, summed."""
        others = np.concatenate(([0], self.writers - 1))
        return add_up(self._writer, others[self._written], self.player_count)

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
