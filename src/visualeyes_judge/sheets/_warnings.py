"""Warnings about a sheet, kept to a number that a person will read."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

_MOST_OF_A_KIND = 20


class Warnings:
    """Lists the first warnings of each kind, and counts the rest. A kind is a plural noun phrase."""

    def __init__(self) -> None:
        self._messages: list[str] = []
        self._counts: Counter[str] = Counter()

    def add(self, kind: str, message: str) -> None:
        if message in self._messages:  # One row of a form may hold several rounds.
            return
        self._counts[kind] += 1
        if self._counts[kind] <= _MOST_OF_A_KIND:
            self._messages.append(message)

    def add_each(
        self, kind: str, rows: Sequence[int] | NDArray[np.integer], word: Callable[[int], str]
    ) -> None:
        """One warning for each row, worded only if it will be listed."""
        for row in rows[:_MOST_OF_A_KIND]:
            self.add(kind, word(int(row)))
        self._counts[kind] += max(len(rows) - _MOST_OF_A_KIND, 0)

    def listed(self) -> tuple[str, ...]:
        left_out = {kind: count - _MOST_OF_A_KIND for kind, count in self._counts.items()}
        return (
            *self._messages,
            *(f"{n:,} more {kind} are not listed." for kind, n in left_out.items() if n > 0),
        )
