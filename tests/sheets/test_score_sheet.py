import pytest

from tests.sheets.shells import LUNCH, WIDE_HEADER, as_csv, lines
from visualeyes_judge import InputError, LobbyResult, RoundResult, Rulings
from visualeyes_judge.sheets import _score, parse_sheet, score_sheet

TWO_ROUNDS = parse_sheet(f"Game: Eye to Eye\nRound 1: Shells\n{lines()}Round 2\n{lines(answers=LUNCH)}")


@pytest.fixture(params=[RoundResult, LobbyResult])
def kind(request, monkeypatch):
    """Scores small sheets both as a table and as a crowd."""
    if request.param is LobbyResult:
        monkeypatch.setattr(_score, "_CROWD_PLAYERS", 0)
    return request.param


def test_totals_are_the_sums_of_the_rounds(kind):
    result = score_sheet(TWO_ROUNDS, category="Lunch")
    assert [type(round_.result) for round_ in result.rounds] == [kind, kind]
    assert [round_.category for round_ in result.rounds] == ["Shells", "Lunch"]
    assert [list(round_.scores.values()) for round_ in result.rounds] == [[1, 0, 2, 2], [2, 1, 1, 2]]
    assert result.standings() == [(1, "Bo", 1), (2, "Ann", 3), (2, "Cy", 3), (4, "Zoë", 4)]
    assert (result.leaders, str(result).splitlines()[0]) == (["Bo"], "1. Bo: 1")
    assert result.rounds[0].popular[0].players == 3


def test_the_game_that_is_asked_for_wins_with_a_warning(kind):
    result = score_sheet(TWO_ROUNDS, game="visualeyes")
    assert (result.totals, result.leaders) == ({"Ann": 2, "Bo": 0, "Cy": 1, "Zoë": 2}, ["Ann", "Zoë"])
    said = "the sheet is for eye-to-eye, and was scored as visualeyes as you asked."
    assert result.warnings == (f"{said} If that is wrong, pass --game eye-to-eye.",)


def test_questions_name_the_players(kind):
    (question,) = score_sheet(parse_sheet("Ann: couch\nBo: sofa"), game="eye-to-eye").rounds[0].questions
    assert (question.players, question.changes) == (("Ann", "Bo"), {"Ann": -1, "Bo": -1})


def test_a_fourth_answer_is_reported_with_its_line(kind):
    result = score_sheet(parse_sheet("Ann\n- cat\n- dog\n- ant\n- fox\nBo\n- fox\n- cat"), game="eye-to-eye")
    assert result.totals == {"Ann": 2, "Bo": 2}
    assert [warning[:45] for warning in result.warnings] == ["line 5: 'fox' from 'Ann' is a fourth or later"]


def test_an_empty_fourth_column_is_no_answer(kind):
    sheet = parse_sheet("Player,1,2,3,4\nAnn,cat,dog,ant,\nBo,cat,dog,ant,fox\n")
    assert [warning[:7] for warning in score_sheet(sheet, game="eye-to-eye").warnings] == ["line 3:"]


@pytest.mark.parametrize(
    "form", [as_csv, lambda rows: "".join(f"{r[0]}: {', '.join(r[1:])}\n" for r in rows[1:])]
)
def test_one_enormous_answer_is_a_reported_blank(kind, form):
    rows = [WIDE_HEADER, ["Ann", "cat", "ha " * 100_000, "dog"], ["Bo", "cat", "dog", "fox"]]
    result = score_sheet(parse_sheet(form(rows)), game="eye-to-eye")
    assert result.totals == {"Ann": 1, "Bo": 1}
    (warning,) = result.warnings
    assert warning.endswith("from 'Ann' is over 200 characters, and counts as a blank.")
    assert len(warning) < 120


def test_pictures_turn_on_the_picture_check(kind):
    answers = "Ann: hot dog\nBo: tree house"
    (round_,) = score_sheet(parse_sheet("Pictures: tree, house\n" + answers)).rounds
    assert [(question.kind, question.texts) for question in round_.questions] == [("pictures", ("hot dog",))]
    assert score_sheet(parse_sheet(answers), game="visualeyes").rounds[0].questions == []


def test_wrong_arguments_say_what_to_pass():
    for sheet, game, remedy in [
        ("night.txt", None, "read_sheet"),
        (parse_sheet(lines()), None, "names no game"),
        (TWO_ROUNDS, "chess", "game=.visualeyes."),
    ]:
        with pytest.raises(InputError, match=remedy):
            score_sheet(sheet, game=game)


def test_the_round_in_which_a_game_would_have_ended_is_noted():
    rounds = [f"Round {n}\nAnn: {n}1, {n}2, {n}3\nBo: {n}1, {n}2, {n}3\nCy: {n}7\n" for n in range(1, 7)]
    assert score_sheet(parse_sheet("".join(rounds[:4])), game="eye-to-eye").warnings == ()
    result = score_sheet(parse_sheet("".join(rounds)), game="eye-to-eye")
    assert result.totals["Cy"] == 18
    assert [warning.split(",")[0] for warning in result.warnings] == ["a game would have ended in round 5"]


def test_an_edit_gives_new_rulings_and_leaves_the_old_alone():
    sheet, rulings = parse_sheet("Category: Films\nAnn: Alien\nBo: Aliens"), Rulings()
    [round_] = score_sheet(sheet, game="visualeyes", rulings=rulings).rounds
    assert [(own.text, own.seats) for own in round_.answer_groups[0].spellings] == [
        ("Alien", [0]),
        ("Aliens", [1]),
    ]
    parted = score_sheet(sheet, game="visualeyes", rulings=round_.take_out("aliens"))
    assert (parted.totals, len(rulings)) == ({"Ann": 1, "Bo": 1}, 0)
    for mistake in (lambda: round_.join("Alien"), lambda: round_.void(None), lambda: round_.restore("Jaws")):
        with pytest.raises(InputError):
            mistake()
