"""Weigh the facts about a phrase into a score from 0 to 1, and so a verdict.

A logistic regression gives the chance that people would call the phrase common: each feature that the
phrase has adds its weight in weights.json to the odds. Then a few rules keep the score within a band,
where the game or the limits of the tables call for it.

Take "big box". No source lists it, but it is heard, and the regression gives it a fair chance. It is
also a plain description, which the rulebook does not allow, so its score is kept under `COMMON_FROM`
and it is "doubtful".
"""

import json
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.lexicon import WORD_BITS, Column, Listed, pair_words, phrases
from visualeyes_judge.lexicon.first_names import is_first_name
from visualeyes_judge.usage.phrases import _entries
from visualeyes_judge.usage.phrases._facts import CURATED, Facts, among
from visualeyes_judge.usage.phrases._shapes import Shapes

WEIGHTS_FILE = Path(__file__).with_name("weights.json")  # written by corpora.fitting

COMMON_FROM = 0.85  # lower spares the table votes on good phrases, and lets more made-up ones through
UNCOMMON_BELOW = 0.09  # higher rejects more made-up phrases outright, and more good ones with them
_LEAST_WHEN_FAMILIAR = 0.9  # safely "common", and still under the phrases that have more evidence
_EVEN = 0.5
_STEP = 0.01  # how far inside "doubtful" a score is put, so that it still looks so with two decimals
_STRONG_TIE = 1.0  # the tie from which each further step counts differently: ten times chance
_SURE = 0.001  # how near to 0 or 1 a score is taken to be, as odds cannot be infinite


class UsageVerdict(StrEnum):
    """What the judge would tell a table that is voting on a phrase."""

    COMMON = "common"
    DOUBTFUL = "doubtful"
    UNCOMMON = "uncommon"


class Weights(NamedTuple):
    bias: float
    features: dict[str, float]


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_bytes())["weights"])


@cache
def _name_endings() -> Ints:
    """For each word id, how many well-known names end in it, as many do in "city" and "man"."""
    listed = _entries.overlay()
    _, _, lasts = pair_words(listed.codes[listed.places_in(Listed.NAME_LIST)])
    return np.bincount(lasts, minlength=1 << WORD_BITS)


def features(facts: Facts) -> dict[str, NDArray[Any]]:
    """The model's inputs, under the names that they have in weights.json."""
    # What the words suggest matters only where no source settles it.
    unlisted = facts.paired & ~facts.attested
    bare, linked = unlisted & ~facts.linked & ~facts.fragments(), unlisted & facts.linked
    heard, alike = facts.zipf > 0, facts.likeness
    found = heard | facts.on_the_web | facts.in_definitions
    # Each is log10 of a count of phrases, so this is 0 for two words that are each in ten.
    productive = facts.first[Column.STARTS] + facts.last[Column.ENDS] - 2
    return {
        "listed anywhere": facts.attested,
        "in the dictionary": facts.has(Listed.DICTIONARY),
        "in the thesaurus": facts.has(Listed.THESAURUS),
        "in the lists of phrases and names": facts.has(CURATED),
        "among likely compounds": unlisted & facts.has(Listed.LIKELY_LIST),
        "among likely compounds, and alike in meaning": facts.has(Listed.LIKELY_LIST) * alike.of_words,
        "among rare words": facts.has(Listed.RARE_WORDS),
        "familiar": facts.familiar(),
        "a plain description": facts.descriptions(),
        "how often heard": facts.zipf,
        "tie between the words": facts.tie,
        "tie beyond ten times chance": unlisted * np.maximum(facts.tie - _STRONG_TIE, 0),
        "written as one word on the web": facts.on_the_web,
        "listed the other way round": unlisted & facts.reversed_attested,
        "tied more the other way round": unlisted * np.maximum(facts.reversed_tie - facts.tie, 0),
        "words alike in meaning": alike.of_words,
        "heard at all": bare & heard,
        "heard, and alike in meaning": bare * heard * alike.of_words,
        "first word is an adjective": bare * facts.first[Column.ADJECTIVE],
        "first word is like those listed before the last": bare * alike.of_first,
        "last word is like those listed after the first": bare * alike.of_last,
        "words found in many listed phrases, and heard": bare * heard * productive,
        "words found in many listed phrases, yet unheard": bare * ~heard * productive,
        "words also joined loosely, by small words": bare * np.log1p(facts.middles_heard),
        "first word is a first name": bare & is_first_name(phrases.word_hashes(facts.firsts)),
        "last word ends many names and titles": bare * np.log1p(_name_endings()[facts.lasts]),
        "linked": linked,
        "linked by one word, and not found in running text": linked & facts.short_link & ~found,
        "linked by 'and'": linked & among(("and",))[facts.middles],
        "linked by 'of the' or 'of a'": linked & among(("of the", "of a"))[facts.middles],
        "linked, and found in running text": linked & found,
        "linked, and both halves heard": linked & facts.halves_heard,
        "linked, and the tie of its weaker half": linked * facts.halves_tie,
        "linked, and alike in meaning": linked * alike.of_words,
        "linked by two words, and not found in running text": linked & ~facts.short_link & ~found,
    }


def log_odds(chances: Floats) -> Floats:
    chances = chances.clip(_SURE, 1 - _SURE)
    odds: Floats = np.log(chances / (1 - chances))
    return odds


def chances_of(odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-odds))
    return chances


def regression(facts: Facts, weights: Weights) -> Floats:
    """The chance that people would call each phrase common, before any rule."""
    odds = np.full(len(facts.entries), weights.bias)
    for name, values in features(facts).items():
        odds += weights.features[name] * values
    return chances_of(odds) * (facts.paired | (facts.entries >= 0))


def _at_least(floor: float, chances: Floats) -> Floats:
    """Low chances are squeezed into a narrow band above the floor, so that they keep their order."""
    return np.maximum(chances, floor + chances / 20)


def _short_of_common(chances: Floats) -> Floats:
    """Chances over a half are squeezed into the band from a half to just under "common"."""
    return np.interp(chances, [0, _EVEN, 1], [0, _EVEN, COMMON_FROM - _STEP])


def scores(facts: Facts, shapes: Shapes, weights: Weights) -> Floats:
    """The regression's chances, moved by the rules. A later rule outranks an earlier one."""
    doubtful = UNCOMMON_BELOW + _STEP
    chances = regression(facts, weights)
    chances = np.where(facts.familiar(), _at_least(_LEAST_WHEN_FAMILIAR, chances), chances)
    chances = np.where(facts.descriptions(), _short_of_common(chances), chances)
    chances = np.where(facts.fragments(), chances / 2, chances)
    chances = np.where(shapes.possible_name | shapes.possible_saying, _at_least(doubtful, chances), chances)
    return np.where(shapes.lone_word, doubtful, chances).round(4)


def verdicts(scores: Floats) -> NDArray[np.str_]:
    names = np.array([UsageVerdict.UNCOMMON.value, UsageVerdict.DOUBTFUL.value, UsageVerdict.COMMON.value])
    return names[np.digitize(scores, [UNCOMMON_BELOW, COMMON_FROM])]
