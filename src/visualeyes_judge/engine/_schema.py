"""The JSON Schema of everything that goes in or comes out."""

import json
from typing import Any

import msgspec

from visualeyes_judge.engine._view import View
from visualeyes_judge.engine.log._document import SavedGame
from visualeyes_judge.engine.protocol._actions import Action, HostAction
from visualeyes_judge.engine.protocol._errors import ErrorCode
from visualeyes_judge.engine.protocol._events import Event
from visualeyes_judge.engine.protocol._records import RoundSummary

_ROOTS = ("Action", "HostAction", "Event", "View", "RoundSummary", "ActionError", "SavedGame")
_ACTION_ERROR = {
    "title": "ActionError",
    "description": "Why an action was refused. Only its sender should see it.",
    "type": "object",
    "properties": {
        "type": {"enum": ["ActionError"]},
        "code": {"$ref": "#/$defs/ErrorCode"},
        "message": {"type": "string"},
    },
    "required": ["type", "code", "message"],
    "additionalProperties": False,
}


def json_schema() -> dict[str, Any]:
    """One JSON Schema, whose `$defs` include `Action`, `HostAction`, `Event`, `View` and `ActionError`."""
    (action, host_action, event, *_), parts = msgspec.json.schema_components(
        [Action, HostAction, Event, View, RoundSummary, ErrorCode, SavedGame], ref_template="#/$defs/{name}"
    )
    definitions = {"Action": action, "HostAction": host_action, "Event": event, **parts}
    definitions["ActionError"] = _ACTION_ERROR
    # A view always has every field, so generated types need no optional ones.
    definitions["View"]["required"] = list(View.__struct_fields__)
    for field in definitions["View"]["properties"].values():
        field.pop("default", None)
    # Generated code knows a step of the log as "Step".
    definitions = json.loads(json.dumps(definitions).replace("LogStep", "Step"))
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "visualeyes-judge engine, version 1",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in _ROOTS],
        "$defs": _with_plain_arrays(dict(sorted(definitions.items()))),
    }


def _with_plain_arrays(schema: Any) -> Any:
    """Say a pair as "two items of this type", which every code generator reads.

    msgspec writes `"prefixItems": [int, int], "items": false`. A generator that knows only the older drafts
    takes that for an array that can hold nothing.
    """
    if isinstance(schema, list):
        return [_with_plain_arrays(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    plain = {key: _with_plain_arrays(value) for key, value in schema.items()}
    if places := plain.pop("prefixItems", None):
        assert all(place == places[0] for place in places), "every tuple of the protocol is of one type"
        plain["items"] = places[0]
    return plain
