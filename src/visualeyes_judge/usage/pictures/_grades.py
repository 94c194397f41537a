"""Grade a word as a reading of a picture: by its own words, then WordNet, then the word vectors.

For a match, "flame" is one of its readings and "burning" is a form of one, so both are obvious. "Smoke"
is only near "fire" in the word vectors, so it is a stretch. "Dog" is none of these, so it is far-fetched.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from visualeyes_judge import text
from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.lexicon import Relation
from visualeyes_judge.lexicon.pictures import relatives
from visualeyes_judge.usage.phrases._words import lengths, vectors, word_ids
from visualeyes_judge.usage.pictures._picture import Picture

_COLOURS = frozenset(
    (
        *("red", "blue", "green", "yellow", "purple", "pink", "brown", "black", "white", "gray", "grey"),
        *("crimson", "scarlet", "maroon", "beige", "magenta", "cyan", "indigo", "mauve", "azure", "teal"),
        *("khaki", "auburn", "reddish", "bluish", "greenish", "yellowish"),
    )
)
# Colours unless the picture shows the thing itself.
_THINGS_OR_COLOURS = frozenset(("orange", "gold", "golden", "silver", "violet", "tan", "turquoise", "amber"))
_NEAR_NAME = 0.35  # the cosine from which two words call each other to mind
_NEAR_READING = 0.48
_NEAR_ALL = 0.4
_RELATIONS = {
    Relation.FORM: "is a form of",
    Relation.SYNONYM: "is another word for",
    Relation.KIND: "is closely related to",
    Relation.PART: "goes as part and whole with",
    Relation.SOUND: "sounds like",
}


class Fit(StrEnum):
    """How well a word fits a picture, from best to worst."""

    OBVIOUS = "obvious"
    STRETCH = "stretch"
    FAR_FETCHED = "far-fetched"
    COLOUR = "colour"


UNFIT = (Fit.FAR_FETCHED, Fit.COLOUR)  # the grades that do not pass


class Grade(NamedTuple):
    fit: Fit
    closeness: float  # up to 1: orders the readings of one fit
    why: str  # follows the word in a sentence


@dataclass(frozen=True, slots=True)
class Meaning:
    """All that is worked out once for a picture."""

    own_words: dict[str, float]  # keys of its name and readings, and how readily each comes to mind
    words: list[str]  # those of them that have an id
    ids: Ints
    relatives: dict[int, Grade]
    directions: Floats  # the unit vector of each of `words`, then of all together
    least: Floats  # how near to each direction a stretch must be


def _relatives(words: list[str], ids: Ints, names: set[str]) -> Iterator[tuple[int, Grade]]:
    for owner, other, relation in zip(*(column.tolist() for column in relatives(ids)), strict=True):
        word, why = words[owner], f"{_RELATIONS[relation]} '{words[owner]}'"
        if relation == Relation.FORM or (relation == Relation.SYNONYM and word in names):
            yield other, Grade(Fit.OBVIOUS, 0.7, why)
        elif word in names or relation != Relation.KIND:  # kinds of a reading are two steps from the picture
            yield other, Grade(Fit.STRETCH, 0.6 if word in names else 0.3, why)


@lru_cache(maxsize=1024)
def meaning_of(picture: Picture) -> Meaning:
    spelled = text.without_article(text.clean([picture.name, *picture.readings]))
    name, *readings = text.base_words(spelled)
    # A name's words are readings too: a "light bulb" is a light, and a bulb.
    parts = [word for word in name.split() if word not in text.CONNECTORS]
    keys = text.without_spaces([name, *parts[::-1], *readings])
    own_words = {key: 1 - rank / (10 * len(keys)) for rank, key in enumerate(dict.fromkeys(keys))}
    own_words = {key: closeness for key, closeness in own_words.items() if key not in _COLOURS}
    ids = word_ids(list(own_words))
    words, ids = [key for key, known in zip(own_words, ids, strict=True) if known], ids[ids > 0]
    names = set(words[:1])
    related = dict(sorted(_relatives(words, ids, names), key=lambda found: found[1].closeness))
    points = vectors(ids)
    units = points / lengths(points)[:, None]
    centre = units.sum(axis=0, keepdims=True)
    least = np.array([*(_NEAR_NAME if word in names else _NEAR_READING for word in words), _NEAR_ALL])
    return Meaning(own_words, words, ids, related, np.vstack((units, centre / lengths(centre))), least)


def grades(keys: list[str], meanings: list[Meaning]) -> list[list[Grade]]:
    """For each word in base form, its grade as a reading of each picture."""
    ids = word_ids(keys)
    points = vectors(ids)
    units = points / lengths(points)[:, None]
    table_of_grades: list[list[Grade]] = [[] for _ in keys]
    for meaning in meanings:
        margins = units @ meaning.directions.T - meaning.least
        nearest = zip(margins.argmax(axis=1).tolist(), margins.max(axis=1).tolist(), strict=True)
        for row, key, word_id, near in zip(table_of_grades, keys, ids.tolist(), nearest, strict=True):
            row.append(_grade(key, word_id, meaning, *near))
    return table_of_grades


def _grade(key: str, word_id: int, meaning: Meaning, nearest: int, margin: float) -> Grade:
    if key in meaning.own_words:
        return Grade(Fit.OBVIOUS, meaning.own_words[key], "")
    relative = meaning.relatives.get(word_id)
    if key in _COLOURS or (key in _THINGS_OR_COLOURS and not relative):
        return Grade(Fit.COLOUR, margin, "is a colour, and no picture may be read as a colour")
    if relative:
        return relative._replace(closeness=relative.closeness + margin / 10)
    if margin >= 0:
        word = meaning.words[nearest % len(meaning.words)]
        return Grade(Fit.STRETCH, margin, f"goes with '{word}'")
    return Grade(Fit.FAR_FETCHED, margin, "")
