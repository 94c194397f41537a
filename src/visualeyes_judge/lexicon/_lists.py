"""The lists in `lists/`, which are read as text on first use. Adding a line to one needs no rebuild.

After changing the names, `same-words.txt` or `other-words.txt`, run `python -m corpora.compile_lists`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

LISTS = Path(__file__).with_name("lists")


class Name(NamedTuple):
    """A well-known person, character, title, brand or place, spelled as it is usually written.

    From the line "Abraham Lincoln, Abe Lincoln; Lincoln, Honest Abe" of `lists/names/people.txt`.
    """

    kind: str  # the file that lists it: "people"
    sure: tuple[str, ...]  # its usual name, then others that mean nothing else
    loose: tuple[str, ...]  # names that can mean it, and that a table may want to vote on


def _lines(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def _fields(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


@cache
def list_rows(name: str) -> list[tuple[str, ...]]:
    """The comma-separated fields of each line of `lists/NAME.txt`. A line that starts with # is a comment."""
    return [_fields(line) for line in _lines(LISTS / f"{name}.txt")]


@cache
def well_known_names() -> list[Name]:
    return [
        Name(kind, _fields(sure), _fields(loose) if loose else ())
        for kind, path in sorted((path.stem, path) for path in (LISTS / "names").glob("*.txt"))
        for sure, _, loose in (line.partition(";") for line in _lines(path))
    ]
