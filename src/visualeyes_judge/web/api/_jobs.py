"""From the bytes of a request to those of its response. All of this runs in a worker process."""

import json
from collections.abc import Callable
from typing import Any

from visualeyes_judge import Judge, JudgeError, documents
from visualeyes_judge.sheets import Sheet, SheetError
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.api import _requests as r
from visualeyes_judge.web.api import _season
from visualeyes_judge.web.api._options import Query, request_of, sheet_and_options

# A round takes about 20 ms, and an answer or a picture about 2 ms. So a quick request is under a second.
_QUICK_ROUNDS = 5
_QUICK_TEXTS = 200
_ZIP = b"PK\x03\x04"


def _compare(asked: r.CompareRequest) -> dict[str, Any]:
    judge = Judge(words=asked.words, strict=asked.strict)
    rulings = r.as_rulings(asked.rulings)
    return documents.comparison(
        judge.compare(asked.a, asked.b, game=asked.game, category=asked.category, rulings=rulings)
    )


def _usage(asked: r.UsageRequest) -> dict[str, Any]:
    return documents.usage(Judge(words=asked.words, strict=asked.strict).usages(asked.phrases))


def _pictures(asked: r.PicturesRequest) -> dict[str, Any]:
    judge = Judge(words=asked.words, strict=asked.strict)
    return documents.pictures(judge.check_pictures(asked.phrase, asked.pictures))


# /v1/score stands apart, as its body need not be JSON.
_JOBS: dict[str, tuple[Any, Callable[..., dict[str, Any]]]] = {
    "compare": (r.CompareRequest, _compare),
    "usage": (r.UsageRequest, _usage),
    "pictures": (r.PicturesRequest, _pictures),
    "review": (r.ReviewRequest, _season.review),
    "lines": (r.LinesRequest, _season.lines),
    "rulings": (r.RulingsRequest, _season.rulings),
    "results": (r.ResultsRequest, _season.results),
}
ROUTES = ("score", *_JOBS)


def run(route: str, body: bytes, query: Query, only_if_quick: bool) -> bytes | None:
    """None if the request is not quick, and only a quick one was to be done."""
    try:
        if route == "score":
            document, warnings = _score(body, query, only_if_quick)
        else:
            kind, job = _JOBS[route]
            asked, warnings = request_of(body, query, kind)
            document = _do(job, asked, only_if_quick)
    except SheetError as error:
        raise RefusedError(400, "bad_sheet", str(error)) from None
    except JudgeError as error:
        raise RefusedError(400, "bad_input", str(error)) from None
    if document and warnings:
        document["warnings"] = [*warnings, *document.get("warnings", ())]
    return json.dumps(document).encode() if document else None


def _score(body: bytes, query: Query, only_if_quick: bool) -> tuple[dict[str, Any] | None, list[str]]:
    content, options, warnings = sheet_and_options(body, query)
    if only_if_quick and _is_zip(content):
        return None, []
    sheet = _season.read("sheet", content, options, options.answers_each)
    if only_if_quick and not _are_small([sheet]):
        return None, []
    return _season.scored(sheet, options, r.as_rulings(options.rulings), options.category).to_dict(), warnings


def _do(job: Callable[..., dict[str, Any]], asked: object, only_if_quick: bool) -> dict[str, Any] | None:
    if only_if_quick and not _may_be_quick(asked):
        return None
    if not isinstance(asked, r.SeasonRequest):
        return job(asked)
    sheets = _season.read_sheets(asked)
    return None if only_if_quick and not _are_small(list(sheets.values())) else job(asked, sheets)


def _may_be_quick(asked: object) -> bool:
    match asked:
        case r.PicturesRequest():
            return len(asked.pictures) <= _QUICK_TEXTS
        case r.LinesRequest():
            return not _is_zip(asked.file)
        case r.SeasonRequest():
            return not any(_is_zip(sheet.file) for sheet in asked.sheets)
    return True


def _is_zip(content: str | bytes | None) -> bool:
    """A small workbook can unpack to any size."""
    return isinstance(content, bytes) and content.startswith(_ZIP)


def _are_small(sheets: list[Sheet]) -> bool:
    """A request's size says little: 4 kB can hold fifty rounds."""
    rounds = [round_ for sheet in sheets for round_ in sheet.rounds]
    texts = sum(len(round_.texts) + len(round_.pictures) for round_ in rounds)
    return len(rounds) <= _QUICK_ROUNDS and texts <= _QUICK_TEXTS
