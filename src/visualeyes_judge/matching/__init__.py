"""Turn keys into groups and doubts: connecting words, typos, near meanings, rulings. Private."""

from visualeyes_judge.matching._groups import Groups
from visualeyes_judge.matching._results import Comparison, Grouping, Verdict, comparison
from visualeyes_judge.matching.meaning._doubts import Doubt
from visualeyes_judge.matching.meaning._pipeline import Pipeline
from visualeyes_judge.matching.rulings._ruling import Ruling, RulingKind
from visualeyes_judge.matching.rulings._store import Rulings, in_force
from visualeyes_judge.matching.typos._sounds import sound_keys
from visualeyes_judge.matching.typos._speller import Speller, Vocabulary, completions, corrections

__all__ = [
    "Comparison",
    "Doubt",
    "Grouping",
    "Groups",
    "Pipeline",
    "Ruling",
    "RulingKind",
    "Rulings",
    "Speller",
    "Verdict",
    "Vocabulary",
    "comparison",
    "completions",
    "corrections",
    "in_force",
    "sound_keys",
]
