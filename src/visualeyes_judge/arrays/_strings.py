"""Many strings as one array of bytes, so that they can be hashed and looked up in a batch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays._numbers import Hashes, Ints, positions, spans

# The shipped tables store these hashes: changing the base means rebuilding the lexicon.
_BASE = np.uint64(0x9E3779B97F4A7C15)
_INVERSE = np.uint64(pow(int(_BASE), -1, 2**64))
_END = ord("\n")
_BATCH = 4096  # strings at a time, so that the work stays in the processor's cache


@cache
def _powers(bits: int) -> tuple[Hashes, Hashes]:
    """The base to each power below 2 ** bits, and the inverses of those. Arithmetic wraps at 64 bits."""
    powers, inverses = (np.full(1 << bits, factor, np.uint64).cumprod() for factor in (_BASE, _INVERSE))
    return powers * _INVERSE, inverses * _BASE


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
        sizes: Ints = (self.bounds[1:] - self.bounds[:-1] - 1).astype(np.int64, copy=False)
        return sizes

    def take(self, rows: NDArray[Any]) -> "Strings":
        starts = self.bounds[rows].astype(np.int64, copy=False)
        sizes = self.bounds[rows + 1] - starts
        return Strings(self.data[positions(starts, sizes)], np.concatenate(([0], sizes.cumsum())))

    def slice(self, start: int, stop: int) -> "Strings":
        bounds = self.bounds[start : stop + 1]
        return Strings(self.data[bounds[0] : bounds[-1]], bounds - bounds[0])

    def tolist(self) -> list[str]:
        return self.data.tobytes().decode("utf-8", "surrogatepass").split("\n")[:-1]

    def batches(self) -> Iterator[tuple[int, "Strings"]]:
        """A few thousand strings at a time, and the row at which each batch starts."""
        for first in range(0, len(self), _BATCH):
            yield first, self.slice(first, first + _BATCH) if len(self) > _BATCH else self

    def _terms(self) -> tuple[Hashes, Hashes]:
        """Each byte times the base to its position, and the factors that move a position back to 0."""
        powers, inverses = _powers(max(len(self.data).bit_length(), 10))
        return powers[: len(self.data)] * self.data, inverses

    def hashes(self) -> Hashes:
        """A 64-bit polynomial hash of each string with its line end, the same on every machine."""
        hashes = np.empty(len(self), np.uint64)
        for first, batch in self.batches():
            (terms, inverses), starts = batch._terms(), batch.bounds[:-1].astype(np.int64, copy=False)
            hashes[first : first + _BATCH] = np.add.reduceat(terms, starts) * inverses[starts]
        return hashes * _BASE

    def _running(self) -> tuple[Hashes, Hashes]:
        terms, inverses = self._terms()
        running = np.zeros(len(terms) + 1, np.uint64)
        terms.cumsum(out=running[1:])
        return running, inverses

    def cuts(self, shortest: int) -> tuple[Ints, Hashes, Hashes]:
        """Each way to cut a batch's strings into two parts this long: whose it is, and the parts' hashes."""
        running, inverses = self._running()
        owners, cuts = spans(self.bounds[:-1] + shortest, np.maximum(self.sizes() - 2 * shortest + 1, 0))
        starts, stops = self.bounds[owners], self.bounds[owners + 1]
        line_ends = _powers(len(inverses).bit_length() - 1)[0][cuts] * np.uint64(_END)
        heads = (running[cuts] - running[starts] + line_ends) * inverses[starts]
        return owners, heads * _BASE, (running[stops] - running[cuts]) * inverses[cuts] * _BASE

    def deletions(self, shortest: int = 0) -> tuple[Ints, Hashes]:
        """The hash of a batch's strings, whole and with each one byte left out, and whose each hash is.

        A string under `shortest` bytes is hashed only whole.
        """
        running, inverses = self._running()
        starts, ends, sizes = self.bounds[:-1], self.bounds[1:] - 1, self.sizes()
        # Leaving out either of two doubled letters gives the same string.
        new = (sizes >= shortest).repeat(sizes + 1)
        new[1:] &= self.data[1:] != self.data[:-1]
        new[ends] = True
        firsts, lasts, back = running[starts], running[ends + 1], inverses[starts] * _BASE
        hashes = running[:-1] - running[1:] * _INVERSE
        hashes *= back.repeat(sizes + 1)
        hashes += ((lasts * _INVERSE - firsts) * back).repeat(sizes + 1)
        hashes[ends] = (lasts - firsts) * back  # the line end's slot stands for the whole string
        return np.arange(len(self)).repeat(sizes + 1)[new], hashes[new]
