import json
import re
import signal
import subprocess
import sys

import pytest

from tests.cli.running import COMMAND, run, run_json, written
from visualeyes_judge import Rulings

SHEET = """Game: Eye to Eye
Round 1: Rooms
Ann: couch, lamp, rug
Bo: sofa, lamp, rug
Round 2: Travel
Ann: cab, bus, tram
Bo: taxi, bus, tram
"""


@pytest.fixture
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return written(tmp_path, SHEET)


def saved(path="rulings.json"):
    return [(ruling.kind, sorted(ruling.answers), ruling.category) for ruling in Rulings.load(path)]


def test_answers_change_the_scores_and_are_not_asked_again(sheet):
    assert run_json("score", sheet, "--review", typed="what?\nYes\nn\n")["totals"] == {"Ann": 1, "Bo": 1}
    assert saved() == [("merge", ["couch", "sofa"], None), ("split", ["cab", "taxi"], None)]
    assert "There are no open questions." in run("score", sheet, "--review").stderr
    assert run_json("score", sheet, "--rulings", "rulings.json")["totals"] == {"Ann": 1, "Bo": 1}


def test_a_question_comes_with_its_evidence_and_stakes(sheet):
    asked = run("score", sheet, "--review", typed="q\n").stderr
    for text in ("Round 1: Rooms (2 left)", "Ann wrote 'couch'.", "If yes: Ann -1 block, Bo -1 block."):
        assert text in asked


def test_the_most_consequential_question_comes_first(sheet):
    sheet.write_text(SHEET + "Cy: taxi, bus, tram\n")
    assert "'couch' and 'sofa'" in run("score", sheet, "--review", typed="q\n").stderr
    sheet.write_text(SHEET.replace("Bo: sofa", "Cy: sofa, lamp, rug\nBo: sofa"))
    assert "'cab' and 'taxi'" in run("score", sheet, "--review", typed="q\n").stderr


def test_a_ruling_for_one_category_after_a_skip(sheet):
    run("score", sheet, "--review", "--rulings", "ours.json", typed="s\nyc\n")
    assert saved("ours.json") == [("merge", ["cab", "taxi"], "Travel")]


def test_the_end_of_input_rules_nothing(sheet):
    assert run_json("score", sheet, "--review", typed="")["totals"] == {"Ann": 2, "Bo": 2}
    assert not (sheet.parent / "rulings.json").exists()


def test_a_ruling_on_the_pictures_holds_for_that_roll_alone(sheet):
    rounds = [
        "Pictures: tree, house\nAnn: hot dog\nBo: tree house",
        "Pictures: match, dog\nAnn: hot dog\nBo: ?",
    ]
    sheet.write_text("\n".join(rounds))
    document = run_json("score", sheet, "--review", typed="n\n")
    assert [round_["scores"]["Ann"] for round_ in document["rounds"]] == [0, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_interrupt_keeps_the_rulings_given(sheet):
    with subprocess.Popen(
        [*COMMAND, "score", sheet, "--review"],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background inherits an ignored interrupt.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        print("y", file=process.stdin, flush=True)
        assert any("(1 left)" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Saved 1 ruling" in process.stderr.read()
    assert process.returncode == 130
    assert saved() == [("merge", ["couch", "sofa"], None)]


def test_a_question_comes_with_a_suggestion_that_one_key_takes(sheet):
    done = run("score", sheet, "--review", typed="t\n\n")
    assert re.search(r"Suggestion: yes \(\d+% likely", done.stderr)
    assert saved() == [("merge", ["couch", "sofa"], "Rooms")]


def test_one_key_takes_all_that_remain_and_leaves_what_was_skipped(sheet):
    assert run_json("score", sheet, "--review", typed="\na\n")["totals"] == {"Ann": 1, "Bo": 1}
    assert saved() == [("merge", ["cab", "taxi"], "Travel")]
    assert run_json("score", sheet, "--review", "--rulings", "all.json", typed="a\n")["totals"] == {
        "Ann": 0,
        "Bo": 0,
    }


@pytest.mark.parametrize("match", ["Rex = the dog", "4=5", "THE DOG = 4"])
def test_a_missed_match_is_typed_after_the_questions(sheet, match):
    sheet.write_text("Game: Eye to Eye\nRound 1: Pets\nAnn: Rex, cat, emu\nBo: the dog, cat, fox\n")
    done = run("score", sheet, "--review", "--json", typed=f"Rex\nRex = yak\n4 = rex\n{match}\n\n")
    assert json.loads(done.stdout)["totals"] == {"Ann": 1, "Bo": 1}
    assert saved() == [("merge", ["Rex", "the dog"], "Pets")]
    for said in ("4. Rex (Ann)", "1. cat (2)", "Put one =", "Nobody wrote 'yak'", "one answer twice"):
        assert said in done.stderr


FILMS = "Game: Eye to Eye\nRound 1: Films\nAnn: Alien, Up, 2\nBo: Aliens, up, 2\nCy: Alien, Elf, Big\n"


@pytest.mark.parametrize(
    ("typed", "totals", "rulings"),
    [
        ("part aliens", [0, 1, 2], [("split", ["Alien", "Aliens"], "Films")]),
        ("part aliens\nwiden", [0, 1, 2], [("split", ["Alien", "Aliens"], None)]),
        ("void 1", [1, 1, 3], [("reject", ["Alien"], "Films")]),
        ("void '2'\nvoid elf\nundo", [1, 1, 2], [("reject", ["2"], "Films")]),
        ("void Alien\nrestore aliens", [0, 0, 2], [("accept", ["Alien"], "Films")]),
        ("undo\n?\nlist\npart elf\nvoid 1\nu", [0, 0, 2], []),
    ],
)
def test_groups_are_listed_with_counts_and_parted_or_voided(sheet, typed, totals, rulings):
    sheet.write_text(FILMS)
    done = run("score", sheet, "--review", "--json", typed=f"{typed}\n\n")
    assert "1. Alien (3): Alien x2, Aliens x1" in done.stderr
    assert list(json.loads(done.stdout)["totals"].values()) == totals
    assert saved() == rulings
