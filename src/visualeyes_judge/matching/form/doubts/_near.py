"""What is said of two keys that are close: why, how likely a table is to agree, and which game asks."""

from enum import Enum, auto
from typing import NamedTuple


class Level(Enum):
    FORM = auto()
    WORDING = auto()  # in Eye to Eye the model weighs these, and those by meaning
    MEANING = auto()
    PIPELINE = auto()  # meaning, by the caller's own spaCy pipeline


class Way(NamedTuple):
    """One way of being close."""

    reason: str
    likelihood: float  # that a table says yes
    level: Level = Level.FORM


class Near(NamedTuple):
    """Two keys, and the way in which they are close."""

    a: int
    b: int
    reason: str
    likelihood: float
    level: Level = Level.FORM
