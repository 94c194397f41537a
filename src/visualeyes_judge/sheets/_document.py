"""A scored sheet as JSON, declared as in `documents`. It loads msgspec, so import it only to make JSON."""

from typing import Any, Literal

from visualeyes_judge.documents import Document, Part
from visualeyes_judge.matching import Rulings
from visualeyes_judge.scoring import Game, Outcome, Question, QuestionKind, RankBy, RoundResult, scored_of
from visualeyes_judge.sheets._results import ScoredRound, SheetResult
from visualeyes_judge.sheets._sheet import Layout, SheetReading


class ScoredAnswer(Part):
    """One answer, and the point or block that it brings."""

    text: str
    outcome: Outcome
    score: int
    group: int
    label: str | None
    reason: str
    suggested: bool


class PopularGroup(Part):
    """An answer, and how many players wrote it."""

    label: str
    players: int
    group: int


class SheetQuestion(Part):
    """Something for the table to settle. To answer it, add one of its `rulings` to the request's."""

    id: str
    kind: QuestionKind
    prompt: str
    texts: list[str]
    players: list[str]
    reason: str
    evidence: list[str]
    changes: dict[str, int]
    likelihood: float
    suggestion: bool
    agreement: int
    stakes: float
    rulings: dict[Literal["yes", "no"], dict[str, Any]]


class RoundScores(Part):
    """One round. For a crowd, `answers` is null.

    `groups` has each player's answers as places in `labels`, with -1 for one that does not count.
    """

    category: str | None
    pictures: list[str]
    scores: dict[str, int]
    answers: dict[str, list[ScoredAnswer]] | None
    labels: list[str]
    groups: dict[str, list[int]]
    popular: list[PopularGroup]
    questions: list[SheetQuestion]


class Place(Part):
    """One row of the standings. Players who tie share a rank."""

    rank: int
    name: str
    total: int
    agreement: int


class SkippedLine(Part):
    """A part of the sheet that gave no answers, and why."""

    place: str
    text: str
    reason: str


class HowItWasRead(Part):
    """`skipped` lists the first hundred of `skipped_count`."""

    format: str
    encoding: str | None
    layout: Layout
    players: int
    rounds: int
    skipped: list[SkippedLine]
    skipped_count: int
    summary: str


class ScoreResponse(Document, tag="visualeyes-judge scores"):
    """What `score --json` prints."""

    game: Game
    totals: dict[str, int]
    agreement: dict[str, int]
    rank_by: RankBy
    leaders: list[str]
    standings: list[Place]
    warnings: list[str]
    reading: HowItWasRead
    rounds: list[RoundScores]


def scores(result: SheetResult) -> dict[str, Any]:
    # Totals and scores are handed over as they are, since a crowd's are slow to copy.
    rounds = list(map(round_scores, result.rounds))
    return ScoreResponse.filled(
        result,
        totals=result.totals,
        agreement=result.agreement,
        leaders=result.leaders,
        standings=places(result),
        rounds=rounds,
    )


def places(result: SheetResult) -> list[dict[str, Any]]:
    agreement = result.agreement
    return [
        {"rank": rank, "name": name, "total": total, "agreement": agreement[name]}
        for rank, name, total in result.standings()
    ]


def how_it_was_read(read: SheetReading) -> dict[str, Any]:
    return HowItWasRead.filled(read, skipped=list(map(SkippedLine.filled, read.skipped)), summary=str(read))


def round_scores(round_: ScoredRound) -> dict[str, Any]:
    answers = None
    if isinstance(round_.result, RoundResult):
        answers = {name: list(map(ScoredAnswer.filled, own)) for name, own in round_.result.answers.items()}
    popular = list(map(PopularGroup.filled, round_.popular))
    # Whether a phrase fits these pictures says nothing about another roll.
    questions = [
        question_of(own, round_.category if own.kind is QuestionKind.PICTURES else None)
        for own in round_.questions
    ]
    tally = scored_of(round_.result).tally
    groups: list[list[int]] = [[] for _ in round_.scores]
    for seat, group in zip(tally.seats.tolist(), tally.groups.tolist(), strict=True):
        groups[seat].append(group)
    return RoundScores.filled(
        round_,
        scores=round_.scores,
        answers=answers,
        labels=round_.result.labels,
        groups=dict(zip(round_.scores, groups, strict=True)),
        popular=popular,
        questions=questions,
    )


def question_of(question: Question, scope: str | None) -> dict[str, Any]:
    """With the entry for a rulings file that each answer makes, for one category or for every round."""
    yes, no = (Rulings([question.answer(own, category=scope)]).to_dict() for own in (True, False))
    return SheetQuestion.filled(question, rulings={"yes": yes["rulings"][0], "no": no["rulings"][0]})
