"""A sheet once it is read, whatever its layout was."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge._display import Result, counted
from visualeyes_judge._errors import FileError
from visualeyes_judge.scoring import Game

Ints = NDArray[np.int64]


class SheetError(FileError):
    """A sheet cannot be used. The message names the place, the cause and the remedy."""


class Layout(StrEnum):
    """How a sheet is laid out, for one that does not show it."""

    LINES = "lines"
    ANSWER_ROWS = "answer-rows"
    PLAYER_ROWS = "player-rows"
    PLAYER_COLUMNS = "player-columns"


@dataclass(frozen=True, eq=False)
class SheetRound(Result):
    """One round's answers as columns, ready for `score_lobby`. `answers` suits `score_round`."""

    category: str | None
    pictures: tuple[str, ...]
    seats: Ints = field(repr=False)
    texts: list[str] = field(repr=False)
    _players: tuple[str, ...] = field(repr=False)
    _lines: Ints = field(repr=False)
    _unit: str = field(repr=False)

    @property
    def answers(self) -> dict[str, list[str]]:
        """What each of the sheet's players wrote in this round, in order."""
        written: list[list[str]] = [[] for _ in self._players]
        for seat, text in zip(self.seats.tolist(), self.texts, strict=True):
            written[seat].append(text)
        return dict(zip(self._players, written, strict=True))

    def place(self, row: int) -> str:
        """Where `texts[row]` stands in the file, such as 'line 12'."""
        return f"{self._unit} {self._lines[row]}"

    def to_dict(self) -> dict[str, Any]:
        """This round in the form that a JSON sheet has."""
        return {"category": self.category, "pictures": list(self.pictures), "answers": self.answers}


@dataclass(frozen=True, eq=False)
class Sheet(Result):
    """The rounds of one file. A player's seat is their place in `players`."""

    game: Game | None
    players: tuple[str, ...] = field(repr=False)
    rounds: tuple[SheetRound, ...]
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        return f"A sheet of {counted(len(self.players), 'player')} and {counted(len(self.rounds), 'round')}"
