"""Loops that recur all over the library, each as a few NumPy calls."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Hashes = NDArray[np.uint64]


def spans(starts: NDArray[Any], sizes: NDArray[Any]) -> tuple[Ints, Ints]:
    """Every position in the ranges `start .. start + size`: which range it is in, and the position."""
    sizes = sizes.astype(np.int64, copy=False)
    return np.arange(len(sizes)).repeat(sizes), positions(starts, sizes)


def positions(starts: NDArray[Any], sizes: Ints) -> Ints:
    positions: Ints = (starts - sizes.cumsum() + sizes).repeat(sizes)
    positions += np.arange(len(positions))
    return positions


def find(table: NDArray[Any], wanted: NDArray[Any]) -> Ints:
    """The row of each wanted value in a sorted table, or -1."""
    if not len(table):
        return np.full(len(wanted), -1)
    order = wanted.argsort()  # searching in order stays in the processor's cache
    rows = np.empty(len(wanted), np.int64)
    rows[order] = np.minimum(table.searchsorted(wanted[order]), len(table) - 1)
    return np.where(table[rows] == wanted, rows, -1)


def distinct(values: Ints) -> Ints:
    """The sorted distinct values; a plain sort is quicker than `np.unique`."""
    values = np.sort(values)
    return values[starts_of_runs(values)]


def starts_of_runs(values: NDArray[np.integer]) -> NDArray[np.bool_]:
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


def add_up(places: Ints, counts: Ints, size: int) -> Ints:
    return np.bincount(places, counts, size).astype(np.int64)


def repeated_values(owners: Ints, values: Ints) -> Ints:
    """The values that an owner has more than once, each as often as it is repeated."""
    pairs = owners << 32
    pairs |= values
    # Rows mostly come in order of their owners, which the stable sort passes over quickly.
    pairs.sort(kind="stable" if (owners[1:] < owners[:-1]).sum() < 20 else None)
    again: Ints = pairs[~starts_of_runs(pairs)] & 0xFFFFFFFF
    return again
