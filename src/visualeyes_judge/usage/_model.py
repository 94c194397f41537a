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
from visualeyes_judge.lexicon import Column, Floats, Listed
from visualeyes_judge.usage._facts import VOUCHED, Facts
from visualeyes_judge.usage._locate import locate

WEIGHTS_FILE = Path(__file__).with_name("weights.json")  # written by corpora/fit_usage.py
COMMON_FROM = 0.75
UNCOMMON_BELOW = 0.25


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
    first, last = facts.first, facts.last
    # What the words suggest matters only where no list settles it.
    unlisted = facts.paired & ~facts.vouched
    bare, linked = unlisted & ~facts.linked, unlisted & facts.linked
    heard = facts.zipf > 0
    return {
        "listed": facts.vouched,
        "in the dictionary": facts.has(Listed.DICTIONARY),
        "in the thesaurus": facts.has(Listed.THESAURUS),
        "in the phrase or spelling list": facts.has(Listed.PHRASE_LIST | Listed.SPELLING_LIST),
        "among rare words": facts.has(Listed.RARE_WORDS),
        "heard": heard,
        "how often heard": facts.zipf,
        "tie between the words": facts.tie,
        "uses in definitions": np.log1p(facts.glosses),
        "written as one word on the web": facts.web,
        "listed the other way round": unlisted & (facts.reversed_listed & VOUCHED > 0),
        "heard more the other way round": unlisted * np.maximum(facts.reversed_tie - facts.tie, 0),
        "has a connecting word": linked,
        "heard with other connecting words": linked * np.log1p(facts.links),
        "heard with a connecting word": bare * np.log1p(facts.links),
        "heard turned round a connecting word": bare * np.log1p(facts.reversed_links),
        "words alike in meaning": unlisted * facts.likeness,
        "words of kinds that go together": bare * facts.sequence,
        "words of kinds that go the other way": bare * facts.reversed_sequence,
        "frequency of the first word": unlisted * (first[Column.ZIPF] - 4.5),
        "frequency of the last word": unlisted * (last[Column.ZIPF] - 4.5),
        "phrases that the first word starts": unlisted * (first[Column.STARTS] - 1),
        "phrases that the last word ends": unlisted * (last[Column.ENDS] - 1),
        "first word is a verb": bare * first[Column.VERB],
        "last word is no noun": bare * (1 - last[Column.NOUN]),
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
    """The chance that people would call each phrase common, held down where the rules say no."""
    chances = 1 / (1 + np.exp(-log_odds(facts)))
    # Squeezed and not cut off, so that descriptions keep their order.
    squeezed = np.minimum(chances, 0.5 + (chances - 0.5) * (COMMON_FROM - 0.51) * 2)
    chances = np.where(facts.descriptions() | facts.fragments(), squeezed, chances)
    return np.where(facts.paired | (facts.entries >= 0), chances, 0).round(4)


def verdicts(chances: Floats) -> NDArray[np.str_]:
    names = np.array([UsageVerdict.UNCOMMON.value, UsageVerdict.DOUBTFUL.value, UsageVerdict.COMMON.value])
    return names[(chances >= UNCOMMON_BELOW).astype(np.int64) + (chances >= COMMON_FROM)]
