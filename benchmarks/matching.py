"""How often the judge and its peers are right about "the same answer"."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from benchmarks.peers import Grouper, groupers, shared_with_another
from corpora import datasets
from corpora.datasets import Case, Table
from visualeyes_judge import Judge, score_round

JUDGE = "visualeyes-judge"


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    judge = Judge()
    methods = {JUDGE: lambda texts: judge.group(texts).ids.tolist(), **groupers()}
    sets = {"own": datasets.own_cases(), "codespell": datasets.misspellings(100 if quick else 4000, seed)}
    if data and (data / "pairs.tsv").exists():
        sets["outside"] = datasets.outside_cases(data)
    report: dict[str, Any] = {"pairs": {name: _pairs(cases, judge, methods) for name, cases in sets.items()}}
    if data and (data / "tables.jsonl").exists():
        tables = datasets.outside_tables(data)
        report["tables"] = {name: _tables(tables, group) for name, group in methods.items()}
        report["questions_a_round"] = _questions(tables)
    if data and (data / "crowds.jsonl").exists():
        crowds = datasets.outside_crowds(data)
        report["crowds"] = {name: _crowds(crowds, group) for name, group in methods.items()}
    return report


def _percent(flags: Sequence[bool]) -> float | None:
    return round(100 * mean(flags), 2) if flags else None


def _pairs(cases: list[Case], judge: Judge, methods: dict[str, Grouper]) -> dict[str, Any]:
    same = [c for c in cases if c.verdicts == ("same",) and c.kind not in datasets.NEEDS_MEANING]
    different = [case for case in cases if "same" not in case.verdicts]
    verdicts = {case: judge.compare(case.a, case.b).verdict for case in cases}
    by_kind: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for case, verdict in verdicts.items():
        by_kind[f"{case.kind} ({' or '.join(case.verdicts)})"][verdict.value] += 1
    return {
        "same_pairs": len(same),
        "different_pairs": len(different),
        "methods": {
            name: {
                "same_merged": _percent([len({*group(case[:2])}) == 1 for case in same]),
                "different_merged": _percent([len({*group(case[:2])}) == 1 for case in different]),
            }
            for name, group in methods.items()
        },
        "same_merged_or_asked": _percent([verdicts[case] != "different" for case in same]),
        "different_asked": _percent([verdicts[case] == "ask" for case in different]),
        "by_kind": by_kind,
    }


def _tables(tables: list[Table], group: Grouper) -> dict[str, Any]:
    """An outcome is whether another player at the table wrote the same answer."""
    wrong, answers = [], 0
    for table in tables:
        rows = [(seat, text, item) for seat, own in enumerate(table) for text, item in own]
        seats, texts, items = zip(*rows, strict=True)
        outcomes = zip(
            shared_with_another(seats, items), shared_with_another(seats, group(texts)), strict=True
        )
        wrong.append(sum(right != found for right, found in outcomes))
        answers += len(rows)
    return {
        "wrong_per_1000": round(1000 * sum(wrong) / answers, 2),
        "tables_wholly_right": _percent([count == 0 for count in wrong]),
    }


def _questions(tables: list[Table]) -> dict[str, Any]:
    """With each player's first three answers as a round of Eye to Eye."""
    rounds = [
        {str(seat): [text for text, _ in own[:3]] for seat, own in enumerate(table)} for table in tables
    ]
    counts = [len(score_round(written, game="eye-to-eye").questions) for written in rounds]
    return {"mean": round(mean(counts), 2), "most": max(counts)}


def _crowds(crowds: list[list[tuple[str, int, str]]], group: Grouper) -> float:
    """Of the pairs of answers that were grouped, the share that people put under one topic."""
    agreed = grouped = 0
    for crowd in crowds:
        texts, topics = zip(
            *[(text, topic) for text, count, topic in crowd for _ in range(count)], strict=True
        )
        found = group(texts)
        agreed += sum(n * (n - 1) for n in Counter(zip(found, topics, strict=True)).values())
        grouped += sum(n * (n - 1) for n in Counter(found).values())
    return round(100 * agreed / grouped, 2)
