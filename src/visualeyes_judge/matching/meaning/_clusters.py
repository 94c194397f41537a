"""Decide which likely pairs to join when there is nobody to ask, without chaining.

"Lincoln" is likely the same as "Abe Lincoln", and also as "Mary Lincoln". Joining every likely pair
would make those two one answer. So pairs are taken from the likeliest down, and two clusters join
only if one answer is likely the same as all the others, and the rest are not clearly different.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

_SUGGESTED = 0.62  # lower joins more answers, and invents more matches
# Joining two answers that several players wrote each spares nobody a block, and a mistake misleads many.
_SUGGESTED_IF_POPULAR, _POPULAR = 0.8, 3
_CLEARLY_DIFFERENT = 0.12  # lower lets a vague answer bridge two others, and higher leaves clusters in pieces
_COMPARED = 4  # members of each cluster, the most written; this keeps a crowd's large clusters cheap

Likelihoods = Mapping[tuple[int, int], float]  # by pair of answers, the lower number first


def _between(likelihoods: Likelihoods, a: int, b: int) -> float:
    return likelihoods.get((a, b) if a < b else (b, a), 0.0)


def suggested_pairs(likelihoods: Likelihoods, writers: Sequence[int]) -> list[tuple[int, int]]:
    """The pairs to join, the likeliest first. Answers are numbered from the most written."""
    likely = [
        (a, b)
        for (a, b), chance in likelihoods.items()
        if chance >= (_SUGGESTED_IF_POPULAR if writers[b] >= _POPULAR else _SUGGESTED)
    ]
    likely.sort(key=lambda pair: (-likelihoods[pair], pair))
    neighbours: defaultdict[int, set[int]] = defaultdict(set)
    for a, b in likely:
        neighbours[a] |= {a, b}
        neighbours[b] |= {a, b}
    clusters = {answer: [answer] for answer in neighbours}

    def has_leader(members: list[int], among: Iterable[int]) -> bool:
        return any(neighbours[answer].issuperset(members) for answer in among)

    joined = []
    for a, b in likely:
        left, right = clusters[a], clusters[b]
        if left is right or not has_leader(left + right, (a, b, left[0], right[0])):
            continue
        across = [_between(likelihoods, x, y) for x in left[:_COMPARED] for y in right[:_COMPARED]]
        if min(across) >= _CLEARLY_DIFFERENT:
            joined.append((a, b))
            members = sorted(left + right)
            clusters |= dict.fromkeys(members, members)
    return joined
