"""The words that phrases and pictures are made of. Each has an id, and 0 stands for no word."""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Floats, Ints, Strings, find
from visualeyes_judge.lexicon import SIXTEENTHS, strings, table


def word_ids(words: Sequence[str]) -> Ints:
    return np.maximum(find(table("usage.words.hashes"), Strings.of(words).hashes()), 0)


def word_of(word_id: int) -> str:
    return strings("usage.words")[word_id]


def traits(ids: Ints) -> Floats:
    """A row for each `Column`, with a value for each word."""
    values: Floats = table("usage.words.traits")[ids].T / SIXTEENTHS
    return values


def vectors(ids: Ints) -> Floats:
    """Small whole numbers, so that sums of their products are exact in a batch of any size."""
    return table("vectors.words")[ids].astype(np.float32)


def lengths(rows: Floats) -> Floats:
    """The length of each vector, or 1 for a word that has none."""
    sizes: Floats = np.sqrt(np.maximum(np.vecdot(rows, rows), 1), dtype=np.float64)
    return sizes


def entry_rows(keys: Sequence[str]) -> Ints:
    """Where the dictionaries list each phrase, given in base form without its spaces, or -1."""
    return find(table("usage.entries.hashes"), Strings.of(keys).hashes())


def written_rows(spellings: Sequence[str]) -> Ints:
    """The same for letters as written, since spacing can change a base form: "sourgrapes", "sales men"."""
    hashes = Strings.of(spellings).hashes()
    aliased = cells("usage.aliases.entries", find(table("usage.aliases.hashes"), hashes), -1)
    return np.maximum(find(table("usage.entries.hashes"), hashes), aliased)


def pair_rows(codes: Ints) -> Ints:
    """Where each pair of words is counted, or -1."""
    return find(table("usage.pairs.codes"), codes)


def cells(name: str, rows: Ints, missing: int = 0) -> Ints:
    """A table's values for rows that may be -1."""
    return np.where(rows >= 0, table(name)[rows].astype(np.int64), missing)
