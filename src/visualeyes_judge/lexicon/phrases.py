"""Read the phrase tables, whose layout is in `_phrases.py`. There are three.

- Words: the everyday words that phrases are made of. Each has an id, and 0 stands for no word.
- Entries: what the dictionaries list. "Hot dogs" and "hotdog" are one entry, under the key "hotdog".
- Pairs: each first, middle and last word that some source joins, found by its `pair_codes` number.

Wherever a row is asked for, -1 stands for one that was not found, and gives 0.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Bools, Floats, Hashes, Ints, Strings, find, spans
from visualeyes_judge.lexicon._lists import LISTS, list_rows
from visualeyes_judge.lexicon._phrases import SIXTEENTHS, WORD_BITS
from visualeyes_judge.lexicon._tables import strings, table
from visualeyes_judge.lexicon._vectors import vectors


def _cells(name: str, rows: Ints, missing: int = 0) -> Ints:
    column = table(name)
    found = (rows >= 0) & (rows < len(column))  # entries from the lists are numbered after the table's
    return np.where(found, column[np.where(found, rows, 0)].astype(np.int64), missing)


def list_items(name: str) -> list[str]:
    """Every comma-separated item of `lists/NAME.txt`."""
    return [item for row in list_rows(name) for item in row]


def phrase_lists() -> dict[str, list[str]]:
    """The phrases of each file in `lists/phrases/`, by the file's name."""
    return {path.stem: list_items(f"phrases/{path.stem}") for path in sorted(LISTS.glob("phrases/*.txt"))}


# Words


def word_ids(words: Sequence[str] | Strings) -> Ints:
    """The id of each word in base form, or 0."""
    hashes = (words if isinstance(words, Strings) else Strings.of(words)).hashes()
    return np.maximum(find(table("usage.words.hashes"), hashes), 0)


def words_of(ids: Ints) -> list[str]:
    return strings("usage.words").take(ids).tolist()


def word_hashes(ids: Ints) -> Hashes:
    """The hash of each word, by which the lexicon's other tables find it."""
    hashes: Hashes = table("usage.words.hashes")[ids]
    return hashes


def word_vectors(ids: Ints) -> Floats:
    """Each word's row of `lexicon.vectors`, or zeros."""
    return vectors(find(table("vectors.hashes"), word_hashes(ids)))


def traits(ids: Ints) -> Floats:
    """A row for each `Column`, with a value for each word."""
    values: Floats = table("usage.words.traits")[ids].T / SIXTEENTHS
    return values


# Entries


def entry_rows(keys: Hashes) -> Ints:
    """The entry that has each key, or -1."""
    return find(table("usage.entries.hashes"), keys)


def alias_rows(letters: Hashes) -> Ints:
    """The entry for letters whose base form depends on their spacing ("sourgrapes", "sales men"), or -1."""
    return _cells("usage.aliases.entries", find(table("usage.aliases.hashes"), letters), -1)


def idiom_rows(keys: Hashes) -> Ints:
    """The entry that has each idiom key, which is the same for any pronoun and verb form, or -1."""
    return _cells("usage.idioms.entries", find(table("usage.idioms.hashes"), keys), -1)


def all_entry_sources() -> NDArray[np.uint8]:
    """The `Listed` bits of every entry."""
    return table("usage.entries.listed")


def entry_codes(entries: Ints) -> Ints:
    """The code of each entry's words, or 0 for one that is not made of known words."""
    return _cells("usage.entries.codes", entries)


def entry_zipf(entries: Ints) -> Floats:
    """How often each entry is heard as a single word, as log10 of uses in a billion words."""
    return _cells("usage.entries.zipf", entries) / SIXTEENTHS


def entry_spelling(entry: int) -> str:
    return strings("usage.spellings")[entry]


def entry_definition(entry: int) -> str:
    return strings("usage.definitions")[table("usage.entries.definitions")[entry]]


# Pairs


def pair_rows(codes: Ints) -> Ints:
    return find(table("usage.pairs.codes"), codes)


def pairs_starting_with(ids: Ints) -> tuple[Ints, Ints]:
    """The row and the code of every pair whose first word is one of these."""
    codes = table("usage.pairs.codes")
    starts, ends = codes.searchsorted(np.stack((ids, ids + 1)) << 2 * WORD_BITS)
    rows = spans(starts, ends - starts)[1]
    return rows, codes[rows]


def count_middles(bare_codes: Ints) -> Ints:
    """How many different middles join the two words of each code that has none: "cup (of, and) tea"."""
    after, until = table("usage.pairs.codes").searchsorted([bare_codes + 1, bare_codes + (1 << WORD_BITS)])
    counts: Ints = until - after
    return counts


def pair_entries(rows: Ints) -> Ints:
    """The entry that each pair spells, or -1."""
    return _cells("usage.pairs.entries", rows, -1)


def pair_zipf(rows: Ints) -> Floats:
    """How often each pair is heard, as log10 of uses in a billion words."""
    return _cells("usage.pairs.zipf", rows) / SIXTEENTHS


def pair_ties(rows: Ints) -> Floats:
    """How much more often than by chance each pair is heard, as log10: 1 is ten times as often."""
    return _cells("usage.pairs.tie", rows) / SIXTEENTHS


def in_definitions(rows: Ints) -> Bools:
    """Whether WordNet uses each pair in a definition or an example."""
    return _cells("usage.pairs.glossed", rows) > 0


def joined_on_the_web(rows: Ints) -> Bools:
    """Whether web text has each pair as one word, or with a hyphen."""
    return _cells("usage.pairs.web", rows) > 0
