"""Decide which of a round's answers are the same, and which pairs to ask about. Private to the library.

What is sure is decided in one place, and what is doubtful in one other:

    grouping/   the sure joins     Rock Stars, rockstar; brush teeth, brushing my teeth
    typos/      one of those, with a model of its own     girafe, giraffe
    rulings/    what the table has decided, which outranks the judge
    doubts/     the questions, each with a likelihood and a suggestion     couch, sofa

`_groups` runs them in order: start reading there. `_differences` says why two answers are in one group.
"""

from visualeyes_judge.matching._differences import differences
from visualeyes_judge.matching._groups import Groups, Options
from visualeyes_judge.matching._likeness import may_match
from visualeyes_judge.matching._results import Comparison, Grouping, Verdict, comparison
from visualeyes_judge.matching.doubts import EVEN, WORTH_ASKING, Doubt, Pipeline, encoder
from visualeyes_judge.matching.grouping import Rows
from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.matching.rulings._store import Rulings, in_force
from visualeyes_judge.matching.typos import Speller, Vocabulary, completions, corrections, sound_keys

__all__ = [
    "EVEN",
    "WORTH_ASKING",
    "Comparison",
    "Doubt",
    "Grouping",
    "Groups",
    "Options",
    "Pipeline",
    "Rows",
    "Ruling",
    "RulingKind",
    "Rulings",
    "Speller",
    "Verdict",
    "Vocabulary",
    "comparison",
    "completions",
    "corrections",
    "differences",
    "encoder",
    "in_force",
    "may_match",
    "sound_keys",
]
