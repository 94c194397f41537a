"""Tell which spellings are names: well-known ones from the lists, and any that was given a capital."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Bools, Hashes, Ints, Strings, find
from visualeyes_judge.lexicon import table
from visualeyes_judge.text import BATCH, as_lines


def is_listed_phrase(hashes: Hashes) -> Bools:
    return find(table("lists/listed_phrases"), hashes) >= 0


def is_well_known(hashes: Hashes) -> Bools:
    """Whether each is the clean letters of a listed person, character, title, brand or place."""
    return find(table("lists/names"), hashes) >= 0


def _mixed_case(texts: Sequence[str]) -> Bools:
    """Whether each is neither in lower case nor in capitals. That includes a text with no letters."""
    lines = Strings.from_bytes(as_lines(texts).encode("ascii", "replace") + b"\n")
    mixed: Bools = lines.has_any("A", "Z") == lines.has_any("a", "z")
    for row in lines.has_any("?", "?").nonzero()[0].tolist():  # perhaps an accented letter
        mixed[row] = not (texts[row].islower() or texts[row].isupper())
    return mixed


def always_capitalized(texts: Sequence[str], answer_of_text: Ints, counts: Ints, count: int) -> Bools:
    """Whether every written spelling of each answer has a capital. One in all capitals says nothing."""
    has_capital = np.concatenate([_mixed_case(texts[n : n + BATCH]) for n in range(0, len(texts), BATCH)])
    written = counts > 0
    with_capital, without = (
        np.bincount(answer_of_text[written & chosen], minlength=count)
        for chosen in (has_capital, ~has_capital)
    )
    always: Bools = (with_capital > 0) & (without == 0)
    return always
