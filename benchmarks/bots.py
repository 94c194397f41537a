"""Seat four bots at categories that they were not built on, and count the answers that fit.

`corpora/cases/categories-N.txt` are the sets of categories. `category-answers.tsv` has a label for each
answer that a bot has given. An answer with no label is listed, and counts as a misfit until it has one.
"""

from pathlib import Path
from time import process_time
from typing import Any

from visualeyes_judge import engine
from visualeyes_judge.engine.bots.categories import likely_answers
from visualeyes_judge.engine.bots.categories._known import known
from visualeyes_judge.engine.bots.categories._wording import read
from visualeyes_judge.lexicon._lists import fields, lines_of

CASES = Path(__file__).parents[1] / "corpora" / "cases"
BOTS = ["a", "b", "c", "d"]


def run(quick: bool, seed: int) -> dict[str, Any]:
    labels = _labels()
    sets = {
        path.stem: lines_of(path)[: 2 if quick else None] for path in sorted(CASES.glob("categories-*.txt"))
    }
    return {name: _report(categories, labels, seed) for name, categories in sets.items()}


def sheets(category: str, seed: int) -> list[list[str]]:
    """What each bot writes in a round of it, slips of the pen and all."""
    table = engine.Table("eye-to-eye", BOTS, now=0, seed=seed, cards=[[category, category]])
    bots = engine.Bots(table, BOTS, seed=f"{seed}/{category}")
    while not (answers := table.view().answers):
        bots.tick(bots.due)
    return [[answer.text for answer in answers if answer.player == bot and answer.text] for bot in BOTS]


def _labels() -> dict[tuple[str, str], bool]:
    rows = (line.split("\t") for line in lines_of(CASES / "category-answers.tsv"))
    return {
        (category, answer): label == "fits" for category, label, texts in rows for answer in fields(texts)
    }


def _report(categories: list[str], labels: dict[tuple[str, str], bool], seed: int) -> dict[str, Any]:
    likely_answers.cache_clear()
    seconds = []
    for category in categories:
        start = process_time()
        likely_answers(category, ())
        seconds.append(process_time() - start)
    written = {category: sheets(category, seed) for category in categories}
    answers = [(category, text) for category in categories for sheet in written[category] for text in sheet]
    new = {category for category in categories if not known().answers_to(read(category))}
    to_new = [answer for answer in answers if answer[0] in new]
    return {
        "categories": len(categories),
        "answers": len(answers),
        "fit": sum(labels.get(answer, False) for answer in answers),
        "not_in_the_table": {
            "categories": len(new),
            "answers": len(to_new),
            "fit": sum(labels.get(answer, False) for answer in to_new),
        },
        "blank_lines": 3 * len(BOTS) * len(categories) - len(answers),
        "blank_sheets": sum(not sheet for each in written.values() for sheet in each),
        "blank_categories": [category for category, each in written.items() if not any(each)],
        "slowest_seconds": round(max(seconds), 3),
        "unlabelled": sorted({answer for answer in answers if answer not in labels}),
    }
