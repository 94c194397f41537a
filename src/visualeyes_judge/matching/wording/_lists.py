"""What the model-written lists say: short forms, other words for one thing, and well-known names.

The lists in `lexicon/lists/` are written as people spell. Reducing their 20,000 entries to keys takes
half a second, so `python -m corpora.compile_lists` does it ahead of time and writes `lists.json`.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

COMPILED = Path(__file__).with_name("lists.json")

Lines = dict[str, list[int]]  # for a wording key without its spaces: the lines of a list that have it


class ListedLines(NamedTuple):
    synonyms: Lines  # other-words.txt
    full_names: frozenset[str]  # the usual name on each line of the names
    all_names: Lines  # those, and the others on the line, such as "Lincoln"


@cache
def compiled() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(COMPILED.read_bytes())
    return found


def _lines(rows: Iterable[Sequence[str]]) -> Lines:
    found: Lines = {}
    for line, row in enumerate(rows):
        for letters in row:
            found.setdefault(letters, []).append(line)
    return found


@cache
def lists() -> ListedLines:
    synonyms, names = compiled()["synonyms"], compiled()["names"]
    return ListedLines(
        _lines(synonyms), frozenset([row[0] for row in names]), _lines(row for row in names if len(row) > 1)
    )
