"""A room while the server runs: its clients, its timer, and the lock that keeps changes in order."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import msgspec

from visualeyes_judge import engine
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._folder import UNWRITABLE
from visualeyes_judge.web.rooms._keys import Identity, Keys
from visualeyes_judge.web.rooms._room import Room
from visualeyes_judge.web.rooms._workers import Workers

_T = TypeVar("_T")
_log = logging.getLogger("visualeyes_judge.web")

_CLOCK_OFFSET = time.time() - time.monotonic()
# A client that connects is told this many past events: enough to fill a screen's list of news.
_EVENTS_ON_ARRIVAL = 20

NO_ROOM = (404, "no_room", "No room has that code. Check it, or make a new room.")


def clock() -> float:
    """Close to `time.time()`, but it never jumps when the machine's clock is set."""
    return _CLOCK_OFFSET + time.monotonic()


@dataclass(eq=False)
class Client:
    """One socket. Nothing ever waits for it: messages are queued, and it is dropped if they pile up."""

    outbox: asyncio.Queue[str]
    keys: Keys = field(default_factory=Keys)
    identity: Identity = field(default_factory=Identity)
    dropped: asyncio.Event = field(default_factory=asyncio.Event)
    farewell: RefusedError | None = None
    # What its last `State` held.
    room: m.RoomInfo | None = None
    seq: int = 0
    told_identity: Identity | None = None

    def send(self, message: m.ServerMessage | str) -> None:
        try:
            self.outbox.put_nowait(message if isinstance(message, str) else encode(message))
        except asyncio.QueueFull:
            self.dropped.set()

    def drop(self, why: RefusedError) -> None:
        self.farewell = why
        self.dropped.set()


class _Move(NamedTuple):
    sender: Client
    command: m.Command


def encode(message: m.ServerMessage) -> str:
    return msgspec.json.encode(message).decode()


