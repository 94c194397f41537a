"""A host scores a messy form, and answers the judge's questions. How soon is the top five right?

Each file in corpora/forms/ has ten questions that 100 players answered once each, in the format of the
surveys. Its line that starts with a dash has the blanks. The answers are dealt to players, some of whom
think more like the crowd than others. The host always answers the first open question, and rightly.
"""

import csv
import io
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from typing import Any

from corpora.surveys import Survey, Truth, parse_survey
from visualeyes_judge import Rulings
from visualeyes_judge.sheets import SheetResult, parse_sheet, score_sheet

FORMS = Path(__file__).parents[1] / "corpora" / "forms"
_PLAYERS, _QUESTIONS, _TOP = 100, 20, 5
_BLANK = "-"

Dealt = dict[str, list[str]]  # each player's answer to each question


def read_form(path: Path) -> list[Survey]:
    return list(map(parse_survey, path.read_text("utf-8").split("\n= ")[1:]))


def _writers(survey: Survey) -> Counter[int]:
    """By the host's own groups. Blanks have none."""
    return Counter(
        survey.items[text] for text in survey.crowd() if survey.items[text] != survey.items.get(_BLANK)
    )


def deal(form: list[Survey], seed: int) -> Dealt:
    chance = random.Random(seed)
    skills = {f"Player {seat}": chance.gauss(0, 0.5) for seat in range(1, _PLAYERS + 1)}
    dealt: Dealt = {name: [] for name in skills}
    for survey in form:
        writers, answers = _writers(survey), [text for text in survey.crowd() if text != _BLANK]
        chance.shuffle(answers)
        answers.sort(key=lambda text: -writers[survey.items[text]])
        luckiest = sorted(skills, key=lambda name: skills[name] + chance.gauss(0, 1))
        for name, text in zip(luckiest, answers + [""] * _PLAYERS, strict=False):
            dealt[name].append(text)
    return dealt


def as_csv(form: list[Survey], dealt: Dealt) -> str:
    rows = [["Name", *(survey.category for survey in form)], *([name, *own] for name, own in dealt.items())]
    csv.writer(file := io.StringIO()).writerows(rows)
    return file.getvalue()


def true_top(form: list[Survey], dealt: Dealt, size: int) -> tuple[set[str], set[str]]:
    """Those who must be in the top few by agreement, and those who may be, as they tie for its last place."""
    writers, behind = list(map(_writers, form)), {}
    for name, own in dealt.items():
        shared = [
            count[survey.items.get(text, -1)] for survey, count, text in zip(form, writers, own, strict=True)
        ]
        blocks, agreement = sum(count < 2 for count in shared), sum(max(count - 1, 0) for count in shared)
        behind[name] = (-agreement, blocks)
    last = sorted(behind.values())[size - 1]
    return {name for name in behind if behind[name] < last}, {name for name in behind if behind[name] <= last}


def host(form: list[Survey], dealt: Dealt, **options: Any) -> Iterator[SheetResult]:
    """The result at first, and after each answer."""
    sheet, rulings = parse_sheet(as_csv(form, dealt), answers_each=1), Rulings()
    while True:
        yield (result := score_sheet(sheet, game="eye-to-eye", answers_each=1, rulings=rulings, **options))
        waiting = [(q, *pair) for pair in zip(form, result.rounds, strict=True) for q in pair[1].questions]
        if not waiting:
            return
        question, survey, round_ = max(waiting, key=lambda each: each[0].stakes)
        typed = [answer for own in round_.result.answers.values() for answer in own]
        sides = (
            Counter(a.text for a in typed if a.label == label).most_common(1) for label in question.texts
        )
        [((a, _), (b, _))] = product(*sides)
        rulings.add(question.answer(survey.truth(a, b) == Truth.SAME, category=round_.category), replace=True)


def _right_of_five(form: list[Survey], seed: int, questions: int, follow: bool) -> list[tuple[int, bool]]:
    """At first and after each answer: how many of the top five are right, and whether the winner is."""
    dealt = deal(form, seed)
    (must, may), (_, winners) = true_top(form, dealt, _TOP), true_top(form, dealt, 1)
    right = []
    for result in islice(host(form, dealt, rank_by="agreement", follow_suggestions=follow), questions + 1):
        top = {name for _, name, _ in result.standings(_TOP)}
        right.append((min(len(top & may), _TOP - len(must - top)), winners.issuperset(result.leaders)))
    return right + right[-1:] * (questions + 1 - len(right))


def run(quick: bool, seed: int) -> dict[str, Any]:
    found: dict[str, Any] = {}
    paths, deals, questions = sorted(FORMS.glob("*.txt")), 1 if quick else 3, 1 if quick else _QUESTIONS
    for path, follow in product(paths[:1] if quick else paths, (False, True)):
        runs = [_right_of_five(read_form(path), seed + n, questions, follow) for n in range(deals)]
        found[f"{path.stem}, {'following suggestions' if follow else 'by default'}"] = {
            f"after {asked} questions": {
                "right_of_five": [run[asked][0] for run in runs],
                "winner_right": [run[asked][1] for run in runs],
            }
            for asked in (0, questions // 2, questions)
        }
    return found
