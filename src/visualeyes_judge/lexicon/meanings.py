"""What the dictionaries know about words in Eye to Eye: verb forms, senses and nicknames.

A sense is a number that synonyms share: "couch" and "sofa" both have the one for upholstered seats.
Each entry lists a few senses of its own, and a few that are broader, related or opposite. So two
words are compared by looking for one number in both rows, and no table of pairs is needed.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings, find
from visualeyes_judge.lexicon._tables import strings, table

# Where each kind of sense stands in a row. More places find rarer ties, at about 60 kB of wheel each.
OWN = slice(0, 4)  # the commonest first
BROADER = slice(4, 8)  # "seat" for "sofa"
RELATED = slice(8, 14)  # "rudeness" for "rude"
OPPOSITE = slice(14, 16)  # "sell" for "buy"
# How much a sense counts, by its place in a row. A tie through a rare sense is weak evidence.
_BY_PLACE = np.array([1.0, 0.6, 0.45, 0.35] * 2 + [0.8] * 8)
STEPS = 15  # a share from 0 to 1 is stored as a whole number up to this


class Share(IntEnum):
    """The share of an entry's uses that are of each kind."""

    NOUN = 0
    VERB = 1
    ADJECTIVE = 2
    THING = 3  # as a noun for something that you could point at


class VerbForm(NamedTuple):
    verb: str  # "build" for "building"
    own_meaning: bool  # by itself it is another thing than its verb, as "building" and "fishing" are


def meaning_rows(hashes: Hashes) -> Ints:
    """The row of each word or phrase, by the hash of its base form without spaces, or -1."""
    return find(table("meanings.hashes"), hashes)


def senses(rows: Ints) -> Ints:
    """A row of senses for each entry, with 0 in the empty places."""
    found: Ints = table("meanings.senses")[rows] * (rows >= 0)[:, None]
    return found


class Ties(NamedTuple):
    """How strongly each pair of entries is tied in each way, from 0 to 1."""

    synonym: Floats  # couch, sofa
    family: Floats  # rude, rudeness
    kind_of: Floats  # poodle, dog
    sibling: Floats  # violin, cello
    opposite: Floats  # buy, sell


def ties(rows: Ints, other_rows: Ints) -> Ties:
    """Two entries are tied where one sense stands in both of their rows."""
    both = ((rows >= 0) & (other_rows >= 0)).nonzero()[0]
    left, right = senses(rows[both]), senses(other_rows[both])
    right[right == 0] = -1  # two empty places are no tie
    pairs, places, other_places = (left[:, :, None] == right[:, None, :]).nonzero()
    kinds = np.empty(left.shape[1], np.int64)
    own, broader, related, opposite = kinds[OWN], kinds[BROADER], kinds[RELATED], kinds[OPPOSITE] = range(4)
    strongest = np.zeros((len(rows), 4, 4))
    strengths = _BY_PLACE[places] * _BY_PLACE[other_places]
    np.maximum.at(strongest, (both[pairs], kinds[places], kinds[other_places]), strengths)
    tie = np.maximum(strongest, strongest.swapaxes(1, 2)).T
    opposed = np.maximum(tie[own, opposite], tie[related, opposite])
    return Ties(tie[own, own], tie[own, related], tie[own, broader], tie[broader, broader], opposed)


def shares(rows: Ints) -> Floats:
    """A column for each `Share`."""
    found: Floats = table("meanings.shares")[rows] * (rows >= 0)[:, None] / STEPS
    return found


def verb_forms(words: Sequence[str]) -> dict[str, VerbForm]:
    """Those of some words that are forms of a verb: "overslept", "mowing"."""
    rows = find(table("verbs.hashes"), Strings.of(words).hashes())
    places = (rows >= 0).nonzero()[0]
    verbs, own = strings("verbs").take(rows[places]).tolist(), table("verbs.own_meaning")[rows[places]]
    return dict(
        zip([words[place] for place in places.tolist()], map(VerbForm, verbs, own.tolist()), strict=True)
    )


def nickname_codes(a: Hashes, b: Hashes) -> Hashes:
    """One number for a pair of names' hashes, the same both ways round."""
    return np.bitwise_xor(a, b)


def are_nicknames(a: Hashes, b: Hashes) -> Bools:
    """Whether one of each pair is a nickname for the other, as Bill is for William."""
    return find(table("meanings.nicknames"), nickname_codes(a, b)) >= 0
