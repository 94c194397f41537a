"""Wording: the same words in other grammar. In Eye to Eye such answers are one, with no question.

Every answer gets a wording key, worked out once for each distinct spelling, and equal keys match.
For "@host maybe Brushing my teeth lol":

    _filler        strips the two ends          "brushing my teeth"
    (the form)     singular, no possessive      "brushing the tooth"
    _short_forms   spells out "tv" and "NYC"    nothing to do here
    _grammar       small words and verb forms   "brush tooth", which is also the key of "brush teeth"

One step looks at the round as a whole. `_shortened` joins "Vader" to "Darth Vader", unless another
answer gives "Vader" a second meaning. `_lists` and `_word_kinds` hold what these steps know.
"""

from visualeyes_judge.matching.wording._filler import bare_answers
from visualeyes_judge.matching.wording._grammar import Grammar
from visualeyes_judge.matching.wording._lists import Lines, lists
from visualeyes_judge.matching.wording._short_forms import short_forms
from visualeyes_judge.matching.wording._shortened import shortened
from visualeyes_judge.matching.wording._word_kinds import (
    NEGATIONS,
    NUMBERS,
    PARTICLES,
    SMALL_WORDS,
    category_words,
)

__all__ = [
    "NEGATIONS",
    "NUMBERS",
    "PARTICLES",
    "SMALL_WORDS",
    "Grammar",
    "Lines",
    "bare_answers",
    "category_words",
    "lists",
    "short_forms",
    "shortened",
]
