"""Find the few rulings that a new one could contradict, so that adding one does not check them all.

Merges join answers' keys into clusters, and a contradiction always lies within one: a split between two of
its keys, or an accepted and a rejected answer. Each cluster notes which of those it holds.

For example, after merge(couch, sofa) and reject(sofa) there is one cluster, {couch, sofa}, with a rejection.
A new accept(couch) lands in it, so `rivals` gives those two rulings to be checked in full. A new
accept(big box) lands in a cluster of its own, and needs no check at all.

A withdrawn ruling leaves its cluster as large as it was. That can cost a needless check, but never hides one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.text import keys

_BOTH_WAYS = {RulingKind.ACCEPT, RulingKind.REJECT}


@dataclass(eq=False)
class _Cluster:
    keys: list[str]
    rulings: dict[Ruling, int] = field(default_factory=dict)  # each with its place in the order of adding
    kinds: set[RulingKind] = field(default_factory=set)
    split_from: set[str] = field(default_factory=set)  # the keys on the other side of its splits
    has_inner_split: bool = False  # between two forms of one key, such as "bat" and "bats"


class Clusters:
    """An index of the rulings of one scope: those for every round, or those for one category."""

    def __init__(self, rulings: Sequence[Ruling]) -> None:
        texts = list({text for ruling in rulings for text in ruling.answers})
        self._key_of = dict(zip(texts, keys(texts), strict=True))
        self._cluster_of: dict[str, _Cluster] = {}
        self._added = 0
        for ruling in rulings:
            self.add(ruling)

    def around(self, ruling: Ruling) -> list[Ruling]:
        """The rulings in the clusters that this one names, in the order that they were added."""
        first, last = self._ends(ruling)
        places = first.rulings | last.rulings
        return sorted(places, key=places.__getitem__)

    def rivals(self, ruling: Ruling) -> list[Ruling]:
        """The rulings that may contradict this one. It is empty if they certainly do not."""
        first, last = self._ends(ruling)
        if ruling.kind is RulingKind.SPLIT:
            possible = first is last
        elif ruling.kind is RulingKind.MERGE:
            possible = first.has_inner_split or last.has_inner_split or self._split_between(first, last)
            possible = possible or first.kinds | last.kinds >= _BOTH_WAYS
        else:
            possible = first.kinds | {ruling.kind} >= _BOTH_WAYS
        return self.around(ruling) if possible else []

    def add(self, ruling: Ruling) -> None:
        first, last = self._ends(ruling)
        if ruling.kind is RulingKind.MERGE and first is not last:
            first = last = self._join(first, last)
        elif ruling.kind is RulingKind.SPLIT:
            first.split_from.add(last.keys[0])
            last.split_from.add(first.keys[0])
            first.has_inner_split |= first is last
        self._added += 1
        for cluster in (first, last):
            cluster.rulings.setdefault(ruling, self._added)
            cluster.kinds.add(ruling.kind)

    def remove(self, ruling: Ruling) -> None:
        for cluster in self._ends(ruling):
            cluster.rulings.pop(ruling, None)

    def _ends(self, ruling: Ruling) -> tuple[_Cluster, _Cluster]:
        """The clusters of a ruling's first and last answer, which may be one."""
        new = [text for text in ruling.answers if text not in self._key_of]
        if new:
            self._key_of.update(zip(new, keys(new), strict=True))
        first, last = self._key_of[ruling.answers[0]], self._key_of[ruling.answers[-1]]
        for key in (first, last):
            if key not in self._cluster_of:
                self._cluster_of[key] = _Cluster([key])
        return self._cluster_of[first], self._cluster_of[last]

    def _split_between(self, one: _Cluster, other: _Cluster) -> bool:
        fewer, more = sorted((one, other), key=lambda cluster: len(cluster.split_from))
        return any(self._cluster_of[key] is more for key in fewer.split_from)

    def _join(self, one: _Cluster, other: _Cluster) -> _Cluster:
        """The smaller moves into the larger, so that no key moves more than log n times."""
        small, large = sorted((one, other), key=lambda cluster: len(cluster.keys) + len(cluster.rulings))
        large.has_inner_split |= small.has_inner_split or self._split_between(small, large)
        large.keys += small.keys
        large.rulings |= small.rulings
        large.kinds |= small.kinds
        large.split_from |= small.split_from
        self._cluster_of.update(dict.fromkeys(small.keys, large))
        return large
