"""What the tables say about a batch of phrases."""

from functools import cache

import numpy as np

from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.lexicon import (
    LINKS,
    WORD_BITS,
    Column,
    Listed,
    pair_codes,
    pair_words,
    phrases,
)
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._words import lengths, vectors

CURATED = Listed.PHRASE_LIST | Listed.NAME_LIST
VOUCHED = int(Listed.DICTIONARY | Listed.THESAURUS | Listed.SPELLING_LIST | CURATED)
_FAMILIAR_ZIPF = 3.0
_MOST_NOUN = 0.35
_FREE_FOLLOWERS = 1.7  # heard before 50 different words
_FIXED = 6.0  # frequency plus tie: "happy birthday" has 6.5, and "blue shirt" 4.9
_LOOSE_TIE = 1.0


_NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
)


@cache
def _among(words: tuple[str, ...]) -> Bools:
    """For each word id, whether it is one of these words."""
    found = np.zeros(1 << WORD_BITS, bool)
    found[phrases.word_ids([word.replace(" ", "") for word in words])] = True
    return found


def is_link() -> Bools:
    """For each word id, whether it is one of the small words that join two others."""
    return _among(LINKS)


class Facts:
    """Each attribute has a value for each phrase. A phrase is its entry, if it has one, and its words."""

    def __init__(self, entries: Ints, codes: Ints) -> None:
        self.entries = entries
        self.firsts, self.middles, self.lasts = firsts, middles, lasts = pair_words(codes)
        count = len(codes)
        self.paired = (firsts > 0) & (lasts > 0)
        self.linked = is_link()[middles]
        ids = np.concatenate((firsts, lasts))
        both = phrases.traits(ids)
        self.first, self.last = both[:, :count], both[:, count:]

        none = np.zeros(count, np.int64)
        bare, turned = pair_codes(firsts, none, lasts), pair_codes(lasts, middles, firsts)
        row, turned_row = phrases.pair_rows(codes), phrases.pair_rows(turned)
        self.reversed_entries = _entries.spelled_by(turned, turned_row)
        self.bare_entries = _entries.spelled_by(bare, phrases.pair_rows(bare))
        self.listed, self.reversed_listed = _entries.sources(entries), _entries.sources(self.reversed_entries)
        self.vouched = self.listed & VOUCHED > 0
        self.zipf = np.maximum(phrases.pair_zipf(row), phrases.entry_zipf(entries))
        self.reversed_zipf = np.maximum(
            phrases.pair_zipf(turned_row), phrases.entry_zipf(self.reversed_entries)
        )
        self.tie, self.reversed_tie = phrases.pair_ties(row), phrases.pair_ties(turned_row)
        halves = phrases.pair_rows(
            np.stack((pair_codes(firsts, middles, none), pair_codes(none, middles, lasts))).ravel()
        ).reshape(2, -1)
        self.halves_heard = (halves >= 0).all(axis=0)
        self.halves_tie = self.halves_heard * phrases.pair_ties(halves).min(axis=0)
        self.glossed, self.web = phrases.in_definitions(row), phrases.joined_on_the_web(row)
        self.joins = phrases.count_middles(bare) + phrases.count_middles(turned - middles)

        points = vectors(ids)
        sizes = lengths(points)
        self.likeness = np.vecdot(points[:count], points[count:]) / (sizes[:count] * sizes[count:])

    def has(self, listed: Listed) -> Bools:
        found: Bools = self.listed & int(listed) > 0
        return found

    def familiar(self) -> Bools:
        """On a list that takes only what is in common use, or heard too often to be doubted."""
        word = (self.entries >= 0) & (self.tie == 0) & (self.zipf >= _FAMILIAR_ZIPF)
        fixed = self.zipf + self.tie >= _FIXED
        found: Bools = self.has(CURATED | Listed.SPELLING_LIST) | word | fixed
        return found

    def fragments(self) -> Bools:
        """Scraps of a sentence: "my house", "dog is"."""
        found: Bools = ~self.vouched & (self.first[Column.GRAMMAR] + self.last[Column.GRAMMAR] > 0)
        return found

    def descriptions(self) -> Bools:
        """Phrases such as "old car": the first word is no noun, and goes with almost anything."""
        free = (self.first[Column.NOUN] < _MOST_NOUN) & (self.first[Column.FOLLOWERS] >= _FREE_FOLLOWERS)
        unlisted = ~self.vouched & (self.zipf + self.tie < _FIXED)
        # One list alone may have it for a rare sense, as WordNet has "big tree" for the sequoia.
        one_list = (self.listed == Listed.DICTIONARY.value) | (self.listed == Listed.THESAURUS.value)
        loose = one_list & (self.first[Column.ADJECTIVE] > 0.5) & (self.tie > 0) & (self.tie < _LOOSE_TIE)
        loose &= ~_among(_NUMBERS)[self.firsts]  # no list has "first base" for the sake of its count
        found: Bools = self.paired & ~self.linked & free & (unlisted | loose)
        return found
