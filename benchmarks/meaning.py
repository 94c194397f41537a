"""How often the judge and its peers score Eye to Eye rightly on open categories.

Each survey is dealt to tables of six. An outcome is whether another player wrote the same answer, and
one that hangs on an arguable pair is not counted.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from itertools import pairwise, product
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks import peers
from corpora.surveys import Survey, Table, Truth, outside_surveys, own_surveys
from visualeyes_judge import RoundResult, Rulings, score_round

_TABLES, _TABLES_IF_OWN = 20, 4
_SEED = 1000  # added, so that no table is one that the model was fitted to

Shared = Callable[[Survey, Table], list[bool]]  # for each answer in order: whether it is found shared


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    surveys = own_surveys() + (outside_surveys(data) if data and (data / "surveys.jsonl").exists() else [])
    sets: defaultdict[str, list[Survey]] = defaultdict(list)
    for survey in surveys:
        if survey.set_aside:
            sets[f"{survey.source}, set aside"].append(survey)
        if survey.source not in ("own", "fresh"):  # all of fresh is set aside
            sets[f"{survey.source}, all"].append(survey)
    measured = {}
    for name, chosen in sets.items():
        tables = 2 if quick else _TABLES_IF_OWN if name.startswith("own") else _TABLES
        measured[name] = _measure(chosen[: 3 if quick else None], tables, seed)
    return {"sets": measured}


def _measure(surveys: Sequence[Survey], count: int, seed: int) -> dict[str, Any]:
    dealt = [(survey, table) for survey in surveys for table in survey.tables(count, _SEED + seed)]
    asked: list[tuple[float, Truth]] = []
    methods: dict[str, Shared] = {
        "the judge": lambda survey, table: _shared(_score(survey, table), table),
        "following suggestions": lambda survey, table: _shared(
            _score(survey, table, follow_suggestions=True), table
        ),
        "questions answered": lambda survey, table: _shared(_settle(survey, table, asked), table),
        "exact": _by_groups(lambda texts: [text.strip().lower() for text in texts]),
        f"RapidFuzz at {peers.THRESHOLD}": _by_groups(peers.fuzzy),
    }
    if find_spec("onnxruntime"):
        texts = [text for survey in surveys for text in survey.items]
        methods[f"sentence encoder at {peers.COSINE}"] = _by_groups(peers.sentence_encoder(texts))
    report = {name: _per_thousand(dealt, method) for name, method in methods.items()}
    return {
        "surveys": len(surveys),
        "methods": report,
        "questions_a_table": round(len(asked) / len(dealt), 2),
        "questions_by_truth": dict(Counter(truth.name.lower() for _, truth in asked)),
        "calibration": list(_calibration(asked)),
    }


def _score(survey: Survey, table: Table, **options: Any) -> RoundResult:
    return score_round(table, game="eye-to-eye", category=survey.category, **options)


def _shared(result: RoundResult, table: Table) -> list[bool]:
    return [
        answer.outcome == "shared"
        for name, own in table.items()
        for answer in result.answers[name][: len(own)]
    ]


def _by_groups(group: peers.Grouper) -> Shared:
    def shared(survey: Survey, table: Table) -> list[bool]:
        names = [name for name, own in table.items() for _ in own]
        return peers.shared_with_another(names, group([text for own in table.values() for text in own]))

    return shared


def _settle(survey: Survey, table: Table, asked: list[tuple[float, Truth]]) -> RoundResult:
    """Answer the top question truly until none is left, and note each. An arguable pair gets a no."""
    rulings = Rulings()
    while (result := _score(survey, table, rulings=rulings)).questions:
        question, answers = result.questions[0], [answer for own in result.answers.values() for answer in own]
        sides = ([answer.text for answer in answers if answer.label == label] for label in question.texts)
        truth = max(survey.truth(a, b) for a, b in product(*sides))
        asked.append((question.likelihood, truth))
        rulings.add(question.answer(truth == Truth.SAME), replace=True)
    return result


def _per_thousand(dealt: Sequence[tuple[Survey, Table]], method: Shared) -> dict[str, float]:
    outcomes: Counter[tuple[Truth, bool]] = Counter()
    for survey, table in dealt:
        rows = [(name, text) for name, own in table.items() for text in own]
        for (name, text), shared in zip(rows, method(survey, table), strict=True):
            outcomes[max(survey.truth(text, theirs) for other, theirs in rows if other != name), shared] += 1
    counted = sum(count for (truth, _), count in outcomes.items() if truth != Truth.ARGUABLE)
    missed, invented = outcomes[Truth.SAME, False], outcomes[Truth.DIFFERENT, True]
    return {
        "wrong": round(1000 * (missed + invented) / counted, 1),
        "invented": round(1000 * invented / counted, 1),
    }


def _calibration(asked: Sequence[tuple[float, Truth]]) -> Iterator[dict[str, float]]:
    for low, high in pairwise((0, 0.25, 0.5, 0.75, 1.01)):
        if band := [(likelihood, truth) for likelihood, truth in asked if low <= likelihood < high]:
            yield {
                "questions": len(band),
                "mean_likelihood": round(mean(likelihood for likelihood, _ in band), 2),
                "same": round(mean(truth == Truth.SAME for _, truth in band), 2),
                "arguable": round(mean(truth == Truth.ARGUABLE for _, truth in band), 2),
            }
