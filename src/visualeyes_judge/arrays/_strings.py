"""Many strings as one array of bytes, so that they can be hashed and looked up in a batch.

The hash is a polynomial in a base B, over a string's bytes and its line end, and wraps at 64 bits:

    hash("cat") = c·B + a·B² + t·B³ + end·B⁴

So the hash of any piece follows from running sums, with no loop over its bytes. Give each byte of a batch
the *term* byte·B^position. The terms of a piece add up to its hash, but for a power of B that depends on
where the piece starts. B is odd, so it has an inverse, and that power can be divided out:

    bytes    c  a  t  end  d  o  g  end       "og" starts at position 5, and its terms add up to
    position 0  1  2  3    4  5  6  7         o·B⁵ + g·B⁶ + end·B⁷. Times B/B⁵, that is hash("og").

`cuts` hashes both parts of every cut in this way. `deletions` hashes "ct" as the terms before the "a", plus
the terms after it divided by B, which moves them one place to the left.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays._numbers import Bools, Hashes, Ints, positions, spans

# The shipped tables store these hashes: changing the base means rebuilding the lexicon.
_BASE = np.uint64(0x9E3779B97F4A7C15)
_INVERSE = np.uint64(pow(int(_BASE), -1, 2**64))
_END = ord("\n")
_BATCH = 4096  # strings: enough to spread the cost of a NumPy call, and few enough for the processor's cache
_LONG_TEXT = 10_000  # bytes: below this, one call to Python beats several to NumPy
_NOT_UTF8 = b"\xff"
_FEWEST_BITS = 10  # small batches all share one table of powers, of 1,024


@cache
def _tables(bits: int) -> tuple[Hashes, Hashes]:
    powers, inverses = (np.full(1 << bits, factor, np.uint64).cumprod() for factor in (_BASE, _INVERSE))
    return powers * _INVERSE, inverses * _BASE * _BASE


def _powers(size: int) -> tuple[Hashes, Hashes]:
    """For each position up to `size`: B^position, and B/B^position, which turns summed terms into a hash."""
    return _tables(max(size.bit_length(), _FEWEST_BITS))


def replace_bytes(text: bytes, old: bytes, new: bytes) -> bytes:
    """As `bytes.replace`, but several times quicker on long UTF-8 text. Matches must not overlap."""
    if len(text) < _LONG_TEXT or len(new) > len(old):
        return text.replace(old, new)
    data = np.frombuffer(text, np.uint8)
    room = len(data) - len(old) + 1
    matches = data[:room] == old[0]
    for place in range(1, len(old)):
        matches &= data[place : room + place] == old[place]
    starts = matches.nonzero()[0]
    changed = data.copy()
    for place, byte in enumerate(new.ljust(len(old), _NOT_UTF8)):
        changed[starts + place] = byte
    return changed.tobytes().replace(_NOT_UTF8, b"")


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

    def __add__(self, other: "Strings") -> "Strings":
        bounds = np.concatenate((self.bounds, other.bounds[1:] + len(self.data)))
        return Strings(np.concatenate((self.data, other.data)), bounds)

    def sizes(self) -> Ints:
        sizes: Ints = (self.bounds[1:] - self.bounds[:-1] - 1).astype(np.int64, copy=False)
        return sizes

    def has_any(self, first: str, last: str) -> Bools:
        """Whether each string has an ASCII character in this range."""
        in_range = (self.data >= ord(first)) & (self.data <= ord(last))
        found: Bools = np.logical_or.reduceat(in_range, self.bounds[:-1])
        return found

    def take(self, rows: NDArray[Any]) -> "Strings":
        starts = self.bounds[rows].astype(np.int64, copy=False)
        sizes = self.bounds[rows + 1] - starts
        # A position takes eight times the memory of its byte, so many strings go a batch at a time.
        batches = [slice(first, first + _BATCH) for first in range(0, len(rows) or 1, _BATCH)]
        parts = [self.data.take(positions(starts[batch], sizes[batch])) for batch in batches]
        return Strings(np.concatenate(parts), np.concatenate(([0], sizes.cumsum())))

    def slice(self, start: int, stop: int) -> "Strings":
        bounds = self.bounds[start : stop + 1]
        return Strings(self.data[bounds[0] : bounds[-1]], bounds - bounds[0])

    def replaced(self, rows: Ints, new: "Strings") -> "Strings":
        """These strings, with new ones in some rows."""
        if not len(rows):
            return self
        sources = np.arange(len(self))
        sources[rows] = np.arange(len(self), len(self) + len(new))
        return (self + new).take(sources)

    def shared_ends(self, other: "Strings") -> tuple[Ints, Ints]:
        """Row by row, how many bytes two strings share in front and behind: 5 and 2 for girafe, giraffe."""
        most = np.minimum(self.sizes(), other.sizes())
        width = int(most.max(initial=0)) + 1
        (front, back), (other_front, other_back) = self._ends(width), other._ends(width)

        def until_different(differs: NDArray[np.bool_]) -> Ints:
            differs[:, -1] = True
            shared: Ints = np.minimum(differs.argmax(axis=1), most)
            return shared

        return until_different(front != other_front), until_different(back != other_back)

    def _ends(self, width: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
        """A row of bytes for each string, read forwards from its start, and one backwards from its end."""

        def rows(data: NDArray[np.uint8], starts: Ints) -> NDArray[np.uint8]:
            from_each_byte = np.ndarray(
                len(data) + 1, f"V{width}", data.tobytes() + bytes(width), strides=(1,)
            )
            return from_each_byte[starts].view(np.uint8).reshape(-1, width)

        return rows(self.data, self.bounds[:-1]), rows(self.data[::-1], len(self.data) + 1 - self.bounds[1:])

    def tolist(self) -> list[str]:
        return self.data.tobytes().decode("utf-8", "surrogatepass").split("\n")[:-1]

    def batches(self) -> Iterator[tuple[int, "Strings"]]:
        """A few thousand strings at a time, and the row at which each batch starts."""
        for first in range(0, len(self), _BATCH):
            yield first, self.slice(first, first + _BATCH)

    def hashes(self) -> Hashes:
        """A 64-bit hash of each string, the same on every machine."""
        if len(self) > _BATCH:
            return np.concatenate([batch.hashes() for _, batch in self.batches()])
        starts, (_, to_hash) = self.bounds[:-1].astype(np.int64, copy=False), _powers(len(self.data))
        hashes: Hashes = np.add.reduceat(self._terms(), starts) * to_hash[starts]
        return hashes

    def cuts(self, shortest: int) -> tuple[Ints, Hashes, Hashes]:
        """Each way to cut a batch's strings into parts of `shortest` bytes or more: whose, and both hashes.

        With 3, "hotdogs" gives the hashes of "hot" and "dogs", and then of "hotd" and "ogs".
        """
        before, (powers, to_hash) = self._sums_before(), _powers(len(self.data))
        ways = np.maximum(self.sizes() - 2 * shortest + 1, 0)
        owners, cuts = spans(self.bounds[:-1] + shortest, ways)
        starts, stops = self.bounds[owners], self.bounds[owners + 1]
        line_end_at_cut = powers[cuts] * np.uint64(_END)  # a tail has the string's own, and a head needs one
        heads = before[cuts] - before[starts] + line_end_at_cut
        tails = before[stops] - before[cuts]
        return owners, heads * to_hash[starts], tails * to_hash[cuts]

    def deletions(self, shortest: int = 0, ends: tuple[Ints, Ints] | None = None) -> tuple[Ints, Hashes]:
        """The hash of a batch's strings with each one byte left out, and whole, and whose each hash is.

        "moo" gives the hashes of "oo", "mo" and "moo". A string under `shortest` bytes is hashed only whole.
        `ends` says how many bytes at each string's start and end are never left out.
        """
        before, (_, to_hash) = self._sums_before(), _powers(len(self.data))
        starts, stops, sizes = self.bounds[:-1], self.bounds[1:], self.sizes()
        owners = np.arange(len(self)).repeat(sizes + 1)  # by byte

        # Without a byte: (sum before it - sum before the start) + (sum before the stop - sum past it) / B.
        # Two of those four sums depend on the byte, and two on its string alone.
        of_byte = before[:-1] - before[1:] * _INVERSE
        of_string = before[stops] * _INVERSE - before[starts]
        hashes = (of_byte + of_string[owners]) * to_hash[starts][owners]
        line_ends = stops - 1  # nobody leaves one out, so its place is free for the whole string
        hashes[line_ends] = (before[stops] - before[starts]) * to_hash[starts]

        wanted = (sizes >= shortest)[owners]
        if ends:
            places = np.arange(len(self.data))
            wanted &= (places >= (starts + ends[0])[owners]) & (places < (line_ends - ends[1])[owners])
        # Either of two doubled letters gives the same string.
        wanted[1:] &= (self.data[1:] != self.data[:-1]) | ~wanted[:-1]
        wanted[line_ends] = True
        return owners[wanted], hashes[wanted]

    def _terms(self) -> Hashes:
        powers, _ = _powers(len(self.data))
        return powers[: len(self.data)] * self.data

    def _sums_before(self) -> Hashes:
        """For each position, and for the end of the data: the sum of the terms before it."""
        sums = np.zeros(len(self.data) + 1, np.uint64)
        self._terms().cumsum(out=sums[1:])
        return sums
