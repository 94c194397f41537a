"""Load the compiled word data that ships in the wheel. Private to the library."""

from visualeyes_judge.lexicon._lists import list_rows
from visualeyes_judge.lexicon._phrases import (
    LINKS,
    SIXTEENTHS,
    WORD_BITS,
    Column,
    Listed,
    pair_codes,
    pair_words,
)
from visualeyes_judge.lexicon._tables import DATA, forget_tables, strings, table
from visualeyes_judge.lexicon._vectors import vector_rows, vectors
from visualeyes_judge.lexicon._words import (
    SUBJECTS,
    ZIPF_STEPS,
    Trait,
    all_rows,
    has,
    is_real,
    lookup,
    rows_of,
    singular,
    standard,
    subjects,
    written,
    written_strings,
    zipf,
)

__all__ = [
    "DATA",
    "LINKS",
    "SIXTEENTHS",
    "SUBJECTS",
    "WORD_BITS",
    "ZIPF_STEPS",
    "Column",
    "Listed",
    "Trait",
    "all_rows",
    "forget_tables",
    "has",
    "is_real",
    "list_rows",
    "lookup",
    "pair_codes",
    "pair_words",
    "rows_of",
    "singular",
    "standard",
    "strings",
    "subjects",
    "table",
    "vector_rows",
    "vectors",
    "written",
    "written_strings",
    "zipf",
]
