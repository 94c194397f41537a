"""Surveys: what a crowd answered to one open category, grouped by what a fair table calls the same.

The `.txt` files here are model-written and model-labelled, and most were checked by a second model. In
them "= " opens a survey, each line is one answer in all its wordings, "*3" says how many wrote a wording,
and "~" names two answers that a table would argue about:

    = Chores
    mow the lawn *5 | mowing | cut the grass *2
    gardening
    ~ mow the lawn | gardening

Outside surveys come as `surveys.jsonl`, one a line: a `category`, a `source`, `answers` as
[text, count, item], and the `arguable` pairs of items.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from corpora.fitting import is_set_aside

Table = dict[str, list[str]]

_PLAYERS, _ANSWERS = 6, 3
_ONE_IN = 8  # of our own is set aside. They are so many that this measures well


class Truth(IntEnum):
    DIFFERENT = 0
    ARGUABLE = 1
    SAME = 2


@dataclass(frozen=True)
class Survey:
    category: str
    source: str
    set_aside: bool  # never fitted to, so that it can measure
    items: dict[str, int]  # for each wording, the answer that it is
    counts: dict[str, int]
    arguable: frozenset[frozenset[int]]

    def truth(self, a: str, b: str) -> Truth:
        items = frozenset((self.items[a], self.items[b]))
        return Truth.SAME if len(items) == 1 else Truth(items in self.arguable)

    def crowd(self) -> list[str]:
        return [text for text, count in self.counts.items() for _ in range(count)]

    def tables(self, count: int, seed: int = 0) -> Iterator[Table]:
        """Deal the crowd's answers to six players. Nobody gets two that could be called the same."""
        chance, crowd = random.Random(f"{seed} {self.category}"), self.crowd()
        for _ in range(count):
            sheets: list[list[str]] = [[] for _ in range(_PLAYERS)]
            chance.shuffle(crowd)
            for text in crowd:
                for sheet in sheets:
                    if len(sheet) < _ANSWERS and not any(self.truth(text, own) for own in sheet):
                        sheet.append(text)
                        break
            yield {f"Player {seat}": sheet for seat, sheet in enumerate(sheets, 1)}


def parse_survey(block: str) -> Survey:
    category, *lines = filter(None, map(str.strip, block.splitlines()))
    items, counts = {}, {}
    for item, line in enumerate(line for line in lines if line[0] not in "~#"):
        for wording in line.split("|"):
            text, _, count = wording.strip().partition(" *")
            items[text], counts[text] = item, int(count or 1)
    pairs = (line[1:].split("|") for line in lines if line[0] == "~")
    arguable = frozenset(frozenset(items[text.strip()] for text in pair) for pair in pairs)
    return Survey(category, "own", is_set_aside(category, _ONE_IN), items, counts, arguable)


def own_surveys() -> list[Survey]:
    """Those in this folder."""
    paths = sorted(Path(__file__).parent.glob("*.txt"))
    return [parse_survey(block) for path in paths for block in path.read_text("utf-8").split("\n= ")[1:]]


def outside_surveys(folder: Path) -> list[Survey]:
    """Those in a folder of labelled data. All of `fresh.jsonl`, if it is there, is set aside."""
    return [
        Survey(
            row["category"],
            row["source"],
            path.stem == "fresh" or is_set_aside(row["category"]),
            {text: item for text, _, item in row["answers"]},
            {text: count for text, count, _ in row["answers"]},
            frozenset(map(frozenset, row["arguable"])),
        )
        for path in (folder / "surveys.jsonl", *folder.glob("fresh.jsonl"))
        for row in map(json.loads, path.read_text("utf-8").splitlines())
    ]
