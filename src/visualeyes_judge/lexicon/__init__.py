"""Load the compiled word data that ships in the wheel. Private to the library."""

from visualeyes_judge.lexicon._strings import Bools, Floats, Hashes, Ints, Strings, find, spans
from visualeyes_judge.lexicon._tables import DATA, strings, table
from visualeyes_judge.lexicon._words import (
    ZIPF_STEPS,
    Kin,
    Trait,
    has,
    is_real,
    kin,
    lookup,
    singular,
    standard,
    written,
    zipf,
)

__all__ = [
    "DATA",
    "ZIPF_STEPS",
    "Bools",
    "Floats",
    "Hashes",
    "Ints",
    "Kin",
    "Strings",
    "Trait",
    "find",
    "has",
    "is_real",
    "kin",
    "lookup",
    "singular",
    "spans",
    "standard",
    "strings",
    "table",
    "written",
    "zipf",
]
