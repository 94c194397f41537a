"""Generic helpers for NumPy arrays. Nothing here knows about words or games. Private to the library."""

from visualeyes_judge.arrays._intern import intern
from visualeyes_judge.arrays._numbers import (
    Bools,
    Floats,
    Hashes,
    Ints,
    add_up,
    best_of_each,
    distinct,
    find,
    repeated_values,
    spans,
    starts_of_runs,
)
from visualeyes_judge.arrays._strings import Strings

__all__ = [
    "Bools",
    "Floats",
    "Hashes",
    "Ints",
    "Strings",
    "add_up",
    "best_of_each",
    "distinct",
    "find",
    "intern",
    "repeated_values",
    "spans",
    "starts_of_runs",
]
