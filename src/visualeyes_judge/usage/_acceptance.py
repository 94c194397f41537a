"""How a fair table treats a phrase in a real round: two small logistic regressions, fitted on whole rounds.

Usage. A usage score is fitted on lists of phrases, where two words that nothing lists are often a real
compound. In a round they are more often a hopeful player's "snowman chair". So the model starts from the
score's odds, and corrects them for the kinds of phrase that rounds are full of. What tells most is whether
listed phrases are near: "turnip soup" is near "onion soup".

Pictures. Each word is graded by itself, but among 18 pictures two stretches are easily found by chance:
"garage door" from a house and a bell. So the model weighs the weaker reading, and whether either is plain.
It has no bias, so it never overturns the grade of a word whose partner is plain.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.lexicon import Listed
from visualeyes_judge.lexicon.phrases import words_of
from visualeyes_judge.lexicon.pictures import kinds, word_ids
from visualeyes_judge.usage.phrases._model import COMMON_FROM, UNCOMMON_BELOW, chances_of, log_odds
from visualeyes_judge.usage.phrases._verdicts import Judged, in_batches

WEIGHTS_FILE = Path(__file__).with_name("weights.json")  # written by corpora.fitting
# Estimates, for three kinds of answer that the labelled rounds lack.
_LONE_WORD = 0.2  # "dog"
_UNKNOWN_NAME = 0.4  # "Tormund Giantsbane", where the judge cannot tell
_DESCRIPTION = 0.55  # at most: "old car", which some tables allow

_UNCOMMON, _COMMON = 0.45, 0.55  # the nearest to an even chance that those usage verdicts come
_VERY_ALIKE = 0.4  # the cosine from which two words are more often a list than a phrase: "plane train"


class Weights(NamedTuple):
    bias: float
    usage: dict[str, float]
    pictures: dict[str, float]


@cache
def shipped_weights() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_bytes())["weights"])


def usage_features(judged: Judged) -> dict[str, NDArray[Any]]:
    """The inputs, under the names that they have in weights.json."""
    _, facts, shapes = judged.examined
    unlisted = ~facts.attested & ~judged.own
    pair, alike = unlisted & facts.paired & (facts.middles == 0), facts.likeness
    words, places = np.unique((facts.firsts, facts.lasts), return_inverse=True)
    first_kinds, last_kinds = kinds(word_ids(words_of(words)))[places].reshape(2, -1)
    scores = np.where(shapes.lone_word & facts.attested, COMMON_FROM, judged.scores)
    return {
        "log odds of the usage score": log_odds(scores),
        "unlisted": unlisted,
        "unlisted, but heard": unlisted & (facts.zipf > 0),
        "unlisted: the tie between the words": unlisted * facts.tie,
        "unlisted, but written as one word on the web": unlisted & facts.on_the_web,
        "unlisted, but used in the dictionary's definitions": unlisted & facts.in_definitions,
        "among likely compounds": unlisted & facts.has(Listed.LIKELY_LIST),
        "unlisted pair: the first word is like those listed before the last": pair * alike.of_first,
        "unlisted pair: the last word is like those listed after the first": pair * alike.of_last,
        "unlisted pair: very alike in meaning": pair * np.maximum(alike.of_words - _VERY_ALIKE, 0),
        "unlisted pair: two things of a kind": pair & (first_kinds == last_kinds) & (first_kinds > 0),
        "unlisted, with words between": unlisted & (facts.middles > 0),
    }


def of_usage(phrases: Sequence[str], words: frozenset[str], typos: bool, *, will_be_split: bool) -> Floats:
    """For each phrase, the chance. `words` are the community's own.

    will_be_split: the picture check follows, and will say whether a lone word has two parts, as "belief" has
        with a bee and a leaf.
    """
    (bias, weights, _), found = shipped_weights(), [np.empty(0)]
    for judged in in_batches(phrases, words, typos):
        odds = bias + sum(weights[name] * values for name, values in usage_features(judged).items())
        _, facts, shapes = judged.examined
        chances = chances_of(np.asarray(odds))
        # The table sees the usage verdict too, so a firm one is never contradicted.
        chances = np.where(judged.scores < UNCOMMON_BELOW, np.minimum(chances, _UNCOMMON), chances)
        chances = np.where(judged.scores >= COMMON_FROM, np.maximum(chances, _COMMON), chances)
        chances = np.maximum(chances, _UNKNOWN_NAME * (shapes.possible_name & ~facts.paired))
        described = facts.descriptions() & ~facts.attested & ~facts.has(Listed.LIKELY_LIST) & ~judged.own
        chances = np.where(described, np.minimum(chances, _DESCRIPTION), chances)
        found.append(np.where(shapes.lone_word & ~judged.own & (not will_be_split), _LONE_WORD, chances))
    return np.concatenate(found).round(4)


def picture_features(weakest: Floats, stretched: Bools) -> dict[str, NDArray[Any]]:
    return {"log odds of the weaker reading": weakest, "both words are a stretch": stretched}


def of_pictures(weakest: Floats, stretched: Bools) -> Floats:
    """For each phrase, the log odds that a table finds it in a whole roll."""
    weights = shipped_weights().pictures
    return np.asarray(
        sum(weights[name] * each for name, each in picture_features(weakest, stretched).items())
    )
