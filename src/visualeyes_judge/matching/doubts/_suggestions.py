"""Decide which likely pairs to join when there is nobody to ask, without chaining.

"Lincoln" is likely the same as "Abe Lincoln", and also as "Mary Lincoln". Joining every likely pair would
make those two one answer. So pairs are taken from the likeliest down, and two groups join only if their
answers are alike on the whole, and no two of them plainly differ.
"""

from collections.abc import Mapping

from visualeyes_judge.matching.doubts._features import EVEN
from visualeyes_judge.matching.grouping import Pair, Union, ordered

_ON_THE_WHOLE = 0.5  # higher leaves a crowd's groups in pieces, and lower lets them creep
_PLAINLY_DIFFERENT = 0.1  # higher lets one more answer part two others
_COMPARED = 4  # members of each group, the most written; this keeps a crowd's large groups cheap


def suggested_pairs(likelihoods: Mapping[Pair, float]) -> list[Pair]:
    """The pairs to join, the likeliest first. Answers are numbered from the most written."""
    union, joined = Union(), []
    likely = (pair for pair, likelihood in likelihoods.items() if likelihood >= EVEN)
    for pair in sorted(likely, key=lambda pair: (-likelihoods[pair], pair)):
        if not union.together(*pair):
            left, right = (sorted(union.members(answer))[:_COMPARED] for answer in pair)
            across = [likelihoods.get(ordered(a, b), 0.0) for a in left for b in right]
            if sum(across) / len(across) >= _ON_THE_WHOLE and min(across) >= _PLAINLY_DIFFERENT:
                union.join([pair])
                joined.append(pair)
    return joined
