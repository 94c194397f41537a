"""The everyday words of thirty other languages, and the country that each flag stands for."""

from functools import cache

import numpy as np

from visualeyes_judge.arrays import Bools, Hashes, find
from visualeyes_judge.lexicon._tables import strings, table

_COLUMNS = 32  # one bit for each language


def in_languages(hashes: Hashes) -> Bools:
    """A row for each clean word, and a column for each language: whether that language has the word."""
    rows = find(table("languages.hashes"), hashes)
    bits = np.where(rows >= 0, table("languages.bits")[rows], 0)
    found: Bools = bits[:, None] >> np.arange(_COLUMNS) & 1 > 0
    return found


@cache
def flags() -> dict[str, str]:
    """Each flag emoji's country, as in 🇧🇷 Brazil."""
    return dict(line.split("|") for line in strings("languages.flags").tolist())
