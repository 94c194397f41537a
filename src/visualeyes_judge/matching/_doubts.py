"""Collect the pairs of groups that a table might call the same, each with its likelihood and reason."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Ints
from visualeyes_judge.matching._wordings import Wordings
from visualeyes_judge.matching.form import Level, Near
from visualeyes_judge.matching.meaning import MOST_ANSWERS, WORTH_ASKING, Explanation, Hint, Meanings

Pair = tuple[int, int]

# The model learnt from few typos and no pipeline, so it can raise these likelihoods but not lower them.
_BEYOND_THE_MODEL = (Level.FORM, Level.PIPELINE)


class Doubt(NamedTuple):
    groups: Pair
    likelihood: float  # that a fair table says they are the same
    source: Near | Pair  # what raised it: two keys that are near in form, or a pair that the model weighed


def _between(a: int, b: int) -> Pair:
    return (a, b) if a < b else (b, a)


def likeliest_by_group(found: Iterator[Doubt]) -> list[Doubt]:
    """One doubt for each pair of different groups. Of equally likely ones, the first is kept."""
    doubts: dict[Pair, Doubt] = {}
    for doubt in found:
        low, high = doubt.groups
        if 0 <= low != high and (
            doubt.groups not in doubts or doubt.likelihood > doubts[doubt.groups].likelihood
        ):
            doubts[doubt.groups] = doubt
    return [doubts[groups] for groups in sorted(doubts)]


def by_form(near: list[Near], group_of_key: Ints) -> list[Doubt]:
    groups = group_of_key.tolist()
    return likeliest_by_group(Doubt(_between(groups[n.a], groups[n.b]), n.likelihood, n) for n in near)


class ByMeaning:
    """The model's view of an Eye to Eye round. It knows nothing of rulings, so a vote moves no likelihood."""

    def __init__(self, wordings: Wordings, near: list[Near], category: str | None) -> None:
        chosen = wordings.by_popularity[:MOST_ANSWERS]
        places = np.full(len(wordings.keys), -1)
        places[chosen] = np.arange(len(chosen))
        self.place_of_key: Ints = places[wordings.of_key]
        """For each of the answers' keys, its wording's place in the model, or -1."""
        self.size = len(chosen)
        self._near: dict[Pair, Near] = {}
        self._unweighed: list[Near] = []
        hints: dict[Pair, Hint] = {}
        place_of = self.place_of_key.tolist()
        for found in near:
            pair, by_form_alone = (
                _between(place_of[found.a], place_of[found.b]),
                found.level in _BEYOND_THE_MODEL,
            )
            if pair[0] < 0 and by_form_alone:
                self._unweighed.append(found)
            elif 0 <= pair[0] != pair[1]:
                self._near.setdefault(pair, found)
                likelihood, related = hints.get(pair, (0.0, False))
                hints[pair] = Hint(
                    max(likelihood, found.likelihood * by_form_alone), related or not by_form_alone
                )
        keys = [wordings.keys[place] for place in chosen.tolist()]
        self.meanings = Meanings(keys, wordings.writers[chosen].tolist(), category, hints)

    @cached_property
    def _worth_asking(self) -> dict[Pair, float]:
        return {pair: chance for pair, chance in self.meanings.likelihoods.items() if chance >= WORTH_ASKING}

    def doubts(self, group_of_place: Ints, group_of_key: Ints) -> list[Doubt]:
        groups = group_of_place.tolist()
        weighed = (
            Doubt(_between(groups[a], groups[b]), chance, (a, b))
            for (a, b), chance in self._worth_asking.items()
        )
        return likeliest_by_group(chain(weighed, by_form(self._unweighed, group_of_key)))

    def explain(self, pair: Pair) -> Explanation:
        """A reason from the form is the more exact, where there is one."""
        explanation, near = self.meanings.explain(pair), self._near.get(pair)
        if near and (
            (near.level in _BEYOND_THE_MODEL and near.likelihood >= self.meanings.likelihoods[pair])
            or explanation.vague
        ):
            return Explanation(near.reason, ())
        return explanation
