"""What /v1/review gives: all that a host needs to check a season and correct it, and little else.

A page asks for it again after every edit, so it is far smaller than a score's document. It has no sentence
for each answer, and it gives a spelling's writers as places in `players`.
"""

from collections.abc import Mapping
from typing import Any

from visualeyes_judge.documents import Document, Part
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import Game, Outcome, RankBy, scored_of
from visualeyes_judge.sheets._document import Place, SheetQuestion, places, question_of
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets._sheet import Layout, Sheet
from visualeyes_judge.sheets.reports.sentences import shows_agreement


class GroupSpelling(Part):
    """A `part` above 0 is in its group only by a suggestion. `difference` says why the spelling is there."""

    text: str
    players: list[int]
    part: int
    difference: str


class Group(Part):
    """Answers that count as one. `suggestion` says why the judge voided it, if the host has not."""

    label: str
    players: int
    outcome: Outcome
    suggestion: str | None
    spellings: list[GroupSpelling]


class RoundGroups(Part):
    """Figures go by place in `players`. Here a question's `rulings` are for the round's category."""

    category: str | None
    scores: list[int]
    agreement: list[int]
    groups: list[Group]
    questions: list[SheetQuestion]


class SheetRead(Part):
    """How one of the sheets was read."""

    name: str
    layout: Layout
    rounds: int
    summary: str
    warnings: list[str]


class ReviewResponse(Document, tag="visualeyes-judge review"):
    """`rulings` includes those that the edit made. Send them back with the next request."""

    game: Game
    rank_by: RankBy
    shows_agreement: bool
    players: list[str]
    standings: list[Place]
    rounds: list[RoundGroups | None]
    rulings: list[dict[str, Any]]
    sheets: list[SheetRead]
    warnings: list[str]
    look_alikes: list[list[str]]


def review(sheets: Mapping[str, Sheet], result: SheetResult) -> dict[str, Any]:
    rulings = scored_of(result.rounds[0].result).settings.rulings or Rulings()
    # A season repeats each sheet's warnings under its name.
    told = {f"{name}: " * (len(sheets) > 1) + own for name, s in sheets.items() for own in s.warnings}
    return ReviewResponse.filled(
        result,
        shows_agreement=shows_agreement(result),
        players=list(result.totals),
        standings=places(result),
        rounds=list(map(_round, result.rounds)),
        rulings=rulings.to_dict()["rulings"],
        sheets=[
            SheetRead.filled(
                sheet,
                name=name,
                layout=sheet.reading.layout,
                rounds=len(sheet.rounds),
                summary=str(sheet.reading),
            )
            for name, sheet in sheets.items()
        ],
        warnings=[warning for warning in result.warnings if warning not in told],
        look_alikes=list(map(list, result._look_alikes)),
    )


def _round(round_: ScoredRound) -> dict[str, Any]:
    groups = [
        Group.filled(
            group, spellings=[GroupSpelling.filled(own, players=own.seats) for own in group.spellings]
        )
        for group in round_.answer_groups
    ]
    questions = [question_of(question, round_.category) for question in round_.questions]
    scored = scored_of(round_.result)
    figures = {"scores": scored.scores.tolist(), "agreement": scored.agreement.tolist()}
    return RoundGroups.filled(round_, groups=groups, questions=questions, **figures)
