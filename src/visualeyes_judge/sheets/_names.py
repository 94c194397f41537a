"""Tell which of the names on a sheet are the same player."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import count

import numpy as np

from visualeyes_judge.sheets._sheet import Ints

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_LONGEST = 200


def tidy_name(name: str) -> str:
    """A name as the reports show it."""
    if name.isascii() and name.isalnum():
        return name[:_LONGEST]
    name = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", name[:_LONGEST])).split())
    return name.rstrip(": ") or name


def name_key(name: str) -> str:
    """The same for every way of typing one name: case, spacing, width, an @ before or a stop after."""
    key = unicodedata.normalize("NFKC", tidy_name(name)).casefold().replace("’", "'")
    return key.lstrip("@").rstrip(".") or key


def number_values(values: Sequence[str]) -> tuple[Ints, list[str]]:
    """Number the distinct values in order of appearance: each row's number, and the values."""
    first_rows: dict[str, int] = {}
    rows = np.fromiter(map(first_rows.setdefault, values, count()), np.int64, len(values))
    numbers = np.cumsum(rows == np.arange(len(rows))) - 1
    return numbers[rows], list(first_rows)


def seat_names(names: Sequence[str]) -> tuple[Ints, tuple[str, ...]]:
    """Each name's seat, and each seat's name as it was first written."""
    numbers, spellings = number_values(names)
    together = "".join(spellings)
    if together.isascii() and together.replace("_", "").isalnum() and max(map(len, spellings)) <= _LONGEST:
        keys = "\n".join(spellings).lower().split("\n")  # A crowd's handles, in one pass.
    else:
        spellings = list(map(tidy_name, spellings))
        keys = [name.lower() if name.isascii() and name.isalnum() else name_key(name) for name in spellings]
    if len(set(keys)) == len(keys):
        return numbers, tuple(spellings)
    seats, _ = number_values(keys)
    _, firsts = np.unique(seats, return_index=True)
    return seats[numbers], tuple(spellings[first] for first in firsts.tolist())
