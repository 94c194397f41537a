"""The JSON that the commands print, for programs that want to give the same.

A scored sheet makes its own: `score_sheet(...).to_dict()`.
"""

from collections.abc import Iterable
from typing import Any

from visualeyes_judge._files import header
from visualeyes_judge.matching import Comparison
from visualeyes_judge.usage import Find, Picture, PictureCheck, Usage, as_picture

__all__ = ["comparison", "find", "pictures", "usage"]


def comparison(result: Comparison) -> dict[str, Any]:
    """The document that `compare --json` prints."""
    return {
        **header("comparison", 1),
        "a": result.a,
        "b": result.b,
        "verdict": result.verdict.value,
        "reason": result.reason,
        "likelihood": result.likelihood,
        "suggestion": result.suggestion,
    }


def usage(results: Iterable[Usage]) -> dict[str, Any]:
    """The document that `usage --json` prints."""
    phrases = [
        {"phrase": u.phrase, "verdict": u.verdict.value, "score": u.score, "evidence": list(u.evidence)}
        for u in results
    ]
    return {**header("usage", 1), "phrases": phrases}


def pictures(check: PictureCheck) -> dict[str, Any]:
    """The document that `pictures --json` prints."""
    return {**header("picture check", 1), **check.to_dict()}


def find(roll: Iterable[Picture | str], finds: Iterable[Find]) -> dict[str, Any]:
    """The document that `find --json` prints. Each find's `pair` counts the pictures from 0."""
    return {
        **header("finds", 1),
        "pictures": [as_picture(picture).to_dict() for picture in roll],
        "finds": [found.to_dict() for found in finds],
    }
