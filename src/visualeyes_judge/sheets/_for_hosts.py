"""The two documents that a host's page is drawn from. They load msgspec, so they are imported late."""

from collections.abc import Iterable, Mapping
from typing import Any

from visualeyes_judge._errors import InputError
from visualeyes_judge.sheets._read import as_flags
from visualeyes_judge.sheets._results import SheetResult, plus
from visualeyes_judge.sheets._sheet import Sheet


def lines_document(content: str | bytes, **keywords: Any) -> dict[str, Any]:
    """How each line and column is read with these keywords of `parse_sheet`, as /v1/lines gives it."""
    from visualeyes_judge.sheets._marked import marked

    if not isinstance(content, str | bytes):
        raise InputError("lines_document takes a sheet's text or bytes.")
    return marked(content, as_flags(**keywords))


def review_document(
    sheets: Mapping[str, Sheet], result: SheetResult, *, other_rounds: Iterable[Mapping[str, Any]] = ()
) -> dict[str, Any]:
    """The groups, questions and standings of these sheets, joined and scored, as /v1/review gives them.

    If only some rounds were scored again, `other_rounds` has the rest from an earlier document. Their
    `scores` and `agreement` then count in the standings.
    """
    from visualeyes_judge.sheets._review import review

    others = list(other_rounds)
    scores, agreed = ([round_[figure] for round_ in others] for figure in ("scores", "agreement"))
    if any(len(by_seat) != len(result.totals) for by_seat in (*scores, *agreed)):
        raise InputError("An earlier round has other players. Score every round again.")
    return review(sheets, plus(result, scores, agreed) if others else result)
