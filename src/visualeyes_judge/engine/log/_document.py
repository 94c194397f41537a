"""The saved game: its set-up, then every step, then a checksum."""

import hashlib
import json
from typing import Any

import msgspec

from visualeyes_judge._errors import FileError
from visualeyes_judge._files import header, parse_document
from visualeyes_judge.engine.log._audit import fault, setup_fault
from visualeyes_judge.engine.protocol._actions import Action, HostAction
from visualeyes_judge.engine.protocol._events import Fact, Resumed
from visualeyes_judge.engine.protocol._records import UNREADABLE, Phase, Record, Time, complaint
from visualeyes_judge.engine.state._evolve import evolve
from visualeyes_judge.engine.state._state import Setup, State

KIND, VERSION = "game", 1


class LogStep(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One call that changed the game. The host's actions have no `player`, and a tick has no `action`."""

    at: Time
    player: str | None = None
    action: Action | HostAction | None = None
    facts: tuple[Fact, ...]


class SavedGame(Record, frozen=True):
    """A whole game, secrets included. `now` is the latest time that the table had been given."""

    format: str
    version: int
    now: Time
    setup: Setup
    steps: tuple[LogStep, ...]
    checksum: str


def write(setup: Setup, steps: list[LogStep], now: float) -> str:
    """One step a line, so that a log can be read, searched and compared."""
    head = {**header(KIND, VERSION), "now": now}
    lines = ",\n".join(step.to_json() for step in steps)
    text = f'{json.dumps(head)[:-1]},\n"setup": {setup.to_json()},\n"steps": [\n{lines}\n]'
    return f'{text},\n"checksum": "{_checksum(text + "}")}"}}\n'


def read(text: str | bytes, place: str) -> tuple[SavedGame, State]:
    """A log that holds together, and the state that it ends in."""
    document = parse_document(text, KIND, VERSION, place)
    try:
        saved = msgspec.json.decode(msgspec.json.encode(document), type=SavedGame)
    except UNREADABLE as error:
        raise _damaged(place, complaint(error)) from error
    if reason := setup_fault(saved.setup):
        raise _damaged(place, reason)

    state, clock = State.start(saved.setup), float("-inf")
    for number, step in enumerate(saved.steps, 1):
        if step.at < clock and not any(isinstance(fact, Resumed) for fact in step.facts):
            raise _damaged(f"{place}, step {number}", "time runs backwards")
        clock = step.at
        for fact in step.facts:
            if reason := fault(state, fact):
                raise _damaged(f"{place}, step {number}", f"{type(fact).__name__} {reason}")
            state = evolve(state, fact)
    if state.phase is Phase.BETWEEN or saved.now < clock:
        raise _damaged(place, "its end is missing")
    if document.pop("checksum") != _checksum(json.dumps(document)):
        raise _damaged(place, "it does not match its checksum")
    return saved, state


def _checksum(text: str) -> str:
    """Of the values and not the layout, so that a game survives a database that rewrites its JSON."""
    values: Any = json.loads(text, parse_int=float)
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def _damaged(place: str, reason: str) -> FileError:
    return FileError(f"{place}: this saved game is damaged ({reason}). Restore it from a copy.")
