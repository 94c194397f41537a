"""Weigh a round's answers against each other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge.matching.meaning._candidates import candidates, packed
from visualeyes_judge.matching.meaning._clusters import suggested_pairs
from visualeyes_judge.matching.meaning._features import Features, contradict, features, reordered
from visualeyes_judge.matching.meaning._model import network
from visualeyes_judge.matching.meaning._phrases import Phrases
from visualeyes_judge.matching.meaning._reasons import Explanation, explain

MOST_ANSWERS = 5000  # different ones, the most written; each costs about 30 microseconds
WORTH_ASKING = 0.17  # lower finds more of the missed matches, and wastes more of the table's time
_NAME_REORDERED = 0.8  # "Swift, Taylor": high enough to be suggested
_COVERED = 0.5  # from this likelihood with both of two answers, a yes about those covers a third

Pair = tuple[int, int]  # two places among the wording keys, the lower first


class Hint(NamedTuple):
    """What is already known of a pair, from its form or from the table of related words."""

    likelihood: float  # by form alone, as of a possible typo; the model can only raise it
    related: bool


class Meanings:
    """`keys` are the wording keys of a round's answers, the most written first."""

    def __init__(
        self, keys: Sequence[str], writers: Sequence[int], category: str | None, hints: Mapping[Pair, Hint]
    ) -> None:
        self._keys, self._writers, self._category, self._hints = keys, writers, category, hints

    @cached_property
    def evidence(self) -> tuple[list[Pair], Features]:
        """The candidate pairs, and their features."""
        if len(self._keys) < 2:
            return [], {}
        phrases = Phrases(self._keys, self._category)
        hinted = packed(*np.array(list(self._hints), np.int64).reshape(-1, 2).T)
        a, b = candidates(phrases, hinted)
        if not len(a):
            return [], {}
        hints = np.zeros((len(a), 2))
        hints[packed(a, b).searchsorted(hinted)] = np.array(list(self._hints.values())).reshape(-1, 2)
        found = features(phrases, a, b) | {"close in form": hints[:, 0], "listed as related": hints[:, 1]}
        return list(zip(a.tolist(), b.tolist(), strict=True)), found

    @cached_property
    def likelihoods(self) -> dict[Pair, float]:
        """For each candidate pair, the chance that a fair table calls it the same answer."""
        pairs, found = self.evidence
        if not pairs:
            return {}
        chances = network().likelihoods(found)
        # Two rules overrule the network where the surveys have too few examples to be sure of it.
        a_name = np.maximum(found["shorter is a full name"], found["longer is a full name"])
        chances = np.maximum(chances, reordered(found) * np.where(a_name, _NAME_REORDERED, WORTH_ASKING))
        chances = np.maximum(chances * ~contradict(found), found["close in form"])
        return dict(zip(pairs, chances.tolist(), strict=True))

    @cached_property
    def suggested(self) -> list[Pair]:
        return suggested_pairs(self.likelihoods, self._writers)

    @cached_property
    def _close(self) -> defaultdict[int, set[int]]:
        close: defaultdict[int, set[int]] = defaultdict(set)
        for (a, b), likelihood in self.likelihoods.items():
            if likelihood >= _COVERED:
                close[a].add(b)
                close[b].add(a)
        return close

    def covered_by(self, a: int, b: int) -> list[int]:
        """The other answers that a yes about these two settles: "settee", for "couch" and "sofa"."""
        return sorted(self._close[a] & self._close[b])

    def explain(self, pair: Pair) -> Explanation:
        pairs, found = self.evidence
        row = bisect_left(pairs, pair)
        return explain({name: float(values[row]) for name, values in found.items()})
