import datetime
import io
import zipfile

import openpyxl
import pytest

from tests.sheets.shells import (
    LUNCH,
    SHELLS,
    WIDE_HEADER,
    answers_of,
    as_workbook,
    categories_of,
    columns,
    lines,
    wide,
)
from visualeyes_judge.sheets import SheetError, parse_sheet
from visualeyes_judge.sheets.formats import _workbook

TABLE = [WIDE_HEADER, *wide()]


def edited(change):
    workbook = openpyxl.load_workbook(io.BytesIO(as_workbook(Sheet1=TABLE)))
    change(workbook)
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()


def test_numbers_and_dates_come_back_as_text():
    rows = [[7, 1984, 3.14, True], ["Bo", datetime.datetime(2026, 7, 11), datetime.time(9, 30), 0]]
    sheet = parse_sheet(as_workbook(Sheet1=[[], WIDE_HEADER, *rows]))
    assert answers_of(sheet) == [{"7": ["1984", "3.14", "TRUE"], "Bo": ["2026-07-11", "9:30", "0"]}]
    assert [warning[:19] for warning in sheet.warnings] == ["row 4: '2026-07-11'"]


def test_an_answer_taken_for_a_formula_is_reported():
    sheet = parse_sheet(as_workbook(Sheet1=[WIDE_HEADER, ["Ann", "cat", "=dog", "#NAME?"]]))
    assert answers_of(sheet) == [{"Ann": ["cat"]}]
    assert [warning[:8] for warning in sheet.warnings] == ["cell C2:", "row 2: #"]


def test_each_worksheet_of_answers_is_a_round():
    scores = [["Player", "Total"], ["Ann", 3]]
    sheet = parse_sheet(as_workbook(Notes=[["Hello"]], Shells=TABLE, Round_2=columns(LUNCH), Scores=scores))
    assert (answers_of(sheet), categories_of(sheet)) == ([SHELLS, LUNCH], ["Shells", None])
    skipped = [warning for warning in sheet.warnings if "skipped" in warning]
    assert [warning.split("'")[1] for warning in skipped] == ["Notes", "Scores"]


def test_a_hidden_worksheet_is_left_out():
    def hide_a_copy(workbook):
        workbook.copy_worksheet(workbook.active).sheet_state = "hidden"

    assert answers_of(parse_sheet(edited(hide_a_copy))) == [SHELLS]


@pytest.mark.parametrize("mark", [None, ": "])
def test_lines_pasted_into_a_worksheet(mark):
    rows = [
        [line.split(mark)[0] + ":", line.split(mark)[1]] if mark else [line] for line in lines().splitlines()
    ]
    assert answers_of(parse_sheet(as_workbook(Sheet1=rows))) == [SHELLS]


def test_a_stray_cell_in_the_far_corner_is_skipped():
    sheet = parse_sheet(edited(lambda workbook: workbook.active.cell(100_000, 16_000, "x")))
    assert answers_of(sheet) == [SHELLS]
    assert "row 100000: 'x' (not understood)" in map(str, sheet.reading.skipped)


def test_a_styled_cell_and_a_large_hidden_worksheet_cost_nothing():
    def add_both(workbook):
        workbook.active.cell(100_000, 16_000).number_format = "0%"
        hidden = workbook.create_sheet("Old")
        hidden.sheet_state = "hidden"
        hidden.cell(1, 1, "x"), hidden.cell(1_000_000, 16_000, "x")

    sheet = parse_sheet(edited(add_both))
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())
    assert [skipped.text for skipped in sheet.reading.skipped] == ["Old"]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [(0.15, "0%", "15%"), (0.125, "0.0%", "12.5%"), (5, '"$"#,##0', "$5"), (4.5, "[$£-809]0.00", "£4.50"),
     (0.5, "# ?/?", "1/2"), (1.75, "# ??/??", "1 3/4"), (1000000, "#,##0", "1,000,000"), (7, "000", "007"),
     (datetime.datetime(2026, 1, 2), "m/d", "1/2"), (5, "[$-409]General", "5"), ("#SPILL!", "General", "")],
)  # fmt: skip
def test_a_cell_is_read_as_it_is_shown(value, style, shown):
    def change(workbook):
        workbook.active.cell(2, 2, value).number_format = style

    assert parse_sheet(edited(change)).rounds[0].answers["Ann"][0] == shown


def test_a_workbook_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(_workbook, "MAX_UNPACKED", 2**20)
    data = io.BytesIO(as_workbook(Sheet1=TABLE))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 2**20)
    with pytest.raises(SheetError, match="unpacks to more than 1 MB"):
        parse_sheet(data.getvalue())


def test_unusable_workbooks():
    document = io.BytesIO()
    with zipfile.ZipFile(document, "w") as archive:
        archive.writestr("word/document.xml", "<p/>")
    for data, cause in [
        (as_workbook(Sheet1=TABLE)[:-300], "damaged or cut short"),
        (as_workbook(Sheet1=[]), "empty"),
        (document.getvalue(), r"not an \.xlsx workbook"),
    ]:
        with pytest.raises(SheetError, match=cause):
            parse_sheet(data)
