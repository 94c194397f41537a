"""The host can name any line to be left out."""

import json

import pytest

from tests.sheets.shells import (
    SHELLS,
    WIDE_HEADER,
    answers_of,
    as_csv,
    as_workbook,
    blocks,
    lines,
    lists,
    wide,
)
from visualeyes_judge.sheets import SheetError, parse_sheet

EVE = {"Eve": ["egg", "crab", "clam"]} | SHELLS
WORKSHEET = [WIDE_HEADER, *wide(EVE)]


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (lines(answers=EVE), 1),
        (blocks(item="{answer}\n").replace("snails\n", "snails\nso slow\n"), 4),
        (lines("[20:0{number}] {name}: {answers}\n", answers=EVE), 1),
        (lines("[20:0{number}] {name}: {answers}\n").replace("Bo: ", "Bo: egg, clam, nut\n"), 2),
        (lines("{name} — 8:0{number} PM\n{answers}\n", answers=EVE), 1),
        (lines("{name} — 8:0{number} PM\n{answers}\n", answers=EVE), 2),
        (as_csv([["Name", "Answers"], *lists(EVE, "\n")]), 2),
        (as_workbook(Sheet1=WORKSHEET), 2),
        (json.dumps(EVE), 1),
    ],
    ids=range(9),
)
def test_a_line_is_skipped_as_asked(content, line):
    sheet = parse_sheet(content, skip_lines=[line])
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())
    assert [skipped.reason for skipped in sheet.reading.skipped] == ["as you asked"]


def test_a_number_that_names_no_line_gets_a_warning():
    assert parse_sheet(lines(), skip_lines=[9]).warnings[0].startswith("line 9: this line gives no answers")


def test_a_number_cannot_name_a_row_of_several_worksheets():
    with pytest.raises(SheetError, match="Delete the row"):
        parse_sheet(as_workbook(Pets=WORKSHEET, Fruit=WORKSHEET), skip_lines=[2])


@pytest.mark.parametrize(
    ("sheet", "line", "name", "answers"),
    [
        ("Ann: cat, dog\nBo: cat, emu\nTotal: cat, yak", 3, "Total", ["cat", "yak"]),
        ("Ann: cat, dog\nTime: cat, emu", 2, "Time", ["cat", "emu"]),
        ("Player,Answer 1,Answer 2\nAnn,cat,dog\nBo,cat,emu\nWinner,cat,yak", 4, "Winner", ["cat", "yak"]),
        ("Ann: cat, dog, emu\nBo: cat, dog, yak\nAnn: ant, bee, cow", 1, "Ann", ["cat", "dog", "emu"]),
        ("[20:00] Ann: cat, dog, emu\n[20:01] Bo: cat, dog\n[20:02] Bo: lol", 3, "Bo", ["cat", "dog", "lol"]),
        (
            "[20:00] Ann: cat, dog, emu\n[20:01] Bo: ant, bee, cow\n[20:02] Bo: cat, dog, yak",
            2,
            "Bo",
            ["ant", "bee", "cow"],
        ),
    ],
)
def test_a_line_that_the_reader_skips_can_be_kept(sheet, line, name, answers):
    assert parse_sheet(sheet).rounds[0].answers.get(name) != answers
    assert parse_sheet(sheet, keep_lines=[line]).rounds[0].answers[name] == answers


def test_a_kept_line_with_no_answers_is_named():
    warnings = parse_sheet("Round 1: Pets\nAnn: cat, dog\nBo: cat, emu", keep_lines=[1, 9, 10**30]).warnings
    assert [warning.split(":")[0] for warning in warnings] == ["line 1", "line 9", f"line {10**30}"]


def test_players_columns_can_be_picked():
    sheet = "#,Ann,Bo,Test\n1,cat,cat,asdf\n2,dog,emu,asdf"
    assert parse_sheet(sheet, layout="player-columns", answer_columns=[2, "Bo"]).players == ("Ann", "Bo")


def test_an_empty_answer_on_a_form_is_no_cause_for_a_warning():
    form = "Name,A pet?,A fruit?\nAnn,cat,fig\nBo,,fig\nCy,,"
    assert parse_sheet(form, answers_each=1).warnings == (
        "line 4: 'Cy' was read as a player with no answers.",
    )
