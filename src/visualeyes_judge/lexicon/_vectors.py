"""Word vectors: words that are used alike point the same way, as "couch" and "sofa" do.

So do "cat" and "dog", which is why no verdict rests on vectors alone.
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, Strings, find
from visualeyes_judge.lexicon._tables import table

ZERO = 8  # each number takes half a byte, from 1 to 15, and this value stands for 0


def vector_rows(words: Sequence[str] | Strings) -> Ints:
    """The row of each clean word's vector, or -1. Plurals have none: look up the singular."""
    return find(
        table("vectors.hashes"), (words if isinstance(words, Strings) else Strings.of(words)).hashes()
    )


def vectors(rows: Ints) -> Floats:
    """The vectors in those rows, and zeros for -1. They are not of unit length.

    They hold small whole numbers, so that sums of their products are exact in a batch of any size.
    """
    packed = table("vectors.points")[rows]
    packed[rows < 0] = ZERO << 4 | ZERO
    return np.concatenate((packed >> 4, packed & 15), axis=-1).astype(np.float32) - ZERO
