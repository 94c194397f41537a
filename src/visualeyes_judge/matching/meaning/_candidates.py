"""Choose the pairs of answers that are worth weighing, without comparing every pair in a crowd.

Two answers are a candidate if their vectors are near, or if they meet under one heading: a word, a
line of a list, or a set of initials. At a table that is every pair with anything in common.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

import numpy as np

from visualeyes_judge.arrays import Ints, distinct
from visualeyes_judge.matching.meaning._phrases import Phrases
from visualeyes_judge.matching.wording import lists

# Raising any of these finds more matches among a crowd's rare answers, and takes longer.
_POPULAR = 400  # the most written answers: each of the others is compared with these alone
_NEIGHBOURS, _NEIGHBOURS_IF_RARE = 8, 1
_NEAR, _NEAR_IF_RARE = 0.15, 0.6  # the cosine from which a neighbour counts
_MOST_UNDER_A_HEADING, _MOST_IF_RARE = 10, 1


def _nearest(similarity: np.ndarray, first: int, most: int, least: float) -> Ints:
    """Each row's nearest columns, as pairs packed in one number. The rows count from `first`."""
    if most == 1:
        best = similarity.argmax(axis=1)[:, None]
    else:
        best = (-similarity).argsort(axis=1, kind="stable")[:, :most]
    rows, ranks = (np.take_along_axis(similarity, best, axis=1) >= least).nonzero()
    return packed(rows + first, best[rows, ranks])


def _headings(phrases: Phrases) -> Iterator[list[Hashable]]:
    synonyms, _, names = lists()
    for words, whole, initials in zip(phrases.main_words, phrases.wholes, phrases.initials, strict=True):
        headings: list[Hashable] = [*words, *initials]
        for term in {whole, *words}:
            if term in synonyms:
                headings += synonyms[term]
            if term in names:
                headings += [-1 - line for line in names[term]]
        if len(words) == 1:
            headings += (whole[:4] + "-", "-" + whole[-4:])  # "bathtub" and "bath", "overwork" and "work"
        yield headings


def _under_one_heading(phrases: Phrases) -> Ints:
    filed: defaultdict[Hashable, list[int]] = defaultdict(list)
    pairs: list[int] = []
    for answer, headings in enumerate(_headings(phrases)):
        popular = answer < _POPULAR
        for heading in {*headings}:
            earlier = filed.get(heading, ())[: _MOST_UNDER_A_HEADING if popular else _MOST_IF_RARE]
            pairs += [other << 32 | answer for other in earlier]
            if popular or not isinstance(heading, str):
                filed[heading].append(answer)
    return np.array(pairs, np.int64)


def packed(a: Ints, b: Ints) -> Ints:
    """One number for each pair, the same both ways round."""
    pairs: Ints = np.minimum(a, b) << 32 | np.maximum(a, b)
    return pairs


def candidates(phrases: Phrases, also: Ints) -> tuple[Ints, Ints]:
    """The two sides of each pair, in order. `also` holds packed pairs that must be among them."""
    popular, rare = phrases.vectors[:_POPULAR], phrases.vectors[_POPULAR:]
    found = [also, _under_one_heading(phrases), _nearest(popular @ popular.T, 0, _NEIGHBOURS + 1, _NEAR)]
    if len(rare):
        found.append(_nearest(rare @ popular.T, _POPULAR, _NEIGHBOURS_IF_RARE, _NEAR_IF_RARE))
    pairs = distinct(np.concatenate(found))
    a, b = pairs >> 32, pairs & 0xFFFFFFFF
    return a[a != b], b[a != b]
