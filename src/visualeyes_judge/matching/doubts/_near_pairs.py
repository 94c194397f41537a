"""Find a round's near pairs, and give each its likelihood.

Nothing here knows of rulings, so a vote on one pair moves no other pair's likelihood, and a question can
promise what a yes will do. Keys are known by their rank, the most written first. Keys that are surely the
same go by the best rank among them, and the likeliest of their pairs speaks for all.
"""

from collections import defaultdict
from functools import cached_property

import numpy as np

from visualeyes_judge.matching.doubts._evidence import gather
from visualeyes_judge.matching.doubts._features import EVEN, REMARK, UNDER_EVEN, Explanation, Level, explain
from visualeyes_judge.matching.doubts._keys import RankedKeys
from visualeyes_judge.matching.doubts._model import inputs, network
from visualeyes_judge.matching.doubts._suggestions import suggested_pairs
from visualeyes_judge.matching.doubts.finders import Pipeline
from visualeyes_judge.matching.grouping import GroupIds, Pair, ordered

WORTH_ASKING = 0.17  # lower finds more of the missed matches, and wastes more of the table's time
_LONG_SHOT = 0.03  # the same in a crowd, where a question is shown only if enough hangs on it
_PER_LIKELIER = 0.6  # the bar rises by this share of how much likelier another match for either answer is


class NearPairs:
    def __init__(self, keys: RankedKeys, nlp: Pipeline | None) -> None:
        self.keys = keys
        self.evidence = gather(keys, nlp)

    @cached_property
    def _best(self) -> dict[Pair, tuple[float, int]]:
        """For each pair of ranks, its likelihood and its row of the evidence."""
        a, b, columns = self.evidence
        if not len(a):
            return {}
        values = inputs(columns, len(a))
        chances = network().likelihoods(values) * values.any(axis=1)
        chances = np.minimum(chances, self.evidence.ceilings())
        if (
            self.keys.level == Level.WORDING
        ):  # VisualEyes is about the words, so other grammar is seldom the same
            chances = chances.clip(max=UNDER_EVEN)
        chances = np.maximum(chances, self.evidence.floors())
        if self.keys.by_form.foreign:  # the model knows only English
            chances = chances.clip(max=UNDER_EVEN)
        ranks = self.keys.best_ranks[self.keys.ranked]
        pairs, order = (
            list(map(ordered, ranks[a].tolist(), ranks[b].tolist())),
            chances.argsort(kind="stable"),
        )
        return {
            pairs[row]: (chance, row)
            for row, chance in zip(order.tolist(), chances[order].tolist(), strict=True)
        }

    @cached_property
    def likelihoods(self) -> dict[Pair, float]:
        """For each pair of ranks, the chance that a fair table calls it the same answer."""
        return {pair: likelihood for pair, (likelihood, _) in self._best.items()}

    def worth_asking(self, crowd: bool) -> dict[Pair, float]:
        """Those of `likelihoods`. Without the encoder few pairs are brought up, and each is worth it."""
        if self.keys.level < Level.MEANING:
            return self.likelihoods
        if crowd:  # A popular answer has many forms, so one likely match says nothing against another.
            return {
                pair: likelihood for pair, likelihood in self.likelihoods.items() if likelihood >= _LONG_SHOT
            }
        likeliest: defaultdict[int, float] = defaultdict(float)
        for pair, likelihood in self.likelihoods.items():
            likeliest.update({rank: max(likeliest[rank], likelihood) for rank in pair})
        return {
            (a, b): likelihood
            for (a, b), likelihood in self.likelihoods.items()
            if likelihood >= WORTH_ASKING + _PER_LIKELIER * (max(likeliest[a], likeliest[b]) - likelihood)
        }

    def explain(self, pair: Pair) -> Explanation:
        row, columns = self._best[pair][1], self.evidence.columns
        return explain({feature: float(column[row]) for feature, column in columns.items()})

    def group_of_rank(self, groups: GroupIds) -> list[int]:
        """`groups` has each spelling's group, here and below."""
        answers = self.keys.answers
        return answers.main_groups(self.keys.best_ranks[answers.key_of], len(self.keys.ranked), groups)

    @cached_property
    def _suggested(self) -> list[Pair]:
        floors = self.evidence.floors()
        by_form = [pair for pair, (_, row) in self._best.items() if floors[row] >= EVEN]
        remarks = self.evidence.columns[REMARK]
        return suggested_pairs(
            self.likelihoods, by_form, {b for a, b in by_form if remarks[self._best[a, b][1]]}
        )

    def suggested(self, groups: GroupIds) -> list[Pair]:
        """The pairs of groups that the judge would join, the likeliest first."""
        group_of = self.group_of_rank(groups)
        return [(group_of[a], group_of[b]) for a, b in self._suggested]

    @cached_property
    def _likely(self) -> defaultdict[int, set[int]]:
        likely: defaultdict[int, set[int]] = defaultdict(set)
        for (a, b), likelihood in self.likelihoods.items():
            if likelihood >= EVEN:
                likely[a].add(b)
                likely[b].add(a)
        return likely

    def _ranks(self, a: int, b: int) -> Pair:
        return ordered(*self.keys.best_ranks[self.keys.answers.key_of[[a, b]]].tolist())

    def brought_along(self, a: int, b: int, groups: GroupIds) -> list[Pair]:
        """The pairs of groups that also join when the table merges two spellings: "settee", with "couch"."""
        low, high = self._ranks(a, b)
        thirds = sorted(self._likely[low] & self._likely[high]) if 0 <= low < high else []
        group_of = self.group_of_rank(groups) if thirds else []
        return [(int(groups[a]), group_of[rank]) for rank in thirds]

    def why_suggested(self, a: int, b: int) -> str:
        """For two spellings that suggestions have brought together."""
        pair = self._ranks(a, b)
        return (
            self.explain(pair).reason
            if self.likelihoods.get(pair, 0) >= EVEN
            else "both are like a third answer"
        )
