"""From the bytes of a request to those of its response. All of this runs in a worker process."""

import json
from collections.abc import Callable
from typing import Any

import msgspec

from visualeyes_judge import Judge, JudgeError, Rulings, documents, sheets
from visualeyes_judge.web._http import UNREADABLE, RefusedError, decode, malformed
from visualeyes_judge.web.api import _requests as r

Query = dict[str, str]
Job = Callable[[bytes, Query], dict[str, Any]]

# A JSON object with one of these holds a sheet and its options. Any other body is a sheet and nothing more.
_REQUEST_MARKS = {"rounds", "answers", "sheet", "file", "game", "rulings"}
# A round takes about 20 ms, and an answer or a picture about 2 ms. So a quick request is under a second.
_QUICK_ROUNDS = 5
_QUICK_TEXTS = 200
_ZIP = b"PK\x03\x04"


def run(job: Job, body: bytes, query: Query, only_if_quick: bool) -> bytes | None:
    try:
        if only_if_quick and not _is_quick(job, body, query):
            return None
        return json.dumps(job(body, query)).encode()
    except sheets.SheetError as error:
        raise RefusedError(400, "bad_sheet", str(error)) from None
    except JudgeError as error:
        raise RefusedError(400, "bad_input", str(error)) from None


def _is_quick(job: Job, body: bytes, query: Query) -> bool:
    """A request's size says little: 4 kB can hold fifty rounds."""
    if job is pictures:
        return len(decode(body, r.PicturesRequest).pictures) <= _QUICK_TEXTS
    if job is not score:
        return True
    content, options = _sheet_and_options(body, query)
    if isinstance(content, bytes) and content.startswith(_ZIP):
        return False  # A small workbook can unpack to any size.
    rounds = _read_sheet(content, options).rounds
    texts = sum(len(round_.texts) + len(round_.pictures) for round_ in rounds)
    return len(rounds) <= _QUICK_ROUNDS and texts <= _QUICK_TEXTS


def compare(body: bytes, query: Query) -> dict[str, Any]:
    asked = decode(body, r.CompareRequest)
    judge = Judge(words=asked.words, strict=asked.strict)
    rulings = _rulings(asked.rulings)
    return documents.comparison(
        judge.compare(asked.a, asked.b, game=asked.game, category=asked.category, rulings=rulings)
    )


def usage(body: bytes, query: Query) -> dict[str, Any]:
    asked = decode(body, r.UsageRequest)
    return documents.usage(Judge(words=asked.words, strict=asked.strict).usages(asked.phrases))


def pictures(body: bytes, query: Query) -> dict[str, Any]:
    asked = decode(body, r.PicturesRequest)
    judge = Judge(words=asked.words, strict=asked.strict)
    return documents.pictures(judge.check_pictures(asked.phrase, asked.pictures))


def _read_sheet(content: str | bytes, options: r.ScoreOptions) -> sheets.Sheet:
    return sheets.parse_sheet(
        content,
        layout=options.layout,
        encoding=options.encoding,
        separator=options.separator,
        player_column=options.player_column,
        answer_columns=options.answer_columns,
        answers_each=options.answers_each,
        skip_lines=options.skip_lines,
    )


def score(body: bytes, query: Query) -> dict[str, Any]:
    content, options = _sheet_and_options(body, query)
    sheet = _read_sheet(content, options)
    if not options.game and not sheet.game:
        raise RefusedError(400, "no_game", 'The sheet names no game. Give "game": eye-to-eye or visualeyes.')
    return sheets.score_sheet(
        sheet,
        game=options.game,
        judge=Judge(words=options.words, strict=options.strict),
        rulings=_rulings(options.rulings),
        category=options.category,
        follow_suggestions=options.follow_suggestions,
        min_shared=options.min_shared,
        answers_each=options.answers_each,
        rank_by=options.rank_by,
    ).to_dict()


def _sheet_and_options(body: bytes, query: Query) -> tuple[str | bytes, r.ScoreOptions]:
    """Part the options from the sheet. That stays as it was sent, for the sheet reader to find fault with."""
    fields = _request_fields(body)
    wrapper = min(fields.keys() & {"file", "sheet"}, default=None)
    # A JSON sheet names its own game, and may spell it in more ways than the option does.
    names = {*r.ScoreOptions.__struct_fields__} - (set() if wrapper else {"game"})
    given = {name: decode(fields.pop(name), object) for name in names & fields.keys()}
    try:
        options = msgspec.convert(query | given, r.ScoreOptions, strict=False)
    except UNREADABLE as error:
        raise malformed(error) from error

    if wrapper is None:
        return msgspec.json.encode(fields) if given else body, options
    content = bytes(fields.pop(wrapper))
    if fields:
        raise malformed(ValueError(f"`{min(fields)}` is no option, and cannot stand beside `{wrapper}`"))
    if wrapper == "file":
        return decode(content, bytes), options
    return decode(content, str) if content.startswith(b'"') else content, options


def _request_fields(body: bytes) -> dict[str, msgspec.Raw]:
    """The fields of a `ScoreRequest`, not yet decoded, or none if the body is only a sheet."""
    try:
        fields = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
    except UNREADABLE:
        return {}
    given = {name: value for name, value in fields.items() if bytes(value) != b"null"}
    return given if given.keys() & _REQUEST_MARKS else {}


def _rulings(given: r.RulingList) -> Rulings:
    document = Rulings().to_dict() | {"rulings": given} if isinstance(given, list) else given
    return Rulings.from_json(json.dumps(document))
