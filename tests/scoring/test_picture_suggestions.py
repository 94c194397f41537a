"""What the judge suggests about VisualEyes answers, given the roll."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from visualeyes_judge import score_round

ROLL = ["tree", "house", "dog", "match", "cat", "bag", "spoon", "mouth"]
WORDS = ["tree", "house", "hosue", "hot", "dog", "dogs", "red", "fire", "smoke", "cat", "tax", "income", "of"]


def scored(answers, **options):
    return score_round({"Ann": answers, "Bo": []}, game="visualeyes", **options)


@settings(max_examples=25)
@given(st.lists(st.tuples(*map(st.sampled_from, (WORDS, [" ", ""], WORDS))).map("".join), max_size=8))
def test_a_batch_gives_what_each_answer_would_get_alone(judge, answers):
    answers = list(
        {
            group: text for text, group in zip(answers, judge.group(answers, pictures=ROLL).ids, strict=True)
        }.values()
    )
    for answer in scored(answers, pictures=ROLL, follow_suggestions=True).answers["Ann"]:
        assert answer.suggested != judge.check_phrase(answer.text, ROLL).stands


def test_a_question_on_pictures_has_the_checks_reason_and_a_low_likelihood(judge):
    [question] = scored(["tree house", "income tax"], pictures=ROLL).questions
    check = judge.check_pictures("income tax", ROLL)
    assert (question.kind, question.reason, question.suggestion) == ("pictures", check.reason, False)
    assert 0 < question.likelihood <= check.likelihood < 0.5


def test_sayings_score_when_suggestions_are_followed():
    sayings = ["raining cats and dogs", "let the cat out of the bag", "in the doghouse"]
    result = scored(sayings, pictures=ROLL, follow_suggestions=True)
    assert (result.scores["Ann"], result.questions) == (3, [])


def test_a_long_phrase_that_no_list_has_is_a_question_of_usage_and_not_of_pictures():
    [question] = scored(["never feed a cat with a spoon"], pictures=ROLL).questions
    assert (question.kind, question.suggestion) == ("usage", False)


@pytest.mark.parametrize(("pictures", "reason"), [(None, "needs two parts"), (ROLL, "cannot be split")])
def test_a_lone_word_is_asked_about(pictures, reason):
    [question] = scored(["dog"], pictures=pictures).questions
    assert reason in question.reason
