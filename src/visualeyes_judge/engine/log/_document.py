"""The saved game as one JSON object: its set-up, then every step, then a checksum.

Versions 2 and 3 only added kinds of fact, and fields with defaults, so one reader opens them all.
"""

import hashlib
import json
from typing import Any

import msgspec

from visualeyes_judge._files import header, parse_document
from visualeyes_judge.engine.log._audit import Replayed, damaged, replay
from visualeyes_judge.engine.log._log import Log, LogStep
from visualeyes_judge.engine.protocol._records import UNREADABLE, Record, Time, complaint
from visualeyes_judge.engine.state._state import Setup

KIND, VERSION = "game", 3


class SavedGame(Record, frozen=True):
    """A whole game, secrets included. `now` is the latest time that the table had been given."""

    format: str
    version: int
    now: Time
    setup: Setup
    steps: tuple[LogStep, ...]
    checksum: str


def write(log: Log, now: float) -> str:
    """One step a line, so that a log can be read, searched and compared."""
    head = json.dumps({**header(KIND, VERSION), "now": now}).removesuffix("}")
    lines = ",\n".join(step.to_json() for step in log.steps)
    text = f'{head},\n"setup": {log.setup.to_json()},\n"steps": [\n{lines}\n]'
    return f'{text},\n"checksum": "{_checksum(text + "}")}"}}\n'


def read(text: str | bytes, place: str) -> Replayed:
    document = parse_document(text, KIND, VERSION, place)
    try:
        saved = msgspec.json.decode(msgspec.json.encode(document), type=SavedGame)
    except UNREADABLE as error:
        raise damaged(place, complaint(error)) from error
    # The audit goes first, since it can name the step that is wrong.
    replayed = replay(saved.setup, saved.steps, saved.now, place)
    if document.pop("checksum") != _checksum(json.dumps(document)):
        raise damaged(place, "it does not match its checksum")
    return replayed


def _checksum(text: str) -> str:
    """Of the values and not the layout, so that a game survives a database that rewrites its JSON."""
    values: Any = json.loads(text, parse_int=float)
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()
