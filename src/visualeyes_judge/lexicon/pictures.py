"""Read the picture tables: how the dictionary relates one word to others, and what each emoji is called.

The tables number their own words, so they can be rebuilt without any others.
"""

from bisect import bisect_left
from collections.abc import Sequence
from enum import IntFlag
from functools import cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.lexicon._tables import strings, table

CROWDING_STEPS = 64  # a cosine is stored in one byte


class Link(IntFlag):
    """How a word leads to another. Two words may be linked in several ways."""

    FORM = 1  # burn: burning
    SOUND = 2  # mane: main
    SYNONYM = 4  # car: automobile
    BROADER = 8  # dog: animal
    NARROWER = 16  # dog: poodle
    PART = 32  # car: bumper, and bumper: car
    DEFINITION = 64  # kettle: boil, since a kettle is "a metal pot for stewing or boiling"
    COMPOUND = 128  # ant: hill
    OPPOSITE = 256  # hot: cold


# Two things of one kind are alike in the word vectors, yet a picture of one does not show the other.
# Each kind is named as a reason names it, with the WordNet senses that its members fall under.
KINDS = {
    "animal": ("chordate.n.01", "invertebrate.n.01", "larva.n.01", "young_mammal.n.01", "young_bird.n.01"),
    "food": ("edible_fruit.n.01", "vegetable.n.01", "baked_goods.n.01", "dish.n.02", "dessert.n.01"),
    "musical instrument": ("musical_instrument.n.01",),
    "vehicle": ("vehicle.n.01", "public_transport.n.01"),
    "piece of furniture": ("furniture.n.01",),
    "thing to wear": ("garment.n.01", "footwear.n.02", "footwear.n.01", "headdress.n.01", "handwear.n.01"),
    "tool": ("tool.n.01", "cutlery.n.02"),
    "drink": ("beverage.n.01",),
    "flower or tree": ("flower.n.01", "tree.n.01"),
    "thing in the sky": ("celestial_body.n.01",),
    "part of the body": ("external_body_part.n.01", "sense_organ.n.01"),
}


class Emoji(NamedTuple):
    """What Unicode calls an emoji, and the words that it files it under."""

    name: str
    keywords: tuple[str, ...]


@cache
def _words() -> list[str]:
    return strings("pictures.words").tolist()


def _id(key: str) -> int:
    """The words are sorted. A dict of them all would take longer to build than a round takes to check."""
    words = _words()
    place = bisect_left(words, key)
    return place if place < len(words) and words[place] == key else 0


def word_ids(keys: Sequence[str]) -> Ints:
    """The id of each word, given in base form with no spaces. 0 stands for a word that is not there."""
    return np.array([_id(key) for key in keys], np.int64)


def links(key: str) -> dict[str, int]:
    """The words that a word leads to, each with its `Link` bits."""
    word_id, words = _id(key), _words()
    start, stop = table("pictures.links.bounds")[word_id : word_id + 2]
    others, bits = table("pictures.links.words")[start:stop], table("pictures.links.bits")[start:stop]
    return {words[other]: link for other, link in zip(others.tolist(), bits.tolist(), strict=True)}


def kinds(ids: Ints) -> Ints:
    """The kind of thing that each word mainly names: its place in `KINDS` counted from 1, or 0 for none."""
    return table("pictures.kinds")[ids].astype(np.int64)


def crowding(ids: Ints) -> Floats:
    """Each word's mean cosine with the listed things nearest to it. "Food" is near to many, "tusk" to few."""
    cosines: Floats = table("pictures.crowding")[ids] / CROWDING_STEPS
    return cosines


@cache
def plain_words() -> frozenset[str]:
    """The words that are common enough to be seen inside a longer one: "pet" is, and "et" is not."""
    return frozenset(compress(_words(), table("pictures.plain").tolist()))


@cache
def _accidents() -> frozenset[str]:
    return frozenset(strings("pictures.accidents").tolist())


def is_accident(first: str, last: str) -> bool:
    """Whether two words spell a third in which neither is heard, as "sea" and "ring" spell "searing"."""
    return f"{first} {last}" in _accidents()


@cache
def _emoji() -> dict[str, Emoji]:
    rows = (line.split("|") for line in strings("pictures.emoji").tolist())
    return {symbol: Emoji(name, tuple(keywords)) for symbol, name, *keywords in rows}


def emoji(symbol: str) -> Emoji | None:
    """Look up a clean emoji: 🦒 is "giraffe", with the keyword "spots"."""
    return _emoji().get(symbol)
