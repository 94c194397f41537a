"""The `pictures` and `find` commands."""

import json

import pytest

from tests.cli.running import ROOT, run, run_json, written
from visualeyes_judge import documents


def shape(value):
    """The fields of a document and their types, without what the word data decides."""
    if isinstance(value, dict):
        return {name: shape(item) for name, item in value.items()}
    return [shape(item) for item in value[:1]] if isinstance(value, list) else type(value)


def test_pictures_shows_the_grade_and_each_reading():
    assert run("pictures", "carpet", "car", "🐕").stdout.splitlines() == [
        "carpet: obvious (0.98)",
        "  'car' is an obvious reading of the picture 'car'",
        "  'pet' is an obvious reading of the picture 'dog'",
    ]
    assert "cannot be split" in run("pictures", "dog", "car", "dog").stdout


def test_pictures_takes_the_judges_settings(tmp_path):
    assert run_json("pictures", "tree hosue", "tree", "house")["fit"] == "obvious"
    assert run_json("pictures", "tree hosue", "tree", "house", "--strict")["fit"] == "far-fetched"
    own = written(tmp_path, "cat juggles bag\n")
    assert run_json("pictures", "cat juggles bag", "cat", "bag", "--words", own)["fit"] == "obvious"


def test_find_lists_each_phrase_with_its_dice():
    heading, *rows = run("find", "house,", "tree, light bulb").stdout.splitlines()
    assert heading.split() == ["Phrase", "Pictures", "Score"]
    assert any(row.startswith("lighthouse") and "light bulb + house" in row for row in rows)
    assert len(run("find", "house", "tree", "--limit", 2).stdout.splitlines()) == 3
    assert run("find", "xqzzy", "zzyqx").stdout == "No phrase was found in these 2 pictures.\n"


def test_the_json_is_that_of_the_public_calls(judge):
    roll = ["tree", "house"]
    assert run_json("pictures", "tree house", *roll) == documents.pictures(
        judge.check_pictures("tree house", roll)
    )
    assert run_json("find", *roll) == documents.find(roll, judge.find_phrases(roll))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("picture-check-v1.json", ["pictures", "hot dog", "match", "dog"]),
        ("finds-v1.json", ["find", "match", "dog"]),
    ],
)
def test_the_json_has_the_fields_of_the_stored_file(name, arguments):
    stored, fresh = json.loads((ROOT / "tests" / "stored" / name).read_bytes()), run_json(*arguments)
    assert (fresh["format"], fresh["version"]) == (stored["format"], stored["version"])
    assert shape(fresh) == shape(stored)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["pictures", "hot dog", "dog"], 2, "two pictures"),
        (["find"], 2, "two pictures"),
        (["find", "dog", "cat", "--limit", "-1"], 2, "--limit"),
        (["find", "dog", "🐕🐕"], 1, "Give its name in words"),
    ],
)
def test_bad_input_gets_a_message(arguments, status, message):
    assert message in run(*arguments, status=status).stderr


def test_players_text_cannot_steer_the_terminal():
    assert "\x1b" not in run("pictures", "\x1b[2Jhot dog", "\x1b[31mmatch", "dog").stdout
