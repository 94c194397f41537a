import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import oracle
from tests.strategies import any_text, games, sheets
from visualeyes_judge import InputError, Rulings, score_round


def outcomes(result, name):
    return [(answer.outcome, answer.reason) for answer in result.answers[name]]


def test_a_duplicate_scores_for_nobody():
    result = score_round({"Ann": ["Rock Stars", "carpet"], "Bo": ["rockstar"]}, game="visualeyes")
    assert (result.scores, result.leaders) == ({"Ann": 1, "Bo": 0}, ["Ann"])
    assert outcomes(result, "Ann") == [
        ("shared", "same as Bo's 'rockstar' (plural, spacing)"),
        ("unique", "nobody else wrote it"),
    ]
    assert result.answers["Ann"][0].shared_with == ("Bo",)


def test_rock_star_and_rock_stars_count_once_and_up_side_and_down_side_twice():
    result = score_round({"Ann": ["Rock Star", "Rock Stars", "Up-side", "Down-side"]}, game="visualeyes")
    assert result.scores == {"Ann": 3}
    assert outcomes(result, "Ann")[1] == ("repeat", "repeats their own 'Rock Star' (plural)")


def test_in_eye_to_eye_a_blank_a_repeat_and_a_lone_answer_each_cost_a_block():
    result = score_round({"Ann": ["cat", "cats", "emu"], "Bo": ["cat"], "Cy": []}, game="eye-to-eye")
    assert (result.scores, result.leaders) == ({"Ann": 2, "Bo": 2, "Cy": 3}, ["Ann", "Bo"])
    assert [answer.outcome for answer in result.answers["Bo"]] == ["shared", "blank", "blank"]


def test_a_fourth_answer_matches_nobody_and_is_reported():
    result = score_round({"Ann": ["a", None, "c", "dog"], "Bo": ["dog"]}, game="eye-to-eye")
    assert result.scores == {"Ann": 3, "Bo": 3}
    assert result.answers["Ann"][3].outcome == "extra"
    assert result.warnings == ["Ann wrote more than three answers; only the first three count."]


def test_an_answer_over_the_limit_is_a_reported_blank():
    result = score_round({"Ann": ["x" * 10**6, "carpet"], "Bo": ["x" * 10**6]}, game="visualeyes")
    assert result.scores == {"Ann": 1, "Bo": 0}
    assert result.warnings == ["Ann and Bo wrote an answer over 200 characters; it counts as a blank."]
    assert len(str(result)) < 1000


def test_the_crowd_setting_says_how_many_it_takes():
    result = score_round(
        {"A": ["cat", "dog"], "B": ["cat", "dog"], "C": ["cat"]}, game="eye-to-eye", min_shared=3
    )
    assert outcomes(result, "A")[1] == ("unique", "only 2 players wrote it, and it takes 3")
    assert result.scores == {"A": 2, "B": 2, "C": 2}


def test_following_the_suggestions_rejects_only_what_is_uncommon():
    sheet = {"Ann": ["tree house", "dog moon", "big box", "xqzzy"]}
    assert score_round(sheet, game="visualeyes").scores == {"Ann": 4}
    result = score_round(sheet, game="visualeyes", follow_suggestions=True)
    assert [answer.outcome for answer in result.answers["Ann"]][::3] == ["unique", "rejected"]
    assert outcomes(result, "Ann")[1] == ("rejected", "it does not seem to be in common usage")
    accepted = Rulings()
    accepted.accept("dog moon")
    kept = score_round(sheet, game="visualeyes", follow_suggestions=True, rulings=accepted)
    assert kept.scores["Ann"] == result.scores["Ann"] + 1


def test_players_text_stays_text_when_printed():
    result = score_round({"<b>\x1b[2J": ["<script>\x1b[31m"], "Bo": ["<script>\x1b[31m"]}, game="eye-to-eye")
    assert "\x1b" not in str(result) + result._repr_html_()
    assert "<script>" not in result._repr_html_()
    assert "<b>" not in result._repr_html_()


@given(sheets(), games, st.integers(2, 3))
def test_scores_equal_the_oracle_and_the_sum_of_the_answers(judge, written, game, min_shared):
    result = score_round(written, game=game, min_shared=min_shared)
    assert result.scores == oracle.scores(written, game, judge, min_shared)
    assert result.scores == {name: sum(a.score for a in answers) for name, answers in result.answers.items()}


@given(sheets(most=3), games, st.randoms())
def test_scores_and_questions_do_not_depend_on_the_order(written, game, chance):
    names = chance.sample(list(written), len(written))
    shuffled = {name: chance.sample(written[name], len(written[name])) for name in names}
    before, after = score_round(written, game=game), score_round(shuffled, game=game)
    assert after.scores == before.scores
    assert [(q.id, q.changes) for q in after.questions] == [(q.id, q.changes) for q in before.questions]


@given(st.dictionaries(any_text, st.lists(any_text, max_size=4), max_size=3), games)
def test_any_text_is_scored_printed_and_turned_into_json(written, game):
    result = score_round(written, game=game)
    assert list(json.loads(result.to_json())["scores"].values()) == list(result.scores.values())
    assert str(result).encode().count(b"\x00") == 0


@pytest.mark.parametrize(
    ("written", "options", "message"),
    [
        ({"Ann": "cat"}, {}, r"answers\['Ann'\] is one string. Pass a list"),
        ({"Ann": ["cat", ["dog"]]}, {}, r"answers\['Ann'\]\[1\] is of type list"),
        ([["cat"]], {}, "Pass a list for each player"),
        ({}, {"game": "chess"}, 'Pass game="visualeyes" or game="eye-to-eye"'),
        ({}, {"min_shared": 1}, "2 or more"),
        ({}, {"judge": "strict"}, r"Pass Judge\(\)"),
        ({}, {"pictures": "tree"}, "pictures is one string"),
        ({}, {"pictures": ["tree"]}, "Pass the whole roll"),
    ],
)
def test_bad_input_says_what_to_pass(written, options, message):
    with pytest.raises(InputError, match=message):
        score_round(written, **{"game": "visualeyes"} | options)
