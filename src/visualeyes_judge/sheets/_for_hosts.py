"""The two documents that a host's page is drawn from. They load msgspec, so they are imported late."""

from collections.abc import Mapping
from typing import Any

from visualeyes_judge._errors import InputError
from visualeyes_judge.sheets._read import as_flags
from visualeyes_judge.sheets._results import SheetResult
from visualeyes_judge.sheets._sheet import Sheet


def lines_document(content: str | bytes, **keywords: Any) -> dict[str, Any]:
    """How each line and column is read with these keywords of `parse_sheet`, as /v1/lines gives it."""
    from visualeyes_judge.sheets._marked import marked

    if not isinstance(content, str | bytes):
        raise InputError("lines_document takes a sheet's text or bytes.")
    return marked(content, as_flags(**keywords))


def review_document(sheets: Mapping[str, Sheet], result: SheetResult) -> dict[str, Any]:
    """The groups, questions and standings of these sheets, joined and scored, as /v1/review gives them."""
    from visualeyes_judge.sheets._review import review

    return review(sheets, result)
