"""The shape of the commands' JSON, for /openapi.json. A test holds these to what the routes really give."""

from typing import Any, Literal

from msgspec import Struct

from visualeyes_judge import Fit, Game, Outcome, Picture, QuestionKind, UsageVerdict, Verdict
from visualeyes_judge.sheets import Layout


class ComparisonResponse(Struct):
    """What `compare --json` prints."""

    format: Literal["visualeyes-judge comparison"]
    version: int
    a: str
    b: str
    verdict: Verdict
    reason: str
    likelihood: float | None
    suggestion: bool | None


class PhraseUsage(Struct):
    """Whether one phrase is in common usage."""

    phrase: str
    verdict: UsageVerdict
    score: float
    evidence: list[str]


class UsageResponse(Struct):
    """What `usage --json` prints."""

    format: Literal["visualeyes-judge usage"]
    version: int
    phrases: list[PhraseUsage]


class PictureReading(Struct):
    """How well one picture gives one word."""

    word: str
    picture: Picture
    fit: Fit
    reason: str


class PicturesResponse(Struct):
    """What `pictures --json` prints. `pair` counts the pictures from 0."""

    format: Literal["visualeyes-judge picture check"]
    version: int
    phrase: str
    fit: Fit
    pair: list[int]
    readings: list[PictureReading]
    reason: str
    likelihood: float


class ScoredAnswer(Struct):
    """One answer, and the point or block that it brings."""

    text: str
    outcome: Outcome
    score: int
    group: int
    label: str | None
    reason: str
    suggested: bool


class PopularGroup(Struct):
    """An answer, and how many players wrote it."""

    label: str
    players: int
    group: int


class SheetQuestion(Struct):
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
    rulings: dict[Literal["yes", "no"], dict[str, Any]]


class RoundScores(Struct):
    """One round. For a crowd, `answers` is null."""

    category: str | None
    pictures: list[str]
    scores: dict[str, int]
    answers: dict[str, list[ScoredAnswer]] | None
    popular: list[PopularGroup]
    questions: list[SheetQuestion]


class SkippedLine(Struct):
    """A part of the sheet that gave no answers, and why."""

    place: str
    text: str
    reason: str


class HowItWasRead(Struct):
    """`skipped` lists the first hundred of `skipped_count`."""

    format: str
    encoding: str | None
    layout: Layout
    players: int
    rounds: int
    skipped: list[SkippedLine]
    skipped_count: int
    summary: str


class ScoreResponse(Struct):
    """What `score --json` prints."""

    format: Literal["visualeyes-judge scores"]
    version: int
    game: Game
    totals: dict[str, int]
    leaders: list[str]
    warnings: list[str]
    reading: HowItWasRead
    rounds: list[RoundScores]
