"""Use word vectors to guess whether two words that nothing lists could be a phrase.

Two things help. One is how alike the words are: "brick" and "building" are, and "brick" and "soup" are
not. The other is how near each word comes to a few of the other's usual partners. Nothing lists
"turnip soup", but the lists have "onion soup", "pea soup" and "potato soup", and "turnip" is close to those.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, spans
from visualeyes_judge.lexicon import Listed, pair_words, phrases
from visualeyes_judge.usage.phrases import _entries

_NEAREST = 3  # partners. The mean of all would blur "baby bottle" with "baby boom", and one is a fluke


class Likeness(NamedTuple):
    """Cosines, from -1 to 1, with 0 where a word has no vector or no partners."""

    of_words: Floats
    of_first: Floats  # to the words that are listed before the last word
    of_last: Floats  # to the words that are listed after the first word


class _Points:
    """Some words' vectors. They hold whole numbers, so a cosine is the same whatever else is in the batch."""

    def __init__(self, ids: Ints) -> None:
        self._ids = np.unique(ids)
        self._points = phrases.word_vectors(self._ids)
        self._lengths = np.sqrt(np.square(self._points, dtype=float).sum(axis=1)).clip(min=1)

    def in_pairs(self, left: Ints, right: Ints) -> Floats:
        a, b = self._ids.searchsorted(left), self._ids.searchsorted(right)
        cosines: Floats = np.vecdot(self._points[a], self._points[b]) / (self._lengths[a] * self._lengths[b])
        return cosines

    def between(self, left: Ints, right: Ints) -> Floats:
        a, b = self._ids.searchsorted(left), self._ids.searchsorted(right)
        cosines: Floats = self._points[a] @ self._points[b].T / (self._lengths[a, None] * self._lengths[b])
        return cosines


class _Partners(NamedTuple):
    words: Ints  # sorted, once for each listed phrase
    partners: Ints

    @classmethod
    def of(cls, words: Ints, partners: Ints) -> "_Partners":
        order = words.argsort()
        return cls(words[order], partners[order])

    def nearness(self, words: Ints, others: Ints) -> Floats:
        """For each pair, the mean cosine of the other with the word's nearest few partners but itself."""
        found, order = np.zeros(len(words)), words.argsort()
        distinct, firsts = np.unique(words[order], return_index=True)
        starts, ends = self.words.searchsorted([distinct, distinct + 1])
        points = _Points(np.concatenate((others, self.partners[spans(starts, ends - starts)[1]])))
        for rows, start, end in zip(np.split(order, firsts[1:]), starts, ends, strict=True):
            if start < end:
                cosines = points.between(others[rows], self.partners[start:end])
                cosines[others[rows, None] == self.partners[start:end]] = 0
                found[rows] = np.sort(cosines)[:, -_NEAREST:].sum(axis=1) / _NEAREST
        return found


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


def likeness(firsts: Ints, lasts: Ints, wanted: Ints) -> Likeness:
    """For pairs of word ids. Only the `wanted` rows are worked out, and the others get 0."""
    cosines = np.zeros((len(Likeness._fields), len(firsts)))
    if len(wanted):
        firsts, lasts = firsts[wanted], lasts[wanted]
        after_first, before_last = _listed_partners()
        cosines[:, wanted] = (
            _Points(np.concatenate((firsts, lasts))).in_pairs(firsts, lasts),
            before_last.nearness(lasts, firsts),
            after_first.nearness(firsts, lasts),
        )
    return Likeness(*cosines)
