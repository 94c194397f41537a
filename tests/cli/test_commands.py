"""`compare`, `usage`, and the flags that the commands promise."""

import json
from importlib.metadata import version

import click
import pytest

from tests.cli.running import ROOT, run, run_json, written
from visualeyes_judge import Rulings
from visualeyes_judge.cli import main

FLAGS = {
    "score": "--game --category --layout --player-column --answer-column --separator --skip-line --keep-line "
    "--same-player --encoding --rulings --review --strict --words --follow-suggestions "
    "--min-shared --answers-each --rank-by --json --output -o",
    "compare": "--game --rulings --category --strict --words --json",
    "usage": "--strict --words --json",
}


def stored(name):
    return json.loads((ROOT / "tests" / "stored" / name).read_text("utf-8"))


@pytest.mark.parametrize("name", FLAGS)
def test_flags_are_kept_and_documented(name):
    options = [p for p in main.get_command(click.Context(main), name).params if isinstance(p, click.Option)]
    flags = [flag for option in options for flag in option.opts]
    assert flags == FLAGS[name].split()
    assert all(f"`{flag}" in (ROOT / "docs" / "cli.md").read_text("utf-8") for flag in flags)


def test_version():
    assert run("--version").stdout == f"visualeyes-judge {version('visualeyes-judge')}\n"


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [
        (["girafe", "giraffes"], "same"),
        (["couch", "sofa"], "ask"),
        (["cat", "dog"], "different"),
        (["girafe", "giraffes", "--strict"], "different"),
    ],
)
def test_compare(arguments, verdict):
    document = run_json("compare", *arguments)
    assert document["verdict"] == verdict
    assert run("compare", *arguments).stdout == f"{verdict}: {document['reason']}\n"


def test_compare_by_a_games_rules():
    chores = ("compare", "mow lawn", "mowing the lawn", "--category", "Chores")
    assert run_json(*chores)["verdict"] != "same"
    assert run_json(*chores, "--game", "eye-to-eye")["verdict"] == "same"
    asked = ("compare", "couch", "sofa", "--game", "eye-to-eye")
    document = run_json(*asked)
    assert (document["suggestion"], document["likelihood"] > 0.5) == (True, True)
    assert "Suggestion: yes" in run(*asked).stdout


def test_compare_applies_rulings(tmp_path):
    rulings = Rulings()
    rulings.merge("cat", "dog", category="Pets")
    rulings.save(tmp_path / "r.json")
    assert (
        run("compare", "cats", "dog", "--rulings", tmp_path / "r.json", "--category", "pets").stdout[:4]
        == "same"
    )


def test_an_answer_that_is_too_long_gets_one_line():
    error = run("compare", "a" * 201, "b", status=1).stderr
    assert "200" in error
    assert error.count("\n") == 1


def test_usage_prints_verdicts_and_evidence():
    common, uncommon = run_json("usage", "hot dog", "dog moon")["phrases"]
    assert (common["verdict"], uncommon["verdict"]) == ("common", "uncommon")
    printed = " ".join(run("usage", "hot dog", "dog moon").stdout.split())
    assert printed.startswith(f"hot dog: common ({common['score']:.2f}) {common['evidence'][0]}")


def test_a_communitys_phrase_is_common(tmp_path):
    words = written(tmp_path, "Dog Moon\n")
    assert run_json("usage", "dog moon", "--words", words)["phrases"][0]["verdict"] == "common"


def test_json_has_the_fields_of_the_stored_files():
    comparison, usage = run_json("compare", "girafe", "giraffes"), run_json("usage", "hot dog")
    added = {"likelihood": None, "suggestion": None}
    assert comparison | {"reason": ""} == stored("comparison-v1.json") | added | {"reason": ""}
    assert usage | {"phrases": []} == stored("usage-v1.json") | {"phrases": []}
    assert usage["phrases"][0].keys() == stored("usage-v1.json")["phrases"][0].keys()
