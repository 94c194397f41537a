"""What the tables say about a batch of phrases."""

from functools import cache

import numpy as np

from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.lexicon import (
    LINKS,
    SIXTEENTHS,
    WORD_BITS,
    Column,
    Listed,
    pair_codes,
    pair_words,
    table,
)
from visualeyes_judge.usage.phrases._words import cells, lengths, pair_rows, traits, vectors, word_ids

VOUCHED = int(Listed.DICTIONARY | Listed.THESAURUS | Listed.PHRASE_LIST | Listed.SPELLING_LIST)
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
    found[word_ids([word.replace(" ", "") for word in words])] = True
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
        both = traits(ids)
        self.first, self.last = both[:, :count], both[:, count:]

        # The phrase as it stands, turned round, without its middle, and its two halves.
        none = np.zeros(count, np.int64)
        bare, turned = codes - middles, pair_codes(lasts, middles, firsts)
        halves = pair_codes(firsts, middles, none), pair_codes(none, middles, lasts)
        rows = pair_rows(np.concatenate((codes, turned, bare, *halves))).reshape(5, count)
        self.reversed_entries, self.bare_entries = cells("usage.pairs.entries", rows[1:3], -1)
        either = np.stack((entries, self.reversed_entries))
        self.listed, self.reversed_listed = cells("usage.entries.listed", either)
        self.vouched = self.listed & VOUCHED > 0
        spoken = np.maximum(cells("usage.pairs.zipf", rows[:2]), cells("usage.entries.zipf", either))
        self.zipf, self.reversed_zipf = spoken / SIXTEENTHS
        ties = cells("usage.pairs.tie", rows) / SIXTEENTHS
        self.tie, self.reversed_tie = ties[:2]
        self.halves_heard = (rows[3:] >= 0).all(axis=0)
        self.halves_tie = self.halves_heard * ties[3:].min(axis=0)
        self.glossed = cells("usage.pairs.glossed", rows[0]) > 0
        self.web = cells("usage.pairs.web", rows[0]) > 0

        # How many middles the two words are heard across, in either order.
        starts = np.concatenate((bare, turned - middles))
        ends = table("usage.pairs.codes").searchsorted(np.stack((starts + 1, starts + (1 << WORD_BITS))))
        self.joins = (ends[1] - ends[0]).reshape(2, count).sum(axis=0)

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
        found: Bools = self.has(Listed.PHRASE_LIST | Listed.SPELLING_LIST) | word | fixed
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
