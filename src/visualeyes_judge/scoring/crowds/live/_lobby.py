"""The public class of an open round. It holds the locks, and hands the work to the modules beside it."""

import json
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import fields, replace
from threading import Lock
from typing import Any, Self

from visualeyes_judge._display import Result, counted, html_table, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge._files import StrPath, read_text, write_atomically
from visualeyes_judge._games import Game
from visualeyes_judge.columns import Column, require_column
from visualeyes_judge.judge import Judge
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._ranking import RankBy
from visualeyes_judge.scoring._roster import player_id
from visualeyes_judge.scoring._scored import Scored
from visualeyes_judge.scoring._settings import RoundSettings, whole_number
from visualeyes_judge.scoring.crowds._result import LobbyResult
from visualeyes_judge.scoring.crowds.live import _arrivals
from visualeyes_judge.scoring.crowds.live._board import Board, BoardRow, FullGrouping
from visualeyes_judge.scoring.crowds.live._inbox import Contents, Inbox
from visualeyes_judge.usage import Picture


class Lobby(Result):
    """One round of either game, collected as the answers arrive. Any number of threads can use it.

    max_answers: how many answers are kept for each player. The default is more than anyone types in
        a round, and it holds a flooding player to a few kilobytes.

    The other keywords are those of `score_round`.
    """

    game: Game
    category: str | None

    def __init__(
        self,
        *,
        game: Game | str,
        judge: Judge | None = None,
        rulings: Rulings | None = None,
        category: str | None = None,
        pictures: Sequence[Picture | str] | None = None,
        follow_suggestions: bool = False,
        min_shared: int = 2,
        answers_each: int | None = None,
        rank_by: RankBy | str = "blocks",
        max_answers: int = 100,
    ) -> None:
        self._rulings = Rulings() if rulings is None else rulings
        self._settings = RoundSettings.checked(
            game,
            judge,
            self._rulings,
            category,
            pictures,
            follow_suggestions,
            min_shared,
            answers_each,
            rank_by,
        )
        self._settings.rulings_in_force()  # refuses bad rulings or a bad category now, not at the round's end
        self.game, self.category = self._settings.game, category
        self._inbox, self._inbox_lock = Inbox(whole_number(max_answers, "max_answers", 1)), Lock()
        self._board, self._board_lock = Board(self._settings), Lock()
        self._last_result: FullGrouping | None = None

    @property
    def rulings(self) -> Rulings:
        """The rulings that were passed in, or else the lobby's own. A change to them holds at once."""
        return self._rulings

    def add(
        self, players: Hashable | Column, texts: str | Column | None, *, names: str | Column | None = None
    ) -> int:
        """Add answers, and return how many were kept: those over a player's `max_answers` are not.

            lobby.add("ann", "cat", names="Ann")             one answer
            lobby.add("ann", ["cat", "dog"])                 several from one player
            lobby.add(["ann", "bo"], ["cat", "dog"])         two columns; `names` can be a third

        A player is any hashable id. Beside a list of answers, a tuple is read as a column.
        """
        arrivals = _arrivals.from_anyone(players, texts, names)
        with self._inbox_lock:
            return self._inbox.add(arrivals)

    def replace(self, player: Hashable, texts: str | Column | None, *, name: str | None = None) -> int:
        """Put these answers in place of all that the player has written, and return how many were kept.

        A new player is seated, even with no answers.
        """
        player = player_id(player)
        arrivals = _arrivals.from_one_player(player, [] if texts is None else texts, name, "name")
        with self._inbox_lock:
            self._inbox.withdraw(player)
            return self._inbox.add(arrivals)

    def popular(self, limit: int = 10, *, hide_offensive: bool = False) -> list[BoardRow]:
        """The board so far, cheap enough to draw every second. It may lag a little on new typos.

        `hide_offensive` leaves out obscenities and slurs. They are scored all the same.
        """
        with self._board_lock:
            with self._inbox_lock:
                snapshot = self._inbox.snapshot()
            self._board.refresh(snapshot, self._settings.rulings_in_force(), self._last_result)
            return self._board.top(limit, hide_offensive)

    def result(self) -> LobbyResult:
        """Score the answers so far, exactly as `score_lobby` would. The lobby stays open."""
        with self._inbox_lock:
            snapshot, roster = self._inbox.snapshot(), self._inbox.roster()
        scored = Scored(self._settings, snapshot.seats, snapshot.spellings, roster)
        self._last_result = FullGrouping(snapshot, scored.rulings, scored.groups)
        return LobbyResult(scored)

    @classmethod
    def joined(cls, lobbies: Iterable["Lobby"]) -> Self:
        """A new lobby with the players, answers and rulings of all of these, which are left as they are.

        They must have the same settings. A player who is in several has all their answers, in that order.
        """
        from visualeyes_judge.scoring.crowds.live import _file

        require_column(lobbies, "lobbies", "[east, west]")
        given = list(lobbies)
        if not given or not all(isinstance(lobby, Lobby) for lobby in given):
            raise InputError(
                "lobbies must be a list of one Lobby or more. Open a file with Lobby.load(path)."
            )
        parts = [lobby._contents() for lobby in dict.fromkeys(given)]
        first = _file.settings_of(parts[0])
        for part in parts[1:]:
            for name, value in _file.settings_of(part).items():
                if value != first[name]:
                    both = f"{quoted(str(first[name]))} and {quoted(str(value))}"
                    raise InputError(
                        f"These lobbies differ in {name}: {both}. "
                        "Open every lobby of a round with the same settings."
                    )
        rulings = Rulings(ruling for lobby in given for ruling in lobby.rulings)
        return cls._holding(replace(parts[0].settings, rulings=rulings), parts)

    def save(self, path: StrPath) -> None:
        """Write the settings, rulings, players and answers as JSON, replacing the file in one step."""
        lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in self.to_dict().items())
        write_atomically(path, "{" + ",\n ".join(lines) + "}\n")

    @classmethod
    def load(cls, path: StrPath, *, judge: Judge | None = None) -> Self:
        """Open a file that `save` wrote, and go on collecting. `judge` takes the place of the saved one."""
        return cls._opened(read_text(path), str(path), judge)

    @classmethod
    def from_json(cls, text: str | bytes, *, judge: Judge | None = None) -> Self:
        """Read what `to_json` gave, perhaps on another server."""
        return cls._opened(text, "The lobby", judge)

    def to_dict(self) -> dict[str, Any]:
        from visualeyes_judge.scoring.crowds.live import _file

        return _file.to_document(self._contents())

    def _contents(self) -> Contents:
        with self._inbox_lock:
            rows, roster = self._inbox.snapshot(), self._inbox.roster()
        return Contents(self._settings, self._inbox.max_answers, roster, rows.seats, rows.spellings)

    @classmethod
    def _opened(cls, text: str | bytes, place: str, judge: Judge | None) -> Self:
        from visualeyes_judge.scoring.crowds.live import _file

        return cls._restored(_file.from_text(text, place, judge), judge)

    @classmethod
    def _restored(cls, contents: Contents, judge: Judge | None = None) -> Self:
        settings = contents.settings
        return cls._holding(settings if judge is None else replace(settings, judge=judge), [contents])

    @classmethod
    def _holding(cls, settings: RoundSettings, parts: Sequence[Contents]) -> Self:
        keywords = {field.name: getattr(settings, field.name) for field in fields(settings)}
        lobby = cls(**keywords, max_answers=parts[0].max_answers)
        for part in parts:
            lobby._inbox.extend(part.roster, part.seats, part.spellings)
        return lobby

    def __reduce__(self) -> tuple[object, ...]:
        return self._restored, (self._contents(),)  # locks cannot be pickled

    def _size(self) -> str:
        with self._inbox_lock:
            return (
                f"{counted(self._inbox.player_count, 'player')}, {counted(self._inbox.row_count, 'answer')}"
            )

    def __repr__(self) -> str:
        return f"<Lobby of {self.game}: {self._size()}>"

    def _repr_html_(self) -> str:
        rows = [(row.label, f"{row.players:,}") for row in self.popular()]
        return f"<p>{self._size()}</p>" + html_table(("Most written so far", "Players"), rows)
