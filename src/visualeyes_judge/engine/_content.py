"""Dice and cards: the built-in sets, and a user's own."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeGuard, TypeVar

from visualeyes_judge._display import counted, quoted
from visualeyes_judge._errors import FileError, InputError
from visualeyes_judge._files import StrPath, parse_document, read_text
from visualeyes_judge.engine.protocol._records import DICE, FACES, Record, checked
from visualeyes_judge.text import MAX_ANSWER_LENGTH
from visualeyes_judge.usage import Picture, as_picture

# A category or likely answer is held to the length of any other answer.
MAX_TEXT = MAX_ANSWER_LENGTH
_DATA = Path(__file__).with_name("data")
_T = TypeVar("_T")


class Side(Record, frozen=True):
    """One side of a card. Bots write its `answers`, likeliest first. Players see them after the round."""

    category: str
    answers: tuple[str, ...] = ()


Card = tuple[Side, Side]
Die = tuple[Picture, Picture, Picture, Picture, Picture, Picture]


def load_dice(path: StrPath | None = None) -> tuple[Die, ...]:
    """The 18 picture dice in a file, or the built-in ones."""
    return _built_in_dice() if path is None else _load(path, "dice", as_dice)


def load_cards(path: StrPath | None = None) -> tuple[Card, ...]:
    """The cards in a file, or the built-in 200."""
    return _built_in_cards() if path is None else _load(path, "cards", as_cards)


def as_dice(dice: object) -> tuple[Die, ...]:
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
    if not _is_list(cards) or not cards:
        raise InputError("cards: give a list of at least one card.")
    made = []
    seen: dict[str, str] = {}
    for number, card in enumerate(cards, 1):
        if not _is_list(card) or len(card) != 2:
            raise InputError(f"card {number}: give a list of 2 sides{_found(card)}.")
        front, back = (_side(side, f"card {number}, side {n}", seen) for n, side in enumerate(card, 1))
        made.append((front, back))
    return tuple(made)


@cache
def _built_in_dice() -> tuple[Die, ...]:
    return load_dice(_DATA / "dice.json")


@cache
def _built_in_cards() -> tuple[Card, ...]:
    return load_cards(_DATA / "cards.json")


def _load(path: StrPath, kind: str, make: Callable[[object], _T]) -> _T:
    document = parse_document(read_text(path), kind, 1, str(path))
    try:
        return make(document.get(kind))
    except InputError as error:
        raise FileError(f"{path}, {error}") from error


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
    first = seen.setdefault(" ".join(side.category.casefold().split()), place)
    if first != place:
        raise InputError(f"{place}: {quoted(side.category)} is already on {first}. Change one of them.")
    return side


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, Sequence) and not isinstance(value, str | bytes)


def _found(value: object) -> str:
    return f", not {counted(len(value), 'item')}" if _is_list(value) else ""
