"""Decide which of a round's answers are the same, and which pairs to ask about. Private to the library.

There are three levels of "the same", and the table's rulings outrank them all:

    form/      Rock Stars, rockstar                 the same in both games
    typos/     girafe, giraffe                      part of the form, with a model of its own
    wording/   brush teeth, brushing my teeth       the same in Eye to Eye
    meaning/   couch, sofa                          in Eye to Eye, a question with a suggestion
    rulings/   what the table has decided

`_answers` takes the spellings to their keys, and `_groups` runs the levels in order: start reading
there. `_by_wording` and `_by_meaning` apply those two folders to a round. `_doubts`, `_labels` and
`_differences` work out on demand what to ask, what to call each group, and why two answers are in it.
"""

from visualeyes_judge.matching._answers import Rows
from visualeyes_judge.matching._differences import differences
from visualeyes_judge.matching._doubts import Doubts, OpenPair
from visualeyes_judge.matching._groups import Groups, Occasion, Options
from visualeyes_judge.matching._results import Comparison, Grouping, Verdict, comparison
from visualeyes_judge.matching.meaning._pipeline import Pipeline
from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.matching.rulings._store import Rulings, in_force
from visualeyes_judge.matching.typos import Speller, Vocabulary, completions, corrections, sound_keys

__all__ = [
    "Comparison",
    "Doubts",
    "Grouping",
    "Groups",
    "Occasion",
    "OpenPair",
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
    "in_force",
    "sound_keys",
]
