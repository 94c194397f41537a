"""Collect the pairs of groups that a table might call the same, each with its likelihood and reason.

In Eye to Eye the meaning model weighs them all. Otherwise they are the pairs that are close in form,
and VisualEyes, which is about the words, leaves out those that are close only in meaning.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from visualeyes_judge._games import Game
from visualeyes_judge.matching._groups import Groups
from visualeyes_judge.matching._joining import Pair, Partition, ordered
from visualeyes_judge.matching.form import Level, Near
from visualeyes_judge.matching.meaning import WORTH_ASKING, Explanation


class OpenPair(NamedTuple):
    groups: Pair
    likelihood: float  # that a fair table says they are the same
    source: Near | Pair  # what raised it: two keys that are close in form, or two places in the model


class Doubts:
    def __init__(self, groups: Groups) -> None:
        self._groups = groups
        likeliest: dict[Pair, OpenPair] = {}
        for doubt in self._candidates():
            low, high = doubt.groups
            if 0 <= low < high and doubt.likelihood > likeliest.setdefault(doubt.groups, doubt).likelihood:
                likeliest[doubt.groups] = doubt
        self.open = [likeliest[pair] for pair in sorted(likeliest) if frozenset(pair) not in groups.apart]
        """One doubt for each pair of groups that the table has not yet ruled on."""

    def _candidates(self) -> Iterator[OpenPair]:
        groups = self._groups
        if groups.game == Game.EYE_TO_EYE:
            group_of = groups.by_meaning.group_of_place(groups.all_ids)
            for (a, b), likelihood in groups.by_meaning.meanings.likelihoods.items():
                if likelihood >= WORTH_ASKING:
                    yield OpenPair(ordered(group_of[a], group_of[b]), likelihood, (a, b))
            yield from self._by_form(
                near for near in groups.by_meaning.unweighed if near.likelihood >= WORTH_ASKING
            )
        else:
            left_out = (Level.MEANING, Level.PIPELINE) if groups.game == Game.VISUALEYES else ()
            yield from self._by_form(near for near in groups.near if near.level not in left_out)

    def _by_form(self, pairs: Iterable[Near]) -> Iterator[OpenPair]:
        answers = self._groups.answers
        group_of = answers.main_groups(answers.key_of, len(answers.keys), self._groups.all_ids)
        return (
            OpenPair(ordered(group_of[near.a], group_of[near.b]), near.likelihood, near) for near in pairs
        )

    def explain(self, doubt: OpenPair) -> Explanation:
        if isinstance(doubt.source, Near):
            return Explanation(doubt.source.reason, ())
        return self._groups.by_meaning.explain(doubt.source)

    @cached_property
    def _if_followed(self) -> Partition:
        groups = self._groups
        partition = Partition(len(groups.sizes), groups.apart)
        if groups.game == Game.EYE_TO_EYE:
            partition.join(groups.by_meaning.suggested(groups.all_ids))
        return partition

    def is_suggested(self, doubt: OpenPair) -> bool:
        """Whether following the judge's suggestions would put the two groups together."""
        return self._if_followed.together(*doubt.groups)

    def covered_by(self, doubt: OpenPair) -> list[int]:
        """The other groups that a yes would bring along. The ruling will name the two groups' labels."""
        groups = self._groups
        if groups.game != Game.EYE_TO_EYE:
            return []
        a, b = groups.best_spellings.places(np.array(doubt.groups)).tolist()
        pairs = groups.by_meaning.covered(a, b, groups.all_ids)
        partition = Partition(len(groups.sizes), groups.apart if pairs else ())
        partition.join([doubt.groups, *pairs])
        return sorted({other for own, other in pairs if partition.together(own, other)} - {*doubt.groups})
