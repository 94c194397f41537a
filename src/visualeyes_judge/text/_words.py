"""The words of many answers in one batch, so that they can be looked up and replaced with no loop.

lines   "hot dogs\\ncat"
words   "hot"  "dogs"  "cat"       on lines 0, 0 and 1
"""

from collections.abc import Sequence

import numpy as np

from visualeyes_judge.arrays import Bools, Hashes, Ints, Strings, distinct, find
from visualeyes_judge.text._lines import BATCH


class Words:
    """`strings` has the words in order, and `lines` the line that each is on. `str` gives the lines back."""

    def __init__(self, lines: str) -> None:
        data = lines.encode() + b"\n"
        self.strings = Strings.from_bytes(data.replace(b" ", b"\n"))
        self._after = np.frombuffer(data, np.uint8)[self.strings.bounds[1:] - 1]  # a space or a line end
        self.ends_line = self._after == ord("\n")
        self.starts_line = np.roll(self.ends_line, 1)

    @property
    def lines(self) -> Ints:
        lines: Ints = self.ends_line.cumsum() - self.ends_line
        return lines

    def end_with(self, letters: str) -> Bools:
        wanted = np.zeros(256, bool)
        wanted[list(letters.encode())] = True
        found: Bools = wanted[self.strings.data.take(self.strings.bounds[1:] - 2, mode="clip")]
        return found

    def lines_with_digits(self) -> Ints:
        return self.lines[self.strings.has_any("0", "9")]

    def replace(self, places: Ints, new: Strings) -> None:
        self.strings = self.strings.replaced(places, new)

    def __str__(self) -> str:
        data = self.strings.data.copy()
        data[self.strings.bounds[1:] - 1] = self._after
        return data[:-1].tobytes().decode()


def lines_with_words(table: Hashes, phrases: Sequence[str]) -> list[int]:
    """The places of the clean phrases that have a word whose hash is in a sorted table."""
    places = []
    for start in range(0, len(phrases), BATCH):
        words = Words("\n".join(phrases[start : start + BATCH]))
        places += (distinct(words.lines[find(table, words.strings.hashes()) >= 0]) + start).tolist()
    return places
