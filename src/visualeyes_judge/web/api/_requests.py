"""What the /v1 routes take. Each field is the command's flag of the same name."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from visualeyes_judge import Game, Picture, RankBy
from visualeyes_judge.sheets import Layout

RulingList = Annotated[
    list[dict[str, Any]] | dict[str, Any],
    Meta(
        description="The content of a rulings file, or just its list of rulings.",
        examples=[[{"merge": ["couch", "sofa"]}, {"reject": "big box"}]],
    ),
]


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


class ScoreOptions(_JudgeRequest, frozen=True, kw_only=True):
    """How to read and score a sheet."""

    game: Game | None = None
    category: Annotated[str | None, Meta(description="The category of the rounds that name none.")] = None
    rulings: RulingList = []
    follow_suggestions: bool = False
    min_shared: Annotated[int, Meta(ge=2)] = 2
    answers_each: Annotated[int | None, Meta(description="How many answers count for each player.")] = None
    rank_by: RankBy = RankBy.BLOCKS
    layout: Layout | None = None
    encoding: str | None = None
    separator: str | None = None
    player_column: str | int | None = None
    answer_columns: tuple[str | int, ...] = ()
    skip_lines: Annotated[tuple[int, ...], Meta(description="Lines or rows to leave out, from 1.")] = ()


class ScoreRequest(ScoreOptions, frozen=True, kw_only=True):
    """A sheet and its options. Give one of `rounds`, `answers`, `sheet` and `file`."""

    rounds: Annotated[list[dict[str, Any]] | None, Meta(description="The rounds of a JSON sheet.")] = None
    answers: Annotated[
        dict[str, list[str | None]] | None, Meta(description="One round: each player's answers.")
    ] = None
    pictures: Annotated[list[str] | None, Meta(description="The roll that goes with `answers`.")] = None
    sheet: Annotated[Any, Meta(description="A sheet's text, typed or CSV, or any JSON sheet.")] = None
    file: Annotated[bytes | None, Meta(description="A sheet's file, such as an .xlsx, in base64.")] = None
