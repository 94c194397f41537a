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
