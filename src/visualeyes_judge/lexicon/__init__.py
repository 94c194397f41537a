"""Load the compiled word data that ships in the wheel. Private to the library."""

from visualeyes_judge.lexicon._strings import Bools, Floats, Hashes, Ints, Strings, find, spans
from visualeyes_judge.lexicon._tables import DATA, strings, table

__all__ = ["DATA", "Bools", "Floats", "Hashes", "Ints", "Strings", "find", "spans", "strings", "table"]
