"""Gather a request's options from its body and its query, and say which of them are not used.

/v1/score takes a bare sheet as its body, so its options may be in the query, or among a JSON sheet's own
fields. The sheet stays as it was sent, for the sheet reader to find fault with.
"""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any, TypeVar

import msgspec

from visualeyes_judge import Picture
from visualeyes_judge.web._http import UNREADABLE, decode, malformed
from visualeyes_judge.web.api import _requests as r

Query = list[tuple[str, str]]
_Request = TypeVar("_Request", bound=msgspec.Struct)

# A JSON object with one of these holds a sheet and its options. Any other body is a sheet and nothing more.
_REQUEST_MARKS = {"rounds", "answers", "sheet", "file", "game", "rulings"}
_LISTS = {"words", "answer_columns", "skip_lines", "keep_lines"}  # A query repeats the name for each item.


def request_of(body: bytes, query: Query, kind: type[_Request]) -> tuple[_Request, list[str]]:
    """For a route that takes its options only in the body. The warnings name those in the query."""
    names = dict.fromkeys(name for name, _ in query[:20])
    said = "in the query was ignored. This route takes its options as fields of the JSON body."
    asked, warnings = decode(_as_text(body), kind), [f"{name[:60]!r} {said}" for name in names]
    if isinstance(asked, r.PicturesRequest):  # A picture is a dataclass, which lets any key pass.
        given = decode(_as_text(body), dict[str, Any])["pictures"]
        unknown = {key for own in given if isinstance(own, dict) for key in own} - {*Picture.__match_args__}
        said = "is no field of a picture, and was ignored. Those are name, emoji and readings."
        warnings += [f"{key[:60]!r} {said}" for key in sorted(unknown)[:20]]
    return asked, warnings


def sheet_and_options(body: bytes, query: Query) -> tuple[str | bytes, r.ScoreOptions, list[str]]:
    fields = _request_fields(body)
    wrapper = min(fields.keys() & {"file", "sheet"}, default=None)
    # A JSON sheet names its own game, and may spell it in more ways than the option does.
    names = {*r.ScoreOptions.__struct_fields__} - (set() if wrapper else {"game"})
    given = {name: decode(fields.pop(name), object) for name in names & fields.keys()}
    in_query, warnings = _from_query(query, given)
    try:
        options = msgspec.convert(in_query | given, r.ScoreOptions, strict=False)
    except UNREADABLE as error:
        raise malformed(error) from error

    if wrapper is None:
        return msgspec.json.encode(fields) if given else body, options, warnings
    content = bytes(fields.pop(wrapper))
    if fields:
        raise malformed(ValueError(f"`{min(fields)}` is no option, and cannot stand beside `{wrapper}`"))
    if wrapper == "file":
        return decode(content, bytes), options, warnings
    return decode(content, str) if content.startswith(b'"') else content, options, warnings


def _from_query(query: Query, in_body: Collection[str]) -> tuple[dict[str, Any], list[str]]:
    values = defaultdict(list)
    for name, value in query:
        values[name].append(value)
    warnings = []
    for name, own in values.items():
        if name in in_body:
            warnings.append(f"{name[:60]!r} in the query was ignored, since the body gives it too.")
        elif name not in _LISTS and len(set(own)) > 1:
            warnings.append(f"{name[:60]!r} is in the query more than once, and only the last was used.")
    return {name: own if name in _LISTS else own[-1] for name, own in values.items()}, warnings


def _request_fields(body: bytes) -> dict[str, msgspec.Raw]:
    """The fields of a `ScoreRequest`, not yet decoded, or none if the body is only a sheet."""
    try:
        fields = msgspec.json.decode(_as_text(body), type=dict[str, msgspec.Raw])
    except UNREADABLE:
        return {}
    given = {name: value for name, value in fields.items() if bytes(value) != b"null"}
    return given if given.keys() & _REQUEST_MARKS else {}


def _as_text(body: bytes) -> str | bytes:
    """Without the byte order mark that Windows tools put first."""
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeError:
        return body
