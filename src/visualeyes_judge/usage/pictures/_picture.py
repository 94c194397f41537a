"""A picture on a die, and the built-in ones."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from visualeyes_judge import text
from visualeyes_judge._display import Result, listed, printable, quoted
from visualeyes_judge._errors import InputError
from visualeyes_judge.lexicon.pictures import emoji

_LONGEST_EMOJI = 16  # code points: a family, or a flag, takes several
_BRACKETS = re.compile(r"([^()\[\]]+)[(\[]([^()\[\]]+)[)\]]\s*")  # "arrow (up/north)"
_BETWEEN_READINGS = re.compile(r"[/,;|]| or ")


def _check_words(value: object, what: str) -> None:
    if not isinstance(value, str):
        raise InputError(f"{what} is of type {type(value).__name__}. Pass a string.")
    if len(value) > text.MAX_ANSWER_LENGTH:
        raise InputError(f"{what} is too long. Shorten it to {text.MAX_ANSWER_LENGTH} characters or fewer.")
    if not value.isalnum() and not text.clean([value])[0]:
        raise InputError(f"{what} is blank. Give a word, such as 'match'.")


@dataclass(frozen=True, slots=True)
class Picture(Result):
    """A picture: its name, an emoji to show, and the words that it obviously stands for."""

    name: str
    emoji: str = ""
    readings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_words(self.name, "A picture's name")
        place = f"picture {quoted(self.name)}"
        if not isinstance(self.emoji, str) or len(self.emoji) > _LONGEST_EMOJI:
            raise InputError(
                f"The emoji of {place} is not one symbol. Pass one as a string, or leave it out."
            )
        if isinstance(self.readings, str | bytes | Mapping) or not isinstance(self.readings, Iterable):
            raise InputError(f"The readings of {place} are not a list. Pass words, as in ('flame', 'hot').")
        object.__setattr__(self, "readings", tuple(self.readings))
        for reading in self.readings:
            _check_words(reading, f"A reading of {place}")

    def __str__(self) -> str:
        return printable(f"{self.emoji} {self.name}".strip())


@cache
def built_in_pictures() -> tuple[Picture, ...]:
    rows = json.loads(Path(__file__).with_name("pictures.json").read_bytes())["pictures"]
    return tuple(Picture(**row) for row in rows)


@cache
def _built_in() -> dict[str, Picture]:
    """The built-in pictures, by emoji and by the key of their name."""
    pictures = built_in_pictures()
    by_name = zip(text.keys([picture.name for picture in pictures]), pictures, strict=True)
    return dict(by_name) | {picture.emoji: picture for picture in pictures}


@lru_cache(maxsize=1024)
def _named(name: str) -> Picture:
    _check_words(name, "A picture's name")
    if (found := _BRACKETS.fullmatch(name)) and text.clean([found[1]])[0]:
        plain, given = _named(found[1].strip()), map(str.strip, _BETWEEN_READINGS.split(found[2]))
        readings = [reading for reading in given if reading.isalnum() or text.clean([reading])[0]]
        return replace(plain, readings=tuple(dict.fromkeys([*readings, *plain.readings])))
    symbol = text.clean([name])[0]
    if picture := _built_in().get(symbol) or _built_in().get(text.keys([name])[0]):
        return picture
    if any(character.isalnum() for character in symbol):
        return Picture(name.strip())
    if (known := emoji(symbol)) is None:
        raise InputError(f"The judge does not know the picture {quoted(name)}. Give its name in words.")
    return Picture(known.name, name.strip())


def _from_fields(given: Mapping[Any, Any]) -> Picture:
    known = [field.name for field in fields(Picture)]
    for name in given:
        if name not in known:
            raise InputError(f"A picture has no field {quoted(str(name))}. Its fields are {listed(known)}.")
    if "name" not in given:
        raise InputError('A picture has no name. Give one, as in {"name": "match"}.')
    return Picture(**given)


def as_picture(value: Picture | str | Mapping[str, Any]) -> Picture:
    """A built-in picture by its name or emoji, or else a new one, from its name or its JSON fields.

    A name may end with readings in brackets: "arrow (up/north)".
    """
    if isinstance(value, Picture):
        return value
    if isinstance(value, Mapping):
        return _from_fields(value)
    if not isinstance(value, str):
        raise InputError(f"A picture is of type {type(value).__name__}. Pass a Picture, a name or an emoji.")
    return _named(value)


def as_roll(pictures: Iterable[Picture | str]) -> tuple[Picture, ...]:
    if isinstance(pictures, str | bytes) or not isinstance(pictures, Iterable):
        raise InputError("The pictures are not a list. Pass one for each die, as in ['tree', 'house'].")
    return tuple(map(as_picture, pictures))
