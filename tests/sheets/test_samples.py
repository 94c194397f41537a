"""The sample chats and forms in `corpora/sheets/`, checked player by player."""

import json
import re
from pathlib import Path

import pytest

from tests.sheets.shells import answers_of, rounds
from visualeyes_judge.sheets import read_sheet, score_sheet

SAMPLES = Path(__file__).parents[2] / "corpora" / "sheets"
TOTALS = json.loads((SAMPLES / "chats-and-forms" / "expected.json").read_text("utf-8"))
PETS = "Ann cat|dog|fish; Bo cat|dog|hamster; Cy fish|hamster|snake"
ONE_EACH = ("Ann apple; Bo apples; Cy fig", "Ann red; Bo Red; Cy blue", "Ann poker; Bo poker; Cy snap")

# A model wrote these, and each folder's truth.json, without sight of the reader.
TRUTH = {
    f"{path.parent.name}/{name}": truth
    for path in sorted(SAMPLES.glob("model-written/*/truth.json"))
    for name, truth in json.loads(path.read_text("utf-8")).items()
}
# The sheets that are misread, with the lines that cause it.
MISREAD = {
    "first/teams chat.txt": [43],  # A player's goodbye has three parts, in a round that they did not answer.
    "first/whatsapp web paste.txt": [6],  # A garbled line.
    "first/imessage export.txt": [13, 16, 52],  # Two garbled lines, and a list with full stops.
}


@pytest.mark.parametrize("name", TOTALS)
def test_a_chat_or_form_gives_its_answers_and_totals(name):
    case = TOTALS[name]
    each = 1 if case.get("flags") == ["--answers-each", "1"] else None
    sheet = read_sheet(SAMPLES / "chats-and-forms" / name, answers_each=each)
    pets = PETS.replace("fish|hamster|snake", "fish||hamster") if name.startswith("empty") else PETS
    assert answers_of(sheet) == (rounds(*ONE_EACH) if each else rounds(pets))
    assert score_sheet(sheet, game=case["game"], answers_each=each).totals == case["totals"]


def written(round_):
    """Who wrote what. A name is taken without invisible marks, or the label that tells namesakes apart."""
    return sorted(
        (re.sub(r"[\s\u202a\u202c]|\((?:\S+@\S+|2)\)$", "", name), list(filter(None, answers)))
        for name, answers in round_.items()
        if any(answers)
    )


@pytest.mark.parametrize("name", TRUTH)
def test_a_model_written_sheet_is_right_or_a_warning_names_the_line(name):
    truth = TRUTH[name]
    sheet = read_sheet(SAMPLES / "model-written" / name, answers_each=truth["answers_each"])
    if name in MISREAD:
        assert {f"line {line}" for line in MISREAD[name]} <= {own.split(":")[0] for own in sheet.warnings}
    else:
        assert list(map(written, answers_of(sheet))) == list(map(written, truth["rounds"]))


def test_the_figures_count_every_model_written_sheet():
    assert (len(TRUTH), len(TRUTH.keys() - MISREAD.keys())) == (60, 57)
