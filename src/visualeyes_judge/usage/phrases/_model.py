"""Weigh the facts about a phrase: a logistic regression, and the rule against plain descriptions."""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge import text
from visualeyes_judge.arrays import Floats
from visualeyes_judge.lexicon import Column, Listed
from visualeyes_judge.usage.phrases._facts import CURATED, VOUCHED, Facts
from visualeyes_judge.usage.phrases._locate import locate

WEIGHTS_FILE = Path(__file__).with_name("weights.json")  # written by corpora/fit_usage.py
COMMON_FROM = 0.8
UNCOMMON_BELOW = 0.15
_LEAST_WHEN_FAMILIAR = 0.85


class UsageVerdict(StrEnum):
    """What the judge would tell a table that is voting on a phrase."""

    COMMON = "common"
    DOUBTFUL = "doubtful"
    UNCOMMON = "uncommon"


class _Weights(NamedTuple):
    bias: float
    features: dict[str, float]


@cache
def _weights() -> _Weights:
    return _Weights(**json.loads(WEIGHTS_FILE.read_bytes())["weights"])


def features(facts: Facts) -> dict[str, NDArray[Any]]:
    """The model's inputs, under the names that they have in weights.json."""
    # What the words suggest matters only where no list settles it.
    unlisted = facts.paired & ~facts.vouched
    bare, linked = unlisted & ~facts.linked, unlisted & facts.linked
    heard = facts.zipf > 0
    families = facts.first[Column.STARTS] + facts.last[Column.ENDS] - 2
    return {
        "listed anywhere": facts.vouched,
        "in the dictionary": facts.has(Listed.DICTIONARY),
        "in the thesaurus": facts.has(Listed.THESAURUS),
        "in the phrase list": facts.has(CURATED),
        "among rare words": facts.has(Listed.RARE_WORDS),
        "how often heard": facts.zipf,
        "tie between the words": facts.tie,
        "written as one word on the web": facts.web,
        "listed the other way round": unlisted & (facts.reversed_listed & VOUCHED > 0),
        "tied more the other way round": unlisted * np.maximum(facts.reversed_tie - facts.tie, 0),
        "words alike in meaning": unlisted * facts.likeness,
        "words found in many listed phrases, and heard": bare * heard * families,
        "words found in many listed phrases, yet unheard": bare * ~heard * families,
        "words also joined loosely, by small words": bare * np.log1p(facts.joins),
        "linked": linked,
        "linked, and found in running text": linked & (heard | facts.web | facts.glossed),
        "linked, and both halves heard": linked & facts.halves_heard,
        "linked, and the tie of its weaker half": linked * facts.halves_tie,
        "linked, and alike in meaning": linked * facts.likeness,
    }


def features_of(phrases: Sequence[str]) -> dict[str, NDArray[Any]]:
    """The model's inputs for phrases as typed, to fit it on."""
    found = locate(text.clean(phrases), typos=True)
    return features(Facts(found.entries, found.codes))


def log_odds(facts: Facts) -> Floats:
    bias, weights = _weights()
    inputs = features(facts)
    terms = np.array(list(inputs.values()), float) * np.array([[weights[name]] for name in inputs])
    odds: Floats = bias + terms.sum(axis=0)
    return odds


def scores(facts: Facts) -> Floats:
    """The chance that people would call each phrase common, moved where a rule settles the matter."""
    chances = 1 / (1 + np.exp(-log_odds(facts)))
    # Scores are squeezed and not cut off, so that the phrases under one rule keep their order.
    chances = np.where(facts.familiar(), np.maximum(chances, _LEAST_WHEN_FAMILIAR + chances / 20), chances)
    squeezed = np.interp(chances, [0, 0.5, 1], [0, 0.5, COMMON_FROM - 0.01])
    chances = np.where(facts.descriptions() | facts.fragments(), squeezed, chances)
    return np.where(facts.paired | (facts.entries >= 0), chances, 0).round(4)


def acceptance(scores: Floats) -> Floats:
    """The chance that a table accepts a phrase with each score."""
    return scores.clip(0.01, 0.99)


def verdicts(chances: Floats) -> NDArray[np.str_]:
    names = np.array([UsageVerdict.UNCOMMON.value, UsageVerdict.DOUBTFUL.value, UsageVerdict.COMMON.value])
    return names[(chances >= UNCOMMON_BELOW).astype(np.int64) + (chances >= COMMON_FROM)]
