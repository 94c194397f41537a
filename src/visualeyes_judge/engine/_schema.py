"""The JSON Schema of everything that goes in or comes out."""

from typing import Any

import msgspec

from visualeyes_judge.engine._view import View
from visualeyes_judge.engine.log._document import SavedGame
from visualeyes_judge.engine.protocol._actions import Action, HostAction
from visualeyes_judge.engine.protocol._events import Event


def json_schema() -> dict[str, Any]:
    """One JSON Schema, whose `$defs` include `Action`, `HostAction`, `Event`, `View` and `SavedGame`."""
    (action, host_action, event, *_), parts = msgspec.json.schema_components(
        [Action, HostAction, Event, View, SavedGame], ref_template="#/$defs/{name}"
    )
    definitions = {"Action": action, "HostAction": host_action, "Event": event, **parts}
    definitions["Step"] = {"$ref": "#/$defs/LogStep"}  # Generated code may use either name.
    return {
        "$schema": "https://json-schema.org/decision/2020-12/schema",
        "title": "visualeyes-judge engine, version 1",
        "anyOf": [
            {"$ref": f"#/$defs/{name}"} for name in ("Action", "HostAction", "Event", "View", "SavedGame")
        ],
        "$defs": dict(sorted(definitions.items())),
    }
