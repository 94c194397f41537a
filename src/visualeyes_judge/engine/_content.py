"""Dice and cards: the built-in sets, the packs, and a user's own."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

from visualeyes_judge._display import counted, quoted
from visualeyes_judge._errors import FileError, InputError
from visualeyes_judge._files import StrPath, parse_document, read_text
from visualeyes_judge.engine._typed_cards import categories_in, category_key
from visualeyes_judge.engine.protocol._records import DICE, FACES, Record, checked
from visualeyes_judge.text import MAX_ANSWER_LENGTH
from visualeyes_judge.usage import Picture, as_picture

# A category or likely answer is held to the length of any other answer.
MAX_TEXT = MAX_ANSWER_LENGTH
# The built-in decks, by name, and what to call each.
PACKS = {
    "standard": "Standard deck",
    "children": "Children",
    "colleagues": "Colleagues",
    "films": "Films",
    "music": "Music",
    "brands": "Brands",
}
_DATA = Path(__file__).with_name("data")
# A category may start with a bracket too: "[Kids] Farm animals".
_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*["\[{\]])')
_T = TypeVar("_T")


class Side(Record, frozen=True):
    """One side of a card. Bots write its `answers`, likeliest first. Players see them after the round."""

    category: str
    answers: tuple[str, ...] = ()


Card = tuple[Side, Side]
Die = tuple[Picture, Picture, Picture, Picture, Picture, Picture]


def load_dice(path: StrPath | None = None) -> tuple[Die, ...]:
    """The 18 picture dice in a file, or the built-in ones."""
    return _built_in_dice() if path is None else _from_json(read_text(path), str(path), "dice", as_dice)


def load_cards(path: StrPath | None = None) -> tuple[Card, ...]:
    """The cards in a file of JSON or of one category a line, or the built-in 200."""
    if path is None:
        return _pack("standard")
    try:
        return parse_cards(read_text(path), place=str(path))
    except InputError as error:
        raise FileError(str(error)) from error


def parse_cards(text: str, *, place: str = "cards") -> tuple[Card, ...]:
    """The cards in the text of such a file. Errors call it `place`.

    Each two lines make a card, and a last odd one stands on both sides of its own.
    """
    if not isinstance(text, str):
        raise InputError(f"{place}: give text with one category a line.")
    text = text.removeprefix("\ufeff")
    if _JSON.match(text):
        try:
            return _from_json(text, place, "cards", as_cards)
        except FileError as error:
            raise InputError(str(error)) from error
    return _paired([Side(category) for category in categories_in(text, place)])


def load_packs(*names: str) -> tuple[Card, ...]:
    """The cards of these `PACKS`, as one deck."""
    for name in names:
        if not isinstance(name, str) or name not in PACKS:
            raise InputError(f"There is no pack called {quoted(str(name))}. Choose from {', '.join(PACKS)}.")
    return combine_cards(*map(_pack, names))


def combine_cards(*decks: Sequence[Sequence[Side | str]]) -> tuple[Card, ...]:
    """These decks as one. A category that two of them have stays in the earlier."""
    return not_among((card for deck in decks if deck for card in as_cards(deck)), ())


def not_among(cards: Iterable[Card], others: Iterable[Card]) -> tuple[Card, ...]:
    """These cards, with no category twice and none that the others have. Sides left alone pair up."""
    seen = {category_key(side.category) for card in others for side in card}
    whole: list[Card] = []
    alone: list[Side] = []
    for card in cards:
        new = [side for side in dict.fromkeys(card) if category_key(side.category) not in seen]
        seen.update(category_key(side.category) for side in new)
        if len(new) == 2:
            whole.append(card)
        else:
            alone += new
    return (*whole, *_paired(alone))


def as_dice(dice: object) -> tuple[Die, ...]:
    """These dice as a `Table` holds them. A fault raises `InputError`, with its die and face."""
    if not _is_list(dice) or len(dice) != DICE:
        raise InputError(f"dice: give a list of {DICE} dice{_found(dice)}.")
    made = []
    for number, faces in enumerate(dice, 1):
        if not _is_list(faces) or len(faces) != FACES:
            raise InputError(f"die {number}: give a list of {FACES} faces{_found(faces)}.")
        a, b, c, d, e, f = (_face(face, f"die {number}, face {n}") for n, face in enumerate(faces, 1))
        made.append((a, b, c, d, e, f))
    return tuple(made)


def as_cards(cards: object) -> tuple[Card, ...]:
    """These cards as a `Table` holds them. A fault raises `InputError`, with its card and side."""
    if not _is_list(cards) or not cards:
        raise InputError("cards: give a list of at least one card.")
    made = []
    seen: dict[str, str] = {}
    for number, card in enumerate(cards, 1):
        if not _is_list(card) or len(card) != 2:
            raise InputError(f"card {number}: give a list of 2 sides{_found(card)}.")
        front = _side(card[0], f"card {number}, side 1", seen)
        made.append((front, front if card[1] == card[0] else _side(card[1], f"card {number}, side 2", seen)))
    return tuple(made)


@cache
def _built_in_dice() -> tuple[Die, ...]:
    return load_dice(_DATA / "dice.json")


@cache
def _pack(name: str) -> tuple[Card, ...]:
    return load_cards(_DATA / ("cards.json" if name == "standard" else f"packs/{name}.json"))


def _paired(sides: Sequence[Side]) -> tuple[Card, ...]:
    return tuple(zip(sides[::2], [*sides[1::2], *sides[-1:]], strict=False))


def _from_json(text: str, place: str, kind: str, make: Callable[[object], _T]) -> _T:
    document = parse_document(text, kind, 1, place)
    try:
        return make(document.get(kind))
    except InputError as error:
        raise FileError(f"{place}, {error}") from error


def _face(face: Any, place: str) -> Picture:
    try:
        picture = as_picture(face)
    except InputError as error:
        raise InputError(f"{place}: {error}") from error
    return checked(picture, Picture, place)


def _side(value: object, place: str, seen: dict[str, str]) -> Side:
    side = checked(Side(value) if isinstance(value, str) else value, Side, place)
    for text in (side.category, *side.answers):
        if not text.strip() or len(text) > MAX_TEXT:
            raise InputError(f"{place}: give each category and answer 1 to {MAX_TEXT} characters.")
    first = seen.setdefault(category_key(side.category), place)
    if first != place:
        raise InputError(f"{place}: {quoted(side.category)} is already on {first}. Change one of them.")
    return side


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _found(value: object) -> str:
    return f", not {counted(len(value), 'item')}" if _is_list(value) else ""
