"""The two games, and what differs between them.

Code asks `rules_of(game)` for the trait that it depends on, and not which game it is.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints

ANSWERS_A_ROUND = 3  # in Eye to Eye
_PYRAMID_ROWS = (5, 4, 3, 2, 1)
PYRAMID = sum(_PYRAMID_ROWS)  # A player who holds this many blocks ends a game of Eye to Eye.
_Score = TypeVar("_Score", int, Ints)


class Game(StrEnum):
    """The two games. A round of VisualEyes is scored as Slow Play."""

    VISUALEYES = "visualeyes"
    EYE_TO_EYE = "eye-to-eye"


@dataclass(frozen=True, slots=True)
class Rules:
    """What sets one game apart. The house rules, which a table can change, are the engine's `Settings`."""

    title: str
    unit: str  # what a score counts
    penalties: bool  # the score is blocks from a pool, stacked in a pyramid, and the fewest win
    sharing_is_good: bool  # players try to write what the others write
    answers_each: int | None  # in a round, or None for as many as they can think of
    has_pictures: bool  # answers are made from a roll of the dice
    has_cards: bool  # answers fit a category from a card, which a player can veto
    usage_votes: bool  # the table can vote an answer down
    by_meaning: bool  # answers match by wording and meaning, as well as by form
    tie_breaks: bool  # players who tie for the win play on, and do not share it
    writing_seconds: float


_RULES = {
    Game.VISUALEYES: Rules(
        title="VisualEyes",
        unit="point",
        penalties=False,
        sharing_is_good=False,
        answers_each=None,
        has_pictures=True,
        has_cards=False,
        usage_votes=True,
        by_meaning=False,
        tie_breaks=True,
        writing_seconds=120.0,  # our choice
    ),
    Game.EYE_TO_EYE: Rules(
        title="Eye to Eye",
        unit="block",
        penalties=True,
        sharing_is_good=True,
        answers_each=ANSWERS_A_ROUND,
        has_pictures=False,
        has_cards=True,
        usage_votes=False,
        by_meaning=True,
        tie_breaks=False,
        writing_seconds=30.0,  # the box's timer
    ),
}


def rules_of(game: Game) -> Rules:
    return _RULES[game]


def as_game(game: Game | str) -> Game:
    if not isinstance(game, str) or game not in tuple(Game):
        raise InputError(
            f'There is no game {quoted(str(game))}. Pass game="visualeyes" or game="eye-to-eye".'
        )
    return Game(game)


def pyramid_rows(blocks: int) -> list[list[bool]]:
    """Which of a pyramid's 15 places hold a block, top row first. It fills from the bottom."""
    rows = []
    for width in _PYRAMID_ROWS:
        rows.append([place < blocks for place in range(width)])
        blocks -= width
    return rows[::-1]


def merit(game: Game, score: _Score) -> _Score:
    """A score turned so that higher is better: the most points win, but the fewest blocks."""
    return -score if rules_of(game).penalties else score
