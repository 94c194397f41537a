"""Widen the synonym questions with a frontend's own spaCy pipeline."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Ints
from visualeyes_judge.lexicon import Trait

_SIMILAR = 0.72
_MOST_ANSWERS = 2000  # this step compares all pairs, so a crowd's rarest answers are left out


class Pipeline(Protocol):
    """What is used of a `spacy.Language`."""

    def pipe(self, texts: Iterable[str]) -> Iterable[Any]: ...


def near_meanings(nlp: Pipeline, phrases: Sequence[str], writers: Ints) -> Iterator[tuple[int, int]]:
    """Pairs of phrases that are each other's nearest, and not just two of a kind as cat and dog are."""
    chosen = sorted(range(len(phrases)), key=lambda place: (-writers[place], phrases[place]))[:_MOST_ANSWERS]
    docs = zip(chosen, nlp.pipe(phrases[place] for place in chosen), strict=True)
    found = {place: doc.vector / doc.vector_norm for place, doc in docs if doc.vector_norm}
    if len(found) < 2:
        return
    places, vectors = list(found), np.array(list(found.values()))
    similarity = vectors @ vectors.T
    np.fill_diagonal(similarity, -1)
    nearest = similarity.argmax(axis=1)
    # Vectors put neighbours as close as synonyms, so leave out two names, and two words that WordNet knows.
    rows = lexicon.lookup([phrases[place].replace(" ", "") for place in places])
    in_wordnet, name = (lexicon.has(rows, trait) for trait in (Trait.IN_WORDNET, Trait.MOSTLY_NAME))
    for a, b in enumerate(nearest.tolist()):
        left, right = ({*phrases[places[side]].split()} for side in (a, b))
        mutual = a < b and nearest[b] == a and similarity[a, b] >= _SIMILAR
        if (
            mutual
            and not (in_wordnet[a] and in_wordnet[b])
            and not (name[a] and name[b])
            and not left & right
        ):
            yield places[a], places[b]
