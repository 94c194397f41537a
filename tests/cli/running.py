"""Run the command as a user would."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from visualeyes_judge.cli import main

ROOT = Path(__file__).parents[2]
SHEETS = ROOT / "corpora" / "sheets"
NIGHT = SHEETS / "game-night.txt"
COMMAND = [sys.executable, "-m", "visualeyes_judge"]


def run(*arguments, typed=None, status=0, **environment):
    result = CliRunner(env={"COLUMNS": "80", **environment}).invoke(
        main, list(map(str, arguments)), input=typed, catch_exceptions=False
    )
    assert result.exit_code == status, result.output
    return result


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)


def run_process(*arguments, environment=(), **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, env=os.environ | dict(environment), **options
    )


def written(folder, text, name="sheet.txt"):
    (folder / name).write_text(text, "utf-8")
    return folder / name
