"""The JSON Schema of everything that goes in or comes out."""

from typing import Any

import msgspec

from visualeyes_judge.engine._actions import Action, HostAction
from visualeyes_judge.engine._events import Event
from visualeyes_judge.engine._log import SavedGame
from visualeyes_judge.engine._view import View


def json_schema() -> dict[str, Any]:
    """One JSON Schema, whose `$defs` include `Action`, `HostAction`, `Event`, `View` and `SavedGame`."""
    (action, host_action, event, *_), parts = msgspec.json.schema_components(
        [Action, HostAction, Event, View, SavedGame], ref_template="#/$defs/{name}"
    )
    definitions = {"Action": action, "HostAction": host_action, "Event": event, **parts}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "visualeyes-judge engine, version 1",
        "anyOf": [
            {"$ref": f"#/$defs/{name}"} for name in ("Action", "HostAction", "Event", "View", "SavedGame")
        ],
        "$defs": dict(sorted(definitions.items())),
    }
