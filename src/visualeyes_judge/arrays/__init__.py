"""Generic helpers for NumPy arrays. Nothing here knows about words or games. Private to the library.

The library is fast because it seldom loops in Python. It numbers things, and then works on whole arrays
of those numbers. To find the length of a million texts, of which few differ:

    texts, codes = intern(["cat", "emus", "cat"])     ["cat", "emus"] and [0, 1, 0]
    sizes = Strings.of(texts).sizes()                 [3, 4], worked out once for each
    sizes[codes]                                      [3, 4, 3], for every row

`_intern` does the numbering, `_strings` holds many strings in one array and hashes them, and `_numbers`
has the loops that recur. Where each item has several results, they come as two flat arrays: the results,
and their *owners*, which say whose each one is.
"""

from visualeyes_judge.arrays._intern import intern, intern_texts
from visualeyes_judge.arrays._numbers import (
    Bools,
    Floats,
    Hashes,
    Ints,
    add_up,
    best_of_each,
    distinct,
    find,
    packed,
    repeated_pairs,
    repeated_values,
    search_sorted,
    spans,
    starts_of_runs,
    unit,
    unpacked,
)
from visualeyes_judge.arrays._strings import Strings, replace_bytes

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
    "intern_texts",
    "packed",
    "repeated_pairs",
    "repeated_values",
    "replace_bytes",
    "search_sorted",
    "spans",
    "starts_of_runs",
    "unit",
    "unpacked",
]
