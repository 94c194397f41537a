"""One room: who may do what at its table. The rules of the game are all the engine's."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterator, Set
from contextlib import contextmanager
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from visualeyes_judge import Game, Judge, engine
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._folder import UNWRITABLE, Folder, RoomFile

_BOT_NAMES = ("Blinky", "Iris", "Peeper", "Winks", "Goggles", "Squint", "Monocle", "Lash")


class Identity(NamedTuple):
    """What a client's tokens prove."""

    player: str | None
    is_host: bool


class Room:
    """Not locked: `LiveRoom` calls it from one thread at a time."""

    table: engine.Table
    _view: engine.View

    def __init__(self, folder: Folder, file: RoomFile, table: engine.Table, limits: Limits) -> None:
        self.folder = folder
        self.code = folder.path.name
        self._file = self._saved_file = file
        self._limits = limits
        self._use(table)

    @classmethod
    def create(cls, folder: Folder, table: engine.Table, limits: Limits) -> tuple[Self, str]:
        """The room, saved, and its host's token."""
        token = _new_token()
        room = cls(folder, RoomFile(host=_hash(token)), table, limits)
        folder.append(room.game_number, table)
        folder.write(room._file)
        return room, token

    @property
    def view(self) -> engine.View:
        """What a spectator sees. It is wanted several times for each move, and only an event changes it."""
        if self.table.events(self._view.seq):
            self._view = self.table.view()
        return self._view

    @property
    def game_number(self) -> int:
        return self._file.game_number

    @property
    def due(self) -> float | None:
        """When to call `tick` next."""
        return self._bots.due

    @property
    def unused(self) -> bool:
        return self.game_number == 1 and self.view.phase is engine.Phase.WAITING

    def people(self) -> list[str]:
        """The players who are not bots."""
        return [player for player in _players(self.view) if player not in self._file.bots]

    def info(self, online: Set[str]) -> m.RoomInfo:
        return m.RoomInfo(self.code, self.game_number, list(self._file.bots), sorted(online))

    def summary(self, join_url: str) -> m.RoomSummary:
        view = self.view
        names = [view.names[player] for player in _players(view)]
        return m.RoomSummary(self.code, view.game, view.phase, names, join_url)

    def knows(self, hello: m.Hello) -> bool:
        """Whether either token is this room's. It reads one value, and so needs no lock."""
        file = self._file
        given = {_hash(token) for token in (hello.seat_token, hello.host_token) if token}
        return not given.isdisjoint({file.host, *file.seats})

    def identify(self, hello: m.Hello) -> Identity:
        if hello.host_token is not None and _hash(hello.host_token) != self._file.host:
            raise RefusedError(403, "wrong_host_token", "That is not this room's host token.")
        player = None
        if hello.seat_token is not None:
            player = self._file.seats.get(_hash(hello.seat_token))
            if player not in self.people():
                raise RefusedError(403, "wrong_seat_token", "You have no seat in this room. Join it again.")
        return Identity(player, hello.host_token is not None)

    def join(self, name: str, now: float) -> m.SeatTaken:
        if self.table.result:
            raise RefusedError(409, "game_over", "That game is over. Join once the host taps Play again.")
        name = _tidy_name(name, self.table.judge)
        with self._all_or_nothing():
            player, token = self._new_player(), _new_token()
            self._note(seats=self._file.seats | {_hash(token): player})
            self.table.host(engine.Join(player, name), now=now)
        return m.SeatTaken(player, token)

    def play(self, sender: Identity, command: m.Command, now: float) -> None:
        if isinstance(command, m.Act):
            if sender.player is None:
                raise RefusedError(403, "not_seated", "You are watching. Join the room to play.")
            self.table.act(sender.player, command.action, now=now)
        elif not sender.is_host:
            raise RefusedError(403, "not_host", "Only the host can do that.")
        elif isinstance(command, m.AddBot):
            self._add_bot(command.skill, now)
        elif isinstance(command, m.NewGame):
            self._new_game(command.game, now)
        elif command.action.get("type") == "Join":
            raise RefusedError(403, "not_allowed", "A player joins by taking a seat, which gives a token.")
        else:
            self.table.host(command.action, now=now)
        self.save()

    def tick(self, now: float) -> None:
        """Play the bots' moves and run out the deadlines, if any are due."""
        if (due := self.due) is not None and due <= now:
            self._bots.tick(now)

    def take_attendance(self, online: Set[str], gone: Set[str], watched: bool, now: float) -> None:
        """Tell the table who is away or back, and stop its clock while only bots would be playing."""
        view = self.view
        if view.result:
            return
        people = [seat for seat in view.seats if not seat.left and seat.id not in self._file.bots]
        changes: list[engine.HostAction] = [
            *(engine.MarkBack(seat.id) for seat in people if seat.away and seat.id in online),
            *(engine.MarkAway(seat.id) for seat in people if not seat.away and seat.id in gone),
        ]
        deserted = not watched or (bool(people) and all(seat.id in gone for seat in people))
        if deserted and view.deadline is not None:
            self._note(paused_by_server=True)  # It lifts its own pause, and never the host's.
            self.table.host(engine.Pause(), now=now)
        for change in changes:
            self.table.host(change, now=now)
        if not deserted and self._file.paused_by_server:
            if self.view.paused:
                self.table.host(engine.Unpause(), now=now)
            self._note(paused_by_server=False)

    def save(self) -> None:
        """Write whatever the disk lacks, with anything that an earlier call failed to write."""
        if self._file is not self._saved_file:
            self.folder.write(self._file)
            self._saved_file = self._file
        self.folder.append(self.game_number, self.table)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """Save a change, or else undo it. A move can be sent again, but a refused seat must not stay."""
        file, table, journal = self._file, self.table, self.table.journal()
        try:
            yield
            self.save()
        except (*UNWRITABLE, engine.ActionError):
            self._file = file
            if table.journal(len(journal)):
                table = engine.Table.from_json("\n".join(journal), judge=table.judge)
            if table is not self.table:
                self._use(table)
            raise

    def _note(self, **changes: Any) -> None:
        self._file = replace(self._file, **changes)

    def _new_player(self) -> str:
        """An unused id, if there is room for one more. Those who have left are forgotten."""
        view, file = self.view, self._file
        players = _players(view)
        if len(players) >= self._limits.players:
            raise RefusedError(409, "room_full", f"This room is full: it seats {self._limits.players}.")
        number = file.ids_given + 1
        while f"p{number}" in view.names:  # A wrong count in the file must not give a seat away.
            number += 1
        self._note(
            seats={key: player for key, player in file.seats.items() if player in players},
            bots={player: skill for player, skill in file.bots.items() if player in view.names},
            ids_given=number,
        )
        return f"p{number}"

    def _add_bot(self, skill: float, now: float) -> None:
        taken = self.view.names.values()
        name = next((name for name in _BOT_NAMES if name not in taken), "Bot")
        with self._all_or_nothing():
            player = self._new_player()
            self._note(bots=self._file.bots | {player: skill})
            self.table.host(engine.Join(player, name), now=now)
        self._use(self.table)

    def _new_game(self, game: Game | None, now: float) -> None:
        if self.view.phase not in (engine.Phase.WAITING, engine.Phase.OVER):
            raise RefusedError(409, "wrong_phase", "A game is being played. End it first.")
        table = self.table.rematch(now=now, game=game)
        with self._all_or_nothing():
            self.folder.append(self.game_number + 1, table)
            self._note(game_number=self.game_number + 1)
            self._use(table)
        self.folder.forget_game(self.game_number - 1)

    def _use(self, table: engine.Table) -> None:
        """Play at this table, and seat the bots at it."""
        self.table, self._view = table, table.view()
        skills = {player: skill for player, skill in self._file.bots.items() if player in self._view.names}
        self._bots = engine.Bots(table, skills, skill=skills)


def _players(view: engine.View) -> list[str]:
    """Everyone who has a seat or is waiting for one."""
    return [*(seat.id for seat in view.seats if not seat.left), *view.joining]


def _tidy_name(name: str, judge: Judge) -> str:
    name = "".join(char for char in " ".join(name.split()) if unicodedata.category(char) != "Cc")
    if len(name) > m.MAX_NAME_LENGTH or not judge.normalize(name).key:
        raise RefusedError(400, "bad_name", f"Give a name of 1 to {m.MAX_NAME_LENGTH} letters.")
    return name


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def _hash(token: str) -> str:
    """Only hashes are kept and compared, so neither the disk nor the time of a look-up gives a token away."""
    return hashlib.sha256(token.encode()).hexdigest()
