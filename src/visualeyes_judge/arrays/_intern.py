"""Number the distinct values in a list: ["cat", "dog", "cat"] gives ["cat", "dog"] and [0, 1, 0].

A dict does that, at the price of a Python call and a hash for each value. A crowd's answers are mostly
short and mostly repeats, so `intern_texts` first passes them through a cache, which NumPy searches for a
whole batch at once. Only the texts that it misses go to the dict. An entry is a text's bytes, padded with
zeros, and its place among those that were missed:

    slot 5120    c a t 0 0 0 ... 0    0
    slot 77031   d o g 0 0 0 ... 0    1

A text's bytes choose its slot, and it is found only if every byte there is equal. If not, it takes the slot.
So the result is exact: two texts that share a slot only cost time.
"""

from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays._numbers import Ints

T = TypeVar("T", bound=Hashable)

_BATCH = 8192  # texts: enough to spread the cost of a NumPy call, and few enough for the processor's cache
_SHORTEST_LIST = 4 * _BATCH  # in a shorter one, too few texts have been seen before for the cache to pay
_ROWS_A_SLOT, _MOST_SLOTS = 4, 1 << 18  # up to 8 MB: more slots would clash less, but be slower to reach
_WORDS = 3  # of 8 bytes, for an entry's text: more would cache longer texts, and slow all the others
_WIDTH = 8 * _WORDS
# Row n keeps the first n bytes of a text and zeroes the rest.
_MASKS = (np.tri(_WIDTH + 1, _WIDTH, -1, np.uint8) * np.uint8(0xFF)).view(np.uint64)
_MIXERS = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0x165667B19E3779F9], np.uint64)  # any odd numbers


def intern(values: Sequence[T]) -> tuple[list[T], Ints]:
    """The distinct values in order of first appearance, and each value's place among them."""
    first_rows: dict[T, int] = {}
    first_row = np.fromiter(map(first_rows.setdefault, values, count()), np.int64, len(values))
    firsts_so_far = (first_row == np.arange(len(values))).cumsum()
    return list(first_rows), firsts_so_far[first_row] - 1


def intern_texts(values: Sequence[T]) -> tuple[list[T], Ints]:
    """The same as `intern`, and quicker for a long list in which strings repeat."""
    if len(values) < _SHORTEST_LIST:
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
        codes[batch] = places[codes[batch]]
    return distinct, codes


def _through_cache(cache: NDArray[np.uint64], batch: Sequence[Any], missed: list[Any]) -> NDArray[Any]:
    """Add to `missed` the values that the cache lacks, and give each value's place in that list."""
    if (padded := _padded(batch)) is None:
        missed += batch
        return np.arange(len(missed) - len(batch), len(missed))
    words, too_long = padded
    mixed = np.zeros(len(batch), np.uint64)
    for word in range(_WORDS):
        mixed += words[:, word] * _MIXERS[word]
    slots = (mixed >> np.uint64(65 - len(cache).bit_length())).view(np.int64)  # the top bits are mixed best
    entries = cache.take(slots, axis=0)
    differs = too_long.copy()
    for word in range(_WORDS):
        differs |= entries[:, word] != words[:, word]

    rows = differs.nonzero()[0]
    if len(rows):
        entries[rows, _WORDS] = np.arange(len(missed), len(missed) + len(rows))
        # Copies lie side by side in memory, where the originals are scattered. Every later step gains by it.
        missed += "\0".join(map(batch.__getitem__, rows.tolist())).split("\0")
        new = rows[~too_long[rows]]
        entries[new, :_WORDS] = words[new]
        cache[slots[new]] = entries[new]
    return entries[:, _WORDS]


def _padded(batch: Sequence[Any]) -> tuple[NDArray[np.uint64], NDArray[np.bool_]] | None:
    """Each text's first bytes as a row of words, and whether it has more. None if that cannot be done."""
    try:
        data = "\0".join(batch).encode("utf-8", "surrogatepass") + bytes(_WIDTH)
    except TypeError:  # not all are strings
        return None
    ends = (np.frombuffer(data, np.uint8)[: 1 - _WIDTH] == 0).nonzero()[0]
    if len(ends) != len(batch):  # one has a zero byte of its own
        return None
    starts = np.concatenate(([0], ends[:-1] + 1))
    sizes = ends - starts
    from_each_byte = np.ndarray(len(data) - _WIDTH + 1, f"V{_WIDTH}", data, strides=(1,))
    words = from_each_byte[starts].view(np.uint64).reshape(-1, _WORDS)
    words &= _MASKS.take(sizes, axis=0, mode="clip")
    return words, sizes > _WIDTH
