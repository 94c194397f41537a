"""What is left to ask: the near pairs, laid over a round's groups as the rulings have left them.

A doubt is suggested exactly when its likelihood is at least even. To keep that so, a likely pair that would
chain two different answers is marked down, and an unlikely pair that suggestions would join through a third
answer is not asked: the likelier questions settle it.
"""

from typing import NamedTuple

from visualeyes_judge.matching.doubts._features import EVEN, UNDER_EVEN
from visualeyes_judge.matching.doubts._near_pairs import NearPairs
from visualeyes_judge.matching.grouping import GroupIds, Pair, Union, ordered


class Doubt(NamedTuple):
    groups: Pair
    likelihood: float  # that a fair table says they are the same
    ranks: Pair  # the near pair that raised it

    @property
    def suggested(self) -> bool:
        return self.likelihood >= EVEN


def open_doubts(near: NearPairs, groups: GroupIds, apart: set[frozenset[int]], crowd: bool) -> list[Doubt]:
    """One for each pair of groups that the table has not yet ruled on. `groups` has each spelling's."""
    group_of, likeliest = near.group_of_rank(groups), dict[Pair, Doubt]()
    for (a, b), likelihood in sorted(near.worth_asking(crowd).items(), key=lambda each: -each[1]):
        low, high = pair = ordered(group_of[a], group_of[b])
        if 0 <= low < high and frozenset(pair) not in apart:
            likeliest.setdefault(pair, Doubt(pair, likelihood, (a, b)))
    if_followed, doubts = Union(apart), []
    if_followed.join(near.suggested(groups))
    for _, doubt in sorted(likeliest.items()):
        if doubt.suggested == if_followed.together(*doubt.groups):
            doubts.append(doubt)
        elif doubt.suggested:
            doubts.append(doubt._replace(likelihood=UNDER_EVEN))
    return doubts
