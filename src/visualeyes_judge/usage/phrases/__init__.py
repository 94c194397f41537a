"""Suggest whether a phrase is in common use.

A batch of phrases passes through four steps. Take "Tree Hosues":

1. `_locate` finds it in the tables, as the entry "tree house".
2. `_facts` gathers what is known: WordNet lists it, and it is heard ten times as often as by chance.
   `_shapes` picks out lone words, possible sayings and possible names, which have rules of their own.
3. `_model` weighs the facts into a score from 0 to 1, here 0.99, and so the verdict "common".
4. `_evidence` puts the same facts into sentences for the table, if they are asked for.

`_verdicts` runs the steps. Two other jobs use the same lists: `_candidates` gives the phrase finder its
phrases, and `_offensive` says what to keep off a public screen.

To add a phrase, add it to a file in `lexicon/lists/phrases/`.
"""

from visualeyes_judge.usage.phrases._candidates import Candidate, phrases_with
from visualeyes_judge.usage.phrases._compounds import Cut, cuts_after
from visualeyes_judge.usage.phrases._locate import are_listed, corrected
from visualeyes_judge.usage.phrases._model import COMMON_FROM, UsageVerdict
from visualeyes_judge.usage.phrases._offensive import offensive
from visualeyes_judge.usage.phrases._verdicts import Usage, lone_words, usage_verdicts, usages

__all__ = [
    "COMMON_FROM",
    "Candidate",
    "Cut",
    "Usage",
    "UsageVerdict",
    "are_listed",
    "corrected",
    "cuts_after",
    "lone_words",
    "offensive",
    "phrases_with",
    "usage_verdicts",
    "usages",
]
