"""Rewrite many answers at once, as one string with an answer on each line.

One pass of a pattern over thousands of lines is far quicker than a call for each. The price is one
rule for every step: it must never add, drop or match across a line end.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial

BATCH = 8192  # answers. A step takes many times the memory of its text, so a crowd goes a part at a time
# What is remembered: calls of a player's few answers, each short, up to a few megabytes in all.
_FEW, _SHORT, _REMEMBERED = 8, 60, 10_000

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


def lines_with(pattern: str, phrases: Sequence[str]) -> list[int]:
    """The places of the phrases that hold a match. A line end in the pattern marks a phrase's start."""
    places = []
    for start in range(0, len(phrases), BATCH):
        lines, place, counted_to = "\n" + as_lines(phrases[start : start + BATCH]), start - 1, 0
        for found in re.finditer(f"(?:{pattern}).*", lines):
            place += lines.count("\n", counted_to, counted_to := found.end())
            places.append(place)
    return places


class InBatches:
    """Gives the answers once every step has run.

    The steps cost as much for one answer as for a hundred. A live game asks about the same few again at
    every move, so the results of small calls are remembered.
    """

    def __init__(self, stages: Callable[[Sequence[str]], Stages]) -> None:
        self._stages = stages
        self._remembered: dict[str, str] = {}

    def __call__(self, texts: Sequence[str]) -> list[str]:
        if len(texts) > _FEW or any(len(text) > _SHORT for text in texts):
            return self._run(texts)
        if len(self._remembered) > _REMEMBERED:
            self._remembered = {}  # A new dict, since another thread may be reading the old one.
        known = self._remembered
        new = [text for text in texts if text not in known]
        known.update(zip(new, self._run(new), strict=True))
        return [known[text] for text in texts]

    def _run(self, texts: Sequence[str]) -> list[str]:
        done = []
        for start in range(0, len(texts), BATCH):
            [(_, lines)] = deque(self._stages(texts[start : start + BATCH]), maxlen=1)
            done += lines.split("\n")
        return done


def on_some_rows(rows: list[str], places: list[int], stages: Callable[[str], Stages]) -> Stages:
    """Run steps on only the few answers that need them. Each stage that changes any has all the lines."""
    chosen = "\n".join([rows[place] for place in places])
    for name, changed in stages(chosen) if places else ():
        if changed != chosen:
            chosen = changed
            for place, row in zip(places, chosen.split("\n"), strict=True):
                rows[place] = row
            yield name, "\n".join(rows)
