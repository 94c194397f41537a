"""The keywords that `score_round`, `score_lobby` and `Lobby` all take, checked in one place."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Self

import numpy as np

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._games import Game, as_game, rules_of
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import require_column
from visualeyes_judge.judge import Judge, options_of
from visualeyes_judge.matching import Groups, Rows, Ruling, Rulings, in_force
from visualeyes_judge.scoring._ranking import RankBy, as_rank_by
from visualeyes_judge.usage import Picture, as_picture, read_against

_DEFAULT_JUDGE = Judge()
MOST_ANSWERS_EACH = 100  # a short list is filled with blanks, and each of those takes room


def whole_number(value: object, name: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise InputError(f"{name} is {quoted(repr(value))[1:-1]}. Pass a whole number, {least} or more.")
    return int(value)


def true_or_false(value: object, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise InputError(f"{name} must be True or False.")
    return bool(value)


def as_answers_each(value: object) -> int:
    if (count := whole_number(value, "answers_each", 1)) > MOST_ANSWERS_EACH:
        raise InputError(f"answers_each is {count:,}. Pass {MOST_ANSWERS_EACH} or fewer.")
    return count


def in_words(count: int) -> str:
    return {1: "one", 2: "two", 3: "three"}.get(count, str(count))


def only_the_first(count: int) -> str:
    """For a player who wrote too many."""
    return "only the first counts" if count == 1 else f"only the first {in_words(count)} count"


@dataclass(frozen=True, slots=True)
class RoundSettings:
    """How one round is to be judged and scored. `score_round` describes each field."""

    game: Game
    judge: Judge
    rulings: Rulings | None
    category: str | None
    pictures: tuple[Picture, ...]
    follow_suggestions: bool
    min_shared: int
    answers_each: int | None  # the game's own number, unless the caller gave another
    rank_by: RankBy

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
        answers_each: int | None,
        rank_by: RankBy | str,
    ) -> Self:
        if judge is not None and not isinstance(judge, Judge):
            raise InputError(f"judge is of type {type(judge).__name__}. Pass Judge(), or leave it out.")
        follow = true_or_false(follow_suggestions, "follow_suggestions")
        if pictures is not None:
            require_column(pictures, "pictures", '["tree", "house", "match"]')
        rolled = tuple(map(as_picture, () if pictures is None else pictures))
        if len(rolled) == 1:
            raise InputError("pictures holds one picture, and a phrase takes two. Pass the whole roll.")
        shared = whole_number(min_shared, "min_shared", 2)
        game, judge = as_game(game), judge or _DEFAULT_JUDGE
        each = rules_of(game).answers_each if answers_each is None else as_answers_each(answers_each)
        return cls(game, judge, rulings, category, rolled, follow, shared, each, as_rank_by(rank_by, game))

    @property
    def blank_sheet_score(self) -> int:
        """What the round brings a player who writes nothing: a block for each answer that was due."""
        return (self.answers_each or 0) if rules_of(self.game).penalties else 0

    def rulings_in_force(self) -> list[Ruling]:
        """Those that apply to this round now. The caller can add to them at any time."""
        return in_force(self.rulings, self.category)

    def group(
        self, texts: Sequence[str], counts: Ints, rulings: Sequence[Ruling], rows: Rows | None = None
    ) -> Groups:
        """Group distinct spellings, given how often each was written."""
        options = options_of(self.judge)
        if rules_of(self.game).has_pictures:
            texts, rulings = read_against(self.pictures, texts, rulings, options)
        return Groups(
            texts, counts, options, self.game, self.category, rulings, self.follow_suggestions, rows
        )
