"""Write a scored sheet as one HTML page that needs no other file and runs no script."""

from dataclasses import dataclass, field
from importlib.resources import files

import jinja2

from visualeyes_judge._display import counted, printable
from visualeyes_judge._games import PYRAMID, pyramid_rows
from visualeyes_judge.scoring import Answer, Outcome, RankBy, RoundResult, rules_of
from visualeyes_judge.sheets._results import SheetResult
from visualeyes_judge.sheets.reports import sentences

_CHARTED = 24  # With more players than this, a pyramid for each would fill several screens.
_RANKED = 1_000  # More players than this are listed by their total.
_GROUPED = (Outcome.SHARED, Outcome.UNIQUE, Outcome.REJECTED, Outcome.REPEAT)


@dataclass
class _Group:
    label: str
    written: list[tuple[str, Answer]] = field(default_factory=list)

    @property
    def players(self) -> int:
        return len({name for name, _ in self.written})


def html_report(result: SheetResult) -> str:
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.from_string((files(__package__) / "report.html").read_text("utf-8"))
    crowd = len(result.totals) > _CHARTED
    standings = result.standings(_RANKED)
    return template.render(
        result=result,
        words=sentences,
        counted=counted,
        rules=rules_of(result.game),
        crowd=crowd,
        standings=standings,
        charted=_CHARTED // 2 if crowd else _CHARTED,
        agreement=result.agreement if sentences.shows_agreement(result) else {},
        by_agreement=result.rank_by == RankBy.AGREEMENT,
        most=max(1, *(total for _, _, total in standings)),
        by_total=sentences.by_total(result) if len(result.totals) > _RANKED else [],
        pyramid=pyramid_rows,
        pyramid_size=PYRAMID,
        tables=[
            _sorted_answers(r.result) if isinstance(r.result, RoundResult) else None for r in result.rounds
        ],
    )


def _sorted_answers(table: RoundResult) -> tuple[list[_Group], list[tuple[str, Answer]]]:
    """The groups that several players wrote, largest first, and every other answer."""
    groups: dict[int, _Group] = {}
    for name, answers in table.answers.items():
        for answer in answers:
            if answer.outcome in _GROUPED:
                groups.setdefault(answer.group, _Group(answer.label or "")).written.append((name, answer))
    shared = {number: group for number, group in groups.items() if group.players > 1}
    others = [
        (name, answer)
        for name, answers in table.answers.items()
        for answer in answers
        if answer.outcome not in _GROUPED or answer.group not in shared
    ]
    return sorted(shared.values(), key=lambda group: -group.players), others
