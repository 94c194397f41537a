import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import any_text
from visualeyes_judge import AnswerTooLongError, InputError
from visualeyes_judge.text import base_phrases, clean


def test_each_change_is_a_named_step(judge):
    result = judge.normalize("The Grey Wolves' 2nd Café!")
    assert result.key == "graywolfsecondcafe"
    assert [step.name for step in result.steps] == [
        *["case", "accents", "punctuation", "article", "number", "plural", "spelling", "spacing"]
    ]


def test_a_plain_word_takes_no_step(judge):
    assert judge.normalize("cat").steps == ()


@pytest.mark.parametrize(
    "word", ["bus", "news", "mars", "lens", "series", "physics", "chaos", "this", "boss"]
)
def test_a_final_s_that_is_no_plural_stays(judge, word):
    assert judge.normalize(word).key == word


@pytest.mark.parametrize(
    "text", ["", " ", "?", "-", "...", "\u200b", "\n\t", "¿…—", "\u3164", None, float("nan")]
)
def test_blanks_have_no_key(judge, text):
    assert judge.normalize(text).key == ""


@pytest.mark.parametrize("text", ["a", "the", "0", "🍕", "❓", "猫", "€", "None", "nan"])
def test_a_letter_digit_emoji_or_other_script_is_an_answer(judge, text):
    assert judge.normalize(text).key


@given(any_text)
def test_the_steps_lead_from_any_text_to_its_key(judge, text):
    result = judge.normalize(text)
    trail = [text, *(step.after for step in result.steps)]
    assert [step.before for step in result.steps] == trail[:-1]
    assert trail[-1] == result.key
    assert json.loads(result.to_json())["key"] == result.key
    assert "\x1b" not in str(result)


def test_the_length_limit_is_200_characters(judge):
    assert judge.normalize("x" * 200).key
    for call in (judge.normalize, judge.usage, lambda text: judge.compare("cat", text)):
        with pytest.raises(AnswerTooLongError, match="201 characters"):
            call("x" * 201)


def test_what_is_not_text_is_refused(judge):
    with pytest.raises(InputError, match=r"bytes\. Pass a string"):
        judge.normalize(b"cat")


@given(st.lists(any_text, min_size=1, max_size=4))
def test_a_few_remembered_answers_come_out_as_they_do_in_a_crowd(texts):
    crowd = ["the 2 grey hounds", "M&Ms", "5:30 p.m.", "rock n roll"] * 3
    for step in (clean, base_phrases):
        in_a_crowd = step([*texts, *crowd])[: len(texts)]
        assert step(texts) == step(texts[::-1])[::-1] == in_a_crowd
        texts = in_a_crowd