class LiveRoom:
    def __init__(self, room: Room, limits: Limits, workers: Workers, used_at: float) -> None:
        self._room = room
        self._workers = workers
        self._limits = limits
        self._lock = asyncio.Lock()
        self._clients: list[Client] = []
        self._offline_since: dict[str, float] = {}
        self._hostless_since: float | None = clock()
        self._attendance_due: float | None = None
        self._used_at = used_at  # when a person last did something
        self._visited_at = clock()  # when a socket last closed, or the room was opened
        self._timer: asyncio.TimerHandle | None = None
        self._changes: set[asyncio.Task[object]] = set()
        self._stopped = False

    def knows(self, hello: m.Hello) -> bool:
        return self._room.knows(Keys.of(hello))

    async def summary(self, join_url: str) -> m.RoomSummary:
        async with self._lock:
            return self._room.summary(join_url)

    async def join(self, wanted: m.NewSeat) -> m.SeatTaken:
        self._used_at = clock()
        return await self._change(lambda now: self._room.join(wanted, now))

    async def ask_for_seat(self, name: str) -> m.SeatTaken:
        return await self._change(lambda now: self._room.ask_for_seat(name, self._online(), now))

    async def choose_cards(self, wanted: m.NewCards) -> m.Deck:
        deck = await self._change(lambda now: self._room.choose_cards(wanted, now))
        self._used_at = clock()
        return deck

    async def connect(self, client: Client, hello: m.Hello) -> None:
        def admit(now: float) -> list[Client]:
            client.keys = Keys.of(hello)
            client.identity = self._room.admit(client.keys)
            is_screen = client.identity == Identity()
            alike = [other for other in self._clients if other.identity == client.identity]
            if is_screen and len(alike) >= self._limits.screens:
                raise RefusedError(409, "room_full", "Too many screens are watching this room. Close one.")
            self._clients.append(client)
            return [] if is_screen else alike

        alike = await self._change(admit)
        for oldest in alike[: max(0, len(alike) + 1 - self._limits.sockets_per_seat)]:
            oldest.drop(RefusedError(409, "replaced", "The game is open in another tab. Carry on there."))

    def disconnect(self, client: Client) -> None:
        def forget(now: float) -> None:
            self._clients = [other for other in self._clients if other is not client]

        self._visited_at = clock()
        self._start(forget)

    async def play(self, client: Client, command: m.Command) -> None:
        await self._change(lambda now: self._room.play(client.identity, command, now), _Move(client, command))
        self._used_at = clock()

    def wake(self) -> None:
        """Do whatever has fallen due."""
        self._start(lambda now: None)

    async def expire_if_idle(self) -> bool:
        async with self._lock:
            idle = clock() - self._used_at >= self._limits.idle_seconds
            empty_for = 0 if self._clients else clock() - max(self._used_at, self._visited_at)
            if not idle and not (self._room.unused and empty_for >= self._limits.unused_seconds):
                return False
            self.stop()
            for client in self._clients:
                client.drop(RefusedError(404, "no_room", "This room was idle for too long, and has closed."))
            await asyncio.to_thread(self._room.folder.delete)
            return True

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    async def _change(self, step: Callable[[float], _T], move: _Move | None = None) -> _T:
        # A socket may close in mid-change. The change must still finish, and hold the lock until it has.
        return await asyncio.shield(self._start(step, move))

    def _start(self, step: Callable[[float], _T], move: _Move | None = None) -> asyncio.Task[_T]:
        task = asyncio.create_task(self._in_turn(step, move))
        self._changes.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._changes.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, RefusedError):
            _log.error("Room %s failed.", self._room.code, exc_info=error)

    async def _in_turn(self, step: Callable[[float], _T], move: _Move | None) -> _T:
        async with self._lock:
            if self._stopped:
                raise RefusedError(*NO_ROOM)
            writer = move.sender.identity.player if move else None
            quick = move is not None and self._room.is_quick(writer, move.command)
            outcome, states, due = await self._workers.run(
                lambda: self._apply(step, writer, quick), quick=quick
            )
            for client, state in states:
                client.send(state)
            if self._timer:
                self._timer.cancel()
            if due is not None:
                self._timer = asyncio.get_running_loop().call_later(due - clock(), self.wake)
        if isinstance(outcome, RefusedError):
            raise outcome
        return outcome

    # The rest runs under the lock, and in a thread unless it is quick.

    def _apply(
        self, step: Callable[[float], _T], writer: str | None, quick: bool
    ) -> tuple[_T | RefusedError, list[tuple[Client, str]], float | None]:
        """The step's outcome, the states to send, and when to wake."""
        now, round_ = clock(), self._room.view.round
        outcome: _T | RefusedError
        try:
            outcome = step(now)
        except engine.ActionError as error:
            outcome = RefusedError(409, error.code.value, str(error))
        except RefusedError as error:
            outcome = error
        except UNWRITABLE as error:
            _log.warning("Room %s cannot save a change: %s", self._room.code, error)
            outcome = RefusedError(507, "not_saved", "The server cannot save the game. Is its disk full?")
        # A quick step leaves these to the timer, unless it starts a round, which may seat latecomers.
        if not quick or self._room.view.round != round_:
            self._room.tick(now)
            self._take_attendance(now)
            try:
                self._room.save()
            except UNWRITABLE as error:  # The step has saved its own part, or been refused.
                _log.warning("Room %s cannot be saved: %s", self._room.code, error)
        dues = [due for due in (self._attendance_due, self._room.due) if due is not None]
        return outcome, self._states(writer), min(dues, default=None)

    def _online(self) -> set[str]:
        return {client.identity.player for client in self._clients if client.identity.player}

    def _take_attendance(self, now: float) -> None:
        people = self._room.people()
        self._identify(now)
        since = self._hostless_since
        overdue = since is not None and since + self._limits.host_away_seconds <= now
        self._room.keep_a_host([client.identity for client in self._clients], overdue)
        online = self._online()
        self._offline_since = {p: self._offline_since.get(p, now) for p in people if p not in online}
        gone = {p for p, since in self._offline_since.items() if since + self._limits.away_seconds <= now}
        self._room.take_attendance(online, gone, bool(self._clients), now)
        self._identify(now)
        away_at = [since + self._limits.away_seconds for since in self._offline_since.values()]
        if self._hostless_since is not None:
            away_at.append(self._hostless_since + self._limits.host_away_seconds)
        self._attendance_due = min((at for at in away_at if at > now), default=None)

    def _identify(self, now: float) -> None:
        """Seats and the host's powers change hands, so each client's keys are tried again."""
        for client in self._clients:
            client.identity = self._room.identify(client.keys)
        if any(client.identity.is_host for client in self._clients):
            self._hostless_since = None
        elif self._hostless_since is None:
            self._hostless_since = now

    def _states(self, writer: str | None) -> list[tuple[Client, str]]:
        """A `State` for each client with news. That someone is writing is news to that seat alone."""
        table, room = self._room.table, self._room.info(self._online())
        seq = self._room.view.seq
        told: dict[int, list[m.Told]] = {}
        last_round: Any = None
        states = []
        for client in self._clients:
            player, is_host, asks_for = client.identity
            knows_all = (client.room, client.seq, client.told_identity) == (room, seq, client.identity)
            if knows_all and (writer is None or player != writer):
                continue
            same_game = client.room is not None and client.room.game_number == room.game_number
            since = client.seq if same_game else max(0, seq - _EVENTS_ON_ARRIVAL)
            if since not in told:
                told[since] = [m.Told(event, table.describe(event)) for event in table.events(since)]
            # The summary is long and the same for all, so it is encoded once.
            last_round = last_round or msgspec.Raw(msgspec.json.encode(table.last_round()))
            state = m.RoomState(clock(), is_host, room, table.view(player), told[since], last_round, asks_for)
            states.append((client, encode(state)))
            client.room, client.seq, client.told_identity = room, seq, client.identity
        return states
