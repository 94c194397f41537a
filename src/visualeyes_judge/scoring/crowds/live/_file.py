"""A lobby as a JSON document. It holds what was written and never a group, so any release can judge it.

{"format": "visualeyes-judge lobby", "version": 2,
 "game": "eye-to-eye", "category": "Pets", ... the other settings ..., "rulings": {...},
 "players": ["ann", 8035], "names": ["Ann", null],        by seat
 "spellings": ["cat", "Dogs"],
 "seats": [0, 1, 0], "answers": [0, 0, 1]}                by row: Ann "cat", 8035 "cat", Ann "Dogs"

This module loads msgspec, so it is imported only to save, open or join lobbies.
"""

import json
from collections.abc import Hashable
from numbers import Integral
from typing import Annotated, Any
from uuid import UUID

import msgspec
import numpy as np

from visualeyes_judge._display import plain, printable, quoted
from visualeyes_judge._errors import FileError, InputError, JudgeError
from visualeyes_judge._files import header, parse_document
from visualeyes_judge._games import Game
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import Spellings
from visualeyes_judge.judge import Judge, options_of
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._settings import RoundSettings
from visualeyes_judge.scoring.crowds.live._arrivals import display_names
from visualeyes_judge.scoring.crowds.live._inbox import Contents

_VERSION = 2
_SETTINGS = ("game", "category", "pictures", "follow_suggestions", "min_shared", "answers_each", "rank_by")
_Place = Annotated[int, msgspec.Meta(ge=0)]


class _SavedLobby(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: int
    game: Game
    category: str | None
    pictures: list[str | dict[str, Any]]
    follow_suggestions: bool
    min_shared: int
    max_answers: Annotated[int, msgspec.Meta(ge=1)]
    words: list[str]
    strict: bool
    nlp: bool
    rulings: dict[str, Any]
    players: list[Any]
    names: list[str | None]
    spellings: list[str]
    seats: list[_Place]
    answers: list[_Place]
    # Version 1 has neither of these.
    answers_each: int | None = None
    rank_by: str = "blocks"


def settings_of(contents: Contents) -> dict[str, Any]:
    """The settings in their stored form, without the rulings. Lobbies that are joined must agree on them."""
    options = options_of(contents.settings.judge)
    return {name: plain(getattr(contents.settings, name)) for name in _SETTINGS} | {
        "max_answers": contents.max_answers,
        "words": sorted(options.words),
        "strict": options.strict,
        "nlp": options.nlp is not None,
    }


def to_document(contents: Contents) -> dict[str, Any]:
    roster = contents.roster
    used, answers = np.unique(contents.spellings.codes, return_inverse=True)  # nothing withdrawn is stored
    saved = _SavedLobby(
        **header("lobby", _VERSION),
        **settings_of(contents),
        rulings=plain(contents.settings.rulings),
        players=list(map(_stored_id, roster.players)),
        names=list(map(roster.names.get, roster.players)),
        spellings=[contents.spellings.texts[code] for code in used.tolist()],
        seats=contents.seats.tolist(),
        answers=answers.tolist(),
    )
    return msgspec.structs.asdict(saved)


def _stored_id(player: object) -> Any:
    """An id in a form that comes back as an equal one."""
    if isinstance(player, str):
        return player
    if isinstance(player, Integral) or (isinstance(player, float) and player.is_integer()):
        return int(player)
    if isinstance(player, tuple):
        return list(map(_stored_id, player))
    if isinstance(player, UUID):
        return {"uuid": str(player)}
    raise InputError(
        f"The player id {quoted(repr(player))} is of type {type(player).__name__}, which cannot be saved. "
        "Use strings, whole numbers, UUIDs, or tuples of those."
    )


def _loaded_id(stored: object) -> Hashable:
    match stored:
        case str() | int():
            return stored
        case list():
            return tuple(map(_loaded_id, stored))
        case {"uuid": str(digits)}:
            return UUID(digits)
    raise InputError(f"{quoted(json.dumps(stored))} is no player id.")


def from_text(text: str | bytes, place: str, judge: Judge | None) -> Contents:
    document = parse_document(text, "lobby", _VERSION, place)
    if document.get("nlp") is True and judge is None:
        raise FileError(f"{place}: its judge had a spaCy pipeline, which no file holds. Pass judge=.")
    try:
        return _contents(msgspec.convert(document, _SavedLobby))
    except (msgspec.ValidationError, JudgeError, ValueError, RecursionError) as error:
        cause = printable(str(error)[:300])  # it may quote anything in the file
        raise FileError(f"{place}: this lobby is damaged. Restore it from a copy. ({cause})") from None


def _contents(saved: _SavedLobby) -> Contents:
    """Check what the types cannot: that the fields agree with each other."""
    settings = RoundSettings.checked(
        judge=Judge(words=saved.words, strict=saved.strict),
        rulings=Rulings.from_json(json.dumps(saved.rulings)),
        **{name: getattr(saved, name) for name in _SETTINGS},
    )
    settings.rulings_in_force()  # checks the category
    players = list(map(_loaded_id, saved.players))
    if len({*players}) != len(players) or len(saved.names) != len(players):
        raise InputError("players must list each id once, and names must have an entry for each.")
    seats, codes = _places(saved, "seats", "players"), _places(saved, "answers", "spellings")
    if len(seats) != len(codes):
        raise InputError("seats and answers differ in length.")
    if np.bincount(seats).max(initial=0) > saved.max_answers:
        raise InputError("a player has more answers than max_answers.")
    roster = Roster(players, display_names(players, [name or "" for name in saved.names]))
    return Contents(settings, saved.max_answers, roster, seats, Spellings(saved.spellings, codes))


def _places(saved: _SavedLobby, name: str, among: str) -> Ints:
    places = getattr(saved, name)
    if (last := max(places, default=-1)) >= len(getattr(saved, among)):
        raise InputError(f"{name} goes up to {last}. Each is a place in {among}.")
    return np.array(places, np.int64)
