"""One room: who may do what at its table. The rules of the game are all the engine's."""

import unicodedata
from collections.abc import Collection, Iterator, Set
from contextlib import contextmanager
from typing import Any, Self

from msgspec.structs import replace

from visualeyes_judge import Game, Judge, engine
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.rooms import _keys
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._box import Box, Choice
from visualeyes_judge.web.rooms._folder import UNWRITABLE, Folder, RoomFile
from visualeyes_judge.web.rooms._keys import Identity, Keys, new_token
from visualeyes_judge.web.rooms._seat_requests import Request, SeatRequests

_BOT_NAMES = ("Blinky", "Iris", "Peeper", "Winks", "Goggles", "Squint", "Monocle", "Lash")
_QUICKLY_JUDGED_LETTERS = 500  # A usual table's round, which is judged again within a twentieth of a second.
_NOT_HOST = (403, "not_host", "Only the host can do that.")


class Room:
    """Not locked: `LiveRoom` calls it from one thread at a time."""

    table: engine.Table
    _view: engine.View

    def __init__(self, folder: Folder, file: RoomFile, table: engine.Table, limits: Limits, box: Box) -> None:
        self.folder = folder
        self.code = folder.path.name
        self._file = self._saved_file = file
        self._limits = limits
        self._box = box
        self._requests = SeatRequests()
        self._use(table)

    @classmethod
    def create(
        cls, folder: Folder, table: engine.Table, choice: Choice, limits: Limits, box: Box
    ) -> tuple[Self, str]:
        """The room, saved, and its host's token."""
        token, key = new_token()
        room = cls(folder, RoomFile(host=key, choice=choice), table, limits, box)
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
        """When to call `tick` and `take_attendance` next."""
        dues = (self._bots.due, *(request.ends for request in self._requests.open))
        return min((due for due in dues if due is not None), default=None)

    @property
    def unused(self) -> bool:
        return self.game_number == 1 and self.view.phase is engine.Phase.WAITING

    def people(self) -> list[str]:
        """The players who are not bots."""
        return [player for player in _players(self.view) if player not in self._file.bots]

    def info(self, online: Set[str]) -> m.RoomInfo:
        file = self._file
        return m.RoomInfo(
            self.code,
            self.game_number,
            list(file.bots),
            sorted(online),
            file.host_seat if file.host_seat in self.people() else None,
            file.locked,
            [m.SeatRequest(request.number, request.player) for request in self._requests.open],
            self._box.deck(file.choice),
        )

    def summary(self, join_url: str) -> m.RoomSummary:
        view = self.view
        names = [view.names[player] for player in _players(view)]
        return m.RoomSummary(self.code, view.game, view.phase, names, join_url)

    def knows(self, keys: Keys) -> bool:
        """Whether either key is this room's. It changes nothing, and so needs no lock."""
        file = self._file
        return keys.host == file.host or keys.seat in file.seats or bool(self._requests.asked_with(keys.seat))

    def identify(self, keys: Keys) -> Identity:
        return _keys.identify(self._file, keys, self.people(), self._requests.asked_with(keys.seat))

    def admit(self, keys: Keys) -> Identity:
        identity = self.identify(keys)
        _keys.require_valid(self._file, keys, identity)
        return identity

    def join(self, wanted: m.NewSeat, now: float) -> m.SeatTaken:
        name = _tidy_name(wanted.name, self.table.judge)
        # This comes first: whoever has a seat may ask for it in a room that is locked, full or finished.
        if wanted.unique and (namesake := self._called(name)):
            shown = self.view.names[namesake]
            if namesake in self.people():
                raise RefusedError(409, "name_taken", f"{shown} already has a seat here.")
            raise RefusedError(400, "bad_name", f"The name {shown} is in use in this game. Choose another.")
        if self._file.locked:
            raise RefusedError(403, "room_locked", "The host has locked this room. Ask them to open it.")
        if self.table.result:
            raise RefusedError(409, "game_over", "That game is over. Join once the host taps Play again.")
        with self._all_or_nothing():
            player, (token, key) = self._new_player(), new_token()
            self._note(seats=self._file.seats | {key: player})
            self.table.host(engine.Join(player, name), now=now)
        return m.SeatTaken(player, token, self.view.names[player])

    def ask_for_seat(self, name: str, online: Set[str], now: float) -> m.SeatTaken:
        player = self._called(" ".join(name.split()))
        if player is None or player not in self.people():
            raise RefusedError(404, "no_seat", "Nobody of that name has a seat here. Check it, or join.")
        name = self.view.names[player]
        if player in online:
            message = f"{name} is still connected. If that phone has just died, ask again in half a minute."
            raise RefusedError(409, "seat_in_use", message)
        return m.SeatTaken(player, self._requests.add(player, now), name)

    def choose_cards(self, wanted: m.NewCards, now: float) -> m.Deck:
        if not self.identify(Keys.of(wanted)).is_host:
            raise RefusedError(*_NOT_HOST)
        choice = self._box.changed(self._file.choice, wanted.cards, wanted.packs)
        if choice != self._file.choice:
            self._new_game(None, choice, now)
        return self._box.deck(choice)

    def play(self, sender: Identity, command: m.Command, now: float) -> None:
        match command:
            case m.Act():
                self._act(sender.player, command, now)
            case m.AnswerSeatRequest(number, yes):
                self._answer(sender, self._requests.find(number), yes)
            case _ if not sender.is_host:
                raise RefusedError(*_NOT_HOST)
            case m.AddBot(skill):
                self._add_bot(skill, now)
            case m.NewGame(game):
                self._new_game(game, self._file.choice, now)
            case m.Lock(locked):
                with self._all_or_nothing():
                    self._note(locked=locked)
            case m.MakeHost(player):
                if player not in self.people():
                    raise RefusedError(409, "not_seated", "Only a person in this room can be its host.")
                with self._all_or_nothing():
                    self._note(host_seat=player, host_token_works="never")
            case m.Host(action):
                self._host(action, now)
        self.save()

    def is_quick(self, player: str | None, command: m.Command) -> bool:
        """Whether this changes nobody's place in the room, and cannot have long or unseen sheets judged."""
        if not isinstance(command, m.Act) or (kind := command.action.get("type")) == "Leave":
            return False
        if self._file.bots:  # They think again after every move.
            return False
        view = self.view
        if view.phase is engine.Phase.WRITING:
            return kind == "Write" or not set(view.waiting_for) <= {player}
        if view.phase is engine.Phase.READING:
            return sum(len(answer.text) for answer in view.answers) <= _QUICKLY_JUDGED_LETTERS
        return True

    def keep_a_host(self, here: Collection[Identity], overdue: bool) -> None:
        self._file = _keys.with_a_host(self._file, self.people(), here, overdue)

    def tick(self, now: float) -> None:
        """Play the bots' moves and run out the deadlines, if any are due."""
        if (due := self._bots.due) is not None and due <= now:
            self._bots.tick(now)

    def take_attendance(self, online: Set[str], gone: Set[str], watched: bool, now: float) -> None:
        """Tell the table who is away or back, and stop its clock while only bots would be playing."""
        view = self.view
        self._requests.keep_only(set(self.people()) - online, now)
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

    def _called(self, name: str) -> str | None:
        """Who has this name in this game, whatever its case."""
        names = self.view.names
        return next((player for player in names if names[player].casefold() == name.casefold()), None)

    def _act(self, player: str | None, act: m.Act, now: float) -> None:
        if player is None:
            raise RefusedError(403, "not_seated", "You are watching. Join the room to play.")
        if act.game_number not in (None, self.game_number) or act.round not in (None, self.view.round):
            raise RefusedError(409, "late", "Too late: that round is over.")
        self.table.act(player, act.action, now=now)

    def _host(self, action: dict[str, Any], now: float) -> None:
        if action.get("type") == "Join":
            raise RefusedError(403, "not_allowed", "A player joins by taking a seat, which gives a token.")
        for event in self.table.host(action, now=now):
            if isinstance(event, engine.PlayerLeft):
                self._file = _keys.with_removed(self._file, event.player)

    def _answer(self, sender: Identity, request: Request, yes: bool) -> None:
        is_seated = sender.player is not None and sender.player not in self.view.joining
        if not (sender.is_host or (is_seated and request.player == self._file.host_seat)):
            raise RefusedError(*_NOT_HOST)
        if yes:
            with self._all_or_nothing():
                self._file = _keys.with_new_key(self._file, request.player, request.key)
        self._requests.close(request)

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

    def _new_game(self, game: Game | None, choice: Choice, now: float) -> None:
        if self.view.phase not in (engine.Phase.WAITING, engine.Phase.OVER):
            raise RefusedError(409, "wrong_phase", "A game is being played. End it first.")
        game = game or self.table.game
        # A plain rematch keeps what it has, even if the server has since been started with other files.
        is_same = game is self.table.game and choice == self._file.choice
        table = self.table.rematch(
            now=now, game=game, **({} if is_same else self._box.for_table(choice, game))
        )
        with self._all_or_nothing():
            self.folder.append(self.game_number + 1, table)
            self._note(game_number=self.game_number + 1, choice=choice)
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
