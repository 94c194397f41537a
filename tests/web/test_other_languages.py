"""The docs' JavaScript client runs, and TypeScript made from the schema takes real actions."""

import doctest
import json
import re
import subprocess
from pathlib import Path

from tests.web.serving import PATIENCE, node, node_tool
from visualeyes_judge import engine

PAGE = Path(__file__).parents[2] / "docs/http-api.md"

USES = """
import type { Action, Claim, View } from "./engine";

export const claim: Claim = { type: "Claim", text: "tree house", dice: [3, 7] };
export const actions: Action[] = [claim, { type: "Claim", text: "hot dog" }];
export const firstDie = (view: View): number => view.claims[0].dice[0];

// @ts-expect-error: a claim has two dice.
export const three: Claim = { type: "Claim", text: "tree house", dice: [1, 2, 3] };
// @ts-expect-error: dice are numbers.
export const named: Claim = { type: "Claim", text: "tree house", dice: ["tree", "house"] };
"""


def run_node(folder, *arguments):
    done = subprocess.run(
        [node(), *arguments], cwd=folder, capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_javascript_client_scores_a_sheet_and_plays_a_game(server, tmp_path):
    files = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGE.read_text("utf-8"), re.M | re.S))
    for name, code in files.items():
        (tmp_path / name).write_text(code, "utf-8")
    has_sockets = run_node(tmp_path, "-p", "typeof WebSocket") == "function\n"
    output = run_node(
        tmp_path, *([] if has_sockets else ["--experimental-websocket"]), "example.mjs", server.url
    )
    assert doctest.OutputChecker().check_output(files["example.txt"], output, doctest.ELLIPSIS), output


def test_typescript_from_the_engines_schema_compiles_a_claim_with_dice(tmp_path):
    (tmp_path / "schema.json").write_text(json.dumps(engine.json_schema()))
    (tmp_path / "uses.ts").write_text(USES)
    run_node(tmp_path, node_tool(".bin/json2ts"), "schema.json", "engine.d.ts")
    assert "never[]" not in (tmp_path / "engine.d.ts").read_text("utf-8")
    run_node(tmp_path, node_tool(".bin/tsc"), "--strict", "--noEmit", "--lib", "es2020", "uses.ts")
