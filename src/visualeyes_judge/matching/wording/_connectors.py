"""Join a phrase that leaves its connecting words out to one that has them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints, Strings
from visualeyes_judge.matching.typos._speller import Vocabulary
from visualeyes_judge.text import CONNECTORS, split_connectors

_INNER = re.compile(f" (?:{'|'.join(sorted(CONNECTORS))}) ")
_MOST = 8  # no real phrase has more wordings; the limit keeps a flood of them linear


class Wording(NamedTuple):
    key: int
    main: str  # the phrase without its connecting words
    connectors: tuple[str, ...]
    listed: bool


def wordings(
    phrases: Sequence[str], key_of: Ints, keys: Sequence[str], writers: Ints, vocabulary: Vocabulary
) -> list[list[Wording]]:
    """The sets of keys that differ only in connecting words: the fullest first, then the likeliest."""
    if not _INNER.search("\n".join(phrases)):
        return []
    hashes = Strings.of(keys).hashes()
    listed = (lexicon.is_real(lexicon.rows_of(hashes)) | vocabulary.knows(hashes)).tolist()
    sets: defaultdict[str, dict[int, Wording]] = defaultdict(dict)
    for phrase, key in sorted(
        pair for pair in zip(phrases, key_of.tolist(), strict=True) if _INNER.search(pair[0])
    ):
        main, connectors = split_connectors(phrase)
        sets[main.replace(" ", "")].setdefault(key, Wording(key, main, connectors, listed[key]))
    for key, letters in enumerate(keys):
        if letters in sets:
            sets[letters].setdefault(key, Wording(key, letters, (), listed[key]))
    counts = writers.tolist()
    return [
        sorted(found.values(), key=lambda w: (-len(w.connectors), -counts[w.key], not w.listed, keys[w.key]))
        for _, found in sorted(sets.items())
    ]


def _within(fewer: Wording, fuller: Wording) -> bool:
    remaining = iter(fuller.connectors)
    return len(fewer.connectors) < len(fuller.connectors) and all(
        word in remaining for word in fewer.connectors
    )


def attach(sets: list[list[Wording]], writers: Ints) -> Ints:
    """Each key's leader. "man moon" follows one wording, so it never bridges "in" and "on".

    What the dictionary lists has left nothing out: "catfish" is not "cat and fish".
    """
    leaders = np.arange(len(writers))
    leading: set[int] = set()
    for found in sets:
        fuller: list[Wording] = []
        for wording in found:
            options = [other for other in fuller if _within(wording, other)]
            if options and not wording.listed and wording.key not in leading:
                leader = max(options, key=lambda option: (writers[option.key], option.listed)).key
                leaders[wording.key] = leader
                leading.add(leader)
            elif len(fuller) < _MOST and leaders[wording.key] == wording.key:
                fuller.append(wording)
    return leaders


def other_connectors(sets: list[list[Wording]]) -> Iterator[tuple[int, int]]:
    """Pairs of keys that a table may yet call the same."""
    for found in sets:
        for place, wording in enumerate(found):
            for fuller in found[: min(place, _MOST)]:
                if wording.connectors or not (wording.listed and fuller.listed):
                    yield wording.key, fuller.key


def swapped(sets: list[list[Wording]], keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs such as "salt and pepper" and "pepper and salt"."""
    places = {key: place for place, key in enumerate(keys)} if sets else {}
    for found in sets:
        for wording in found:
            if wording.connectors in (("and",), ("or",)):
                words, [joiner] = wording.main.split(" "), wording.connectors
                for cut in range(1, len(words)):
                    left, right = "".join(words[:cut]), "".join(words[cut:])
                    if keys[wording.key] == left + joiner + right:
                        yield wording.key, places.get(right + joiner + left, wording.key)
