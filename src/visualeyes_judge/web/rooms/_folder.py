"""A room on disk: a folder named for its code, which only its owner can open.

    KQZT/room.json      the tokens' hashes, who hosts, the bots, the cards, and which game is being played
    KQZT/game-2.jsonl   that game's log, to which the engine appends

A kill can come between the writes to the two, so they are ordered to leave a room that opens. A new game's
log is written before `room.json` names it, and a seat's token is stored before the log seats the player.
"""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from visualeyes_judge import FileError, Judge, engine
from visualeyes_judge.web._http import UNREADABLE
from visualeyes_judge.web.rooms._box import Choice

# What a write raises when the disk is full or gone.
UNWRITABLE = (OSError, FileError)

_Hash = Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]


class RoomFile(msgspec.Struct, frozen=True, kw_only=True):
    """What the game's log does not hold. Version 2 only added fields with defaults."""

    format: Literal["visualeyes-judge room"] = "visualeyes-judge room"
    version: Literal[1, 2] = 2
    host: _Hash  # the hash of the host's token
    seats: dict[_Hash, str] = {}  # player ids, by the hash of their token
    bots: dict[str, Annotated[float, Meta(ge=0, le=1)]] = {}  # skill, by player id
    ids_given: Annotated[int, Meta(ge=0, le=10**9)] = 0
    game_number: Annotated[int, Meta(ge=1, le=10**9)] = 1
    paused_by_server: bool = False
    locked: bool = False
    removed: tuple[_Hash, ...] = ()  # the tokens of the latest players to be removed, so that they are told
    host_seat: str | None = None  # the player who hosts
    host_token_works: Literal["always", "without a seat", "never"] = "always"  # `_keys` says when
    choice: Choice = Choice()  # of cards and dice


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self, now: float, judge: Judge) -> tuple[RoomFile, engine.Table]:
        """The room, with as much time left on its clock as at its last step."""
        path = self.path / "room.json"
        try:
            room = msgspec.json.decode(path.read_bytes(), type=RoomFile)
        except (OSError, *UNREADABLE) as error:
            raise FileError(
                f"{path}: this is damaged, or from a newer release ({error}). "
                "Correct it, or delete the room's folder."
            ) from error
        return replace(room, version=2), engine.Table.load(self._log(room.game_number), now=now, judge=judge)

    def write(self, room: RoomFile) -> None:
        draft = self.path / "room.json.new"
        try:
            draft.write_bytes(msgspec.json.encode(room))
            draft.replace(self.path / "room.json")
        finally:
            draft.unlink(missing_ok=True)

    def append(self, game_number: int, table: engine.Table) -> None:
        # This outlasts a kill. To outlast a power cut too, every action would have to wait for the disk.
        table.append_to(self._log(game_number), sync=False)

    def forget_game(self, game_number: int) -> None:
        with suppress(OSError):  # A log that `room.json` does not name is never read.
            self._log(game_number).unlink()

    def changed_at(self) -> float:
        """When the room was last written to, by `time.time()`."""
        return max(path.stat().st_mtime for path in (self.path, *self.path.iterdir()))

    def delete(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def _log(self, game_number: int) -> Path:
        return self.path / f"game-{game_number}.jsonl"
