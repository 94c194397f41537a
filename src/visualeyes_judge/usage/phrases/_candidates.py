"""List the well-known phrases that two of some words can make, for the phrase finder.

From "cat", "dog", "rain" and "hot" come "hot dog", by the table of pairs, and "rain cats and dogs", by
the phrase lists. The second is offered for each two of its three main words. A dictionary also has
phrases that few people know, and some that no family table wants, so those are left out.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from visualeyes_judge import text
from visualeyes_judge.arrays import Bools, Floats, Ints
from visualeyes_judge.lexicon import Column, Listed, pair_words, phrases
from visualeyes_judge.lexicon.grammar import FUNCTION_WORDS
from visualeyes_judge.usage.phrases import _entries, _model
from visualeyes_judge.usage.phrases._facts import CURATED, Facts, is_link
from visualeyes_judge.usage.phrases._idioms import plain_verbs

_MOST_MAIN_WORDS = 4  # with more, two pictures are too small a part of a saying to bring it to mind
# Raising any of these three gives fewer finds, and better known ones.
_LEAST_ZIPF = 1.6  # once in 25 million words
_LEAST_TIE = 1.0  # for a phrase in the dictionary: ten times as often as by chance
_CLOSE_TIE = 2.0  # for a phrase in any other source
_WELL_HEARD = 3.5  # the Zipf frequency beyond which a phrase is no more familiar
_LISTED_ZIPF = 2.4  # what a phrase on the lists counts as, since many are too new to have been heard


class Candidate(NamedTuple):
    """A well-known phrase, and two of its words, in the order in which it has them."""

    phrase: str
    first: str
    last: str
    familiarity: float  # from 0 to 1: how readily a person thinks of it
    others: int  # how many more main words it has


class _Use(NamedTuple):
    entry: int
    first: str
    last: str
    others: int


def _in_dictionaries(words: Sequence[str]) -> Iterator[_Use]:
    ids = phrases.word_ids(words)
    word_of = dict(zip(ids.tolist(), words, strict=True))
    rows, codes = phrases.pairs_starting_with(ids[ids > 0])
    entries, (firsts, middles, lasts) = phrases.pair_entries(rows), pair_words(codes)
    kept = (entries >= 0) & np.isin(lasts, ids[ids > 0]) & ((middles == 0) | is_link()[middles])
    for entry, first, last in np.stack((entries, firsts, lasts))[:, kept].T.tolist():
        yield _Use(entry, word_of[first], word_of[last], 0)


@cache
def _listed_by_word() -> dict[str, list[tuple[int, str, int]]]:
    """For each word, the listed phrases that have it: the entry, a later word, and how many others."""
    listed, grammar = _entries.overlay(), set(text.base_words(list(FUNCTION_WORDS)))
    cleaned, bases = _entries.listed_texts("cleaned").tolist(), _entries.listed_texts("bases").tolist()
    verbs = plain_verbs(list(set(" ".join(bases).split())))
    found = defaultdict(list)
    places = listed.places_in(CURATED)
    for place, entry in zip(places.tolist(), listed.entries[places].tolist(), strict=True):
        words = bases[place].split()
        if len(words) != cleaned[place].count(" ") + 1:
            continue  # a number became several words, which the phrase does not show: "100 Acre Wood"
        main = [word for word in words if word not in grammar] if len(words) > 2 else words
        for first, last in combinations(main, 2) if len(main) <= _MOST_MAIN_WORDS else ():
            for first_form in {first, verbs.get(first, first)}:
                for last_form in {last, verbs.get(last, last)}:
                    found[first_form].append((entry, last_form, len(main) - 2))
    return dict(found)


def _in_lists(words: Sequence[str]) -> Iterator[_Use]:
    wanted, index = set(words), _listed_by_word()
    for first in words:
        for entry, last, others in index.get(first, ()):
            if last in wanted:
                yield _Use(entry, first, last, others)


@cache
def _unwanted() -> tuple[Ints, Ints]:
    """The entries that are never offered, and the ids of the words that none may start or end with."""
    items = text.clean([*phrases.list_items("offensive"), *phrases.list_items("not-for-hints")])
    items = [item.strip("* ") for item in items]
    bases = text.base_words(items)
    ids = phrases.word_ids(bases)
    return _entries.look_up(items, bases), ids[ids > 0]


def _fit_to_offer(facts: Facts) -> Bools:
    # "Small ship" and "play drum" are each in one source, and are no find.
    backed_up = facts.has(Listed.THESAURUS) | (facts.first[Column.NOUN] > 0.5)
    set_phrase = facts.has(Listed.DICTIONARY) & backed_up & (facts.tie >= _LEAST_TIE)
    plain_word = facts.has(Listed.SPELLING_LIST) & ~facts.has(Listed.NAME)
    heard = (facts.zipf >= _LEAST_ZIPF) & (set_phrase | plain_word | (facts.tie >= _CLOSE_TIE))
    likely = facts.familiar() | (_model.regression(facts, _model.shipped_weights()) >= _model.COMMON_FROM)
    common = facts.attested & heard & likely & ~facts.descriptions()

    rude_entries, rude_words = _unwanted()
    rude = facts.has(Listed.OFFENSIVE) | np.isin(facts.entries, rude_entries)
    rude |= np.isin(facts.firsts, rude_words) | np.isin(facts.lasts, rude_words)
    fit: Bools = (facts.has(CURATED) | common) & ~rude
    return fit


def _familiarity(facts: Facts) -> Floats:
    """The usage score will not do, since it is near 1 for every listed phrase."""
    heard = np.maximum(facts.zipf.clip(0, _WELL_HEARD), _LISTED_ZIPF * facts.has(CURATED))
    sources = facts.has(Listed.DICTIONARY).astype(float) + facts.has(CURATED | Listed.SPELLING_LIST)
    familiarity: Floats = (1 + heard + sources) / (1 + _WELL_HEARD + 2)
    return familiarity


def phrases_with(words: Sequence[str]) -> list[Candidate]:
    """The phrases that two of the words make. Give each word in base form, without spaces."""
    words = list(dict.fromkeys(words))
    uses = sorted({*_in_dictionaries(words), *_in_lists(words)})
    entries = np.array([use.entry for use in uses], np.int64)
    facts = Facts(entries, _entries.codes(entries))
    kept, familiarity = _fit_to_offer(facts).nonzero()[0], _familiarity(facts).round(4).tolist()
    return [
        Candidate(spelling, uses[row].first, uses[row].last, familiarity[row], uses[row].others)
        for row, spelling in zip(kept.tolist(), _entries.spellings(entries[kept]), strict=True)
    ]
