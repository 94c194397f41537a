"""Apply the table's rulings to the judge's groups.

The answers that rulings name have joined the round as spellings that nobody wrote. So a ruling finds
its answer in whatever form, and with whatever typo, it was written this time.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import OSA

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import intern
from visualeyes_judge.matching.grouping._answers import Answers, GroupIds, KeyIds
from visualeyes_judge.matching.grouping._union import Union
from visualeyes_judge.matching.rulings._ruling import Merges, Ruling, RulingKind, Subjects

_TYPO_EDITS = 2


class Overruled(NamedTuple):
    groups: GroupIds  # for each spelling
    apart: set[frozenset[int]]  # pairs of groups that were split
    accepted: dict[int, bool]  # groups that were accepted or rejected


def overrule(answers: Answers, parents: KeyIds, rulings: Sequence[Ruling]) -> Overruled:
    """`parents` gives each key's parent by the judge alone."""
    if not rulings:
        return Overruled(parents[answers.key_of], set(), {})
    subjects = Subjects(rulings)
    merges = Merges(rulings, subjects)
    # A unit is what a ruling moves as one: a key, or a form that was split from its key.
    units = answers.key_of.copy()
    if subjects.split_forms:
        names = subjects.name(answers.texts, [answers.keys[key] for key in units.tolist()])
        units = intern([*answers.keys, *names])[1][len(answers.keys) :]
    groups = np.concatenate((parents, np.arange(len(parents), units.max() + 1)))
    unit_of = {subjects.of[text]: int(units[place]) for text, place in answers.ruled.items()}

    def named(ruling: Ruling) -> list[int]:
        return [unit_of[subjects.of[text]] for text in ruling.answers]

    def centrality(subject: str) -> tuple[bool, int]:
        unit = unit_of[subject]
        return unit >= len(parents) or parents[unit] == unit, len(merges.reached(subject))

    def is_typo_of(a: int, b: int) -> bool:
        if max(a, b) >= len(parents) or parents[a] == a or parents[b] != b:
            return False
        near = OSA.distance(answers.keys[a], answers.keys[b]) <= _TYPO_EDITS
        return near and bool(lexicon.is_real(lexicon.lookup([answers.keys[b]]))[0])

    merged = [named(ruling) for ruling in rulings if ruling.kind == RulingKind.MERGE]
    for a, b in [*merged, *map(reversed, merged)]:
        if is_typo_of(a, b):  # the table has said what it means, so it leaves the word that the judge chose
            groups[a] = a
    union = Union()
    union.join((int(groups[a]), int(groups[b])) for a, b in merged)
    groups = union.of(groups)
    splits = [ruling for ruling in rulings if ruling.kind == RulingKind.SPLIT]
    for new_group, ruling in enumerate(splits, len(groups)):
        a, b = named(ruling)
        if groups[a] == groups[b]:
            leaving = min((subjects.of[text] for text in ruling.answers), key=centrality)
            groups[[unit_of[subject] for subject in merges.reached(leaving)]] = new_group
    # Two votes can meet in one group, on a phrase and on its typo. The last in this order holds.
    votes = sorted(
        (ruling for ruling in rulings if len(ruling.answers) == 1),
        key=lambda vote: (bool(vote.category), centrality(subjects.of[vote.answers[0]])[0], vote.kind),
    )
    return Overruled(
        groups[units],
        {frozenset(groups[named(ruling)].tolist()) for ruling in splits},
        {int(groups[named(r)[0]]): r.kind == RulingKind.ACCEPT for r in votes},
    )
