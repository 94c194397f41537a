"""The key: an answer's clean words, in their base forms, with no spaces."""

from collections.abc import Sequence

from visualeyes_judge._display import quoted
from visualeyes_judge._errors import AnswerTooLongError
from visualeyes_judge.columns import as_text
from visualeyes_judge.text._base_forms import base_phrases
from visualeyes_judge.text._characters import clean

MOST_WORDS = 8  # in a phrase. A longer answer is a sentence, and fewer of its variants are tried
MAX_ANSWER_LENGTH = 200  # room for any real answer, while bounding the work that one player can cause


def keys(texts: Sequence[str]) -> list[str]:
    """The key of each answer as it was typed, or "" for a blank."""
    return keys_of_clean(clean(texts))


def keys_of_clean(phrases: Sequence[str]) -> list[str]:
    return without_spaces(base_phrases(phrases))


def without_spaces(phrases: Sequence[str]) -> list[str]:
    return [phrase.replace(" ", "") for phrase in phrases]


def one_answer(value: object, place: str = "The answer") -> str:
    """Check an answer that is given by itself."""
    text = as_text(value, place)
    if len(text) > MAX_ANSWER_LENGTH:
        raise AnswerTooLongError(
            f"{place} {quoted(text, 20)} has {len(text):,} characters. "
            f"Shorten it to {MAX_ANSWER_LENGTH} or fewer."
        )
    return text
