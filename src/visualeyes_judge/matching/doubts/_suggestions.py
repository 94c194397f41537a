"""Decide which likely pairs to join when there is nobody to ask, without chaining.

"Lincoln" is likely the same as "Abe Lincoln", and also as "Mary Lincoln". Joining every likely pair would
make those two one answer. So pairs are taken from the likeliest down, and two groups join only if their
answers are alike on the whole, and no two of them plainly differ.

An answer that is likely another by its form, as "Ringo (drums)" is "Ringo", is as like the rest as that one.
But two that are both `qualified` in that way may differ: "bat (animal)" and "bat (baseball)".
"""

from collections.abc import Iterable, Mapping, Set

from visualeyes_judge.matching.doubts._features import EVEN
from visualeyes_judge.matching.grouping import Pair, Union, ordered

_ON_THE_WHOLE = 0.5  # higher leaves a crowd's groups in pieces, and lower lets them creep
_PLAINLY_DIFFERENT = 0.1  # higher lets one more answer part two others
_COMPARED = 4  # members of each group, the most written; this keeps a crowd's large groups cheap


def suggested_pairs(
    likelihoods: Mapping[Pair, float], by_form: Iterable[Pair], qualified: Set[int]
) -> list[Pair]:
    """The pairs to join, the likeliest first. Answers are numbered from the most written."""
    union, joined = Union(), []
    stands_for = {b: a for a, b in sorted(by_form, reverse=True)}

    def alike(a: int, b: int) -> float:
        plainer = ordered(stands_for.get(a, a), stands_for.get(b, b))
        if plainer[0] == plainer[1] and not {a, b} <= qualified:
            return max(likelihoods.get(ordered(a, b), 0.0), EVEN)
        return max(likelihoods.get(ordered(a, b), 0.0), likelihoods.get(plainer, 0.0))

    likely = (pair for pair, likelihood in likelihoods.items() if likelihood >= EVEN)
    for pair in sorted(likely, key=lambda pair: (-likelihoods[pair], pair)):
        if not union.together(*pair):
            left, right = (sorted(union.members(answer))[:_COMPARED] for answer in pair)
            across = [alike(a, b) for a in left for b in right]
            if sum(across) / len(across) >= _ON_THE_WHOLE and min(across) >= _PLAINLY_DIFFERENT:
                union.join([pair])
                joined.append(pair)
    return joined
