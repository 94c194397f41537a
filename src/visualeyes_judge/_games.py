"""The two games, and which way their scores count."""

from enum import StrEnum
from typing import TypeVar

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.arrays import Ints

_Score = TypeVar("_Score", int, Ints)


class Game(StrEnum):
    """The two games. A round of VisualEyes is scored as Slow Play."""

    VISUALEYES = "visualeyes"
    EYE_TO_EYE = "eye-to-eye"


def as_game(game: Game | str) -> Game:
    if not isinstance(game, str) or game not in tuple(Game):
        raise InputError(
            f'There is no game {quoted(str(game))}. Pass game="visualeyes" or game="eye-to-eye".'
        )
    return Game(game)


def merit(game: Game, score: _Score) -> _Score:
    """A score turned so that higher is better: the most points win, but the fewest blocks."""
    return -score if game == Game.EYE_TO_EYE else score
