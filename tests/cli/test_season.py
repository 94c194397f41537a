"""A weekly form: one answer to each question, ranking by agreement, and several weeks added up."""

import json
import re

import pytest

from tests.cli.running import run, run_json, written
from visualeyes_judge.sheets import join_sheets, parse_sheet, score_sheet

GAME = ("--game", "eye-to-eye")
HOUSE_RULES = (*GAME, "--answers-each", "1", "--rank-by", "agreement")
WEEK_1 = (
    "Name,A pet?,A fruit?\nAnn,dog,pear\nBo,dog,fig\nCy,dog,plum\nDi,dog,kiwi\nEd,cat,pear\nFlo,cat,lime\n"
)
WEEK_2 = (
    "Name,A colour?,A tree?\nann,red,oak\nBo S,red,oak\nCy,red,elm\nDi,blue,oak\nEd,blue,ash\nFlo,tan,fir\n"
)


@pytest.fixture
def weeks(tmp_path):
    paths = tmp_path / "week1.csv", tmp_path / "week2.csv"
    for path, text in zip(paths, (WEEK_1, WEEK_2), strict=True):
        path.write_text(text)
    return paths


def test_a_form_of_single_answers_points_to_the_flag_and_is_quiet_with_it(weeks):
    [warning] = run_json("score", weeks[0], *GAME)["warnings"]
    assert "--answers-each 1" in warning
    document = run_json("score", weeks[0], *HOUSE_RULES)
    assert document["warnings"] == []
    assert document["totals"] == {"Ann": 0, "Bo": 1, "Cy": 1, "Di": 1, "Ed": 0, "Flo": 1}
    assert document["agreement"] == {"Ann": 4, "Bo": 3, "Cy": 3, "Di": 3, "Ed": 2, "Flo": 1}
    assert document["leaders"] == ["Ann"]
    assert [(row["rank"], row["name"]) for row in document["standings"]][3:5] == [(2, "Di"), (5, "Ed")]


def test_lines_are_skipped_in_one_sheet_and_not_in_a_season(weeks):
    document = run_json("score", weeks[0], *HOUSE_RULES, "--skip-line", "2", "--skip-line", "7")
    assert list(document["totals"]) == ["Bo", "Cy", "Di", "Ed"]
    assert "it takes one sheet" in run("score", *weeks, *GAME, "--skip-line", "2", status=2).stderr


def test_no_game_would_have_ended_with_one_answer_each():
    sheet = parse_sheet("".join(f"Round {n}\nAnn: {n}1\nBo: {n}2\n" for n in range(1, 21)))
    assert score_sheet(sheet, game="eye-to-eye", answers_each=1).warnings == ()
    assert "would have ended in round 5" in score_sheet(sheet, game="eye-to-eye").warnings[0]


def test_sheets_add_up_to_a_season(weeks):
    document = run_json("score", *weeks, *HOUSE_RULES)
    assert document["totals"] == {"Ann": 0, "Bo": 3, "Cy": 2, "Di": 1, "Ed": 1, "Flo": 3, "Bo S": 2}
    assert (document["agreement"]["Ann"], len(document["rounds"]), document["reading"]["players"]) == (
        8,
        4,
        7,
    )
    assert document["warnings"][:2] == [
        f"{weeks[0]}: 'Bo S' is missing, so wrote nothing.",
        f"{weeks[1]}: 'Bo' is missing, so wrote nothing.",
    ]
    assert document["warnings"][2].startswith("'Bo' and 'Bo S' may be one person")


def test_a_seasons_reports_show_agreement(weeks, tmp_path):
    report = run("score", *weeks, *HOUSE_RULES, "--output", tmp_path / "out.html").stdout
    assert re.search(r"\n +1  Ann +0 +8\n", report)
    assert "Ann leads with an agreement of 8." in report
    assert "most agreement wins" in (tmp_path / "out.html").read_text("utf-8")
    run("score", *weeks, *HOUSE_RULES, "--output", tmp_path / "out.csv")
    assert "4,A tree?,Bo S,oak,shared" in (tmp_path / "out.csv").read_text("utf-8")


def test_a_sheet_given_twice_or_of_another_game_is_refused(weeks, tmp_path):
    assert "given twice" in run("score", weeks[0], weeks[0], *GAME, status=1).stderr
    for path, game in zip(weeks, ("Eye to Eye", "VisualEyes"), strict=True):
        path.write_text(f"{game}\nAnn: cat\nBo: dog\n")
    assert "Score each game's sheets apart" in run("score", *weeks, status=1).stderr


@pytest.mark.parametrize(
    ("a", "b", "alike"),
    [
        ("Bo Smith", "Bo S.", True),
        ("Sam", "Samuel Lee", True),
        ("Zoë", "Zoe", True),
        ("Jonathan", "Jonathon", True),
        ("Kim Park", "kim.park@example.org", True),
        ("Kim Park", "K Park", True),
        ("Bo S", "Bo T", False),
        ("Tim", "Tom", False),
        ("Kim Park", "Kim Jones", False),
        ("user1041", "user1042", False),
    ],
)
def test_names_that_look_like_one_person(a, b, alike):
    def warned(*rounds):
        sheets = {
            f"week {n}": parse_sheet("Player,Answer\n" + "".join(f"{name},cat\n" for name in ("Ann", *names)))
            for n, names in enumerate(rounds)
        }
        return any("one person" in w for w in score_sheet(join_sheets(sheets), game="eye-to-eye").warnings)

    assert warned([a], [b]) == alike
    assert not warned([a], [b], [a, b])


@pytest.mark.parametrize(("seat", "asked"), [(0, True), (49, False)])
def test_an_unlikely_match_is_asked_about_only_if_a_leader_wrote_it(seat, asked):
    heroes = ["Thor"] * 7 + ["Superman"] * 27 + ["Batman"] * 15
    heroes.insert(seat, "Supes")
    # Only the first player is with the majority every time. Each of the others is in one round of six.
    colours = [["red" if n == 0 or n % 6 == turn else f"colour {n}" for turn in range(6)] for n in range(50)]
    rows = [",".join([f"P{n}", *colours[n], hero]) for n, hero in enumerate(heroes)]
    titles = ",".join(["Name", *(f"Colour of {thing}?" for thing in "ABCDEF"), "A superhero?"])
    sheet = parse_sheet("\n".join([titles, *rows]), answers_each=1)
    result = score_sheet(sheet, game="eye-to-eye", answers_each=1, rank_by="agreement")
    assert (("Superman", "Supes") in [question.texts for question in result.rounds[-1].questions]) == asked


def test_the_host_says_that_names_are_one_persons(tmp_path):
    first = written(tmp_path, "Eye to Eye\nAnn: cat, dog, emu\nBo: cat, dog, yak", "1.txt")
    second = written(tmp_path, "Robert: ant, bee, cow\nAnn: fig, nut, pea\nBo S: fig, nut, pea", "2.txt")
    pairs = [("Bo S", "Robert"), ("Bo", "bo s"), ("Bo", "Bob")]
    done = run(
        "score", first, second, "--json", *(word for pair in pairs for word in ("--same-player", *pair))
    )
    assert json.loads(done.stdout)["totals"] == {"Ann": 1, "Bo": 1}
    assert "line 1: 'Robert' is the same player as 'Bo S', who answered later" in done.stderr
    assert "'Bob' is given as one of a player's two names" in done.stderr
