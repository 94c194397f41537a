"""Tell which of the names on a sheet are the same player."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import compress, count
from operator import not_

import numpy as np

from visualeyes_judge.sheets._sheet import Ints

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_PLAIN = re.compile(r"\w{1,40}+(?:[ #'.@-]\w{1,40}+){0,3}", re.ASCII)
_LONGEST = 200


def tidy_name(name: str) -> str:
    """A name as the reports show it."""
    name = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name[:_LONGEST])).split())
    return name.rstrip(": ") or name


def name_key(name: str) -> str:
    """The same for every way of typing one name: case, spacing, width, an @ before or a stop after."""
    key = unicodedata.normalize("NFKC", tidy_name(name)).casefold().replace("’", "'")
    return key.lstrip("@").rstrip(".") or key


def number_values(values: Sequence[str]) -> tuple[Ints, list[str]]:
    """Number the distinct values in order of appearance: each row's number, and the values."""
    # Not `matching.intern`, which is tuned for repeats and slower on a million different names.
    first_rows: dict[str, int] = {}
    rows = np.fromiter(map(first_rows.setdefault, values, count()), np.int64, len(values))
    numbers = np.cumsum(rows == np.arange(len(rows))) - 1
    return numbers[rows], list(first_rows)


def seat_names(names: Sequence[str]) -> tuple[Ints, tuple[str, ...]]:
    """Each name's seat, and each seat's name as it was first written."""
    numbers, spellings = number_values(names)
    keys = list(map(str.lower, spellings))
    # Most of a crowd's names need nothing more.
    for index in compress(count(), map(not_, map(_PLAIN.fullmatch, spellings))):
        spellings[index], keys[index] = tidy_name(spellings[index]), name_key(spellings[index])
    if len(set(keys)) == len(keys):
        return numbers, tuple(spellings)
    seats, _ = number_values(keys)
    _, firsts = np.unique(seats, return_index=True)
    return seats[numbers], tuple(spellings[first] for first in firsts.tolist())
