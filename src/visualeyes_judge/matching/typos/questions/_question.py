from typing import NamedTuple


class FormQuestion(NamedTuple):
    """Two keys, by their numbers, that a table might call the same."""

    a: int
    b: int
    reason: str
    likelihood: float  # that a fair table says yes
