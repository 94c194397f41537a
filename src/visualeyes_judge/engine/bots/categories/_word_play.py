"""Categories about how words are spelled, on which meaning is no guide."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon, text
from visualeyes_judge.lexicon import Trait, grammar

_LEAST_ZIPF = 3.0
_LEAST_ZIPF_OF_A_COMPOUND = 1.8
_LENGTHS = {word: length for length, word in enumerate(["three", "four", "five", "six", "seven", "eight"], 3)}
_LETTERS = re.compile(
    r"(?: that| which)? (start|begin|end)(?:s|n?ing)? (?:with|in) (?:the letters? |an? (?=\w$))?(\w{1,3})$"
)
_LENGTH = re.compile(rf"(?:^| with | that have )([3-8]|{'|'.join(_LENGTHS)}) letters?\b")
_BESIDE = re.compile(r"\bwords? (?:\w+ ){0,3}?(before|after|follows?) (?:the word )?(\w+)$")
_RHYME = re.compile(r"\brhym(?:es?|ing) with (\w+)$")
_RIME = re.compile(r"[aeiouy]+[^aeiouy]*e?$")


class Spelling(NamedTuple):
    """The rest of the category, and whether an answer in clean text is spelled as it asks."""

    category: str
    allows: Callable[[str], bool]


def spelling_rule(category: str) -> Spelling | None:
    clean = text.clean([category])[0]
    if found := _LETTERS.search(clean):
        test = str.endswith if found[1] == "end" else str.startswith
        letters = found[2]
        return Spelling(clean[: found.start()], lambda answer: test(answer, letters))
    if found := _LENGTH.search(clean):
        length = _LENGTHS.get(found[1]) or int(found[1])
        return Spelling(_LENGTH.sub("", clean), lambda answer: len(answer) == length and answer.isalpha())
    return None


def words_for(category: str) -> list[str] | None:
    """The words that go before another, after it, or rhyme with it. None for any other category."""
    clean = text.clean([category])[0]
    if found := _BESIDE.search(clean):
        return _beside(found[2], before=found[1] == "before")
    if found := _RHYME.search(clean):
        return _rhymes(found[1])
    return None


@cache
def common_words() -> list[str]:
    """The commonest first, with no names, plurals or small words."""
    rows = lexicon.all_rows()
    plain = lexicon.is_real(rows) & ~lexicon.has(rows, Trait.MOSTLY_NAME | Trait.PHRASE | Trait.NUMBER)
    rows = rows[plain & lexicon.has(rows, Trait.IN_WORDNET) & (lexicon.zipf(rows) >= _LEAST_ZIPF)]
    rows = rows[lexicon.singular(rows) < 0]
    words = lexicon.written(rows[np.argsort(-lexicon.zipf(rows), kind="stable")])
    return [word for word in words if len(word) > 2 and word not in grammar.FUNCTION_WORDS]


def _beside(word: str, before: bool) -> list[str]:
    others = common_words()
    joined = lexicon.lookup([other + word if before else word + other for other in others])
    zipf = lexicon.zipf(joined) * (lexicon.is_real(joined) & ~lexicon.has(joined, Trait.MOSTLY_NAME))
    return [others[at] for at in np.argsort(-zipf, kind="stable") if zipf[at] >= _LEAST_ZIPF_OF_A_COMPOUND]


def _rhymes(word: str) -> list[str]:
    """By spelling, so only among words of one syllable, where it is a fair guide."""
    rime = _RIME.search(word)
    if not rime or re.search("[aeiou]", word[: rime.start()]):
        return []
    rhyme = re.compile(f"[^aeiouy]+{rime[0]}")
    return [other for other in common_words() if other != word and rhyme.fullmatch(other)]
