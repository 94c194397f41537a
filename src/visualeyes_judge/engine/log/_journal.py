"""The saved game as JSON Lines, so that saving a step costs one short write however long the game is.

    {"format":"visualeyes-judge journal","version":2,"now":0.0,"setup":{...},"check":2083236893}
    {"step":{"at":3.5,"player":"ann","action":{"type":"Draw"},"facts":[...]},"check":450215437}
    {"step":{"at":5.0,"player":"ann","act

A crash can only cut the last line short, as here. That step was never confirmed to anybody, so loading drops
it. Any other damage is an error: `check` is a CRC-32 of the line's number and content, so it also catches
lines that are missing or out of order.
"""

import codecs
import zlib
from typing import TypeVar

import msgspec
from msgspec import Raw

from visualeyes_judge._files import StrPath, append_bytes, header, parse_document, write_atomically
from visualeyes_judge.engine.log._audit import Replayed, damaged, replay
from visualeyes_judge.engine.log._log import Log, LogStep
from visualeyes_judge.engine.protocol._records import UNREADABLE, Record, Time, complaint
from visualeyes_judge.engine.state._state import Setup

KIND, VERSION = "journal", 2  # Version 2 only added kinds of fact, and fields with defaults.
_OPENING = msgspec.json.encode({"format": header(KIND, VERSION)["format"]}).removesuffix(b"}")
_T = TypeVar("_T")


class _FirstLine(Record, frozen=True):
    format: str
    version: int
    now: Time
    setup: Raw
    check: int


class _StepLine(Record, frozen=True):
    step: Raw
    check: int


def lines(log: Log, start: int) -> list[bytes]:
    """The journal from line `start` on, counting from 0, without line breaks."""
    made = []
    for number in range(start, len(log.steps) + 1):
        content = Raw(msgspec.json.encode(log.steps[number - 1] if number else log.setup))
        check = _check(number, content)
        if number:
            made.append(msgspec.json.encode(_StepLine(content, check)))
        else:
            first = _FirstLine(**header(KIND, VERSION), now=log.began, setup=content, check=check)
            made.append(msgspec.json.encode(first))
    return made


class JournalFile:
    """Remembers how much of a log is in its file. It keeps no file open between calls."""

    def __init__(self) -> None:
        self._path: StrPath | None = None
        self._lines = 0
        self._size = 0

    def update(self, log: Log, path: StrPath, *, sync: bool) -> None:
        """Append the new steps. A file that is new, or not as we left it, is written whole."""
        if path == self._path and self._lines > len(log.steps):
            return
        # After an error, the file may end in half a line. The next call then starts afresh.
        known, self._path = path == self._path, None
        new = _joined(lines(log, self._lines)) if known else b""
        if known and append_bytes(path, new, at=self._size, sync=sync):
            self._size += len(new)
        else:
            whole = _joined(lines(log, 0))
            write_atomically(path, whole, private=True, sync=sync)
            self._size = len(whole)
        self._path, self._lines = path, len(log.steps) + 1


def is_journal(data: bytes) -> bool:
    return data.removeprefix(codecs.BOM_UTF8).startswith(_OPENING)


def read(data: bytes, place: str) -> Replayed:
    head, *rest = data.removeprefix(codecs.BOM_UTF8).split(b"\n")
    parse_document(head, KIND, VERSION, place)
    first = _decode(head, _FirstLine, place, 0)
    setup = _verified(first.setup, first.check, Setup, place, 0)
    # What follows the last line break is empty, or else a line that may have been cut short.
    if rest and not _is_whole(rest[-1]):
        rest.pop()
    steps = []
    for number, line in enumerate(rest, 1):
        entry = _decode(line, _StepLine, place, number)
        steps.append(_verified(entry.step, entry.check, LogStep, place, number))
    return replay(setup, steps, steps[-1].at if steps else first.now, place)


def _joined(some_lines: list[bytes]) -> bytes:
    return b"".join(line + b"\n" for line in some_lines)


def _check(number: int, content: Raw) -> int:
    return zlib.crc32(b"%d:%s" % (number, bytes(content)))


def _is_whole(line: bytes) -> bool:
    try:
        msgspec.json.decode(line)
    except UNREADABLE:
        return False
    return True


def _verified(content: Raw, check: int, kind: type[_T], place: str, number: int) -> _T:
    if check != _check(number, content):
        raise damaged(f"{place}, line {number + 1}", "the line has changed, or one before it is missing")
    return _decode(bytes(content), kind, place, number)


def _decode(data: bytes, kind: type[_T], place: str, number: int) -> _T:
    try:
        return msgspec.json.decode(data, type=kind)
    except UNREADABLE as error:
        raise damaged(f"{place}, line {number + 1}", complaint(error)) from error
