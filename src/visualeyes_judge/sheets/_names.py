"""Tell which of the names on a sheet are the same player."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress, count
from operator import not_

import numpy as np

from visualeyes_judge.arrays import Ints

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_PLAIN = re.compile(r"\w{1,40}+(?:[ #'.@-]\w{1,40}+){0,3}", re.ASCII)  # 'Ann Lee' or 'ann#1234'


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name[:200])).split())
    return name.rstrip(": ") or name


def name_key(name: str) -> str:
    """The same for every way of typing one name: case, spacing, width, an @ before or a stop after."""
    key = unicodedata.normalize("NFKC", _tidy(name)).casefold().replace("’", "'")
    return key.lstrip("@").rstrip(".") or key


def number_values(values: Sequence[str]) -> tuple[Ints, list[str]]:
    """Each row's number, and the values in order of appearance. Quicker than `intern` when most differ."""
    first_rows: dict[str, int] = {}
    rows = np.fromiter(map(first_rows.setdefault, values, count()), np.int64, len(values))
    return (np.cumsum(rows == np.arange(len(rows))) - 1)[rows], list(first_rows)


def seat_names(names: Sequence[str]) -> tuple[Ints, tuple[str, ...]]:
    """Each name's seat, and each seat's name as it was first written."""
    numbers, spellings = number_values(names)
    keys, together = list(map(str.lower, spellings)), "".join(spellings)  # Most names need nothing more.
    plain = together.isascii() and together.isalnum()
    for index in () if plain else compress(count(), map(not_, map(_PLAIN.fullmatch, spellings))):
        spellings[index], keys[index] = _tidy(spellings[index]), name_key(spellings[index])
    if len(set(keys)) == len(keys):
        return numbers, tuple(spellings)
    seats, _ = number_values(keys)
    return seats[numbers], tuple(spellings[first] for first in np.unique(seats, return_index=True)[1])
