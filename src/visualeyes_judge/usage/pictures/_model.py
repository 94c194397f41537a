"""Estimate the chance that people would give a word for a picture, where no list settles it.

A logistic regression weighs what the word vectors, the dictionary and similar things say.
For a toucan, "tropical" is near the picture's name in the vectors and is in its definition, so
its odds are high. "Hammer" has neither, so its odds are low. A word such as "food", which is near to a
great many things, must be that much nearer to this one.

The odds are for a word that is as likely to be unrelated as not, as in the data that they were fitted to.
`corpora.fitting` fits it and writes `weights.json`.
"""

import json
from collections.abc import Mapping, Sequence, Set
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Floats
from visualeyes_judge.lexicon.pictures import Link, crowding, kinds, word_ids
from visualeyes_judge.usage.pictures._profile import Profile
from visualeyes_judge.usage.pictures._words import directions

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
_MANY_WORDS = 30  # few of the pictures that the model was fitted to have more
_LEAST_CROWDING = 0.28  # lower favours words that are near to nothing that can be drawn, such as "whereby"
_SENSE_SLACK = 0.1  # how much nearer to the name than to the readings a word may count as being
_LINKS = {
    "a narrower word": Link.NARROWER.value,
    "a part or the whole": Link.PART.value,
    "in the picture's definition": Link.DEFINITION.value,
    "makes a compound with the picture's name": Link.COMPOUND.value,
}


class WordBatch:
    """A batch of distinct words, with what the model needs to know about them whatever the picture."""

    def __init__(self, keys: Sequence[str]) -> None:
        self.rows = {key: row for row, key in enumerate(keys)}
        self.vectors = directions(keys)
        ids = word_ids(keys)
        self.kinds = kinds(ids)
        self.crowding = np.maximum(crowding(ids), _LEAST_CROWDING)

    def among(self, keys: Set[str]) -> list[int]:
        """The rows of those words that are in a set."""
        return [self.rows[key] for key in self.rows.keys() & keys]

    def values(self, by_word: Mapping[str, float]) -> Floats:
        """Each word's value in a mapping, or 0."""
        found = np.zeros(len(self.rows), np.float32)
        for key in self.rows.keys() & by_word.keys():  # this loops over the smaller of the two
            found[self.rows[key]] = by_word[key]
        return found


def features(words: WordBatch, profile: Profile) -> dict[str, NDArray[Any]]:
    """The model's inputs, under the names that they have in weights.json, with a value for each word."""
    subject, name, other_words, linked, borrowed = profile.summaries @ words.vectors.T
    cosines = profile.word_vectors @ words.vectors.T
    link_bits = words.values(profile.links).astype(np.int64)
    if profile.has_readings:
        # They tell which sense is drawn. "Referee" is near "match" and "test match" is a compound, but
        # neither has anything to do with "flame" and "spark".
        subject, name = np.minimum((subject, name), other_words + _SENSE_SLACK)
        link_bits &= ~Link.COMPOUND.value
    return {
        "cosine with the subject": subject,
        "cosine with the name": name,
        "cosine with the picture's other words": other_words,
        "cosine with the words that the dictionary links": linked,
        "cosine with the words of similar things": borrowed,
        "cosine with the nearest of the picture's words": cosines.max(axis=0),
        "how many words the picture has": np.full(len(subject), np.log10(min(len(cosines), _MANY_WORDS))),
        "share of similar things that list it": np.sqrt(words.values(profile.borrowed)),
        "it is a thing that lists the picture": words.values(profile.listers),
        "it starts the name of a thing that lists the picture": words.values(profile.modifiers),
        "how near the word is to things at large": words.crowding,
        **{name: link_bits & bit > 0 for name, bit in _LINKS.items()},
    }


class _PictureWeights(NamedTuple):
    bias: float
    features: dict[str, float]


@cache
def _weights() -> _PictureWeights:
    return _PictureWeights(**json.loads(WEIGHTS_FILE.read_bytes())["weights"])


def log_odds(words: WordBatch, profile: Profile) -> Floats:
    """For each word: 0 is an even chance, and each 1 more makes the odds about 2.7 times as good."""
    bias, weights = _weights()
    inputs = features(words, profile)
    odds: Floats = bias + np.array([weights[name] for name in inputs]) @ np.array(list(inputs.values()))
    return odds
