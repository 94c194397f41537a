"""The OpenAPI description, made from the types that the routes decode and encode."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec

from visualeyes_judge import documents, engine
from visualeyes_judge.sheets._document import ScoreResponse
from visualeyes_judge.sheets._marked import LinesResponse
from visualeyes_judge.sheets._review import ReviewResponse
from visualeyes_judge.web._http import Failure
from visualeyes_judge.web.api import _requests
from visualeyes_judge.web.rooms import _messages as m

_SCHEMAS = "#/components/schemas/"


class _Operation(NamedTuple):
    path: str
    name: str
    summary: str
    request: type | None
    response: type
    example: dict[str, Any] | None = None
    status: int = 200


_SHEET = "Category: Films\nAnn: Alien, Jaws\nBo: Aliens, jaws"
_SEASON = {"game": "eye-to-eye", "sheets": [{"name": "week 1", "sheet": _SHEET}]}
_OPERATIONS = (
    _Operation(
        "/v1/score",
        "score",
        "Score a sheet of answers.",
        _requests.ScoreRequest,
        ScoreResponse,
        {"game": "eye-to-eye", "answers": {"Ann": ["couch", "turtle"], "Bo": ["sofa", "tutrle"]}},
    ),
    _Operation(
        "/v1/compare",
        "compare",
        "Say whether two answers are the same, and why.",
        _requests.CompareRequest,
        documents.ComparisonResponse,
        {"a": "girafe", "b": "Giraffes"},
    ),
    _Operation(
        "/v1/usage",
        "usage",
        "Suggest whether phrases are in common usage.",
        _requests.UsageRequest,
        documents.UsageResponse,
        {"phrases": ["hot dog", "dog moon"]},
    ),
    _Operation(
        "/v1/pictures",
        "pictures",
        "Say how well the pictures fit a phrase.",
        _requests.PicturesRequest,
        documents.PicturesResponse,
        {"phrase": "tree house", "pictures": ["🌳", "house"]},
    ),
    _Operation(
        "/v1/review",
        "review",
        "Give the groups and standings of one or more sheets, after an edit if there is one.",
        _requests.ReviewRequest,
        ReviewResponse,
        _SEASON | {"edit": {"type": "TakeAnswerOut", "round": 1, "answer": "Aliens"}},
    ),
    _Operation(
        "/v1/lines",
        "lines",
        "Say how each line and column of a sheet is read.",
        _requests.LinesRequest,
        LinesResponse,
        {"sheet": _SHEET},
    ),
    _Operation(
        "/v1/rulings",
        "rulings",
        "Add to some rulings, and drop those that the new ones contradict.",
        _requests.RulingsRequest,
        _requests.RulingsResponse,
        {"rulings": [{"merge": ["chips", "fries"]}], "add": [{"split": ["chips", "fries"]}]},
    ),
    _Operation(
        "/v1/results",
        "results",
        "Write the results of one or more sheets, to post to their players.",
        _requests.ResultsRequest,
        _requests.ResultsResponse,
        _SEASON | {"format": "md"},
    ),
    _Operation("/rooms", "makeRoom", "Make a room.", m.NewRoom, m.RoomMade, {"game": "visualeyes"}, 201),
    _Operation("/rooms/{code}", "findRoom", "Look at a room before joining.", None, m.RoomSummary),
    _Operation(
        "/rooms/{code}/seats", "takeSeat", "Take a seat.", m.NewSeat, m.SeatTaken, {"name": "Ann"}, 201
    ),
    _Operation(
        "/rooms/{code}/seat-requests",
        "askForSeat",
        "Ask for the seat of a player who is away. The token opens it once the table agrees.",
        m.NewSeatRequest,
        m.SeatTaken,
        {"name": "Ann"},
        201,
    ),
    _Operation(
        "/rooms/{code}/cards",
        "chooseCards",
        "Host: before or after a game, choose the packs and the table's own cards.",
        m.NewCards,
        m.Deck,
        {"cards": "Pizza toppings\nReasons Sam is late", "packs": ["standard"], "host_token": "..."},
    ),
)


@cache
def description() -> dict[str, Any]:
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "visualeyes-judge",
            "version": version("visualeyes-judge"),
            "description": "The judge, and rooms to play in. A room is played over the WebSocket at "
            "/rooms/{code}/socket, whose messages are the schemas ClientMessage and ServerMessage.",
        },
        "paths": {o.path: {"post" if o.request else "get": _operation(o)} for o in _OPERATIONS},
        "components": {"schemas": _schemas()},
    }


def _operation(operation: _Operation) -> dict[str, Any]:
    described: dict[str, Any] = {
        "operationId": operation.name,
        "summary": operation.summary,
        "responses": {
            str(operation.status): {"description": "Done.", "content": _json(operation.response)},
            "default": {"description": "Refused, with the cause.", "content": _json(Failure)},
        },
    }
    if operation.request:
        content = _json(operation.request, example=operation.example)
        described["requestBody"] = {"required": True, "content": content}
    if "{code}" in operation.path:
        described["parameters"] = [
            {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}
        ]
    return described


def _json(kind: type, **more: object) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + kind.__name__}, **more}}


def _schemas() -> dict[str, Any]:
    kinds = [kind for o in _OPERATIONS for kind in (o.request, o.response) if kind]
    (client, server, *_), schemas = msgspec.json.schema_components(
        [m.ClientMessage, m.ServerMessage, Failure, *kinds], ref_template=_SCHEMAS + "{name}"
    )
    # The engine's own schema has the last word on the engine's types.
    schemas |= json.loads(json.dumps(engine.json_schema()["$defs"]).replace("#/$defs/", _SCHEMAS))
    schemas["Act"]["properties"]["action"] = {"$ref": _SCHEMAS + "Action"}
    schemas["Host"]["properties"]["action"] = {"$ref": _SCHEMAS + "HostAction"}
    ignored = {
        "description": "What was ignored, if anything was.",
        "type": "array",
        "items": {"type": "string"},
    }
    for operation in (own for own in _OPERATIONS if own.path.startswith("/v1/")):
        schemas[operation.response.__name__]["properties"].setdefault("warnings", ignored)
    return dict(sorted((schemas | {"ClientMessage": client, "ServerMessage": server}).items()))
