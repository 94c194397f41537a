"""The one path from columns of answers to scores, for a table and for a crowd."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Self

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._display import listed, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game, as_game, merit
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.columns import Spellings, require_column
from visualeyes_judge.judge import Judge, options_of
from visualeyes_judge.matching import Groups, Occasion, Rows, Rulings, in_force
from visualeyes_judge.scoring._suggestions import Doubted, doubt_phrases
from visualeyes_judge.scoring._tally import Tally, rows_over_three
from visualeyes_judge.text import MAX_ANSWER_LENGTH
from visualeyes_judge.usage import Picture, as_picture

_DEFAULT_JUDGE = Judge()


def whole_number(value: object, name: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise InputError(f"{name} is {quoted(repr(value))[1:-1]}. Pass a whole number, {least} or more.")
    return int(value)


@dataclass(frozen=True, slots=True)
class Settings:
    """The keywords that both scorers take."""

    game: Game
    judge: Judge
    rulings: Rulings | None
    category: str | None
    pictures: tuple[Picture, ...]
    follow_suggestions: bool
    min_shared: int

    @classmethod
    def checked(
        cls,
        game: Game | str,
        judge: Judge | None,
        rulings: Rulings | None,
        category: str | None,
        pictures: Sequence[Picture | str] | None,
        follow_suggestions: bool,
        min_shared: int,
    ) -> Self:
        if judge is not None and not isinstance(judge, Judge):
            raise InputError(f"judge is of type {type(judge).__name__}. Pass Judge(), or leave it out.")
        if not isinstance(follow_suggestions, bool | np.bool_):
            raise InputError("follow_suggestions must be True or False.")
        if pictures is not None:
            require_column(pictures, "pictures", '["tree", "house", "match"]')
        rolled = tuple(map(as_picture, () if pictures is None else pictures))
        if len(rolled) == 1:
            raise InputError("pictures holds one picture, and a phrase takes two. Pass the whole roll.")
        shared = whole_number(min_shared, "min_shared", 2)
        return cls(
            as_game(game), judge or _DEFAULT_JUDGE, rulings, category, rolled, follow_suggestions, shared
        )


class Scored:
    """A scored round. `player` gives what the caller calls a seat, and `name` what a sentence does."""

    def __init__(
        self,
        settings: Settings,
        seats: Ints,
        spellings: Spellings,
        player_count: int,
        players: Sequence[Hashable] | None = None,
    ) -> None:
        self.settings, self.texts, self.codes = settings, spellings.texts, spellings.codes
        self.player: Callable[[int], Hashable] = int if players is None else players.__getitem__
        self._named = players is not None
        eye_to_eye = settings.game == Game.EYE_TO_EYE
        self.extra_rows = rows_over_three(seats) if eye_to_eye else np.empty(0, np.int64)
        rows = Rows(seats, self.codes)
        if len(self.extra_rows):
            rows = Rows(np.delete(seats, self.extra_rows), np.delete(self.codes, self.extra_rows))
        counts = np.bincount(rows.spellings, minlength=len(self.texts))
        rulings = in_force(settings.rulings, settings.category)
        occasion = Occasion(settings.game, settings.category, rulings, settings.follow_suggestions)
        self.groups = Groups(self.texts, counts, options_of(settings.judge), occasion, rows)
        ids = self.groups.ids[self.codes]
        ids[self.extra_rows] = -1
        self.tally = Tally(
            settings.game, seats, ids, player_count, len(self.groups.sizes), settings.min_shared
        )

        self.ruled_out: Bools = np.zeros(len(self.groups.sizes), bool)
        open_to_doubt = np.zeros_like(self.ruled_out) if eye_to_eye else ~self.tally.shared
        for group, accepted in () if eye_to_eye else self.groups.accepted.items():
            self.ruled_out[group], open_to_doubt[group] = not accepted, False
        self._open_to_doubt = open_to_doubt
        self.void = self.ruled_out.copy()
        if settings.follow_suggestions:
            self.void[[doubt.group for doubt in self.doubted.values() if doubt.falls]] = True
        self.scores = self.tally.scores(self.void)

    @cached_property
    def doubted(self) -> dict[int, Doubted]:
        """By group: the VisualEyes answers that stand to score, and that the judge doubts."""
        if not self._open_to_doubt.any():
            return {}
        phrases, groups = self.groups.spellings(self._open_to_doubt)
        pictures = self.settings.pictures
        labels = self.groups.labels if pictures else []
        return doubt_phrases(phrases, groups, labels, options_of(self.settings.judge), pictures)

    def name(self, seat: int) -> str:
        return printable(str(self.player(seat))) if self._named else f"player {seat}"

    @cached_property
    def outcomes(self) -> NDArray[np.int8]:
        return self.tally.outcomes(self.void, self.extra_rows)

    @cached_property
    def suggested(self) -> Bools:
        """By row: whether its outcome would be another if the judge's suggestions were not followed."""
        if not self.settings.follow_suggestions:
            return np.zeros(len(self.codes), bool)
        tally, void = self.tally, self.ruled_out
        if self.settings.game == Game.EYE_TO_EYE:
            ids = np.where(tally.groups < 0, -1, self.groups.unsuggested[self.codes])
            void = np.zeros(ids.max(initial=-1) + 1, bool)
            tally = Tally(tally.game, tally.seats, ids, tally.player_count, len(void), tally.min_shared)
        changed: Bools = tally.outcomes(void, self.extra_rows) != self.outcomes
        return changed

    @cached_property
    def too_long_rows(self) -> Ints:
        if not self.groups.too_long.any():
            return np.empty(0, np.int64)
        return np.setdiff1d(self.groups.too_long[self.codes].nonzero()[0], self.extra_rows)

    def merit(self) -> Ints:
        return merit(self.settings.game, self.scores)

    def leaders(self) -> Ints:
        merit = self.merit()
        return (merit == merit.max()).nonzero()[0] if len(merit) else merit

    def warnings(self) -> list[str]:
        notes = []
        for rows, what in (
            (self.extra_rows, "more than three answers; only the first three count"),
            (self.too_long_rows, f"an answer over {MAX_ANSWER_LENGTH} characters; it counts as a blank"),
        ):
            if len(rows):
                seats = np.unique(self.tally.seats[rows])
                notes.append(f"{self.names(seats)} wrote {what}.")
        if self.settings.pictures and self.settings.game == Game.EYE_TO_EYE:
            notes.append("Eye to Eye has no pictures, so those given were not used.")
        return notes

    def names(self, seats: Ints) -> str:
        return listed([self.name(seat) for seat in seats[:4].tolist()], total=len(seats))
