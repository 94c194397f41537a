"""How unlikely it is that someone who meant one word typed another.

This is edit distance with a price for each kind of slip, from `TypoWeights`. "girafe" for "giraffe" is
one doubled letter left single, which is cheap. "giraxfe" is one edit too, but a dear one. "brocolli"
for "broccoli" costs a double left single plus a letter doubled.

The usual table of edit distance is filled for a whole batch of pairs at once, a row at a time. Costs
are added in whole tenths, so that a pair gets the same one in a batch of any size.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Floats, Ints, Strings
from visualeyes_judge.matching.typos._weights import TypoWeights

_NEVER = 10_000  # digits, symbols and other scripts are not mistyped
_EDGE, _OTHER = 0, 27  # the codes beside 1 to 26 for the letters: a word's edge, and anything else
_CODES = np.full(256, _OTHER, np.uint8)
_CODES[ord("\n")] = _EDGE
_CODES[ord("a") : ord("z") + 1] = range(1, 27)

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ROW_SHIFT, _KEY_REACH = 0.4, 1.3  # in key widths: a key has two neighbours in the row above or below
_LIKE_SOUNDS = "ck cs cq kq sz gj fv fp mn dt bp gk xs xz xk xc uw"
# Where a letter is often not heard: h after r ("rhino"), k before n ("knife"), e at the end.
_SILENT_AFTER = {"h": "acegoprstw", "c": "sx", "k": "c", "u": "gqo", "w": "aeo", "b": "m", "g": "in"}
_SILENT_BEFORE = {"c": "kq", "d": "gj", "t": "c", "k": "n", "w": "r", "g": "hn", "p": "hst", "e": "\n"}
_SMALL_BATCH = 500  # pairs that are quicker padded to one size than sorted into several
_FEW_COLUMNS = 20  # for each row of a table: from there on, a call for each row beats a step for each column
_MOST_CELLS = 2_000_000  # in the tables of one batch. More saves calls, and takes more memory

Tenths = NDArray[np.int32]


def _codes(letters: str) -> NDArray[np.uint8]:
    return _CODES[list(letters.encode())]


class _Prices(NamedTuple):
    added: Tenths  # by the letter before, the letter, and the letter after
    left_out: Tenths
    replaced: Tenths  # by the letter typed and the letter meant
    replaced_first: Tenths  # the same, for a word's first letter
    swapped: int


def _tenths(cost: float) -> int:
    return round(10 * cost)


def _neighbouring_keys() -> NDArray[np.bool_]:
    keys = _codes("".join(_KEYBOARD))
    places = np.array([x + y * (_ROW_SHIFT + 1j) for y, row in enumerate(_KEYBOARD) for x in range(len(row))])
    near = np.zeros((28, 28), bool)
    near[np.ix_(keys, keys)] = abs(places[:, None] - places) < _KEY_REACH
    return near


def _letter_pairs(pairs: Iterable[Sequence[str]]) -> NDArray[np.bool_]:
    """A table that is true for each letter and each of the letters that it is listed with."""
    listed = np.zeros((28, 28), bool)
    for letter, others in pairs:
        listed[_codes(letter), _codes(others)] = True
    return listed


def _cheapest(otherwise: float, *cases: tuple[NDArray[np.bool_], float]) -> Tenths:
    """A slip that is of several kinds costs what the cheapest of them does."""
    price = np.array(_tenths(otherwise))
    for where, cost in cases:
        price = np.where(where, np.minimum(price, _tenths(cost)), price)
    return price.astype(np.int32)


@lru_cache(maxsize=2)
def _prices(weights: TypoWeights) -> _Prices:
    near, alike = _neighbouring_keys(), _letter_pairs(_LIKE_SOUNDS.split())
    vowel = np.isin(np.arange(28), _codes("aeiouy"))
    before, this, after = np.ogrid[:28, :28, :28]
    doubled = (this == before) | (this == after)
    silent = _letter_pairs(_SILENT_AFTER.items())[this, before]
    silent = silent | _letter_pairs(_SILENT_BEFORE.items())[this, after]

    added = _cheapest(
        weights.letter_added,
        (doubled, weights.letter_doubled),
        (silent, weights.silent_letter_added),
        (vowel[this], weights.vowel_added),
        (near[this, before] | near[this, after], weights.neighbouring_key_added),
    )
    left_out = _cheapest(
        weights.letter_left_out,
        (doubled, weights.double_left_single),
        (silent, weights.silent_letter_left_out),
        (vowel[this], weights.vowel_left_out),
    )
    sounds_right = (vowel[:, None] & vowel) | alike | alike.T
    replaced = _cheapest(
        weights.another_letter,
        (vowel[:, None] & vowel, weights.another_vowel),
        (alike | alike.T, weights.like_sound),
        (near, weights.neighbouring_key),
    )
    # People seldom get the first letter wrong, unless it sounds right.
    at_first = np.int32(_tenths(weights.at_first_letter))
    added += at_first * ((before == _EDGE) & ~doubled)
    left_out += at_first * ((before == _EDGE) & ~silent)
    np.fill_diagonal(replaced, 0)
    added[:, _OTHER] = left_out[:, _OTHER] = replaced[_OTHER] = replaced[:, _OTHER] = _NEVER
    replaced_first = replaced + at_first * (~sounds_right & (replaced > 0))
    return _Prices(added, left_out, replaced, replaced_first, _tenths(weights.letters_swapped))


def cheapest_slip(weights: TypoWeights) -> float:
    return min(weights[: weights._fields.index("at_first_letter")])


def _window(letters: NDArray[np.uint8], starts: Ints, width: int) -> NDArray[np.uint8]:
    """A column for each word: the letter before the start, `width` letters, and the one after."""
    return _CODES.take(letters.take(starts + np.arange(-1, width + 1)[:, None], mode="wrap"))


def _price(table: Tenths, *codes: NDArray[np.uint8]) -> Tenths:
    """The same as `table[codes]`, which is several times slower."""
    cells = codes[0].astype(np.int16)
    for further in codes[1:]:
        cells = cells * len(table) + further
    return table.take(cells)


def _run_down(combine: np.ufunc, table: Tenths) -> None:
    """Accumulate each column in place. NumPy takes one column at a time, which is slow if there are many."""
    if table.shape[1] < _FEW_COLUMNS * len(table):
        combine.accumulate(table, out=table)
    else:
        for above, row in pairwise(table):
            combine(above, row, out=row)


def _align(
    typed: NDArray[np.uint8], meant: NDArray[np.uint8], height: Ints, width: Ints, prices: _Prices
) -> Tenths:
    """The cheapest way to edit each column of one window into that of the other.

    `rows[i, j, pair]` is the cost of typing the first i letters when the first j were meant.
    """
    added = _price(prices.added, typed[:-2], typed[1:-1], typed[2:])
    skipped = np.zeros((len(meant) - 1, len(width)), np.int32)  # the cost of leaving out the first j
    skipped[1:] = _price(prices.left_out, meant[:-2], meant[1:-1], meant[2:])
    _run_down(np.add, skipped)
    letters, wanted = typed[1:-1, None], meant[None, 1:-1]
    replaced = _price(prices.replaced, letters, wanted)
    if replaced.size:
        np.copyto(replaced[0, 0], prices.replaced_first[typed[1], meant[1]], where=typed[0] == _EDGE)
    swapped = np.where(
        (letters[1:] == wanted[:, :-1]) & (letters[:-1] == wanted[:, 1:]) & (letters[1:] != _OTHER),
        np.int32(prices.swapped),
        np.int32(_NEVER),
    )
    rows = np.empty((len(added) + 1, *skipped.shape), np.int32)
    rows[0] = skipped
    for i, row in enumerate(rows[1:]):
        np.add(rows[i], added[i], out=row)
        np.minimum(row[1:], rows[i, :-1] + replaced[i], out=row[1:])
        if i:
            np.minimum(row[2:], rows[i - 1, :-2] + swapped[i - 1], out=row[2:])
        # Letters left out move along the row. A running minimum tries every run of them at once.
        row -= skipped
        _run_down(np.minimum, row)
        row += skipped
    return rows[height, width, np.arange(len(width))]


class Slips(NamedTuple):
    costs: Floats
    same_start: Ints  # how many letters the two share at each end
    same_end: Ints


def slips(typed: Sequence[str] | Strings, meant: Sequence[str] | Strings, weights: TypoWeights) -> Slips:
    """The cost of each pair of ASCII strings. Only the part between their shared ends is aligned."""
    if not len(typed):
        return Slips(np.empty(0), np.empty(0, np.int64), np.empty(0, np.int64))
    a, b = (side if isinstance(side, Strings) else Strings.of(side) for side in (typed, meant))
    same_start, same_end = a.shared_ends(b)
    shared = np.minimum(same_start + same_end, np.minimum(a.sizes(), b.sizes()))
    height, width = a.sizes() - shared, b.sizes() - shared
    costs = np.empty(len(typed))
    # Most pairs differ in a letter or two. Sorting keeps a long one from padding all the others.
    size = np.maximum(height, width)
    order = size.astype(np.int16).argsort(kind="stable")
    while len(order):
        widest = max(int(size[order[0]]) * 3 // 2, 2) if len(order) > _SMALL_BATCH else int(size[order[-1]])
        batch = order[: _MOST_CELLS // (widest + 1) ** 2]
        batch = batch[size[batch] <= widest]
        starts = same_start[batch]
        costs[batch] = _align(
            _window(a.data, a.bounds[batch] + starts, int(height[batch].max())),
            _window(b.data, b.bounds[batch] + starts, int(width[batch].max())),
            height[batch],
            width[batch],
            _prices(weights),
        )
        order = order[len(batch) :]
    return Slips(costs / 10, same_start, same_end)
