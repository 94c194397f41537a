"""Turn what was typed into a key. Private to the library."""

from visualeyes_judge.text._characters import clean
from visualeyes_judge.text._connectors import CONNECTORS, split_connectors
from visualeyes_judge.text._normalize import (
    MAX_ANSWER_LENGTH,
    Normalized,
    Step,
    Trace,
    keys,
    one_answer,
    without_spaces,
)
from visualeyes_judge.text._words import base_phrases, base_words, without_article

__all__ = [
    "CONNECTORS",
    "MAX_ANSWER_LENGTH",
    "Normalized",
    "Step",
    "Trace",
    "base_phrases",
    "base_words",
    "clean",
    "keys",
    "one_answer",
    "split_connectors",
    "without_article",
    "without_spaces",
]
