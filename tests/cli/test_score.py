import json
import os
import subprocess
import sys

import pytest

from tests.cli.running import COMMAND, NIGHT, ROOT, SHEETS, run, run_json, run_process, written
from visualeyes_judge import Rulings

NIGHT_TOTALS = {"Ann": 1, "Bo": 1, "Cy": 0, "Dee": 2}


def totals(*arguments, **options):
    return run_json("score", *arguments, **options)["totals"]


def test_json_has_the_fields_of_the_stored_file():
    stored = json.loads((ROOT / "tests" / "stored" / "scores-v1.json").read_text("utf-8"))

    def holds(new, old):
        """Fields may be added, and none may go or change its type."""
        if isinstance(old, dict):
            return all(key in new and holds(new[key], item) for key, item in old.items())
        if isinstance(old, list):
            return all(holds(item, own) for item, own in zip(new, old, strict=False)) and bool(new) == bool(
                old
            )
        return type(new) is type(old)

    document = run_json("score", NIGHT)
    assert holds(document, stored)
    assert (document["format"], document["version"]) == (stored["format"], stored["version"])
    assert document["totals"] == stored["totals"] == NIGHT_TOTALS


def test_standard_input():
    assert totals("-", typed=NIGHT.read_text("utf-8").encode("utf-16")) == NIGHT_TOTALS


def test_the_game_is_needed_from_the_sheet_or_the_flag():
    assert "Pass --game" in run("score", SHEETS / "slow-play.txt", status=1).stderr
    assert totals(SHEETS / "slow-play.txt", "--game", "VisualEyes") == {"Ann": 4, "Bo": 2, "Cy": 3}


def test_warnings_go_to_standard_error_and_into_the_json():
    result = run("score", SHEETS / "two-rounds.txt", "--json")
    (warning,) = json.loads(result.stdout)["warnings"]
    assert result.stderr == f"Warning: {warning}\n"


def test_strict_forgives_no_typo():
    assert totals(NIGHT, "--strict") == NIGHT_TOTALS | {"Cy": 1, "Dee": 3}


def test_a_communitys_word_is_no_typo(tmp_path):
    words = written(tmp_path, "\ufeffCurtians\r\n\r\n", "words.txt")
    assert totals(NIGHT, "--words", words) == NIGHT_TOTALS | {"Cy": 1, "Dee": 3}


def test_min_shared():
    assert set(totals(NIGHT, "--min-shared", 3).values()) == {3}


def test_follow_suggestions(tmp_path):
    sheet = written(tmp_path, "Game: VisualEyes\nAnn: tree house, dog moon\nBo: hot dog")
    assert (totals(sheet)["Ann"], totals(sheet, "--follow-suggestions")["Ann"]) == (2, 1)


def test_category_picks_the_rulings(tmp_path):
    rulings = Rulings()
    rulings.merge("couch", "sofa", category="Furniture")
    rulings.save(tmp_path / "rulings.json")
    arguments = [
        written(tmp_path, "Ann: couch\nBo: sofa"),
        "--game",
        "visualeyes",
        "--rulings",
        tmp_path / "rulings.json",
    ]
    assert (totals(*arguments)["Ann"], totals(*arguments, "--category", "furniture")["Ann"]) == (1, 0)


def test_flags_that_name_columns_a_separator_and_an_encoding(tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_bytes("Кто,Город,Звери\nАня,Омск,кот+пёс\nБоря,Тверь,кот\n".encode("cp1251"))
    flags = ["--game", "visualeyes", "--encoding", "cp1251", "--separator", "+", "--player-column", "кто"]
    assert totals(sheet, *flags, "--answer-column", 3) == {"Аня": 1, "Боря": 0}
    assert "no column '9'" in run("score", sheet, *flags, "--answer-column", 9, status=1).stderr


def test_a_question_carries_the_rulings_that_settle_it():
    [question] = run_json("score", NIGHT)["rounds"][0]["questions"]
    assert question["rulings"] == {"yes": {"merge": ["couch", "Sofa"]}, "no": {"split": ["couch", "Sofa"]}}


def test_layout(tmp_path):
    arguments = [written(tmp_path, "Ann,cat,dog\nBo,cats,fox\n"), "--game", "visualeyes"]
    assert "--layout" in run("score", *arguments, status=1).stderr
    assert totals(*arguments, "--layout", "player-rows") == {"Ann": 1, "Bo": 1}


@pytest.mark.parametrize(
    "arguments",
    [["missing.txt"], [SHEETS], [NIGHT, "--rulings", "missing.json"], [NIGHT, "--words", "missing.txt"],
     [NIGHT, "--rulings", SHEETS / "shells.json"], [NIGHT, "--output", "missing/report.csv"]],
)  # fmt: skip
def test_an_unusable_file_gets_one_line(arguments):
    result = run("score", *arguments, status=1)
    assert result.stdout == ""
    assert result.stderr.startswith(f"Error: {arguments[-1]}")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("flags", [["--output"], ["--review", "--rulings"]])
@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_the_sheet_is_never_overwritten(tmp_path, flags, link):
    text = "Game,Eye to Eye\nplayer,answer\nAnn,couch\nBo,sofa\n"
    sheet = target = written(tmp_path, text, "sheet.csv")
    if link:
        link(sheet, target := tmp_path / "other.csv")
    assert "would overwrite it" in run("score", sheet, *flags, target, typed="y\n", status=1).stderr
    assert sheet.read_text() == text


def test_a_sheet_on_standard_input_is_never_overwritten(tmp_path):
    sheet = written(tmp_path, NIGHT.read_text("utf-8"), "sheet.csv")
    with sheet.open() as file:
        assert b"would overwrite it" in run_process("score", "-", "--output", sheet, stdin=file).stderr
    assert sheet.read_bytes() == NIGHT.read_bytes()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(flags):
    reader, writer = os.pipe()
    os.close(reader)
    process = subprocess.run([*COMMAND, "score", NIGHT, *flags], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert process.stderr == b""


def test_an_ascii_terminal(tmp_path):
    sheet = written(tmp_path, "Game: Eye to Eye\nZoë: 猫, cat\nBo: 猫, dog\n")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    process = run_process("score", sheet, environment=ascii_only)
    assert (process.returncode, process.stderr) == (0, b"")
    assert "Zo\\xeb  \\u732b  shared" in process.stdout.decode("ascii")


@pytest.mark.parametrize(("flags", "unused"), [([], "msgspec"), (["--json"], "rich")])
def test_scoring_a_small_sheet_loads_no_more_than_it_needs(flags, unused):
    heavy = ["jinja2", "openpyxl", unused, "visualeyes_judge.engine"]
    script = (
        "import sys; from visualeyes_judge.cli import main;"
        f"main(['score', {str(NIGHT)!r}, *{flags}], standalone_mode=False);"
        f"sys.exit(', '.join(name for name in {heavy} if name in sys.modules) or 0)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""


def test_a_roll_of_named_pictures_loads_no_unicode_patterns():
    sheet = NIGHT.with_name("slow-play-roll.txt")
    script = (
        "import sys; from visualeyes_judge.cli import main;"
        f"main(['score', {str(sheet)!r}], standalone_mode=False);"
        "sys.exit('regex' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
