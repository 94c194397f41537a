import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import games, sheets
from visualeyes_judge import InputError, Rulings, score_round


def asked(written, game="eye-to-eye", **options):
    return [question.texts for question in score_round(written, game=game, **options).questions]


def test_a_question_says_who_and_why_and_what_is_at_stake():
    [question] = score_round({"Ann": ["sofa"], "Bo": ["couch"], "Cy": ["rug"]}, game="eye-to-eye").questions
    assert question.prompt == "Are 'couch' and 'sofa' the same answer?"
    assert (question.players, question.changes) == (("Ann", "Bo"), {"Ann": -1, "Bo": -1})
    assert question.reason == "they can mean the same thing"
    assert question.evidence[:2] == ("Bo wrote 'couch'.", "Ann wrote 'sofa'.")
    with pytest.raises(InputError, match="True or False"):
        question.answer("no")


def test_nothing_is_asked_that_would_change_no_score():
    assert asked({"A": ["sofa"], "B": ["sofa"], "C": ["couch"], "D": ["couch"]}) == []
    assert asked({"A": ["sofa", "couch"], "B": ["lamp"]}) == []


def test_synonyms_are_asked_about_in_eye_to_eye_only():
    assert asked({"Ann": ["trash can"], "Bo": ["garbage can"]}, "visualeyes") == []
    assert asked({"Ann": ["trash can"], "Bo": ["garbage can"]}) == [("garbage can", "trash can")]
    assert ("glass", "glasses") in asked({"Ann": ["glass"], "Bo": ["glasses"]}, "visualeyes")


def test_the_most_consequential_comes_first():
    written = {"A": ["glass", "sofa"], "B": ["glass", "couch"], "C": ["glasses"]}
    assert asked(written) == [("couch", "sofa"), ("glass", "glasses")]


def test_an_id_is_the_same_for_other_forms_and_players():
    [first] = score_round({"A": ["sofa"], "B": ["couch"]}, game="eye-to-eye").questions
    [second] = score_round({"X": ["The Couches", "cat"], "Y": ["sofas"]}, game="eye-to-eye").questions
    assert first.id == second.id == "same-224d20b67fb1"


def test_a_doubted_phrase_stands_until_it_is_ruled_on():
    written = {"Ann": ["dog moon", "tree house"], "Bo": ["cat sun"], "Cy": ["cat sun"]}
    result = score_round(written, game="visualeyes")
    [question] = result.questions
    assert (result.scores["Ann"], question.kind, question.texts) == (2, "usage", ("dog moon",))
    assert question.evidence
    assert (
        score_round(written, game="visualeyes", rulings=Rulings([question.answer(False)])).scores["Ann"] == 1
    )


def test_a_group_is_judged_by_the_best_of_its_spellings():
    assert asked({"Ann": ["king hearts"]}, "visualeyes") == [("king hearts",)]
    assert asked({"Ann": ["king hearts", "king of hearts"]}, "visualeyes") == []


def test_rejecting_a_padded_phrase_leaves_the_real_one_standing():
    [question] = score_round({"Ann": ["hot and dog"]}, game="visualeyes").questions
    rulings = Rulings([question.answer(False)])
    assert score_round({"Bo": ["hot dog"]}, game="visualeyes", rulings=rulings).scores == {"Bo": 1}


def test_the_roll_turns_on_the_picture_check():
    written, roll = {"Ann": ["tree house", "horse shoe"]}, ["tree", "house", "match"]
    [question] = score_round(written, game="visualeyes", pictures=roll).questions
    assert (question.kind, question.texts) == ("pictures", ("horse shoe",))
    assert score_round(written, game="visualeyes", pictures=roll, follow_suggestions=True).scores == {
        "Ann": 1
    }


@given(sheets(), games, st.booleans())
def test_answering_moves_the_scores_as_promised_and_ends_the_question(written, game, follow):
    options = {"game": game, "follow_suggestions": follow}
    result = score_round(written, **options)
    for question in result.questions[:2]:
        for yes in (True, False):
            again = score_round(written, rulings=Rulings([question.answer(yes)]), **options)
            moved = {name: again.scores[name] - score for name, score in result.scores.items()}
            overturned = yes == (question.kind == "same")
            assert {name: by for name, by in moved.items() if by} == (question.changes if overturned else {})
            assert question.id not in [other.id for other in again.questions]
