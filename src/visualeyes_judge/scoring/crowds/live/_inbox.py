"""The rows of an open round, in the order of their arrival. It judges nothing, and takes no lock.

A row is three numbers: a seat, a spelling, and its place on that player's sheet. Rows are only ever
appended. To replace a sheet, the player's first row is moved past all that they wrote before:

    row    0         1        2         3
           Ann: cat  Bo: dog  Ann: emu  Ann: cow      Ann's first row is 3, so rows 0 and 2 are withdrawn

Once most rows are withdrawn they are cleared away, so a player who edits without end takes no more room.
"""

from array import array
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import Spellings
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._settings import RoundSettings
from visualeyes_judge.scoring.crowds.live._arrivals import Arrivals
from visualeyes_judge.text import MAX_ANSWER_LENGTH

_FEW_WITHDRAWN = 1000  # rows: fewer are not worth the pass over the lobby that clears them away


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The rows that stood at one moment."""

    seats: Ints
    spellings: Spellings  # some may be in no row
    places: Ints  # each row's place on its player's sheet, from 0
    player_count: int
    numbering: int  # two snapshots with the same one give a spelling the same code


class Contents(NamedTuple):
    """All that makes a lobby: its rows, and how they are to be judged."""

    settings: RoundSettings
    max_answers: int
    roster: Roster
    seats: Ints
    spellings: Spellings


class Inbox:
    def __init__(self, max_answers: int) -> None:
        self.max_answers = max_answers
        self._seat_of: dict[Hashable, int] = {}
        self._names: dict[Hashable, str] = {}
        self._sheet_sizes, self._first_rows = array("q"), array("q")  # by seat
        self._code_of: dict[str, int] = {}
        self._seats, self._codes, self._places = array("q"), array("q"), array("q")  # by row
        self._withdrawn = 0
        self._numbering = 0
        self._snapshot: Snapshot | None = None  # kept until the rows change

    @property
    def player_count(self) -> int:
        return len(self._seat_of)

    @property
    def row_count(self) -> int:
        return len(self._seats) - self._withdrawn

    def seat(self, player: Hashable) -> int:
        """The player's seat. A new player gets the next one."""
        seat = self._seat_of.setdefault(player, len(self._seat_of))
        if seat == len(self._sheet_sizes):
            self._sheet_sizes.append(0)
            self._first_rows.append(0)
            self._snapshot = None
        return seat

    def add(self, arrivals: Arrivals) -> int:
        """Store the answers that are within their writers' limit, and say how many that was."""
        before, sizes, code_of = len(self._seats), self._sheet_sizes, self._code_of
        for seat, text in zip(map(self.seat, arrivals.players), arrivals.texts, strict=True):
            if (place := sizes[seat]) < self.max_answers:
                sizes[seat] = place + 1
                self._seats.append(seat)
                self._places.append(place)
                # One character over the limit is enough to make it count as too long.
                self._codes.append(code_of.setdefault(text[: MAX_ANSWER_LENGTH + 1], len(code_of)))
        self._names.update(arrivals.names)
        if kept := len(self._seats) - before:
            self._snapshot = None
        return kept

    def withdraw(self, player: Hashable) -> None:
        """Empty the player's sheet. They keep their seat."""
        seat = self.seat(player)
        self._withdrawn += self._sheet_sizes[seat]
        self._sheet_sizes[seat], self._first_rows[seat] = 0, len(self._seats)
        self._snapshot = None
        if self._withdrawn > max(self.row_count, self.player_count, _FEW_WITHDRAWN):
            self._clear_withdrawn()

    def _clear_withdrawn(self) -> None:
        rows = self.snapshot()
        used, codes = np.unique(rows.spellings.codes, return_inverse=True)
        self._code_of = {rows.spellings.texts[old]: new for new, old in enumerate(used.tolist())}
        self._seats, self._codes, self._places = (
            array("q", column.astype(np.int64).tobytes()) for column in (rows.seats, codes, rows.places)
        )
        self._first_rows = array("q", [0]) * self.player_count
        self._withdrawn, self._snapshot = 0, None
        self._numbering += 1

    def snapshot(self) -> Snapshot:
        if self._snapshot is None:
            seats, codes, places = (np.array(column) for column in (self._seats, self._codes, self._places))
            if self._withdrawn:
                standing = np.arange(len(seats)) >= np.array(self._first_rows)[seats]
                seats, codes, places = seats[standing], codes[standing], places[standing]
            spellings = Spellings(list(self._code_of), codes)
            self._snapshot = Snapshot(seats, spellings, places, self.player_count, self._numbering)
        return self._snapshot

    def roster(self) -> Roster:
        return Roster(list(self._seat_of), dict(self._names))

    def extend(self, roster: Roster, seats: Ints, spellings: Spellings) -> None:
        """Take in another lobby's players, even those who wrote nothing, and then its rows."""
        for player in roster.players:
            self.seat(player)
        players = [roster.players[seat] for seat in seats.tolist()]
        texts = [spellings.texts[code] for code in spellings.codes.tolist()]
        self.add(Arrivals(players, texts, dict(roster.names)))
