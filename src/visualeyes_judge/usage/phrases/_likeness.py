"""Use word vectors to guess whether two words that nothing lists could be a phrase.

Two things help. One is how alike the words are: "brick" and "building" are, and "brick" and "soup" are
not. The other is how well each word matches the other's usual partners. Nothing lists "parsnip soup",
but the lists have "onion soup", "pea soup" and "potato soup", and "parsnip" is close to those.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, spans
from visualeyes_judge.lexicon import Listed, pair_words, phrases
from visualeyes_judge.usage.phrases import _entries


class Likeness(NamedTuple):
    """Cosines, from -1 to 1, with 0 where a word has no vector or no partners."""

    of_words: Floats
    of_first: Floats  # to the words that are listed before the last word
    of_last: Floats  # to the words that are listed after the first word


class _Partners(NamedTuple):
    words: Ints  # sorted, once for each listed phrase
    partners: Ints

    @classmethod
    def of(cls, words: Ints, partners: Ints) -> "_Partners":
        order = words.argsort()
        return cls(words[order], partners[order])

    def centres(self, ids: Ints) -> Floats:
        """For each word, the sum of its partners' vectors."""
        starts, ends = self.words.searchsorted([ids, ids + 1])
        counts = ends - starts
        points = phrases.word_vectors(self.partners[spans(starts, counts)[1]])
        sums = np.zeros((len(ids), points.shape[1]), np.float32)
        sums[counts > 0] = np.add.reduceat(points, (counts.cumsum() - counts)[counts > 0])
        return sums


@cache
def _listed_partners() -> tuple[_Partners, _Partners]:
    """What follows each first word in the two-word phrases of the lists, and what precedes each last word."""
    listed = _entries.overlay()
    firsts, middles, lasts = pair_words(
        listed.codes[listed.places_in(Listed.PHRASE_LIST | Listed.LIKELY_LIST)]
    )
    two_words = (firsts > 0) & (middles == 0) & (lasts > 0)
    firsts, lasts = firsts[two_words], lasts[two_words]
    return _Partners.of(firsts, lasts), _Partners.of(lasts, firsts)


def _cosines(left: Floats, left_rows: Ints, right: Floats, right_rows: Ints) -> Floats:
    # The vectors hold whole numbers, so these sums are exact, whatever else is in the batch.
    left_lengths, right_lengths = (
        np.sqrt(np.square(each, dtype=float).sum(axis=1)) for each in (left, right)
    )
    products = np.vecdot(left[left_rows], right[right_rows])
    cosines: Floats = products / np.maximum(left_lengths[left_rows] * right_lengths[right_rows], 1)
    return cosines


def likeness(firsts: Ints, lasts: Ints, wanted: Ints) -> Likeness:
    """For pairs of word ids. Only the `wanted` rows are worked out, and the others get 0."""
    cosines = np.zeros((len(Likeness._fields), len(firsts)))
    if len(wanted):
        first_ids, first_rows = np.unique(firsts[wanted], return_inverse=True)
        last_ids, last_rows = np.unique(lasts[wanted], return_inverse=True)
        first_points, last_points = phrases.word_vectors(first_ids), phrases.word_vectors(last_ids)
        after_first, before_last = _listed_partners()
        cosines[:, wanted] = (
            _cosines(first_points, first_rows, last_points, last_rows),
            _cosines(first_points, first_rows, before_last.centres(last_ids), last_rows),
            _cosines(after_first.centres(first_ids), first_rows, last_points, last_rows),
        )
    return Likeness(*cosines)
