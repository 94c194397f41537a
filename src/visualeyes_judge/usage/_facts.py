"""What the tables say about a batch of phrases."""

from functools import cache

import numpy as np

from visualeyes_judge.lexicon import (
    LINKS,
    SIXTEENTHS,
    WORD_BITS,
    Bools,
    Column,
    Floats,
    Ints,
    Listed,
    pair_codes,
    pair_words,
    table,
)
from visualeyes_judge.usage._words import cells, lengths, pair_rows, traits, vectors, word_ids

VOUCHED = int(Listed.DICTIONARY | Listed.THESAURUS | Listed.PHRASE_LIST | Listed.SPELLING_LIST)
_FREE_FOLLOWERS = 2.3  # heard before 200 different words
_FIXED_TIE = 2.0  # a hundred times as often as chance


@cache
def is_link() -> Bools:
    """For each word id, whether it is one of the small words that join two others."""
    links = np.zeros(1 << WORD_BITS, bool)
    links[word_ids([link.replace(" ", "") for link in LINKS])] = True
    return links


@cache
def _sequence() -> Floats:
    return table("vectors.sequence").astype(np.float32)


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

        # Row 0 is about the phrase as it stands, and row 1 about its words the other way round.
        rows = pair_rows(np.concatenate((codes, pair_codes(lasts, middles, firsts)))).reshape(2, count)
        either = np.stack((entries, cells("usage.pairs.entries", rows[1], -1)))
        self.reversed_entries = either[1]
        self.listed, self.reversed_listed = cells("usage.entries.listed", either)
        spoken = np.maximum(cells("usage.pairs.zipf", rows), cells("usage.entries.zipf", either))
        self.zipf, self.reversed_zipf = spoken / SIXTEENTHS
        self.tie, self.reversed_tie = cells("usage.pairs.tie", rows) / SIXTEENTHS
        self.glosses = cells("usage.pairs.glosses", rows[0])
        self.web = cells("usage.pairs.web", rows[0]) > 0
        self.vouched = self.listed & VOUCHED > 0

        # The same two words across other links: "door of the cabin" speaks for "cabin door".
        starts = np.concatenate((codes - middles, pair_codes(lasts, 0 * middles, firsts)))
        ends = table("usage.pairs.codes").searchsorted(np.stack((starts + 1, starts + (1 << WORD_BITS))))
        self.links, self.reversed_links = (ends[1] - ends[0]).reshape(2, count)

        points = vectors(ids)
        left, right, sizes = points[:count], points[count:], lengths(points)
        scale = sizes[:count] * sizes[count:]
        self.likeness = np.vecdot(left, right) / scale
        turned = points @ _sequence()
        self.sequence = np.vecdot(turned[:count], right) / scale / 100
        self.reversed_sequence = np.vecdot(turned[count:], left) / scale / 100

    def has(self, listed: Listed) -> Bools:
        found: Bools = self.listed & int(listed) > 0
        return found

    def fragments(self) -> Bools:
        """Scraps of a sentence: "my house", "dog is"."""
        return ~self.vouched & (self.first[Column.GRAMMAR] + self.last[Column.GRAMMAR] > 0)

    def descriptions(self) -> Bools:
        """Phrases such as "old car": no list has them, and their first word goes with almost anything."""
        describes = self.first[Column.NOUN] < 0.35
        free = self.first[Column.FOLLOWERS] >= _FREE_FOLLOWERS
        found: Bools = ~self.vouched & ~self.linked & self.paired & describes & free & (self.tie < _FIXED_TIE)
        return found
