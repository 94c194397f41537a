"""The schema and the docs say what the engine does.

Run this file to write the schema again and to print the diagrams.
"""

import json
import re
from pathlib import Path

import jsonschema
import pytest

from visualeyes_judge import engine as e
from visualeyes_judge.engine.state._phases import TRANSITIONS

ROOT = Path(__file__).parents[2]
SCHEMA = ROOT / "docs/engine-schema.json"


def diagram(game):
    lines = ["stateDiagram-v2", "    [*] --> waiting: wait=True", "    [*] --> between"]
    for phase, moves in TRANSITIONS[game].items():
        for event, target in moves.items():
            # The game can also be cut short in any phase, which the page says in words.
            if target != phase and (target != "over" or phase == "between"):
                lines.append(f"    {phase} --> {target}: {event.__name__}")
    return "```mermaid\n" + "\n".join(lines) + "\n```"


def substance(schema):
    """Releases of msgspec differ in how they lay out descriptions and order alternatives."""
    if isinstance(schema, list):
        return sorted(map(substance, schema), key=json.dumps)
    if isinstance(schema, dict):
        return {key: substance(value) for key, value in schema.items() if key != "description"}
    return schema


def test_the_published_schema_is_the_engines():
    current = json.loads(json.dumps(e.json_schema()))
    assert substance(json.loads(SCHEMA.read_text())) == substance(current)


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_logs_events_views_and_actions_fit_the_published_schema(game):
    definitions = json.loads(SCHEMA.read_text())["$defs"]

    def fits(value, name):
        return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": definitions}).is_valid(
            value
        )

    path = ROOT / f"tests/stored/game-{game}-v1.json"
    assert fits(json.loads(path.read_text()), "SavedGame")
    assert all(fits(event.to_dict(), "Event") for event in e.Table.load(path).events())
    table = e.Table(game, ["a", "b", "c"], now=0, seed=1, settings=e.Settings(max_rounds=2))
    bots = e.Bots(table, ["b", "c"], seed=1)
    for _ in range(30):
        bots.tick(bots.due)
        view = table.view("a").to_dict()
        assert fits(view, "View")
        assert all(fits(choice, "Action") for choice in view["choices"])
    bots.play_out()
    assert fits(table.last_round().to_dict(), "RoundSummary")
    assert fits(e.ActionError(e.ErrorCode.LATE, "Too late.").to_dict(), "ActionError")
    assert fits(json.loads((ROOT / "tests/stored/game-v2.json").read_text()), "SavedGame")
    assert not fits(e.EndGame().to_dict(), "Action")
    assert fits(e.EndGame().to_dict(), "HostAction")


def test_pairs_are_written_so_that_code_generators_can_read_them():
    pair = {"type": "array", "minItems": 2, "maxItems": 2, "items": {"type": "integer"}}
    assert pair in e.json_schema()["$defs"]["Claim"]["properties"]["dice"]["anyOf"]
    assert "prefixItems" not in SCHEMA.read_text()


@pytest.mark.parametrize("game", TRANSITIONS)
def test_the_phase_diagrams_are_drawn_from_the_transition_tables(game):
    assert diagram(game) in (ROOT / "docs/hosting.md").read_text()


def test_the_reference_holds_every_public_name_field_and_code():
    page = (ROOT / "docs/engine-reference.md").read_text()
    names = [*e.__all__, *e.ErrorCode, *e.Ending, *e.Phase]
    for name in e.__all__:
        names += getattr(getattr(e, name), "__struct_fields__", ())
    names += [name for kind in (e.Table, e.Bots) for name in vars(kind) if not name.startswith("_")]
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    assert set(names) - documented == set()


if __name__ == "__main__":
    SCHEMA.write_text(json.dumps(e.json_schema(), indent=1) + "\n")
    print(*map(diagram, TRANSITIONS), sep="\n\n")
