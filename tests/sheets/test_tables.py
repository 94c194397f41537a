"""Sheets kept as tables."""

import csv

import pytest

from tests.sheets.shells import (
    LUNCH,
    SHELLS,
    WIDE_HEADER,
    answers_of,
    as_csv,
    as_workbook,
    categories_of,
    columns,
    lists,
    long,
    wide,
)
from visualeyes_judge.sheets import SheetError, parse_sheet

TABLES = {
    "wide": [WIDE_HEADER, *wide()],
    "long": [["player", "answer"], *long()],
    "form": [
        ["Timestamp", "Your name", "Name three things"],
        *(["2026/03/14 8:02", *row] for row in lists()),
    ],
    "columns": [["#", *SHELLS], *([str(n), *row] for n, row in enumerate(columns()[1:], 1))],
}
SAVED = {
    "commas": as_csv,
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "pipes": lambda rows: as_csv(rows, "|"),
    "quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "spaced": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).replace('","', '", "'),
    "declared": lambda rows: "sep=^\n" + as_csv(rows, "^"),
    "fenced": lambda rows: f"```csv\n{as_csv(rows)}```\n",
    "markdown": lambda rows: "".join(
        f"| {' | '.join(row)} |\n" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    ),
    "aligned": lambda rows: "".join("".join(cell.ljust(30) for cell in row) + "\n" for row in rows),
    "titled": lambda rows: as_csv([["Game night, March"], ["Exported by", "Dee"], [], *rows]),
    "gaps": lambda rows: as_csv([row for given in rows for row in (given, [""] * len(given))]),
    "offset": lambda rows: as_csv([[], *(["", *row, ""] for row in rows)]),
    "shouted": lambda rows: as_csv(
        [[cell if cell in SHELLS else cell.upper() + " " for cell in rows[0]], *rows[1:]]
    ),
    "workbook": lambda rows: as_workbook(Sheet1=[["Game night"], [], *rows]),
}


def read(rows, **options):
    return parse_sheet(as_csv(rows), **options)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("saved", SAVED)
def test_every_table_saved_in_every_way(table, saved):
    sheet = parse_sheet(SAVED[saved](TABLES[table]))
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


@pytest.mark.parametrize("table", ["wide", "long", "form"])
def test_columns_in_reverse(table):
    assert answers_of(read(row[::-1] for row in TABLES[table])) == [SHELLS]


@pytest.mark.parametrize(
    "header",
    ["Name,A1,A2,A3", "Team,1,2,3", "Who,First,Second,Third", "playerName,answer_1,answer_2,answer_3",
     "Username,1st guess,2nd guess,3rd guess", "What's your name?,Answer #1,Answer #2,Answer #3",
     "Name (optional),Animal 1,Animal 2,Animal 3", "Player,Answer,Answer,Answer", "Player,Answers,,",
     "Nickname,Answer one,Answer two,Answer three", "Player,Answer A,Answer B,Answer C",
     ",Answer 1,Answer 2,Answer 3",
     "Discord name,Q1,Q2,Q3", "Name,Your first answer,Your second answer,Your third answer",
     "Participant,Shells [1],Shells [2],Shells [3]", "Email address,Word 1,Word 2,Word 3", "Player,Answers"],
)  # fmt: skip
def test_headers_for_one_player_a_row(header):
    sheet = parse_sheet(header + "\n" + as_csv(wide()))
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


@pytest.mark.parametrize(
    "header",
    ["name,response", "User,Text", "player_id,guess", "Author,Content", "Contestant,Phrase", "Player,Answers",
     "Name,Things with a shell", "Player,Animal", "Spieler,Antwort"],
)  # fmt: skip
def test_headers_for_one_answer_a_row(header):
    assert answers_of(parse_sheet(header + "\n" + as_csv(long()))) == [SHELLS]


def test_a_comma_in_one_answer_a_row_is_part_of_the_answer():
    sheet = read(
        [["player", "answer"], ["Ann", "Paris, Texas"], ["Ann", "Rome"], ["Bo", "None"], ["Bo", "NA"]]
    )
    assert answers_of(sheet) == [{"Ann": ["Paris, Texas", "Rome"], "Bo": ["None", "NA"]}]


@pytest.mark.parametrize("separator", [", ", ";", "\n", "\r\n", " / ", ",\n", "\n- "])
def test_several_answers_in_a_cell(separator):
    assert answers_of(read([["Name", "Answer"], *lists(separator=separator)])) == [SHELLS]


def test_a_forms_own_columns_are_not_answers():
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Total points", "1. Your name",
              "2. Name three things with a shell", "Points - Name three things",
              "Did you have fun?"]  # fmt: skip
    rows = [
        [n, "3/14/26 20:01", "3/14/26 20:02", "anonymous", "", 0, *row, 0, "Yes"]
        for n, row in enumerate(lists())
    ]
    sheet = read([header, *rows])
    assert answers_of(sheet) == [SHELLS]
    assert sheet.warnings == (
        "line 1: column 'Did you have fun?' was skipped. If it holds answers, pass "
        "--answer-column 8 --answer-column 10.",
    )


