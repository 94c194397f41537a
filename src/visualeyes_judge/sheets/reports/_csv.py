"""Write a scored sheet as CSV, one answer a row."""

import csv
import io
from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from visualeyes_judge._display import printable
from visualeyes_judge.scoring import LobbyResult, RankBy, RoundResult
from visualeyes_judge.sheets._results import SheetResult
from visualeyes_judge.sheets._sheet import Sheet, SheetRound

_HEAD = ("round", "category", "player", "answer", "outcome", "label", "reason", "round_score", "total")
_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_LONGEST = 32_000  # A spreadsheet's cell holds little more.
_BATCH = 20_000  # Rows written at a time: few enough for a smooth progress bar and little memory.

Line = tuple[int, str, str, str, str]  # Seat, answer, outcome, label, reason.


def csv_report(sheet: Sheet, result: SheetResult, progress: Callable[[float], None]) -> bytes:
    data = io.BytesIO()
    # Excel takes a CSV file for UTF-8 only if it starts with the mark.
    text = io.TextIOWrapper(data, "utf-8-sig", newline="")
    writer = csv.writer(text)
    # Ranked by agreement, the totals would not show who won.
    ranked = result.rank_by == RankBy.AGREEMENT
    ranks = {name: rank for rank, name, _ in result.standings()} if ranked else {}
    ends = [
        (total, result.agreement[name], ranks[name]) if ranked else (total,)
        for name, total in result.totals.items()
    ]
    writer.writerow((*_HEAD, "agreement", "rank") if ranked else _HEAD)
    names = list(map(_cell, sheet.players))
    done, expected = 0, sum(len(round_.texts) for round_ in sheet.rounds)
    for number, (written, scored) in enumerate(zip(sheet.rounds, result.rounds, strict=True), 1):
        category, scores = _cell(scored.category or ""), list(scored.scores.values())
        outcome = scored.result
        lines = _table_lines(outcome) if isinstance(outcome, RoundResult) else _crowd_lines(written, outcome)
        while batch := list(islice(lines, _BATCH)):
            writer.writerows(
                (number, category, names[seat], answer, kind, label, reason, scores[seat], *ends[seat])
                for seat, answer, kind, label, reason in batch
            )
            done += len(batch)
            progress(min(done / expected, 1))
    text.flush()
    return data.getvalue()


def _table_lines(table: RoundResult) -> Iterator[Line]:
    for seat, answers in enumerate(table.answers.values()):
        for answer in answers:
            yield seat, _cell(answer.text), answer.outcome, _cell(answer.label or ""), _cell(answer.reason)
        if not answers:
            yield seat, "", "blank", "", ""


def _crowd_lines(written: SheetRound, lobby: LobbyResult) -> Iterator[Line]:
    labels = [*map(_cell, lobby.labels), ""]  # A blank's group is -1.
    cells = {text: _cell(text) for text in set(written.texts)}
    outcomes, suggested = lobby.outcomes, lobby.suggested
    for start in range(0, len(written.texts), _BATCH):
        rows = slice(start, start + _BATCH)
        columns = (
            written.seats[rows].tolist(),
            written.texts[rows],
            outcomes[rows].tolist(),
            lobby.groups[rows].tolist(),
            suggested[rows].tolist(),
        )
        for seat, text, outcome, group, followed in zip(*columns, strict=True):
            yield seat, cells[text], outcome, labels[group], "suggested" if followed else ""
    for seat in np.flatnonzero(np.bincount(written.seats, minlength=len(lobby.scores)) == 0).tolist():
        yield seat, "", "blank", "", ""


def _cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    if text.isalnum() and len(text) <= _LONGEST:
        return text
    text = printable(text[:_LONGEST])
    # A spreadsheet set to semicolons starts a new cell after one, even inside quotes.
    parts = text.split(";")
    return ";".join(f"'{part}" if part.lstrip(" \"'").startswith(_FORMULA_STARTS) else part for part in parts)
