import json

import pytest

from tests.sheets.shells import LUNCH, SHELLS, WIDE_HEADER, answers_of, categories_of, lists, long, wide
from visualeyes_judge.sheets import parse_sheet

ONE_ROUND = [
    SHELLS,
    dict(lists()),
    {"game": "eye-to-eye", "category": "Shells", **SHELLS},
    {"title": "Friday", "answers": SHELLS},
    {"players": [{"name": name, "answers": answers} for name, answers in SHELLS.items()]},
    [{"player": name, "answer": answer, "id": 7} for name, answer in long()],
    [dict(zip(WIDE_HEADER, row, strict=True)) for row in wide()],
    [{name: answers} for name, answers in SHELLS.items()],
    [[name, answers] for name, answers in SHELLS.items()],
    {name: {"answers": answers, "score": 0} for name, answers in SHELLS.items()},
    {"player": [name for name, _ in long()], "answer": [answer for _, answer in long()]},
    [WIDE_HEADER, *wide()],
]
TWO_ROUNDS = [
    {"rounds": [{"category": "Shells", "answers": SHELLS}, {"answers": LUNCH, "category": "Lunch"}]},
    [
        {"round": 1, "category": "Shells", "players": SHELLS},
        {"round": 2, "category": "Lunch", "players": LUNCH},
    ],
    {"Shells": SHELLS, "Lunch": LUNCH},
    {"game": "Eye to Eye", "rounds": {"Round 1: Shells": SHELLS, "Round 2: Lunch": LUNCH}},
    [
        {"category": c, "name": n, "answers": a}
        for c, r in [("Shells", SHELLS), ("Lunch", LUNCH)]
        for n, a in r.items()
    ],
    {name: {"Round 1: Shells": SHELLS[name], "Round 2: Lunch": LUNCH[name]} for name in SHELLS},
]


@pytest.mark.parametrize("document", ONE_ROUND)
def test_shapes_of_one_round(document):
    sheet = parse_sheet(json.dumps(document))
    assert (answers_of(sheet), sheet.warnings) == ([SHELLS], ())


@pytest.mark.parametrize("document", TWO_ROUNDS)
def test_shapes_of_several_rounds(document):
    sheet = parse_sheet(json.dumps(document))
    assert (answers_of(sheet), categories_of(sheet), sheet.warnings) == (
        [SHELLS, LUNCH],
        ["Shells", "Lunch"],
        (),
    )


def test_one_record_a_line():
    text = "// exported\n" + "\n".join(
        json.dumps({"player": name, "answer": answer}) for name, answer in long()
    )
    assert answers_of(parse_sheet(text)) == [SHELLS]


def test_numbers_are_answers_and_null_is_a_blank():
    sheet = parse_sheet('{"Ann": [7, null, 3.50, NaN, 2.0, true, "null"]}')
    assert answers_of(sheet) == [{"Ann": ["7", "", "3.50", "", "2", "true", "null"]}]


def test_a_repeated_name_loses_no_answers():
    sheet = parse_sheet('{"Ann": ["cat"], "Bo": ["dog"], "Ann": ["fox"]}')
    assert answers_of(sheet) == [{"Ann": ["cat", "fox"], "Bo": ["dog"]}]
    assert sheet.warnings[0].startswith("entry 3: 'Ann' is already in this round")


def test_a_sheet_reads_back_from_its_own_json():
    sheet = parse_sheet(
        "Round 1: Pets\nDice: dog, sun\nAnn: hot dog, , x\nBo: sun dog\nRound 2\nAnn: a\nBo: b"
    )
    assert parse_sheet(sheet.to_json()).to_dict() == sheet.to_dict()


def test_a_record_with_no_name_is_reported():
    sheet = parse_sheet(json.dumps([{"answer": "cat"}, *({"player": n, "answer": a} for n, a in long())]))
    assert answers_of(sheet) == [{"(entry 1)": ["cat"], **SHELLS}]
    assert sheet.warnings[0].startswith("entry 1: there is no name")
