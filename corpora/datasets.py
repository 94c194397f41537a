"""Labelled answers: the project's own, real misspellings from codespell, and outside sets."""

import csv
import json
import random
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

OWN = Path(__file__).parent / "cases" / "pairs.tsv"
NEEDS_MEANING = ("alias", "realword")


class Case(NamedTuple):
    a: str
    b: str
    verdicts: tuple[str, ...]  # those that are acceptable
    kind: str


Table = list[list[tuple[str, str]]]  # for each player: (text, the thing that it names)


def _rows(path: Path) -> Iterator[dict[str, str]]:
    lines = [line for line in path.read_text("utf-8").split("\n") if not line.startswith("# ")]
    return csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)


def own_cases() -> list[Case]:
    """Model-labelled pairs. The tests hold the judge to every one, so they flatter it."""
    return [
        Case(
            json.loads(f'"{row["a"]}"'),
            json.loads(f'"{row["b"]}"'),
            (*row["verdicts"].split(","),),
            row["kind"],
        )
        for row in _rows(OWN)
    ]


def misspellings(count: int, seed: int) -> list[Case]:
    """Typos that people made in source code, each with its word; and that word with its nearest other."""
    listing = files("codespell_lib").joinpath("data", "dictionary.txt").read_text("utf-8")
    pairs = [line.split("->") for line in listing.splitlines()]
    pairs = [(typo, word) for typo, word in pairs if (typo + word).isalpha() and (typo + word).islower()]
    words = sorted({word for _, word in pairs})
    cases = []
    for typo, word in random.Random(seed).sample(pairs, count):
        cases.append(Case(typo, word, ("same",), "typo"))
        near = extract(word, words, scorer=OSA.distance, score_cutoff=2, limit=None)
        # Another ending may be a plural, and a changed middle a British spelling.
        other = next((found for found, *_ in near if found[:3] != word[:3]), None)
        if other:
            cases += [
                Case(word, other, ("different",), "near word"),
                Case(typo, other, ("different",), "typo of another"),
            ]
    return cases


def outside_cases(folder: Path) -> list[Case]:
    """pairs.tsv, with the columns a, b, label (same or different) and kind."""
    return [Case(row["a"], row["b"], (row["label"],), row["kind"]) for row in _rows(folder / "pairs.tsv")]


def outside_tables(folder: Path) -> list[Table]:
    """tables.jsonl: a table a line, as {"players": [[[text, item], ...], ...]}."""
    return [json.loads(line)["players"] for line in (folder / "tables.jsonl").read_text("utf-8").splitlines()]


def outside_crowds(folder: Path) -> list[list[tuple[str, int, str]]]:
    """crowds.jsonl: a survey a line, as {"answers": [[text, count, topic], ...]}."""
    return [json.loads(line)["answers"] for line in (folder / "crowds.jsonl").read_text("utf-8").splitlines()]
