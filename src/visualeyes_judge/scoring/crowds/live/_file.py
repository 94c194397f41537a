"""A lobby as a JSON document. It holds what was written and never a group, so any release can judge it.

{"format": "visualeyes-judge lobby", "version": 1,
 "game": "eye-to-eye", "category": "Pets", ... the other settings ..., "rulings": {...},
 "players": ["ann", 8035], "names": ["Ann", null],        by seat
 "spellings": ["cat", "Dogs"],
 "seats": [0, 1, 0], "answers": [0, 0, 1]}                by row: Ann "cat", 8035 "cat", Ann "Dogs"
"""

import json
from collections.abc import Hashable
from numbers import Integral
from typing import Any, NamedTuple
from uuid import UUID

import numpy as np

from visualeyes_judge._display import listed, plain, quoted
from visualeyes_judge._errors import FileError, InputError, JudgeError
from visualeyes_judge._files import header, parse_document
from visualeyes_judge.arrays import Ints
from visualeyes_judge.columns import Spellings, whole_numbers
from visualeyes_judge.judge import Judge, options_of
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring._roster import Roster
from visualeyes_judge.scoring._settings import RoundSettings, whole_number
from visualeyes_judge.scoring.crowds.live._arrivals import answer_texts, display_names

_VERSION = 1
_SETTINGS = ("game", "category", "pictures", "follow_suggestions", "min_shared")
_FIELDS = (*_SETTINGS, "max_answers", "words", "strict", "nlp", "rulings")
_LISTS = ("players", "names", "spellings", "seats", "answers")


class Contents(NamedTuple):
    """All that makes a lobby."""

    settings: RoundSettings
    max_answers: int
    roster: Roster
    seats: Ints
    spellings: Spellings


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
    return {
        **header("lobby", _VERSION),
        **settings_of(contents),
        "rulings": plain(contents.settings.rulings),
        "players": list(map(_stored_id, roster.players)),
        "names": list(map(roster.names.get, roster.players)),
        "spellings": [contents.spellings.texts[code] for code in used.tolist()],
        "seats": contents.seats.tolist(),
        "answers": answers.tolist(),
    }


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
    if odd := sorted(document.keys() ^ {"format", "version", *_FIELDS, *_LISTS}):
        fields = listed([quoted(name) for name in odd])
        raise FileError(f"{place}: missing or unknown fields: {fields}. Restore the file from a copy.")
    if document["nlp"] and judge is None:
        raise FileError(f"{place}: its judge had a spaCy pipeline, which no file holds. Pass judge=.")
    try:
        stored_judge = Judge(words=document["words"], strict=document["strict"])
        settings = RoundSettings.checked(
            judge=stored_judge, rulings=_rulings(document), **{name: document[name] for name in _SETTINGS}
        )
        settings.rulings_in_force()  # checks the category
        return _contents(document, settings)
    except (JudgeError, ValueError, RecursionError) as error:
        raise FileError(f"{place}: this lobby is damaged. Restore it from a copy. ({error})") from None


def _rulings(document: dict[str, Any]) -> Rulings:
    return Rulings.from_json(json.dumps(document["rulings"]))


def _contents(document: dict[str, Any], settings: RoundSettings) -> Contents:
    for name in _LISTS:
        if not isinstance(document[name], list):
            raise InputError(f"{name} is not a list.")
    players, names = list(map(_loaded_id, document["players"])), answer_texts(document["names"], "names")
    if len({*players}) != len(players) or len(names) != len(players):
        raise InputError("players must list each id once, and names must have an entry for each.")
    texts = answer_texts(document["spellings"], "spellings")
    seats, codes = _places(document, "seats", "players"), _places(document, "answers", "spellings")
    if len(seats) != len(codes):
        raise InputError("seats and answers differ in length.")
    max_answers = whole_number(document["max_answers"], "max_answers", 1)
    if np.bincount(seats).max(initial=0) > max_answers:
        raise InputError("a player has more answers than max_answers.")
    roster = Roster(players, display_names(players, names))
    return Contents(settings, max_answers, roster, seats, Spellings(texts, codes))


def _places(document: dict[str, Any], name: str, among: str) -> Ints:
    remedy = f"Each is a place in {among}."
    places = whole_numbers(document[name], name, remedy)
    if places.max(initial=-1) >= len(document[among]):
        raise InputError(f"{name} goes up to {places.max()}. {remedy}")
    return places
