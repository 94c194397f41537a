"""The JSON that the commands print, for programs that want to give the same.

Each document is declared once, as a Struct. That picks the fields that the commands and the server give, and
is their schema in /openapi.json, where its name and docstring are published. A scored sheet makes its own
document: `score_sheet(...).to_dict()`.
"""

from collections.abc import Iterable
from typing import Any, ClassVar

from msgspec import Struct

from visualeyes_judge._display import plain
from visualeyes_judge.matching import Comparison, Verdict
from visualeyes_judge.usage import Find, Fit, Picture, PictureCheck, Usage, UsageVerdict, as_picture

__all__ = ["comparison", "find", "pictures", "usage"]


class Part(Struct):
    """An object in a document. It lists its own fields, so it stays the same when a result gains one."""

    @classmethod
    def filled(cls, result: object = None, /, **given: object) -> dict[str, Any]:
        """The fields that are given, already in JSON's types, and the rest from the result's attributes."""
        names = cls.__struct_fields__
        return {name: given[name] if name in given else plain(getattr(result, name)) for name in names}


class Document(Part, tag_field="format"):
    """A whole document, which starts with its format and version."""

    VERSION: ClassVar[int] = 1
    version: int

    @classmethod
    def filled(cls, result: object = None, /, **given: object) -> dict[str, Any]:
        return {"format": cls.__struct_config__.tag, **super().filled(result, version=cls.VERSION, **given)}


class ComparisonResponse(Document, tag="visualeyes-judge comparison"):
    """What `compare --json` prints."""

    a: str
    b: str
    verdict: Verdict
    reason: str
    likelihood: float | None
    suggestion: bool | None


class PhraseUsage(Part):
    """Whether one phrase is in common usage."""

    phrase: str
    verdict: UsageVerdict
    score: float
    evidence: list[str]


class UsageResponse(Document, tag="visualeyes-judge usage"):
    """What `usage --json` prints."""

    phrases: list[PhraseUsage]


class PictureReading(Part):
    """How well one picture gives one word."""

    word: str
    picture: Picture
    fit: Fit
    reason: str


class PicturesResponse(Document, tag="visualeyes-judge picture check"):
    """What `pictures --json` prints. `pair` counts the pictures from 0."""

    phrase: str
    fit: Fit
    readings: list[PictureReading]
    pair: list[int] | None
    reason: str
    likelihood: float


class FindsResponse(Document, tag="visualeyes-judge finds"):
    """What `find --json` prints."""

    pictures: list[Picture]
    finds: list[Find]


def comparison(result: Comparison) -> dict[str, Any]:
    """The document that `compare --json` prints."""
    return ComparisonResponse.filled(result)


def usage(results: Iterable[Usage]) -> dict[str, Any]:
    """The document that `usage --json` prints."""
    return UsageResponse.filled(phrases=list(map(PhraseUsage.filled, results)))


def pictures(check: PictureCheck) -> dict[str, Any]:
    """The document that `pictures --json` prints."""
    return PicturesResponse.filled(check, readings=list(map(PictureReading.filled, check.readings)))


def find(roll: Iterable[Picture | str], finds: Iterable[Find]) -> dict[str, Any]:
    """The document that `find --json` prints. Each find's `pair` counts the pictures from 0."""
    return FindsResponse.filled(pictures=plain(list(map(as_picture, roll))), finds=plain(list(finds)))
