"""The one path from columns of answers to scores, for a table and for a crowd.

1. Set aside the rows that a player wrote too many: in Eye to Eye, those after the third.
2. Group the distinct spellings, and give each row its spelling's group.
3. Count the different players in each group.
4. Void the groups that the table rejected, and in VisualEyes the doubted ones if suggestions are followed.
5. Add up each player's points or blocks.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._display import listed
from visualeyes_judge._games import rules_of
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.columns import Spellings
from visualeyes_judge.matching import Groups, Rows, Rulings
from visualeyes_judge.scoring._ranking import RankBy, ranks_of
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._settings import RoundSettings, in_words, only_the_first
from visualeyes_judge.scoring._suggestions import Doubted, doubt_phrases
from visualeyes_judge.scoring._tally import Tally, group_sizes, rows_over
from visualeyes_judge.text import MAX_ANSWER_LENGTH
from visualeyes_judge.usage import Pair

NOT_ENGLISH = "do not seem to be English, so no typo was forgiven. Those that may be typos are questions."


class Scored:
    """A scored round. With `by_id`, answers and questions list players by their ids, and else by seat."""

    def __init__(
        self,
        settings: RoundSettings,
        seats: Ints,
        spellings: Spellings,
        roster: Roster,
        by_id: bool = False,
        dice: Mapping[str, Pair] | None = None,
    ) -> None:
        self.settings, self.roster, self._by_id, self._dice = settings, roster, by_id, dice or {}
        self.texts, self.codes = spellings
        self.rulings = settings.rulings_in_force()
        rules = rules_of(settings.game)
        self.extra_rows = rows_over(settings.answers_each, seats)

        self.groups = self._group(seats)
        ids, group_count = self.groups.ids[self.codes], len(self.groups.sizes)
        ids[self.extra_rows] = -1
        self.tally = Tally(
            settings.game, seats, ids, len(roster.players), self.groups.sizes, settings.min_shared
        )

        self.ruled_out: Bools = np.zeros(group_count, bool)
        """By group: the table rejected it."""
        self._open_to_doubt = ~self.tally.shared & rules.usage_votes
        for group, accepted in self.groups.accepted.items():
            self.ruled_out[group], self._open_to_doubt[group] = not accepted, False
        self.void = self.ruled_out.copy()
        """By group: it was rejected, by the table or by a suggestion that was followed."""
        if settings.follow_suggestions:
            self.void[[doubt.group for doubt in self.doubted.values() if doubt.falls]] = True
        self.scores = self.tally.scores(self.void, settings.blank_sheet_score)

    def under(self, rulings: Rulings) -> "Scored":
        """The same round with other rulings."""
        settings, spellings = replace(self.settings, rulings=rulings), Spellings(self.texts, self.codes)
        return Scored(settings, self.tally.seats, spellings, self.roster, self._by_id, self._dice)

    def _group(self, seats: Ints) -> Groups:
        rows = Rows(seats, self.codes)
        if len(self.extra_rows):
            rows = Rows(np.delete(seats, self.extra_rows), np.delete(self.codes, self.extra_rows))
        counts = np.bincount(rows.spellings, minlength=len(self.texts))
        return self.settings.group(self.texts, counts, self.rulings, rows)

    @cached_property
    def doubted(self) -> dict[int, Doubted]:
        """By group: the VisualEyes answers that stand to score, and that the judge doubts."""
        if not self._open_to_doubt.any():
            return {}
        return doubt_phrases(self.groups, self._open_to_doubt, self.settings.pictures, self.texts, self._dice)

    def player(self, seat: int) -> Hashable:
        """What a result's fields call this seat."""
        return self.roster.players[seat] if self._by_id else seat

    def name(self, seat: int) -> str:
        """What a sentence calls this seat."""
        return self.roster.name_of(self.roster.players[seat])

    @cached_property
    def outcomes(self) -> NDArray[np.int8]:
        return self.tally.outcomes(self.void, self.extra_rows)

    @cached_property
    def suggested(self) -> Bools:
        """By row: whether its outcome would be another if the judge's suggestions were not followed."""
        if not self.settings.follow_suggestions:
            return np.zeros(len(self.codes), bool)
        tally, ids = self.tally, np.where(self.tally.groups < 0, -1, self.groups.unsuggested[self.codes])
        void = np.zeros(ids.max(initial=-1) + 2, bool)  # the last is for the blanks
        void[ids] = np.append(self.ruled_out, False)[tally.groups]
        sizes = group_sizes(ids, len(void) - 1)
        tally, void = (
            Tally(tally.game, tally.seats, ids, tally.player_count, sizes, tally.min_shared),
            void[:-1],
        )
        changed: Bools = tally.outcomes(void, self.extra_rows) != self.outcomes
        return changed

    @cached_property
    def too_long_rows(self) -> Ints:
        if not self.groups.too_long.any():
            return np.empty(0, np.int64)
        return np.setdiff1d(self.groups.too_long[self.codes].nonzero()[0], self.extra_rows)

    @cached_property
    def agreement(self) -> Ints:
        return self.tally.agreement(self.void & rules_of(self.settings.game).sharing_is_good)

    @cached_property
    def ranks(self) -> Ints:
        game, rank_by = self.settings.game, self.settings.rank_by
        return ranks_of(game, self.scores, self.agreement if rank_by == RankBy.AGREEMENT else None, rank_by)

    def leaders(self) -> Ints:
        return np.flatnonzero(self.ranks == 1)

    def warnings(self) -> list[str]:
        notes, most = [], self.settings.answers_each or 0
        too_many = f"more than {in_words(most)} {'answer' if most == 1 else 'answers'}"
        for rows, what in (
            (self.extra_rows, f"{too_many}; {only_the_first(most)}"),
            (self.too_long_rows, f"an answer over {MAX_ANSWER_LENGTH} characters; it counts as a blank"),
        ):
            if len(rows):
                seats = np.unique(self.tally.seats[rows])
                notes.append(f"{self.names(seats)} wrote {what}.")
        if self.groups.by_form.foreign:
            notes.append(f"Most answers {NOT_ENGLISH}")
        rules = rules_of(self.settings.game)
        if self.settings.pictures and not rules.has_pictures:
            notes.append(f"{rules.title} has no pictures, so those given were not used.")
        return notes

    def names(self, seats: Ints) -> str:
        return listed([self.name(seat) for seat in seats[:4].tolist()], total=len(seats))


class _Presented(Protocol):
    _scored: Scored


def scored_of(result: _Presented) -> Scored:
    """What is behind a `RoundResult` or a `LobbyResult`, for the code that adds rounds up."""
    return result._scored
