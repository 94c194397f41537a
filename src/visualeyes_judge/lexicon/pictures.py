"""Read the picture tables: the words that are related to a word, and the names of emoji."""

import numpy as np

from visualeyes_judge.arrays import Ints, Strings, find, spans
from visualeyes_judge.lexicon._tables import strings, table


def relatives(ids: Ints) -> tuple[Ints, Ints, Ints]:
    """For each word that is related to one of these: which one, its own id, and the `Relation`."""
    bounds = table("senses.bounds")
    owners, rows = spans(bounds[ids].astype(np.int64), bounds[ids + 1] - bounds[ids])
    return owners, table("senses.words")[rows], table("senses.relations")[rows]


def emoji_name(symbol: str) -> str | None:
    """Unicode's short name for an emoji: "giraffe" for 🦒."""
    row = find(table("senses.emoji.hashes"), Strings.of([symbol]).hashes())[0]
    return strings("senses.emoji")[row] if row >= 0 else None
