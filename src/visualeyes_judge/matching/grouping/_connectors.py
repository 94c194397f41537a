"""Join a phrase that leaves its connecting words out to one that has them.

"king hearts" follows "king of hearts". The connecting word cannot just be dropped from the key, since
"man moon" would then bridge "man in the moon" and "man on the moon". So the phrases with the same main
words are gathered in a set, and each follows at most one fuller phrasing in its set.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings
from visualeyes_judge.lexicon.grammar import CONNECTORS
from visualeyes_judge.matching.typos import Vocabulary
from visualeyes_judge.text import lines_with

_INNER = f" (?:{'|'.join(sorted(CONNECTORS))}) "  # the " of " in "king of hearts"
_LONGEST = 6  # words, as in "rock and roll hall of fame"
_MOST = 8  # no real phrase has more phrasings; the limit keeps a flood of them linear


class Phrasing(NamedTuple):
    key: int
    main: str  # the phrase without its connecting words
    connectors: tuple[str, ...]
    listed: bool


def _split(phrase: str) -> tuple[str, tuple[str, ...]]:
    """Its main words, and the connecting words between them. At an end one carries meaning: "hand in"."""
    first, *inner, last = phrase.split(" ")
    main = [first, *[word for word in inner if word not in CONNECTORS], last]
    return " ".join(main), tuple([word for word in inner if word in CONNECTORS])


def phrasings(
    phrases: Sequence[str], key_of: Ints, keys: Sequence[str], writers: Ints, vocabulary: Vocabulary
) -> list[list[Phrasing]]:
    """The sets of keys that differ only in connecting words: the fullest first, then the likeliest."""
    inner = lines_with(_INNER, phrases)
    if not inner:
        return []
    hashes = Strings.of(keys).hashes()
    listed = (lexicon.is_real(lexicon.rows_of(hashes)) | vocabulary.knows(hashes)).tolist()
    # A long phrase that stands alone needs no set, and a crowd may write little else.
    mains = np.fromiter((hash(_split(phrases[place])[0].replace(" ", "")) for place in inner), np.int64)
    every = np.sort(np.concatenate((mains, np.fromiter(map(hash, keys), np.int64))))
    shared = every.searchsorted(mains, "right") - every.searchsorted(mains) > 1
    wanted = (n for n, twin in zip(inner, shared, strict=True) if twin or phrases[n].count(" ") < _LONGEST)
    sets: defaultdict[str, dict[int, Phrasing]] = defaultdict(dict)
    for phrase, key in sorted((phrases[place], int(key_of[place])) for place in wanted):
        main, connectors = _split(phrase)
        sets[main.replace(" ", "")].setdefault(key, Phrasing(key, main, connectors, listed[key]))
    for key, letters in enumerate(keys):
        if letters in sets:
            sets[letters].setdefault(key, Phrasing(key, letters, (), listed[key]))
    counts = writers.tolist()
    return [
        sorted(found.values(), key=lambda w: (-len(w.connectors), -counts[w.key], not w.listed, keys[w.key]))
        for _, found in sorted(sets.items())
    ]


def _within(fewer: Phrasing, fuller: Phrasing) -> bool:
    remaining = iter(fuller.connectors)
    return len(fewer.connectors) < len(fuller.connectors) and all(
        word in remaining for word in fewer.connectors
    )


def attach(sets: list[list[Phrasing]], writers: Ints) -> Ints:
    """Each key's parent. "man moon" follows one phrasing, so it never bridges "in" and "on".

    What the dictionary lists has left nothing out: "catfish" is not "cat and fish".
    """
    parents = np.arange(len(writers))
    followed: set[int] = set()
    for found in sets:
        fuller: list[Phrasing] = []
        for phrasing in found:
            options = [other for other in fuller if _within(phrasing, other)]
            if options and not phrasing.listed and phrasing.key not in followed:
                parent = max(options, key=lambda option: (writers[option.key], option.listed)).key
                parents[phrasing.key] = parent
                followed.add(parent)
            elif len(fuller) < _MOST and parents[phrasing.key] == phrasing.key:
                fuller.append(phrasing)
    return parents


def other_connectors(sets: list[list[Phrasing]]) -> Iterator[tuple[int, int]]:
    """Pairs of keys that a table may yet call the same."""
    for found in sets:
        for place, phrasing in enumerate(found):
            for fuller in found[: min(place, _MOST)]:
                if phrasing.connectors or not (phrasing.listed and fuller.listed):
                    yield phrasing.key, fuller.key


def swapped(sets: list[list[Phrasing]], keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs such as "salt and pepper" and "pepper and salt"."""
    places = {key: place for place, key in enumerate(keys)} if sets else {}
    for found in sets:
        for phrasing in found:
            if phrasing.connectors in (("and",), ("or",)):
                words, [joiner] = phrasing.main.split(" "), phrasing.connectors
                for cut in range(1, len(words)):
                    left, right = "".join(words[:cut]), "".join(words[cut:])
                    if keys[phrasing.key] == left + joiner + right:
                        yield phrasing.key, places.get(right + joiner + left, phrasing.key)
