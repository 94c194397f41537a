"""A sheet once it is read, whatever its layout was."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from visualeyes_judge._display import Result, counted, quoted
from visualeyes_judge._errors import FileError
from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring import Game

# Each limit leaves room for a lobby of a million players, and refuses what would exhaust memory.
MAX_BYTES = 512 * 2**20
MAX_CELLS = 50_000_000
MAX_COLUMNS = 20_000
MAX_ROUNDS = 1_000
LISTED_SKIPS = 100


class SheetError(FileError):
    """A sheet cannot be used. The message names the place, the cause and the remedy."""


class Layout(StrEnum):
    """Where a sheet has its names and its answers."""

    LINES = "lines"
    BLOCKS = "blocks"
    CHAT = "chat"
    ROUNDS_BY_PLAYER = "rounds-by-player"
    ANSWER_ROWS = "answer-rows"
    PLAYER_ROWS = "player-rows"
    QUESTION_COLUMNS = "question-columns"
    PLAYER_COLUMNS = "player-columns"


_IN_WORDS = {
    Layout.LINES: "names with their answers beside them",
    Layout.BLOCKS: "names with their answers under them",
    Layout.CHAT: "chat messages",
    Layout.ROUNDS_BY_PLAYER: "names with their rounds under them",
    Layout.ANSWER_ROWS: "a table with one answer a row",
    Layout.PLAYER_ROWS: "a table with one player a row",
    Layout.QUESTION_COLUMNS: "a table with one question a column",
    Layout.PLAYER_COLUMNS: "a table with one player a column",
}


@dataclass(frozen=True)
class Flags:
    """What the host has settled. The reader works out whatever is left open."""

    layout: Layout | None = None
    encoding: str | None = None
    separator: str | None = None
    player_column: str | None = None
    answer_columns: tuple[str, ...] = ()
    answers_each: int | None = None
    skip_lines: frozenset[int] = frozenset()
    keep_lines: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Skipped(Result):
    """A line, cell, column or worksheet that was read as neither a name, an answer nor a heading."""

    place: str
    text: str
    reason: str

    def __str__(self) -> str:
        return f"{self.place}: {quoted(self.text)} ({self.reason})"


@dataclass(frozen=True, slots=True)
class SheetReading(Result):
    """How a sheet was read. `skipped` lists the first hundred of `skipped_count`."""

    format: str
    encoding: str | None
    layout: Layout
    players: int
    rounds: int
    skipped: tuple[Skipped, ...]
    skipped_count: int

    def to_dict(self) -> dict[str, Any]:
        """The fields, and the sentence that `str` gives as `summary`."""
        from visualeyes_judge.sheets._document import how_it_was_read

        return how_it_was_read(self)

    def __str__(self) -> str:
        # Any bytes can be read as Windows-1252, so only the host can tell that it was the wrong choice.
        guess = " The text was read as Windows-1252. If it looks wrong, pass --encoding."
        sizes = f"{counted(self.players, 'player')}, {counted(self.rounds, 'round')}"
        summary = f"Read as {_IN_WORDS[self.layout]} ({self.layout}): {sizes}."
        return summary + guess if self.encoding == "cp1252" else summary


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
    reading: SheetReading = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """This sheet as a JSON sheet, which is the same whatever layout it was read from."""
        document = super().to_dict()
        del document["reading"]
        return document

    def __str__(self) -> str:
        return f"A sheet of {counted(len(self.players), 'player')} and {counted(len(self.rounds), 'round')}"
