"""What the /v1 routes take. Each field is the command's flag of the same name."""

import json
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from visualeyes_judge import Game, Picture, RankBy, Rulings
from visualeyes_judge.sheets import Layout

_AnswersEach = Annotated[int | None, Meta(description="How many answers count for each player.")]
_SkipLines = Annotated[tuple[int, ...], Meta(description="Lines or rows to leave out, from 1.")]
_KeepLines = Annotated[tuple[int, ...], Meta(description="Lines to read although they look like talk.")]
RulingList = Annotated[
    list[dict[str, Any]] | dict[str, Any],
    Meta(
        description="The content of a rulings file, or just its list of rulings.",
        examples=[[{"merge": ["couch", "sofa"]}, {"reject": "big box"}]],
    ),
]


def as_rulings(given: RulingList) -> Rulings:
    document = Rulings().to_dict() | {"rulings": given} if isinstance(given, list) else given
    return Rulings.from_json(json.dumps(document))


class _JudgeRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    strict: Annotated[bool, Meta(description="Judge by form only, and forgive no typos.")] = False
    words: Annotated[tuple[str, ...], Meta(description="Your community's own words and phrases.")] = ()


class CompareRequest(_JudgeRequest, frozen=True, kw_only=True):
    """Two answers. With no `game`, they are compared by form."""

    a: str
    b: str
    game: Game | None = None
    category: str | None = None
    rulings: RulingList = []


class UsageRequest(_JudgeRequest, frozen=True, kw_only=True):
    """Phrases to look for in common usage."""

    phrases: Annotated[list[str], Meta(min_length=1)]


class PicturesRequest(_JudgeRequest, frozen=True, kw_only=True):
    """A phrase, and two pictures or a whole roll. A picture is a name, an emoji or an object."""

    phrase: str
    pictures: list[str | Picture]


class Scoring(_JudgeRequest, frozen=True, kw_only=True):
    game: Game | None = None
    rulings: RulingList = []
    follow_suggestions: bool = False
    min_shared: Annotated[int, Meta(ge=2)] = 2
    answers_each: _AnswersEach = None
    rank_by: RankBy = RankBy.BLOCKS


class Reading(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    layout: Layout | None = None
    encoding: str | None = None
    separator: str | None = None
    player_column: str | int | None = None
    answer_columns: tuple[str | int, ...] = ()
    skip_lines: _SkipLines = ()
    keep_lines: _KeepLines = ()


class ScoreOptions(Scoring, frozen=True, kw_only=True):
    """How to read and score a sheet. A Struct has only one parent, so the fields of `Reading` come again."""

    category: Annotated[str | None, Meta(description="The category of the rounds that name none.")] = None
    layout: Layout | None = None
    encoding: str | None = None
    separator: str | None = None
    player_column: str | int | None = None
    answer_columns: tuple[str | int, ...] = ()
    skip_lines: _SkipLines = ()
    keep_lines: _KeepLines = ()


class ScoreRequest(ScoreOptions, frozen=True, kw_only=True):
    """A sheet and its options. Give one of `rounds`, `answers`, `sheet` and `file`."""

    rounds: Annotated[list[dict[str, Any]] | None, Meta(description="The rounds of a JSON sheet.")] = None
    answers: Annotated[
        dict[str, list[str | None]] | None, Meta(description="One round: each player's answers.")
    ] = None
    pictures: Annotated[list[str] | None, Meta(description="The roll that goes with `answers`.")] = None
    sheet: Annotated[Any, Meta(description="A sheet's text, typed or CSV, or any JSON sheet.")] = None
    file: Annotated[bytes | None, Meta(description="A sheet's file, such as an .xlsx, in base64.")] = None


class SheetSource(Reading, frozen=True, kw_only=True):
    sheet: Annotated[str | None, Meta(description="A sheet's text.")] = None
    file: Annotated[bytes | None, Meta(description="Or its file, in base64.")] = None


class LinesRequest(SheetSource, frozen=True, kw_only=True):
    """A sheet, and how to read it."""

    answers_each: _AnswersEach = None


class NamedSheet(SheetSource, frozen=True, kw_only=True):
    """One of a season's sheets. Messages call it by its `name`."""

    name: Annotated[str, Meta(min_length=1, max_length=200)] = "sheet"
    categories: Annotated[
        dict[int, str], Meta(description="By round, from 1, in place of the sheet's own.")
    ] = {}


class SeasonRequest(Scoring, frozen=True, kw_only=True):
    sheets: list[NamedSheet]
    same_players: Annotated[
        tuple[list[str], ...], Meta(description="Pairs of names of one person, who goes by the first.")
    ] = ()


class _Edit(Struct, frozen=True, forbid_unknown_fields=True, tag=True):
    round: Annotated[int, Meta(ge=1, description="From 1, through all the sheets.")]


class JoinGroups(_Edit, frozen=True):
    """Make one group of those that these answers are in."""

    answers: list[str]


class TakeAnswerOut(_Edit, frozen=True):
    """Part a spelling, with its own plurals and typos, from the rest of its group."""

    answer: str


class VoidGroup(_Edit, frozen=True):
    """Reject this answer's group."""

    answer: str


class RestoreGroup(_Edit, frozen=True):
    """Let this answer's group count, although it was void or a blank."""

    answer: str


Edit = JoinGroups | TakeAnswerOut | VoidGroup | RestoreGroup


_Figures = list[Annotated[int, Meta(ge=0, le=10**12)]]


class EarlierRound(Struct, frozen=True, forbid_unknown_fields=True):
    category: str | None
    scores: _Figures
    agreement: _Figures


class EarlierReview(Struct, frozen=True, forbid_unknown_fields=True):
    """From a review of the same sheets with the same options, so that only the rulings may differ."""

    rulings: RulingList
    rounds: list[EarlierRound]


class ReviewRequest(SeasonRequest, frozen=True, kw_only=True):
    """One or more sheets, and an edit to make to their groups first.

    With `since`, a round whose rulings have not changed is not scored again, and is null in the answer.
    """

    edit: Edit | None = None
    since: EarlierReview | None = None


class RulingsRequest(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Rulings, and more to `add` to them or a `file` of more. A new one replaces any that it contradicts."""

    rulings: RulingList = []
    add: RulingList = []
    file: Annotated[bytes | None, Meta(description="A rulings file, in base64.")] = None


class RulingsResponse(Struct):
    """The content of a rulings file."""

    format: str
    version: int
    rulings: list[dict[str, Any]]


class ResultsRequest(SeasonRequest, frozen=True, kw_only=True):
    """One or more sheets, and the form of their results. `txt` is for a chat."""

    format: Literal["txt", "md", "html", "csv"] = "txt"


class ResultsResponse(Struct):
    """What `score --output` writes."""

    text: str
    warnings: list[str]
