"""Widen the questions with a frontend's own spaCy pipeline."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import unit
from visualeyes_judge.lexicon import Trait
from visualeyes_judge.matching.doubts._features import BY_SPACY
from visualeyes_judge.matching.doubts._keys import Found, RankedKeys

_SIMILAR = 0.72
_MOST = 2000  # this step compares all pairs, so a crowd's rarest answers are left out


class Pipeline(Protocol):
    """What is used of a `spacy.Language`."""

    def pipe(self, texts: Iterable[str]) -> Iterable[Any]: ...


def near_by_spacy(keys: RankedKeys, nlp: Pipeline) -> Iterator[Found]:
    """Answers that are each other's nearest. Vectors put cat as near to dog, so not two of a kind."""
    chosen = keys.ranked[:_MOST]
    vectors = unit(np.array([doc.vector for doc in nlp.pipe(keys.answers.phrases[key] for key in chosen)]))
    similarity = vectors @ vectors.T - 2 * np.eye(len(chosen))
    nearest, rows = similarity.argmax(axis=1), lexicon.lookup([keys.answers.keys[key] for key in chosen])
    found = (nearest[nearest] == np.arange(len(chosen))) & (similarity.max(axis=1) >= _SIMILAR)
    for trait in (Trait.IN_WORDNET, Trait.MOSTLY_NAME):
        found &= ~(lexicon.has(rows, trait) & lexicon.has(rows[nearest], trait))
    pairs = ((chosen[place], chosen[nearest[place]]) for place in found.nonzero()[0].tolist())
    return (Found(a, b, BY_SPACY) for a, b in pairs if {*keys.words[a]}.isdisjoint(keys.words[b]))
