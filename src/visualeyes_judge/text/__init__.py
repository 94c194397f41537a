"""Turn what was typed into a key. Two answers with one key are the same. Private to the library.

An answer goes through three stages:

    typed     "The Grey Wolves' 2nd Café!"
    clean     "the grey wolves 2nd cafe"     _characters: case, accents, punctuation, symbols
    base      "gray wolf second cafe"        _base_forms: articles, numbers, plurals, spellings
    key       "graywolfsecondcafe"           _key: no spaces

Cleaning looks only at characters. Base forms also ask the lexicon. Neither looks at the other answers,
so an answer has the same key in every round. Whatever needs the round, as typos do, is in `matching`.

Every function takes a batch, because a crowd's answers are rewritten as one long string (see `_lines`).
`_trace` replays the same steps and keeps what each did, to give the reason for a match.
"""

from visualeyes_judge.text._base_forms import base_phrases, base_words
from visualeyes_judge.text._characters import clean
from visualeyes_judge.text._key import (
    MAX_ANSWER_LENGTH,
    MOST_WORDS,
    keys,
    keys_of_clean,
    one_answer,
    without_spaces,
)
from visualeyes_judge.text._lines import BATCH, as_lines, lines_with
from visualeyes_judge.text._numbers import number_words
from visualeyes_judge.text._small_words import without_article
from visualeyes_judge.text._trace import Normalized, Step, Trace
from visualeyes_judge.text._words import Words, lines_with_words

__all__ = [
    "BATCH",
    "MAX_ANSWER_LENGTH",
    "MOST_WORDS",
    "Normalized",
    "Step",
    "Trace",
    "Words",
    "as_lines",
    "base_phrases",
    "base_words",
    "clean",
    "keys",
    "keys_of_clean",
    "lines_with",
    "lines_with_words",
    "number_words",
    "one_answer",
    "without_article",
    "without_spaces",
]