def test_a_surveys_second_header_is_no_player():
    headers = [["StartDate", "Name", "Q1"], ["Start Date", "Name", "List three"], ['{"ImportId":"a"}'] * 3]
    assert answers_of(read([*headers, *(["2026-03-14", *row] for row in lists())])) == [SHELLS]


def test_columns_that_count_the_answers_are_not_answers():
    rows = [[n, name, n % 3, answer, 1, "ok"] for n, (name, answer) in enumerate(long())]
    sheet = read([["", "player", "Answer #", "answer", "Score", "Notes"], *rows])
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


def both(shape):
    return [(1, "Shells", row) for row in shape(SHELLS)] + [(2, "Lunch", row) for row in shape(LUNCH)]


def beside(shape):
    return [[*first, *second[1:]] for first, second in zip(shape(SHELLS), shape(LUNCH), strict=True)]


TWO_ROUNDS = {
    "round and category": [["Round", "Category", *WIDE_HEADER], *([n, c, *row] for n, c, row in both(wide))],
    "category alone": [["player", "answer", "prompt"], *([*row, c] for _, c, row in both(long))],
    "sorted by player": [
        ["player", "answer", "round"],
        *sorted(([*row, f"Round {n}: {c}"] for n, c, row in both(long)), key=lambda row: row[0]),
    ],
    "merged cells": [
        ["Round", "Category", *WIDE_HEADER],
        *([n, c, *row] if row[0] == "Ann" else ["", "", *row] for n, c, row in both(wide)),
    ],
    "heading rows": [WIDE_HEADER, ["Round 1: Shells"], *wide(), ["Round 2", "Lunch"], *wide(LUNCH)],
    "stacked": [
        ["Category:", "Shells"],
        WIDE_HEADER,
        *wide(),
        [],
        ["Category:", "Lunch"],
        WIDE_HEADER,
        *wide(LUNCH),
    ],
    "stacked under titles": [["Shells"], WIDE_HEADER, *wide(), [], ["Lunch"], WIDE_HEADER, *wide(LUNCH)],
    "a question a column": [["Name", "Shells", "Lunch"], *beside(lists)],
    "a round a column": [["Name", "Round 1: Shells", "Round 2 - Lunch"], *beside(lists)],
    "numbered columns": [
        ["Name", *(f"{c} {n}" for c in ("Shells", "Lunch") for n in (1, 2, 3))],
        *beside(wide),
    ],
    "two header rows": [["", "Shells", "", "", "Lunch"], [*WIDE_HEADER, *WIDE_HEADER[1:]], *beside(wide)],
    "a player a column": [
        ["Category", *SHELLS],
        *(["Shells", *row] for row in columns()[1:]),
        *(["Lunch", *row] for row in columns(LUNCH)[1:]),
    ],
    "a list a cell": [
        ["", *SHELLS],
        ["Round 1: Shells", *(cell for _, cell in lists())],
        ["Round 2: Lunch", *(cell for _, cell in lists(LUNCH))],
    ],
}


@pytest.mark.parametrize("table", TWO_ROUNDS)
def test_rounds_in_a_table(table):
    sheet = read(TWO_ROUNDS[table])
    assert answers_of(sheet) == [SHELLS, LUNCH]
    assert categories_of(sheet) == ["Shells", "Lunch"]


def test_round_numbers_match_however_they_are_written():
    sheet = parse_sheet("round,player,answer\n1,Ann,cat\n1.0,Bo,dog\nR2,Ann,ant\n02,Bo,bee\n")
    assert answers_of(sheet) == [{"Ann": ["cat"], "Bo": ["dog"]}, {"Ann": ["ant"], "Bo": ["bee"]}]


def test_game_and_pictures_columns():
    sheet = parse_sheet(
        'game,round,pictures,player,answer\nVisualEyes,1,"dog, sun",Ann,hot dog\n,,,Bo,sun dog\n'
    )
    assert (sheet.game, [round_.pictures for round_ in sheet.rounds]) == ("visualeyes", [("dog", "sun")])


def test_a_header_repeated_at_a_page_break_starts_no_round():
    sheet = read([WIDE_HEADER, *wide()[:2], WIDE_HEADER, *wide()[2:]])
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


def test_a_name_written_once_covers_the_rows_under_it():
    rows = [[name if answer == SHELLS[name][0] else "", answer] for name, answer in long()]
    assert answers_of(read([["Player", "Answer"], *rows])) == [SHELLS]


def test_players_who_share_a_name_are_told_apart():
    by_surname = parse_sheet("First name,Last name,Answer\nAnn,Lee,cat\nAnn,Fox,dog\n")
    by_id = parse_sheet("user id,name,answer\n7,Ann,cat\n8,Ann,dog\n9,Bo,ant\n7,Ann,bee\n")
    assert (by_surname.players, by_id.players) == (("Ann Lee", "Ann Fox"), ("Ann (7)", "Ann (8)", "Bo"))


def test_names_across_the_top_are_read_with_a_warning():
    sheet = read(columns())
    assert answers_of(sheet) == [SHELLS]
    assert "were read as players, one a column" in sheet.warnings[0]


