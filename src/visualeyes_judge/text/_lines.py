"""Rewrite many answers at once, as one string with an answer on each line.

One pass of a pattern over 100,000 lines is many times quicker than 100,000 calls. The price is one
rule for every step: it must never add, drop or match across a line end.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

Rewrite = Callable[[str], str]
Stages = Iterator[tuple[str, str]]  # each step's name, as players read it, and the lines after that step


def rewrite(hints: Sequence[str], *rules: tuple[str, str]) -> Rewrite:
    """Substitutions that are skipped unless the lines hold a hint, which is far quicker to look for."""
    substitutions = [partial(re.compile(pattern, re.MULTILINE).sub, new) for pattern, new in rules]

    def apply(lines: str) -> str:
        if any(hint in lines for hint in hints):
            for substitute in substitutions:
                lines = substitute(lines)
        return lines

    return apply


def as_lines(texts: Sequence[str]) -> str:
    """One line for each text. A line end inside a text becomes a space."""
    lines = "\n".join(texts)
    if lines.count("\n") >= len(texts):
        lines = "\n".join([text.replace("\n", " ") for text in texts])
    return lines


def after_last(stages: Stages) -> list[str]:
    """The answers once every step has run."""
    [(_, lines)] = deque(stages, maxlen=1)
    return lines.split("\n")


def on_some_rows(rows: list[str], places: list[int], stages: Callable[[str], Stages]) -> Stages:
    """Run steps on only the few answers that need them. Each stage that changes any has all the lines."""
    chosen = "\n".join([rows[place] for place in places])
    for name, changed in stages(chosen) if places else ():
        if changed != chosen:
            chosen = changed
            for place, row in zip(places, chosen.split("\n"), strict=True):
                rows[place] = row
            yield name, "\n".join(rows)
