"""The JSON that the commands print, for programs that want to give the same.

A scored sheet makes its own: `score_sheet(...).to_dict()`.
"""

from collections.abc import Iterable
from typing import Any

from visualeyes_judge._files import header
from visualeyes_judge.matching import Comparison
from visualeyes_judge.usage import Usage

__all__ = ["comparison", "usage"]


def comparison(result: Comparison) -> dict[str, Any]:
    """The document that `compare --json` prints."""
    return {
        **header("comparison", 1),
        "a": result.a,
        "b": result.b,
        "verdict": result.verdict.value,
        "reason": result.reason,
    }


def usage(results: Iterable[Usage]) -> dict[str, Any]:
    """The document that `usage --json` prints."""
    phrases = [
        {"phrase": u.phrase, "verdict": u.verdict.value, "score": u.score, "evidence": list(u.evidence)}
        for u in results
    ]
    return {**header("usage", 1), "phrases": phrases}
