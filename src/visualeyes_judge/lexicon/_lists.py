"""Read the text lists in `lists/`. A line that starts with # is a comment."""

from functools import cache
from pathlib import Path

LISTS = Path(__file__).with_name("lists")


def lines_of(path: Path) -> list[str]:
    lines = map(str.strip, path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def fields(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


@cache
def list_rows(name: str) -> list[tuple[str, ...]]:
    """The comma-separated fields of each line of `lists/NAME.txt`."""
    return [fields(line) for line in lines_of(LISTS / f"{name}.txt")]
