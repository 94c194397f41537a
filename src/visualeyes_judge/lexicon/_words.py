"""The word list: about 260,000 words, phrases and names. Each is found by its letters, with no spaces.

`lookup` turns words into rows, and each other function reads one column for a batch of rows:

    rows = lookup(["wolves", "icecream", "zorp"])    # the last is -1
    written(singular(rows[:1]))                      # ["wolf"]
    written(rows[1:2])                               # ["ice cream"]
    is_real(rows)                                    # [True, True, False]

The rows are sorted by hash, so a lookup is a binary search. `corpora/builder/words` makes the tables.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings, find
from visualeyes_judge.lexicon._tables import strings, table

SUBJECTS = 5  # animals, food and plants, made things, the body, places
ZIPF_STEPS = 32  # a frequency is stored in one byte


class Trait(IntEnum):
    """What is known about an entry, as bits."""

    REAL = 1  # in a curated list at a level that people know; other entries are obscure
    PHRASE = 2  # written as several words
    NUMBER = 4  # written in digits
    VERB = 8
    NAME = 16  # can be a proper name
    MOSTLY_NAME = 32  # running text gives it a capital more often than not
    OWN_MEANING = 64  # the final s is its own: a plural such as "glasses", or a name such as "Adams"
    IN_WORDNET = 128  # so its synonyms are among the related pairs


def lookup(words: Sequence[str] | Strings) -> Ints:
    """The row of each clean word, or -1."""
    return rows_of((words if isinstance(words, Strings) else Strings.of(words)).hashes())


def rows_of(hashes: Hashes) -> Ints:
    return find(table("words.hashes"), hashes)


def has(rows: Ints, trait: int) -> Bools:
    """Whether each row has any of these traits. Row -1 has none."""
    found: Bools = (rows >= 0) & (table("words.traits")[rows] & int(trait) != 0)
    return found


def is_real(rows: Ints) -> Bools:
    return has(rows, Trait.REAL)


def zipf(rows: Ints) -> Floats:
    """The base-10 logarithm of uses in a billion words: about 7 for "the" and 3 for "giraffe"."""
    return np.where(rows >= 0, table("words.zipf")[rows] / ZIPF_STEPS, 0.0)


def subjects(rows: Ints) -> Ints:
    """A bit for each subject, such as animals or food, in which an entry names a thing."""
    return np.where(rows >= 0, table("words.subjects")[rows], 0).astype(np.int64)


def written(rows: Ints) -> list[str]:
    """The entries' clean text, with a phrase's spaces."""
    return written_strings(rows).tolist()


def written_strings(rows: Ints) -> Strings:
    return strings("words").take(rows)


def singular(rows: Ints) -> Ints:
    """The row of each plural's singular, or -1."""
    return np.where(rows >= 0, table("words.singular")[rows], -1)


def standard(rows: Ints) -> Ints:
    """The row of a variant's usual American spelling, or of a number's words, or -1."""
    return np.where(rows >= 0, table("words.standard")[rows], -1)


def all_rows() -> Ints:
    return np.arange(len(table("words.hashes")))