def test_a_table_turned_on_its_side():
    sheet = read(zip(WIDE_HEADER, *wide(), strict=True))
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


@pytest.mark.parametrize(
    ("rows", "layout"), [(wide(), "player-rows"), (lists(), "player-rows"), (long(), "answer-rows")]
)
def test_a_table_with_no_header_needs_its_layout(rows, layout):
    with pytest.raises(SheetError, match=r"line 1: this table has no header.*--layout"):
        read(rows)
    sheet = read(rows, layout=layout)
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


def test_columns_with_nothing_in_common_need_their_layout():
    rows = [["Ann", "Bo"], ["cat", "dog"], ["ant", "bee"]]
    with pytest.raises(SheetError, match="--layout"):
        read(rows)
    assert answers_of(read(rows, layout="player-columns")) == [{"Ann": ["cat", "ant"], "Bo": ["dog", "bee"]}]


def test_unknown_columns_need_the_layout():
    rows = [["Name", "Sea", "Land", "Other"], *wide()]
    with pytest.raises(SheetError, match=r"'Sea', 'Land' and 'Other'.*--layout player-rows"):
        read(rows)
    assert answers_of(read(rows, layout="player-rows")) == [SHELLS]


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("Ann,cat,dog\nann,ant,bee\n", "line 3: 'Ann' is already in this round, at line 2"),
        ("Ann,cat,dog\nBo;ant;bee\n", "line 3: 'Bo;ant;bee' was not understood"),
        ("Ann,cat,dog\nTotal,1,1\n", "line 3: 'Total, 1, 1' was not understood"),
        ("Ann,cat,dog\n,ant,bee\n", "line 3: there is no name"),
        ("Ann,cat,dog\nBo,,\n", "line 3: 'Bo' was read as a player with no answers"),
        ("Ann,cat,dog\nBo,ant,bee,cow\n", "line 3: 'cow' stands under no heading"),
        ('Ann,cat,dog\nBo,"ant, bee, cow",\n', "line 3: 'ant, bee, cow' was read as one answer"),
        ('Ann,"cat,dog\nBo,ant",bee\n', "line 2: a quoted cell seems to hold rows"),
        ("Ann,cat,dog\n\nBo,#NAME?,bee\n", "line 4: #NAME? is a spreadsheet's error"),
        ("Ann,cat,dog\nBo,ant,bee\nCy,co", "line 4: the last line is short"),
    ],
)
def test_warnings_name_the_line(rows, warning):
    sheet = parse_sheet("Player,Answer 1,Answer 2\n" + rows)
    assert [found[: len(warning)] for found in sheet.warnings] == [warning]


def test_lines_are_counted_through_cells_of_several_lines():
    sheet = parse_sheet('Name,Answers\nAnn,"cat\ndog\nfox"\nBo,"ant\nbee"\nAnn,"cow, hen"\n')
    assert sheet.warnings[0].startswith("line 7: 'Ann' is already in this round, at line 2")


def test_quotes_typed_inside_a_cell():
    sheet = parse_sheet('player,answer\nAnn,"big" box\nAnn,12" single\nBo,="007"\nBo,\'=1+1\n')
    assert answers_of(sheet) == [{"Ann": ["big box", '12" single'], "Bo": ["007", "=1+1"]}]


def test_a_long_table_is_read_across_batches():
    sheet = read([["player", "answer"], *([f"P{row % 700}", f"word{row}"] for row in range(2100))])
    (round_,) = sheet.rounds
    assert round_.answers["P699"] == ["word699", "word1399", "word2099"]
    assert (len(sheet.players), round_.place(2099)) == (700, "line 2101")


def test_a_remark_with_a_comma_is_no_round():
    sheet = read([["Name", "Name three things", "City"], *([*row, "Paris, Texas"] for row in lists())])
    assert answers_of(sheet) == [SHELLS]
    assert "column 'City' was skipped" in sheet.warnings[0]


def test_questions_that_may_follow_on_make_one_round():
    rows = [["Name", "Name something with a shell", "Name another", "And one more"], *wide()]
    assert answers_of(read(rows)) == answers_of(read(rows, layout="player-rows")) == [SHELLS]


def test_a_name_is_preferred_to_an_address():
    rows = [[f"{seat}@example.org", *row] for seat, row in enumerate(wide())]
    assert answers_of(read([["Username", *WIDE_HEADER], *rows])) == [SHELLS]


def test_stacked_tables_of_one_column_a_player():
    sheet = read([["Round 1"], *columns(), [], ["Round 2"], *columns(LUNCH)])
    assert answers_of(sheet) == [SHELLS, LUNCH]


def test_a_lone_list_among_single_answers_is_reported():
    (warning,) = parse_sheet('Player,Answer\nAnn,cat\nBo,dog\nCy,"cat, dog"\n').warnings
    assert warning.startswith("line 4: 'cat, dog' was read as one answer")


def test_a_column_of_remarks_is_no_player():
    sheet = read([*row, remark] for row, remark in zip(columns(), ["Remarks", "late", "", ""], strict=True))
    assert answers_of(sheet) == [SHELLS]
    assert "line 1: column 'Remarks' was not read as a player's." in sheet.warnings
