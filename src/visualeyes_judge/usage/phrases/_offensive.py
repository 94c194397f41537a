"""Say which texts should be kept off a public screen. The list is `lexicon/lists/offensive.txt`.

A text is offensive if a word of it, or a run of its words, is on the list. Letters inside a real word
do not count, so "cocktail" and "class" pass, and `not-offensive.txt` clears phrases such as "Moby Dick".
The usual disguises are undone first: "D1CKS", "d i c k" and "bigdick" are all read as having "dick".
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Bools
from visualeyes_judge.lexicon import meanings, phrases

_LONGEST_RUN = 5  # words: no item of either list has more
_SHORTEST_PART = 3  # letters, for each half of a made-up word: shorter halves turn up by chance
_LOOK_ALIKES = str.maketrans("013457$@!", "oieastsai")
_DISGUISED = re.compile(r"(?<=[a-z])[013457$@]+|[015$@](?=[a-z]{2})|(?<=[a-z])!(?=[a-z])")  # "sh1t", "a$$"
_STRETCHED = re.compile(r"([a-z])\1{2,}")  # "fuuuck"
_SPELLED_OUT = re.compile(r"(?<=\b[a-z]) (?=[a-z]\b)")  # the spaces in "f u c k"


class _Lists(NamedTuple):
    words: frozenset[str]
    phrases: frozenset[str]  # without their spaces
    harmless: frozenset[str]  # without their spaces
    inside_words: re.Pattern[str]


@cache
def _lists() -> _Lists:
    items = phrases.list_items("offensive")
    bases = text.base_words(text.clean([item.strip("*") for item in items]))
    harmless = text.base_words(text.clean(phrases.list_items("not-offensive")))
    return _Lists(
        frozenset(base for base in bases if " " not in base),
        frozenset(text.without_spaces([base for base in bases if " " in base])),
        frozenset(text.without_spaces(harmless)),
        re.compile("|".join(item.strip("*") for item in items if item.startswith("*"))),
    )


def _undisguised(label: str) -> Iterator[str]:
    """The label with its look-alike signs as letters, and a stretched letter written once and twice."""
    plain = _DISGUISED.sub(lambda match: match[0].translate(_LOOK_ALIKES), label.lower())
    return iter(dict.fromkeys((label, plain, _STRETCHED.sub(r"\1", plain), _STRETCHED.sub(r"\1\1", plain))))


def _runs(words: list[str]) -> Iterator[tuple[range, str]]:
    """The places and the letters of each run of neighbouring words."""
    for start in range(len(words)):
        for stop in range(start + 1, min(start + _LONGEST_RUN, len(words)) + 1):
            yield range(start, stop), "".join(words[start:stop])


def _real(words: list[str]) -> set[str]:
    return {words[place] for place in lexicon.is_real(lexicon.lookup(words)).nonzero()[0].tolist()}


def _offensive_words(words: list[str]) -> set[str]:
    """Those on the list, the verb forms of those, and made-up words that are built on them."""
    listed = _lists().words
    found = {word for word, form in meanings.verb_forms(words).items() if form.verb in listed}
    found |= listed.intersection(words)
    made_up = set(words) - _real(words)
    found |= set(filter(_lists().inside_words.search, made_up))
    other_halves = [
        (word, other)
        for word in made_up
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        for half, other in ((word[:cut], word[cut:]), (word[cut:], word[:cut]))
        if half in listed
    ]
    real = _real([other for _, other in other_halves])
    return found | {word for word, other in other_halves if other in real}


def _is_offensive(words: list[str], offensive_words: set[str]) -> bool:
    lists, runs = _lists(), list(_runs(words))
    cleared = {place for places, letters in runs if letters in lists.harmless for place in places}
    for places, letters in runs:
        # A word with a space put in counts only as the whole text: "my pen is blue" is harmless.
        broken_word = len(places) == len(words) and letters in lists.words
        listed = letters in lists.phrases or (len(places) == 1 and letters in offensive_words)
        if (listed or broken_word) and not cleared.issuperset(places):
            return True
    return False


def offensive(labels: Sequence[str]) -> Bools:
    """Whether each text, as typed, has an obscenity or a slur in it."""
    variants = [(row, variant) for row, label in enumerate(labels) for variant in _undisguised(label)]
    cleaned = [_SPELLED_OUT.sub("", each) for each in text.clean([variant for _, variant in variants])]
    bases = [base.split() for base in text.base_words(cleaned)]
    offensive_words = _offensive_words(list({word for words in bases for word in words}))
    found = np.zeros(len(labels), bool)
    for (row, _), words in zip(variants, bases, strict=True):
        found[row] |= _is_offensive(words, offensive_words)
    return found
