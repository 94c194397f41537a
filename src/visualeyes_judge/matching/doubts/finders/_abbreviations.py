"""Find answers that abbreviate one word of another, where the key could not be sure of it.

listed             Gen Lee, General Lee
squeezed           fire dept, fire department
read another way   Ohio St, Ohio State       the key has "street"
initials           NY Giants, New York Giants
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from rapidfuzz.distance import LCSseq

from visualeyes_judge import lexicon
from visualeyes_judge.lexicon.grammar import CONNECTORS
from visualeyes_judge.lexicon.measures import months, units
from visualeyes_judge.matching.doubts._features import ABBREVIATION
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys
from visualeyes_judge.matching.grouping import Pair
from visualeyes_judge.text import base_words, keys_of_clean

_MOST = 60  # squeezed words, and words of one initial to try for each, the most written first
_MOST_WORDS = 8  # a longer answer is a sentence
_EVERYDAY = 3.5  # as a Zipf frequency: a word this common, as "mark" or "ran", is meant as a word
_WORDS_BY_THEMSELVES = ("in", "is", "two", "four", "mar", "sun", "sat", "wed", "gal", "feat", "co", "cal")


@cache
def _listed() -> dict[str, list[tuple[str, str]]]:
    """For each abbreviation, in base form: what it can stand for, and itself."""
    pairs = [(short, long) for long, short, _ in lexicon.list_rows("abbreviations")] + units() + months()
    found = defaultdict(list)
    for short, long in zip(*(base_words(side) for side in zip(*pairs, strict=True)), strict=True):
        found[short].append((long.replace(" ", ""), short))
    return dict(found)


@cache
def _as_typed() -> dict[str, list[str]]:
    found = defaultdict(list)
    for long, short, _ in lexicon.list_rows("abbreviations"):
        found[short].append(long)
    return dict(found)


def _squeezed(keys: RankedKeys) -> dict[str, list[tuple[str, str]]]:
    """As `_listed`, for the round's words that could be another with most letters left out."""
    shorts = [word for word in keys.all_words if 2 <= len(word) <= 5 and word.isalpha()]
    rows = lexicon.lookup(shorts)
    real = lexicon.is_real(rows)
    # A word with senses of its own, or with vowels enough to be one, is meant as it stands.
    a_word = (real & (lexicon.zipf(rows) >= _EVERYDAY)) | (lexicon.subjects(rows) > 0)
    shorts = [
        short
        for short, is_real, is_word in zip(shorts, real.tolist(), a_word.tolist(), strict=True)
        if not is_word and (not is_real or set("aeiouy").isdisjoint(short[1:]))
    ]
    by_initial = defaultdict(list)
    for word in keys.all_words if shorts else ():
        by_initial[word[0]].append(word)
    return {
        short: [
            (long, short)
            for long in by_initial[short[0]][:_MOST]
            if len(long) >= len(short) + 2 and LCSseq.similarity(short, long) == len(short)
        ]
        for short in shorts[:_MOST]
    }


def _read_another_way(keys: RankedKeys) -> Iterator[Pair]:
    longs, owners, phrases = _as_typed(), [], []
    for key, clean in keys.cleans:
        words = clean.split(" ")
        for at, word in enumerate(() if len(words) == 1 or longs.keys().isdisjoint(words) else words):
            for long in longs.get(word, ()):
                owners.append(key)
                phrases.append(" ".join([*words[:at], long, *words[at + 1 :]]))
    for key, other in zip(owners, keys_of_clean(phrases), strict=True):
        yield key, keys.by_letters.get(other, key)


def _initials(keys: RankedKeys) -> Iterator[Pair]:
    for key, words in keys.words.items():
        for size in (2, 3) if 2 < len(words) <= _MOST_WORDS else ():
            for start in range(len(words) - size + 1) if size < len(words) else ():
                initials = "".join([word[0] for word in words[start : start + size]])
                other = keys.by_letters.get("".join([*words[:start], initials, *words[start + size :]]))
                if other is not None and initials in keys.words[other] and initials not in CONNECTORS:
                    yield key, other


def abbreviations(keys: RankedKeys) -> Iterator[Found]:
    pairs = [*_read_another_way(keys), *_initials(keys)]
    pairs += [(a, b) for a, b, _ in keys.swaps(_squeezed(keys)) if len(keys.words[a]) > 1]
    for a, b, short in keys.swaps(_listed()):
        if len(keys.words[a]) > 1 or (len(short) > 1 and short not in _WORDS_BY_THEMSELVES):
            pairs.append((a, b))
    return (Found(a, b, ABBREVIATION) for a, b in pairs)
