"""Loops that recur all over the library, each as a few NumPy calls."""

import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Hashes = NDArray[np.uint64]

_FEW_VALUES = 2000  # to search for: for fewer, a plain search is quicker than any preparation
_FEW_ROWS = 3  # to an owner: comparing each row with its neighbours beats a sort, but takes a pass for each

_remembered: dict[int, NDArray[np.int32]] = {}  # see `_first_rows`


def spans(starts: NDArray[Any], sizes: NDArray[Any]) -> tuple[Ints, Ints]:
    """Every position in the ranges `start .. start + size`: which range it is in, and the position.

    Starts [10, 50] with sizes [2, 1] give [0, 0, 1] and [10, 11, 50].
    """
    sizes = sizes.astype(np.int64, copy=False)
    return np.arange(len(sizes)).repeat(sizes), positions(starts, sizes)


def positions(starts: NDArray[Any], sizes: Ints) -> Ints:
    """The positions that `spans` gives. Each is its place in the result, plus a shift for its range."""
    starts_in_result = sizes.cumsum() - sizes
    positions: Ints = (starts - starts_in_result).repeat(sizes)
    positions += np.arange(len(positions))
    return positions


def find(table: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """The row of each wanted value in a sorted table, or -1."""
    if not len(table):
        return np.full(len(wanted), -1)
    rows = search_sorted(table, wanted)
    return np.where(table.take(rows, mode="clip") == wanted, rows, -1)


def search_sorted(table: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """As `np.searchsorted`, and quicker for many hashes."""
    if len(wanted) > _FEW_VALUES and table.dtype == np.uint64 and len(table):
        return _search_by_top_bits(table, wanted)
    return table.searchsorted(wanted)


def _search_by_top_bits(table: Hashes, wanted: Hashes) -> Ints:
    """Hashes are spread evenly, so the top bits of one nearly tell its row."""
    bits = len(table).bit_length() + 1
    rows = _first_rows(table, bits).take(_top_bits(wanted, bits)).astype(np.int64)
    rows += table.take(rows, mode="clip") < wanted
    further = (table.take(rows, mode="clip") < wanted).nonzero()[0]
    rows[further] = table.searchsorted(wanted[further])
    return rows


def _top_bits(hashes: Hashes, bits: int) -> Ints:
    return (hashes >> np.uint64(64 - bits)).view(np.int64)


def _first_rows(table: Hashes, bits: int) -> NDArray[np.int32]:
    """For each value of the top bits, where it starts in the table. A read-only table's are remembered."""
    if (rows := _remembered.get(id(table))) is None:
        sizes = np.bincount(_top_bits(table, bits), minlength=1 << bits)
        rows = (sizes.cumsum() - sizes).astype(np.int32)
        if not table.flags.writeable:
            _remembered[id(table)] = rows
            weakref.finalize(table, _remembered.pop, id(table), None)
    return rows


def distinct(values: Ints) -> Ints:
    """The sorted distinct values; a plain sort is quicker than `np.unique`."""
    values = np.sort(values)
    return values[starts_of_runs(values)]


def starts_of_runs(values: NDArray[np.integer]) -> NDArray[np.bool_]:
    """Whether each value differs from the one before: [4, 4, 9] gives [True, False, True]."""
    starts = np.ones(len(values), bool)
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def best_of_each(owners: Ints, scores: Floats) -> Ints:
    """The position of each owner's highest score; the first of equals."""
    top = np.full(owners.max(initial=-1) + 1, -np.inf)
    np.maximum.at(top, owners, scores)
    best: Ints = (scores == top[owners]).nonzero()[0]
    order: Ints = best[owners[best].argsort(kind="stable")]
    return order[starts_of_runs(owners[order])]


def add_up(places: Ints, counts: Ints | Bools, size: int) -> Ints:
    """The sum of the counts at each place: places [2, 0, 2] with counts [5, 1, 5] give [1, 0, 10]."""
    return np.bincount(places, counts, size).astype(np.int64)


def packed(first: Ints, second: Ints) -> Ints:
    """One number for each pair of numbers from 0 to 2**31. They sort by the first, and then by the second."""
    pairs = first << 32
    pairs += second
    return pairs


def unpacked(pairs: Ints) -> tuple[Ints, Ints]:
    return pairs >> 32, pairs & 0xFFFFFFFF


def repeated_pairs(owners: Ints, values: Ints) -> tuple[Ints, Ints]:
    """The owner and value of each row that is equal to an earlier one. Values are from -1 up to 2**31.

    Owners [0, 0, 0, 1] with values [7, 7, 7, 7] give [0, 0] and [7, 7].
    """
    in_order = (owners[1:] >= owners[:-1]).all()
    if in_order and (owners[_FEW_ROWS:] != owners[:-_FEW_ROWS]).all():
        repeats = np.zeros(len(owners), bool)
        for back in range(1, _FEW_ROWS):
            earlier = (values[back:] == values[:-back]).nonzero()[0]
            repeats[earlier[owners[earlier] == owners[earlier + back]] + back] = True
        rows = repeats.nonzero()[0]
        return owners[rows], values[rows]
    pairs = packed(owners, values)
    pairs += 1  # so that a value of -1 stays with its owner
    pairs.sort()
    owners, values = unpacked(pairs[~starts_of_runs(pairs)])
    return owners, values - 1


def repeated_values(owners: Ints, values: Ints) -> Ints:
    """The values that an owner has more than once, each as often as it is repeated."""
    return repeated_pairs(owners, values)[1]


def unit(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays as it is."""
    scaled: Floats = vectors / np.sqrt(np.maximum(np.vecdot(vectors, vectors), 1e-9))[..., None]
    return scaled
