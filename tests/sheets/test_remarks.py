"""What a host writes on a sheet besides the answers."""

import pytest

from tests.sheets.shells import answers_of, categories_of
from visualeyes_judge.sheets import parse_sheet, score_sheet

PETS = {"Ann": ["cat", "dog"], "Bo": ["cat", "emu"]}
REDS = {"Ann": ["rose", "ruby"], "Bo": ["rose", "wine"]}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Ann\ncat\ndog\nTotal: 1\n\nBo\ncat\nemu\nScore = 1 point\n", 4),
        ("Ann: cat, dog\nBo: cat, emu\n\nFinal scores\nAnn: 1\nBo: 1\n", 4),
        ("Ann: cat, dog\nBo: cat, emu\nScores:\nAnn - 1 point\nBo - 1 point\n", 3),
        ("Ann,Bo\ncat,cat\ndog,emu\nTotal: 1,Total: 1\n", 4),
        ("#,Ann,Bo\n1,cat,cat\n2,dog,emu\n,1,1\n", 4),
        ("Player,Answer 1,Answer 2\nAnn,cat,dog\nBo,cat,emu\nWinner,Ann,\nNotes:,great fun,\n", 4),
    ],
)
def test_scores_on_a_sheet_are_skipped_with_a_warning(text, line):
    sheet = parse_sheet(text)
    assert answers_of(sheet) == [PETS]
    assert any(w.startswith(f"line {line}:") and w.endswith("skipped.") for w in sheet.warnings)


@pytest.mark.parametrize("head", ["{} (2 pts)", "{} (1 block):", "{} - 2 points"])
def test_a_score_beside_a_name_is_neither_name_nor_answer(head):
    text = f"{head.format('Ann')}\n- cat\n- dog\n\n{head.format('Bo')}\n- cat\n- emu\n"
    assert answers_of(parse_sheet(text)) == [PETS]


def test_numbers_stay_answers_where_they_are_no_scores():
    assert answers_of(parse_sheet("#,Ann,Bo\n1,7,7\n2,3,9\n3,1,2\n")) == [
        {"Ann": ["7", "3", "1"], "Bo": ["7", "9", "2"]}
    ]
    assert answers_of(parse_sheet("Lucky numbers\n\nAnn: 7\nBo: 3\n")) == [{"Ann": ["7"], "Bo": ["3"]}]


def test_two_blanks_in_brackets_do_not_match():
    result = score_sheet(parse_sheet("Ann: cat, (blank), dog\nBo: cat, dog, (blank)\n"), game="eye-to-eye")
    assert result.totals == {"Ann": 1, "Bo": 1}
    assert result.warnings[0] == "line 1: '(blank)' was read as a blank."


@pytest.mark.parametrize(
    "answer", ["dog ✓", "dog✔️", "~~dog~~", "dog = 2", "dog +1", "2 points", "No answer", "pass"]
)
def test_what_may_be_the_hosts_mark_is_kept_with_a_warning(answer):
    sheet = parse_sheet(f"Ann: cat, emu, fox\nBo: cat, emu, {answer}\n")
    assert sheet.rounds[0].answers["Bo"][2] == answer
    [warning] = sheet.warnings
    assert warning.startswith("line 2:")


@pytest.mark.parametrize("colon", [":", ""])
def test_a_category_straight_above_the_players_is_no_player(colon):
    sheet = parse_sheet(
        f"Pets{colon}\nAnn: cat, dog\nBo: cat, emu\nReds{colon}\nAnn: rose, ruby\nBo: rose, wine\n"
    )
    assert (answers_of(sheet), categories_of(sheet)) == ([PETS, REDS], ["Pets", "Reds"])


def test_a_player_who_never_writes_is_no_category():
    sheet = parse_sheet("Cy:\nAnn: cat, dog\nBo: cat, emu\n\nCy:\nAnn: rose, ruby\nBo: rose, wine\n")
    assert sheet.players == ("Cy", "Ann", "Bo")


def test_a_margin_that_counts_from_one_again_starts_a_round():
    sheet = parse_sheet("#,Ann,Bo\n1,cat,cat\n2,dog,emu\n1,rose,rose\n2,ruby,wine\n")
    assert answers_of(sheet) == [PETS, REDS]
    assert sheet.warnings == ("line 4: the same players come again, so a new round was started here.",)


def test_a_form_sent_twice_gets_one_warning_however_many_rounds_it_has():
    row = ',"cat, dog, emu","rose, ruby, wine"\n'
    sheet = parse_sheet(f"Name,Name three pets,Name three red things\nAnn{row}Bo{row}Bo{row}")
    assert (len(sheet.rounds), len(sheet.warnings)) == (2, 1)
