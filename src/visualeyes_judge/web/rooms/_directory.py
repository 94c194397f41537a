"""All the rooms, by code: opened at the start, made on request, and deleted when idle."""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from visualeyes_judge import Judge, JudgeError, engine
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._box import Box
from visualeyes_judge.web.rooms._folder import UNWRITABLE, Folder
from visualeyes_judge.web.rooms._live import LiveRoom, clock
from visualeyes_judge.web.rooms._room import Room
from visualeyes_judge.web.rooms._workers import Workers

_log = logging.getLogger("visualeyes_judge.web")

# With no vowels a code spells no word. Four letters are quick to type, and give 160,000 codes.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_CODE_LENGTH = 4
_CODE = re.compile(f"[{_LETTERS}]{{{_CODE_LENGTH}}}")  # "KQZT"


class Directory:
    def __init__(self, data: Path, judge: Judge, limits: Limits, box: Box) -> None:
        self._box = box
        self._data = data
        self._judge = judge
        self._limits = limits
        self._rooms: dict[str, LiveRoom] = {}
        self._makers: dict[str, str | None] = {}  # addresses, by code
        self._workers = Workers()
        self._making = asyncio.Lock()

    def find(self, code: str) -> LiveRoom | None:
        return self._rooms.get(code.upper())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for path in sorted(self._data.iterdir()):
            if _CODE.fullmatch(path.name):
                self._reopen(Folder(path))
        await self._sweep()
        sweeper = asyncio.create_task(self._keep_sweeping())
        try:
            yield
        finally:
            sweeper.cancel()
            self.stop()

    def stop(self) -> None:
        for room in self._rooms.values():
            room.stop()

    async def create(self, wanted: m.NewRoom, maker: str | None) -> m.RoomMade:
        """`maker` is the client's address, if it may only have so many rooms."""
        async with self._making:
            if maker and list(self._makers.values()).count(maker) >= self._limits.rooms_per_address:
                raise RefusedError(429, "too_many_rooms", "You have too many rooms open. Use one of those.")
            if len(self._rooms) >= self._limits.rooms:
                raise RefusedError(
                    503, "server_full", "This server has no space for another room. Try later."
                )
            try:
                room, token = await asyncio.to_thread(self._make, wanted)
            except UNWRITABLE as error:
                _log.warning("A room cannot be saved: %s", error)
                raise RefusedError(
                    507, "not_saved", "The server cannot save a room. Is its disk full?"
                ) from error
            self._rooms[room.code] = LiveRoom(room, self._limits, self._workers, clock())
            self._makers[room.code] = maker
        return m.RoomMade(room.code, token)

    def _make(self, wanted: m.NewRoom) -> tuple[Room, str]:
        choice = self._box.first_choice(wanted)
        content = self._box.for_table(choice, wanted.game)
        table = engine.Table(
            wanted.game, {}, now=clock(), wait=True, settings=wanted.settings, judge=self._judge, **content
        )
        while (path := self._data / "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))).exists():
            continue
        path.mkdir(mode=0o700)
        try:
            return Room.create(Folder(path), table, choice, self._limits, self._box)
        except UNWRITABLE:
            Folder(path).delete()
            raise

    def _reopen(self, folder: Folder) -> None:
        try:
            # A folder that only looks like a room's must never be opened, as it could then expire.
            if not (folder.path / "room.json").exists():
                return
            idle = time.time() - folder.changed_at()
            room = Room(folder, *folder.read(clock(), self._judge), self._limits, self._box)
            # Nobody is connected yet, so this stops the clock until someone is.
            room.take_attendance(set(), set(), False, room.table.now)
        except (OSError, JudgeError) as error:
            _log.warning("Room %s is left closed, with its files as they are. %s", folder.path.name, error)
        else:
            self._rooms[room.code] = LiveRoom(room, self._limits, self._workers, clock() - idle)

    async def _keep_sweeping(self) -> None:
        while True:
            # A room outstays its limit by a tenth at most.
            await asyncio.sleep(min(self._limits.idle_seconds, self._limits.unused_seconds) / 10)
            await self._sweep()

    async def _sweep(self) -> None:
        for code, room in list(self._rooms.items()):
            if await room.expire_if_idle():
                del self._rooms[code]
                self._makers.pop(code, None)
