"""Turn keys into groups and doubts: connecting words, typos, near meanings, rulings. Private."""

from visualeyes_judge.matching._columns import Column, Spellings, read_column, require_column, whole_numbers
from visualeyes_judge.matching._doubts import Doubt
from visualeyes_judge.matching._groups import Groups
from visualeyes_judge.matching._index import best_of_each, starts_of_runs
from visualeyes_judge.matching._results import Comparison, Grouping, Verdict, comparison
from visualeyes_judge.matching._ruling import Ruling, RulingKind
from visualeyes_judge.matching._rulings import Rulings, in_force
from visualeyes_judge.matching._sounds import sound_keys
from visualeyes_judge.matching._speller import Speller, Vocabulary, completions, corrections
from visualeyes_judge.matching._vectors import Pipeline

__all__ = [
    "Column",
    "Comparison",
    "Doubt",
    "Grouping",
    "Groups",
    "Pipeline",
    "Ruling",
    "RulingKind",
    "Rulings",
    "Speller",
    "Spellings",
    "Verdict",
    "Vocabulary",
    "best_of_each",
    "comparison",
    "completions",
    "corrections",
    "in_force",
    "read_column",
    "require_column",
    "sound_keys",
    "starts_of_runs",
    "whole_numbers",
]
