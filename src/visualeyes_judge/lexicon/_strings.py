"""Many strings as one array of bytes, so that they can be hashed and looked up in a batch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Hashes = NDArray[np.uint64]

# The shipped tables store these hashes: changing the base means rebuilding the lexicon.
_BASE = 0x9E3779B97F4A7C15
_PERIOD = 1024
_POWERS = np.cumprod(np.full(_PERIOD, _BASE, np.uint64))
_INVERSE = np.uint64(pow(_BASE, -1, 2**64))
_INVERSES = np.concatenate((np.ones(1, np.uint64), np.cumprod(np.full(_PERIOD, _INVERSE))))
_END = ord("\n")


def spans(starts: NDArray[Any], sizes: NDArray[Any]) -> tuple[Ints, Ints]:
    """Every position in the ranges `start .. start + size`: which range it is in, and the position."""
    sizes = sizes.astype(np.int64, copy=False)
    owners = np.arange(len(sizes)).repeat(sizes)
    return owners, np.arange(len(owners)) + (starts - sizes.cumsum() + sizes)[owners]


def find(table: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """The row of each wanted value in a sorted table, or -1."""
    if not len(table):
        return np.full(len(wanted), -1)
    order = wanted.argsort()  # searching in order stays in the processor's cache
    rows = np.empty(len(wanted), np.int64)
    rows[order] = np.minimum(table.searchsorted(wanted[order]), len(table) - 1)
    return np.where(table[rows] == wanted, rows, -1)


@dataclass(frozen=True, slots=True)
class Strings:
    """Strings as UTF-8, each followed by a line end, which none of them may hold."""

    data: NDArray[np.uint8]
    bounds: NDArray[Any]  # where each string starts, then the end of the data

    @classmethod
    def of(cls, texts: Sequence[str]) -> Self:
        return cls.from_bytes("\n".join([*texts, ""]).encode("utf-8", "surrogatepass"))

    @classmethod
    def from_bytes(cls, lines: bytes) -> Self:
        data = np.frombuffer(lines, np.uint8)
        return cls(data, np.concatenate(([0], (data == _END).nonzero()[0] + 1)))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def __getitem__(self, row: int) -> str:
        return self.data[self.bounds[row] : self.bounds[row + 1] - 1].tobytes().decode()

    def sizes(self) -> Ints:
        return (self.bounds[1:] - self.bounds[:-1] - 1).astype(np.int64, copy=False)

    def take(self, rows: NDArray[Any]) -> "Strings":
        starts = self.bounds[rows].astype(np.int64, copy=False)
        sizes = self.bounds[rows + 1] - starts
        return Strings(self.data[spans(starts, sizes)[1]], np.concatenate(([0], sizes.cumsum())))

    def slice(self, start: int, stop: int) -> "Strings":
        bounds = self.bounds[start : stop + 1]
        return Strings(self.data[bounds[0] : bounds[-1]], bounds - bounds[0])

    def tolist(self) -> list[str]:
        return self.data.tobytes().decode("utf-8", "surrogatepass").split("\n")[:-1]

    def _terms(self) -> tuple[Ints, Hashes]:
        owners, places = spans(np.zeros(len(self), np.int64), self.sizes() + 1)
        places &= _PERIOD - 1
        return owners, _POWERS[places] * self.data

    def hashes(self) -> Hashes:
        """A 64-bit polynomial hash of each string, the same on every machine."""
        if not len(self):
            return np.empty(0, np.uint64)
        return np.add.reduceat(self._terms()[1], self.bounds[:-1].astype(np.int64, copy=False))

    def substring_hasher(self) -> Callable[[Ints, Ints], Hashes]:
        """A function that hashes `data[start:stop]` for many ranges, each within one string."""
        owners, terms = self._terms()
        running = np.concatenate((np.zeros(1, np.uint64), terms.cumsum()))

        def hashes(starts: Ints, stops: Ints) -> Hashes:
            offsets = (starts - self.bounds[owners[starts]]) & (_PERIOD - 1)
            line_ends = _POWERS[(stops - starts) & (_PERIOD - 1)] * np.uint64(_END)
            found: Hashes = (running[stops] - running[starts]) * _INVERSES[offsets] + line_ends
            return found

        return hashes

    def deletions(self, shortest: int = 0) -> tuple[Ints, Hashes]:
        """The hash of each string whole and with each one byte left out, and whose each hash is.

        A string under `shortest` bytes is hashed only whole.
        """
        owners, terms = self._terms()
        running = np.concatenate((np.zeros(1, np.uint64), terms.cumsum()))
        firsts, lasts = running[self.bounds[:-1]], running[self.bounds[1:]]
        hashes = running[:-1] - firsts[owners] + (lasts[owners] - running[1:]) * _INVERSE
        hashes[self.bounds[1:] - 1] = lasts - firsts  # the line end's slot stands for the whole string
        # Leaving out either of two doubled letters gives the same string.
        new = np.concatenate(([True], self.data[1:] != self.data[:-1]))[: len(owners)]
        new &= (self.sizes() >= shortest)[owners]
        new[self.bounds[1:] - 1] = True
        return owners[new], hashes[new]
