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
from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.columns import Spellings, require_column
from visualeyes_judge.judge import Judge, group_spellings, options_of
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._suggestions import Doubted, doubt_phrases
from visualeyes_judge.scoring._tally import Game, Tally, merit, rows_over_three
from visualeyes_judge.text import MAX_ANSWER_LENGTH
from visualeyes_judge.usage import Picture, as_picture

_DEFAULT_JUDGE = Judge()


def whole_number(value: object, name: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise InputError(f"{name} is {quoted(repr(value))[1:-1]}. Pass a whole number, {least} or more.")
    return int(value)


def as_game(game: Game | str) -> Game:
    if not isinstance(game, str) or game not in tuple(Game):
        raise InputError(
            f'There is no game {quoted(str(game))}. Pass game="visualeyes" or game="eye-to-eye".'
        )
    return Game(game)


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
        counts = np.bincount(self.codes, minlength=len(self.texts))
        np.subtract.at(counts, self.codes[self.extra_rows], 1)
        self.groups = group_spellings(
            options_of(settings.judge), self.texts, counts, settings.rulings, settings.category
        )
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
        phrases, groups = self.groups.wordings(self._open_to_doubt)
        pictures = self.settings.pictures
        labels = self.groups.labels if pictures else []
        return doubt_phrases(phrases, groups, labels, options_of(self.settings.judge), pictures)

    def name(self, seat: int) -> str:
        return printable(str(self.player(seat))) if self._named else f"player {seat}"

    @cached_property
    def outcomes(self) -> NDArray[np.int8]:
        return self.tally.outcomes(self.void, self.extra_rows)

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
