"""What the tables say about a batch of phrases.

Two measures recur. A phrase's *zipf* is how often it is heard, as log10 of uses in a billion words.
Its *tie* is how much more often that is than chance would give, as log10. "Tree house" has a tie of 1:
it is heard ten times as often as two words that are this common would meet by accident.
"""

from functools import cache

import numpy as np

from visualeyes_judge.arrays import Bools, Ints
from visualeyes_judge.lexicon import LINKS, WORD_BITS, Column, Listed, pair_codes, pair_words, phrases
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._likeness import likeness

CURATED = Listed.PHRASE_LIST | Listed.NAME_LIST
# The sources whose word is nearly enough. The rare words and the likely compounds only count in favour.
ATTESTED = int(Listed.DICTIONARY | Listed.THESAURUS | Listed.SPELLING_LIST | CURATED)

# Lowering either of these two calls more phrases familiar, and more plain descriptions with them.
_FAMILIAR_ZIPF = 3.0  # for a single word: once in a million words
_FIXED = 6.0  # zipf plus tie, for a pair: "happy birthday" has 6.5, and "blue shirt" 4.9
# Loosening any of these three doubts more descriptions, and more set phrases with them.
_MOST_NOUN = 0.35  # the share of a describing word's uses that are as a noun
_FREE_FOLLOWERS = 1.7  # log10 of the different words that it is heard before: 50
_LOOSE_TIE = 1.0  # under this, one source's listing does not save a phrase

SHORT_LINKS = tuple(link for link in LINKS if " " not in link)  # "of", but not "of the"
_NUMBERS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"),
)


@cache
def among(words: tuple[str, ...]) -> Bools:
    """For each word id, whether it is one of these words."""
    found = np.zeros(1 << WORD_BITS, bool)
    found[phrases.word_ids([word.replace(" ", "") for word in words])] = True
    found[0] = False
    return found


def is_link() -> Bools:
    """For each word id, whether it is one of the small words that join two others."""
    return among(LINKS)


class Facts:
    """Each attribute has a value for each phrase. A phrase is its entry, if it has one, and its words."""

    def __init__(self, entries: Ints, codes: Ints) -> None:
        self.entries = entries
        self.listed = _entries.sources(entries)
        self.attested = self.listed & ATTESTED > 0

        self.firsts, self.middles, self.lasts = firsts, middles, lasts = pair_words(codes)
        self.first, self.last = phrases.traits(firsts), phrases.traits(lasts)  # indexed by `Column`
        self.paired = (firsts > 0) & (lasts > 0)
        self.linked = is_link()[middles]
        self.short_link = among(SHORT_LINKS)[middles]
        self.likeness = likeness(firsts, lasts, wanted=(self.paired & ~self.attested).nonzero()[0])

        # As it stands: "cup of tea".
        rows = phrases.pair_rows(codes)
        self.zipf = np.maximum(phrases.pair_zipf(rows), phrases.entry_zipf(entries))
        self.tie = phrases.pair_ties(rows)
        self.in_definitions, self.on_the_web = phrases.in_definitions(rows), phrases.joined_on_the_web(rows)

        # The other way round: "tea of cup".
        turned = pair_codes(lasts, middles, firsts)
        rows = phrases.pair_rows(turned)
        self.reversed_entries = _entries.spelled_by(turned, rows)
        self.reversed_attested = _entries.sources(self.reversed_entries) & ATTESTED > 0
        self.reversed_zipf = np.maximum(phrases.pair_zipf(rows), phrases.entry_zipf(self.reversed_entries))
        self.reversed_tie = phrases.pair_ties(rows)

        # Without its middle, "cup tea", and with any other: "cup and tea", "tea in cup".
        none = np.zeros_like(codes)
        self.bare_codes = pair_codes(firsts, none, lasts)
        turned_bare = pair_codes(lasts, none, firsts)
        self.middles_heard = phrases.count_middles(self.bare_codes) + phrases.count_middles(turned_bare)

        # Its halves, "cup of" and "of tea", which may be heard where the whole is too rare.
        start = phrases.pair_rows(pair_codes(firsts, middles, none))
        end = phrases.pair_rows(pair_codes(none, middles, lasts))
        self.halves_heard = (start >= 0) & (end >= 0)
        self.halves_tie = self.halves_heard * np.minimum(phrases.pair_ties(start), phrases.pair_ties(end))

    def has(self, listed: Listed) -> Bools:
        found: Bools = self.listed & int(listed) > 0
        return found

    def familiar(self) -> Bools:
        """On a list that takes only what is in common use, or heard too often to be doubted."""
        everyday_word = (self.entries >= 0) & (self.tie == 0) & (self.zipf >= _FAMILIAR_ZIPF)
        fixed_pair = self.zipf + self.tie >= _FIXED
        found: Bools = self.has(CURATED | Listed.SPELLING_LIST) | everyday_word | fixed_pair
        return found

    def fragments(self) -> Bools:
        """Scraps of a sentence: "my house", "dog is"."""
        found: Bools = ~self.attested & (self.first[Column.GRAMMAR] + self.last[Column.GRAMMAR] > 0)
        return found

    def descriptions(self) -> Bools:
        """Phrases such as "old car": the first word is no noun, and goes with almost anything."""
        free = (self.first[Column.NOUN] < _MOST_NOUN) & (self.first[Column.FOLLOWERS] >= _FREE_FOLLOWERS)
        unlisted = ~self.attested & (self.zipf + self.tie < _FIXED)
        # One source alone may have it for a rare sense, as WordNet has "big tree" for the sequoia.
        one_source = (self.listed == Listed.DICTIONARY.value) | (self.listed == Listed.THESAURUS.value)
        loose = one_source & (self.first[Column.ADJECTIVE] > 0.5) & (self.tie > 0) & (self.tie < _LOOSE_TIE)
        loose &= ~among(_NUMBERS)[self.firsts]  # no source has "first base" for the sake of its count
        found: Bools = self.paired & ~self.linked & free & (unlisted | loose)
        return found
