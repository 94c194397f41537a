"""A quick test that spares grouping when answers are plainly unlike.

A live game compares each new answer with its writer's others, and grouping three answers costs nearly as
much as grouping thirty. But answers that match without a ruling share letters, sounds or the start of a
word, unless one is an emoji or a listed short form.
"""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import Indel

from visualeyes_judge.lexicon import meanings
from visualeyes_judge.matching.grouping import short_forms
from visualeyes_judge.matching.typos import sound_keys
from visualeyes_judge.text import base_phrases, clean, without_spaces

_IN_LETTERS, _IN_SOUND = 0.55, 0.7  # shares in common. "Rane bo" and "rainbow" have 0.62 and 1
_START = 3  # letters


def may_match(text: str, others: Sequence[str], by_wording: bool) -> bool:
    """False only if grouping would hardly join `text` to any of the others."""
    phrases = [base_phrases(clean([each]))[0] for each in (text, *others)]  # one by one, they are remembered
    letters = without_spaces(phrases)
    if by_wording:
        own, *theirs = map(_starts, phrases)
        listed = not short_forms().spelled_out.keys().isdisjoint([*letters, *" ".join(phrases).split()])
        if listed or not "".join(letters).isascii() or not all(map(own.isdisjoint, theirs)):
            return True
    sounds = sound_keys(letters).tolist()
    return any(
        Indel.normalized_similarity(letters[0], other) >= _IN_LETTERS
        or Indel.normalized_similarity(sounds[0], sound) >= _IN_SOUND
        or (by_wording and _is_within(*sorted((letters[0], other), key=len)))
        for other, sound in zip(letters[1:], sounds[1:], strict=True)
    )


@lru_cache(maxsize=4096)
def _starts(phrase: str) -> frozenset[str]:
    """Of its words, and of their verbs: "ran" has that of "run" too."""
    words = phrase.split()
    verbs = [form.verb for form in meanings.verb_forms(words).values()] if words else []
    return frozenset(word[:_START] for word in (*words, *verbs))


def _is_within(short: str, long: str) -> bool:
    """As "FB" is in "Facebook", and "tub" in "bathtub"."""
    return Indel.distance(short, long) == len(long) - len(short)
