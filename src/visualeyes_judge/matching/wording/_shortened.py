"""Join a short form to its full form, when the round leaves it only one meaning.

A short form is part of the full one, and something vouches for it:

| What vouches | Short | Full |
|---|---|---|
| The list of well-known names | Vader | Darth Vader |
| The list of other words | basin | wash basin |
| The dictionary, where both have the same main sense | fax | fax machine |
| A light verb, which says only the obvious | football | play football |
| The category, "Things in a car", which already says the rest | keys | car keys |

Merely being part of a longer answer is not enough: "Coke" is not "Diet Coke". And the short form is
left for a question if it is a well-known name itself ("Lincoln", the car), or if it is also part of
a different answer in the round ("Lisa Simpson" and "Bart Simpson"; "play football" and "watch football").
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import compress

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Bools, Ints, Strings
from visualeyes_judge.lexicon import Trait, meanings
from visualeyes_judge.matching.wording._lists import Lines, lists
from visualeyes_judge.matching.wording._word_kinds import NUMBERS, category_words

_SHORTEST = 3  # letters; a shorter word starts or ends another by chance
# These make another word of the family, not a compound: "dark" is not short for "darkness".
_ENDINGS = frozenset(("ful", "hood", "ing", "ion", "ish", "ity", "less", "ment", "ness", "ship"))
# A round is one of names if it has several, and most players wrote one. Lower would let "Yellow things"
# join mustard to Colonel Mustard.
_SEVERAL, _MOSTLY = 5, 0.6
_EVERYDAY = 2.5  # the Zipf frequency from which a word has a life apart from the name
_LIGHT_VERBS = (
    *("do ", "drink ", "eat ", "feel ", "get ", "go on ", "go to ", "have ", "listen to "),
    *("play ", "say ", "take ", "use ", "watch ", "wear "),
)

Pairs = Iterator[tuple[int, int]]  # the places of a short form and of its full form


def _is_part(short: str, full: str) -> bool:
    """As "tub" is of "bathtub", and "han" of "han solo"."""
    if " " in full:
        return short != full and f" {short} " in f" {full} "
    rest = full.removesuffix(short) if full.endswith(short) else full.removeprefix(short)
    return rest != full and min(len(short), len(rest)) >= _SHORTEST and rest not in _ENDINGS


def _numbers(key: str) -> frozenset[str]:
    return NUMBERS.intersection(key.split(" "))


def _parts(keys: Sequence[str], headings: Iterable[tuple[Hashable, int]]) -> Pairs:
    filed: defaultdict[Hashable, list[int]] = defaultdict(list)
    for heading, place in headings:
        filed[heading].append(place)
    for places in filed.values():
        if len(places) > 1:
            yield from ((a, b) for a in places for b in places if _is_part(keys[a], keys[b]))


def _on_one_line(keys: Sequence[str], letters: Sequence[str], lines: Lines) -> Pairs:
    listed = [place for place, entry in enumerate(letters) if entry in lines]
    return _parts(keys, ((line, place) for place in listed for line in lines[letters[place]]))


def _by_names(keys: Sequence[str], letters: Sequence[str], writers: Ints) -> Pairs:
    """An everyday word is short for a name only among names: "Bears" among teams."""
    _, full_names, all_names = lists()
    pairs = list(_on_one_line(keys, letters, all_names))
    if not pairs:
        return
    named = writers * np.array([entry in all_names or entry in full_names for entry in letters])
    among_names = np.count_nonzero(named) >= _SEVERAL and named.sum() >= _MOSTLY * writers.sum()
    rows = lexicon.lookup([letters[short] for short, _ in pairs])
    everyday = (lexicon.zipf(rows) >= _EVERYDAY) & ~lexicon.has(rows, Trait.MOSTLY_NAME)
    yield from compress(pairs, among_names | ~everyday)


def _by_other_words(keys: Sequence[str], letters: Sequence[str]) -> Pairs:
    """Only a compound has a short form. A longer phrase says more: "stuck in traffic"."""
    return ((a, b) for a, b in _on_one_line(keys, letters, lists().synonyms) if keys[b].count(" ") < 2)


def _by_main_sense(keys: Sequence[str], rows: Ints) -> Pairs:
    listed = (rows >= 0).nonzero()[0]
    senses = meanings.senses(rows[listed])[:, 0]
    _, kinds, counts = np.unique(senses, return_inverse=True, return_counts=True)
    shared = counts[kinds] > 1
    return _parts(keys, zip(senses[shared].tolist(), listed[shared].tolist(), strict=True))


def _by_opening(keys: Sequence[str], rows: Ints, openings: tuple[str, ...]) -> Pairs:
    """What the dictionary lists is a thing of its own, and is not cut: "eating disorder", "car seat"."""
    fulls = [place for place, key in enumerate(keys) if key.startswith(openings) and rows[place] < 0]
    places = {key: place for place, key in enumerate(keys)} if fulls else {}
    for full in fulls:
        opening = next(opening for opening in openings if keys[full].startswith(opening))
        if (short := places.get(keys[full].removeprefix(opening))) is not None:
            yield short, full


def _ambiguous(keys: Sequence[str], written: Bools, pairs: set[tuple[int, int]]) -> set[int]:
    """The short forms that are also part of an answer which nothing vouches for."""
    by_first_word: defaultdict[str, set[int]] = defaultdict(set)
    for short, _ in pairs:
        by_first_word[keys[short].partition(" ")[0]].add(short)
    first_words = frozenset(by_first_word)
    has_one = [not first_words.isdisjoint(key.split(" ")) for key in keys]
    return {
        short
        for place in (written & has_one).nonzero()[0].tolist()
        for word in by_first_word.keys() & keys[place].split(" ")
        for short in by_first_word[word]
        if (short, place) not in pairs and _is_part(keys[short], keys[place])
    }


def shortened(keys: Sequence[str], writers: Ints, category: str | None) -> dict[int, int]:
    """For the wording keys that are short for another, that other's place."""
    letters = "\n".join(keys).replace(" ", "").split("\n")
    rows = meanings.meaning_rows(Strings.of(letters).hashes())
    openings = (*_LIGHT_VERBS, *[f"{word} " for word in category_words(category)])
    vouched = (
        *_by_names(keys, letters, writers),
        *_by_other_words(keys, letters),
        *_by_main_sense(keys, rows),
        *_by_opening(keys, rows, openings),
    )
    pairs = {
        (short, full)
        for short, full in vouched
        if letters[short] not in lists().full_names and _numbers(keys[short]) == _numbers(keys[full])
    }
    if not pairs:
        return {}
    ambiguous, fulls = _ambiguous(keys, writers > 0, pairs), defaultdict(list)
    for short, full in pairs:
        if short not in ambiguous:
            fulls[short].append(full)
    found = {short: full for short, [full, *others] in fulls.items() if not others}
    return {short: full for short, full in found.items() if full not in found}
