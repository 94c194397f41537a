"""The one table of other forms and names for a thing, from the files in `lists/aliases/`.

A line starts with the usual name. The aliases before the semicolon are sure, and mean nothing else. Those
after it are loose: they can mean it, and a table may want to vote. A line's kind is the name of its file.

    people.txt        Abraham Lincoln, Abe Lincoln; Lincoln, Abe
    short-forms.txt   television, TV, telly
    synonyms.txt      couch; sofa, settee

The lines are spelled as people spell, and `python -m corpora.compile_lists` reduces them to keys.
"""

import json
from functools import cache
from typing import Any, NamedTuple

from visualeyes_judge.lexicon._lists import LISTS, fields, lines_of
from visualeyes_judge.lexicon._tables import DATA

COMPILED = DATA / "lists"
SHORT_FORMS, SYNONYMS = "short-forms", "synonyms"
NAMES = "names"  # all the other kinds together

Lines = dict[str, list[int]]  # for some letters, the numbers of the lines that have them


class Line(NamedTuple):
    kind: str
    sure: tuple[str, ...]  # the usual name first
    loose: tuple[str, ...]


@cache
def lines() -> list[Line]:
    return [
        Line(path.stem, fields(sure), fields(loose))
        for path in sorted((LISTS / "aliases").glob("*.txt"))
        for sure, _, loose in (line.partition(";") for line in lines_of(path))
    ]


def well_known_names() -> list[Line]:
    """The people, characters, titles, brands, teams, events and places."""
    return [line for line in lines() if line.kind not in (SHORT_FORMS, SYNONYMS)]


def _compiled(part: str) -> Any:
    return json.loads((COMPILED / f"aliases.{part}.json").read_bytes())


@cache
def lines_with(kind: str) -> Lines:
    """For `SHORT_FORMS`, `SYNONYMS` or `NAMES`: each alias by its key and its wording key, with no spaces."""
    return dict(_compiled(kind))


@cache
def usual_names() -> frozenset[str]:
    """Those of `lines_with(NAMES)` that start a line."""
    return frozenset(_compiled("usual-names"))


@cache
def sure_names() -> frozenset[str]:
    """The keys of the names that mean nothing else."""
    return frozenset(_compiled("sure-names"))


def spelled_out() -> list[list[str]]:
    """The sure aliases that stand on one line only, in base form, each after its usual one."""
    return list(_compiled("spelled-out"))
