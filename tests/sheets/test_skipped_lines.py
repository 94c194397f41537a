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
