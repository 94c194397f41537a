"""Words as the picture check files them, and the lists that it treats specially."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from visualeyes_judge import lexicon, text
from visualeyes_judge.arrays import Floats, unit
from visualeyes_judge.lexicon.pictures import Link, links

_COLOURS = (
    *("red", "blue", "green", "yellow", "purple", "pink", "brown", "black", "white", "gray", "grey"),
    *("crimson", "scarlet", "maroon", "beige", "magenta", "cyan", "indigo", "mauve", "azure", "teal"),
    *("khaki", "auburn", "taupe", "vermilion", "fuchsia", "ocher", "sepia", "cerulean", "chartreuse"),
    *("reddish", "bluish", "greenish", "yellowish", "purplish", "pinkish", "brownish", "whitish", "grayish"),
)
# These are colours unless the picture shows the thing itself, as a ring shows gold.
THINGS_OR_COLOURS = frozenset(
    ("orange", "gold", "golden", "silver", "bronze", "violet", "lavender", "tan", "turquoise", "amber")
)


def keys_of(cleaned: Sequence[str]) -> list[str]:
    """Clean words or phrases in the singular, in American spelling and with no spaces."""
    return text.without_spaces(text.base_words(cleaned))


@cache
def colours() -> frozenset[str]:
    """The colours, with forms such as "redder"."""
    forms = (word for colour in _COLOURS for word, bits in links(colour).items() if bits & Link.FORM.value)
    return frozenset([*_COLOURS, *forms])


@cache
def _sound_alikes() -> dict[str, tuple[str, ...]]:
    rows = lexicon.list_rows("sound-alikes")
    return {word: tuple(other for other in row if other != word) for row in rows for word in row}


def sound_alikes(word: str) -> tuple[str, ...]:
    """The listed words that are said as this one is: "fore" and "for" for "four"."""
    return _sound_alikes().get(word, ())


def directions(keys: Sequence[str]) -> Floats:
    """Each word's vector, at length 1. The product of two is their cosine: 0 if they are unrelated."""
    return unit(lexicon.vectors(lexicon.vector_rows(keys)))


def centre(keys: Sequence[str], weights: Sequence[float] | None = None) -> Floats:
    """The direction that some words share."""
    return unit(np.asarray(weights or np.ones(len(keys)), np.float32) @ directions(keys))
