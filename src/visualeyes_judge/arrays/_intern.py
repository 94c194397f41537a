"""Number the distinct values in a list: ["cat", "dog", "cat"] gives ["cat", "dog"] and [0, 1, 0].

A dict does that, at the price of a few hundred nanoseconds for each value. Most texts are short, so in a long
list each is instead padded with zeros to a row of numbers, which NumPy can sort and compare:

    "cat"    c a t 0 0 0 ... 0
    "dog"    d o g 0 0 0 ... 0

`intern` sorts the rows by a hash, which brings equal ones together. A crowd's answers are mostly repeats, so
`intern_texts` first passes them through a cache, where a row's hash chooses its slot, and only the texts
that it misses are sorted.

Both are exact. A hash only says where to look, and two texts are the same only if all their bytes are.
"""

from collections.abc import Hashable, Sequence
from itertools import compress, count
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays._numbers import Bools, Hashes, Ints, starts_of_runs

T = TypeVar("T", bound=Hashable)

_BATCH = 16384  # texts: enough to spread the cost of a NumPy call, and few enough for the processor's cache
_SHORTEST_SORTED = 2000  # a shorter list is quicker through a dict
_SAMPLE = 100
_SHORTEST_CACHED = 2 * _BATCH  # in a shorter one, too few texts have been seen before for the cache to pay
_ROWS_A_SLOT, _MOST_SLOTS = 4, 1 << 18  # up to 8 MB: more slots would clash less, but be slower to reach
_WORDS = 3  # of 8 bytes, in a row: more would keep longer texts from the dict, and slow all the others
_WIDTH = 8 * _WORDS
_NEVER_CACHED = "x" * (_WIDTH + 1)  # stands in for a value that cannot be padded, such as None
# Row n keeps the first n bytes of a text and zeroes the rest.
_MASKS = (np.tri(_WIDTH + 1, _WIDTH, -1, np.uint8) * np.uint8(0xFF)).view(np.uint64)
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)  # any odd numbers


class _Padded(NamedTuple):
    """Some texts as rows of numbers."""

    words: NDArray[np.uint64]  # a text's first bytes
    hashes: Hashes  # of those
    too_long: Bools  # it has more

    def differs_from(self, words: NDArray[np.uint64]) -> Bools:
        differs = self.too_long.copy()
        for word in range(_WORDS):
            differs |= self.words[:, word] != words[:, word]
        return differs


def intern(values: Sequence[T]) -> tuple[list[T], Ints]:
    """The distinct values in order of first appearance, and each value's place among them."""
    padded = _padded(values) if len(values) >= _SHORTEST_SORTED and not _are_long(values) else None
    first_row = _first_rows_by_sorting(values, padded) if padded else _first_rows(values)
    is_first = first_row == np.arange(len(values))
    return list(compress(values, is_first.tolist())), is_first.cumsum()[first_row] - 1


def _are_long(values: Sequence[T]) -> bool:
    """Whether most of a sample would not fit a row. The dict would then get them anyway."""
    sample = values[:: len(values) // _SAMPLE]
    return 2 * sum(isinstance(value, str) and len(value) > _WIDTH for value in sample) > len(sample)


def _first_rows(values: Sequence[T]) -> Ints:
    """For each value, the row where it first appears."""
    seen: dict[T, int] = {}
    return np.fromiter(map(seen.setdefault, values, count()), np.int64, len(values))


def _first_rows_by_sorting(values: Sequence[T], padded: _Padded) -> Ints:
    # A hash above its row in one number: after a sort, each run of one hash starts with its first row.
    row_mask = np.uint64((1 << len(values).bit_length()) - 1)
    entries = np.sort(padded.hashes & ~row_mask | np.arange(len(values), dtype=np.uint64))
    rows, new_hash = (entries & row_mask).view(np.int64), starts_of_runs(entries & ~row_mask)
    first_row = np.empty(len(values), np.int64)
    first_row[rows] = rows[new_hash][new_hash.cumsum() - 1]

    # The dict settles those that are not plainly equal to that first one, and only they can equal each other.
    differs = padded.differs_from(padded.words.take(first_row, axis=0))
    unsure = (differs | padded.too_long[first_row]).nonzero()[0]
    first_row[unsure] = unsure[_first_rows([values[row] for row in unsure.tolist()])]
    return first_row


def intern_texts(values: Sequence[T]) -> tuple[list[T], Ints]:
    """The same as `intern`, and quicker for a long list in which strings repeat."""
    if len(values) < _SHORTEST_CACHED or _are_long(values):
        return intern(values)
    slot_count = min(_MOST_SLOTS, 1 << (len(values) // _ROWS_A_SLOT).bit_length())
    cache = np.full((slot_count, _WORDS + 1), ~np.uint64(0))  # no text has these bytes
    missed: list[T] = []
    batches = [slice(start, start + _BATCH) for start in range(0, len(values), _BATCH)]
    codes = np.empty(len(values), np.int64)
    for batch in batches:
        codes[batch] = _through_cache(cache, values[batch], missed)
    distinct, places = intern(missed)
    for batch in batches:
        codes[batch] = places.take(codes[batch])
    return distinct, codes


def _through_cache(cache: NDArray[np.uint64], batch: Sequence[Any], missed: list[Any]) -> NDArray[Any]:
    """Add to `missed` the values that the cache lacks, and give each value's place in that list."""
    all_plain = _padded(batch)
    padded = all_plain or _padded([v if type(v) is str and "\0" not in v else _NEVER_CACHED for v in batch])
    assert padded
    slot_bits = len(cache).bit_length() - 1
    slots = (padded.hashes >> np.uint64(64 - slot_bits)).view(np.int64)
    entries = cache.take(slots, axis=0)  # each is a text's words, and then its place in `missed`
    rows = padded.differs_from(entries).nonzero()[0]
    if len(rows):
        entries[rows, _WORDS] = np.arange(len(missed), len(missed) + len(rows))
        values = map(batch.__getitem__, rows.tolist())
        # Copies lie side by side in memory, where the originals are scattered. Every later step gains by it.
        missed += "\0".join(values).split("\0") if all_plain else values
        new = rows[~padded.too_long[rows]]
        entries[new, :_WORDS] = padded.words[new]
        cache[slots[new]] = entries[new]
    return entries[:, _WORDS]


def _padded(batch: Sequence[Any]) -> _Padded | None:
    """None unless all are strings, with no zero byte."""
    try:
        data = "\0".join(batch).encode("utf-8", "surrogatepass") + bytes(_WIDTH)
    except TypeError:
        return None
    ends = (np.frombuffer(data, np.uint8)[: 1 - _WIDTH] == 0).nonzero()[0]
    if len(ends) != len(batch):
        return None
    starts = np.concatenate(([0], ends[:-1] + 1))
    sizes = ends - starts
    # A view with one item starting at every byte, so that one look-up copies a whole row.
    from_each_byte = np.ndarray(len(data) - _WIDTH + 1, f"V{_WIDTH}", data, strides=(1,))
    words = from_each_byte[starts].view(np.uint64).reshape(-1, _WORDS)
    words &= _MASKS.take(sizes, axis=0, mode="clip")
    hashes = np.zeros(len(batch), np.uint64)
    for word in range(_WORDS):
        hashes += words[:, word] * _MIXERS[word]  # its top bits depend on every byte
    return _Padded(words, hashes, sizes > _WIDTH)
