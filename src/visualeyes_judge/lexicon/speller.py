"""The common words that an unknown word may be a typo of, filed for the search in `matching/typos`."""

from typing import NamedTuple

from visualeyes_judge.arrays import Floats, Hashes, Ints, Strings
from visualeyes_judge.lexicon._tables import strings, table


class SpellerTables(NamedTuple):
    words: Strings  # the commonest first
    zipf: Floats
    stems: Ints  # the word-list row of each word's key
    by_letters: Hashes  # the entries of an index of their spellings
    by_sound: Hashes  # and of one of their sound keys


def speller_tables() -> SpellerTables:
    columns = (table(f"speller.{name}") for name in ("zipf", "stems", "letters", "sounds"))
    return SpellerTables(strings("speller"), *columns)


def compound_parts() -> Hashes:
    """The sorted hashes of words so common that a player may run two of them together."""
    return table("speller.parts")
