"""How unlikely it is that someone who meant one word typed another.

A cost is roughly minus the natural logarithm of the slip's chance. Costs are added in whole tenths,
so that a pair gets the same one in a batch of any size.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Postfix, Prefix
from rapidfuzz.process import cpdist

from visualeyes_judge.arrays import Floats, Ints, Strings

COSTS = {
    "double left single": 20,
    "silent letter left out": 30,
    "vowel left out": 34,
    "letter left out": 37,
    "letter doubled": 28,
    "silent letter added": 40,
    "vowel added": 52,
    "neighbouring key added": 52,
    "letter added": 62,
    "another vowel": 42,
    "like sound": 42,
    "neighbouring key": 56,
    "another letter": 73,
    "letters swapped": 35,
}
_AT_FIRST_LETTER = 15
_NEVER = 10_000  # digits, symbols and other scripts are not mistyped
_EDGE, _OTHER = 0, 27
_CODES = np.full(256, _OTHER, np.uint8)
_CODES[ord("\n")] = _EDGE
_CODES[ord("a") : ord("z") + 1] = range(1, 27)

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_LIKE_SOUNDS = "ck cs cq kq sz gj fv fp mn dt bp gk xs xz xk xc uw"
_SILENT_AFTER = {"h": "acegoprstw", "c": "sx", "k": "c", "u": "gqo", "w": "aeo", "b": "m", "g": "in"}
_SILENT_BEFORE = {"c": "kq", "d": "gj", "t": "c", "k": "n", "w": "r", "g": "hn", "p": "hst", "e": "\n"}

Table = NDArray[np.int32]


def _codes(letters: str) -> NDArray[np.uint8]:
    return _CODES[list(letters.encode())]


class _Prices(NamedTuple):
    added: Table  # by the letter before, the letter, and the letter after
    left_out: Table
    replaced: Table  # by the letter typed and the letter meant


@cache
def _prices() -> _Prices:
    near, alike, after, before = np.zeros((4, 28, 28), bool)
    keys = "".join(_KEYBOARD)
    places = np.array([x + y * (0.4 + 1j) for y, row in enumerate(_KEYBOARD) for x in range(len(row))])
    near[np.ix_(_codes(keys), _codes(keys))] = abs(places[:, None] - places) < 1.3
    for a, b in map(_codes, _LIKE_SOUNDS.split()):
        alike[a, b] = alike[b, a] = True
    for silent, letters in ((after, _SILENT_AFTER), (before, _SILENT_BEFORE)):
        for letter, others in letters.items():
            silent[_codes(letter), _codes(others)] = True
    vowel = np.isin(np.arange(28), _codes("aeiouy"))
    left, this, right = np.ogrid[:28, :28, :28]
    doubled, quiet = (this == left) | (this == right), after[this, left] | before[this, right]
    in_front = (left == _EDGE) * _AT_FIRST_LETTER

    def cheapest(otherwise: str, *cases: tuple[NDArray[np.bool_], str]) -> Table:
        price = np.array(COSTS[otherwise])
        for where, name in cases:
            price = np.where(where, np.minimum(price, COSTS[name]), price)
        return price.astype(np.int32)

    added = cheapest(
        "letter added",
        (doubled, "letter doubled"),
        (quiet, "silent letter added"),
        (vowel[this], "vowel added"),
        (near[this, left] | near[this, right], "neighbouring key added"),
    )
    left_out = cheapest(
        "letter left out",
        (doubled, "double left single"),
        (quiet, "silent letter left out"),
        (vowel[this], "vowel left out"),
    )
    replaced = cheapest(
        "another letter",
        (vowel[:, None] & vowel, "another vowel"),
        (alike, "like sound"),
        (near, "neighbouring key"),
    )
    added += np.where(doubled, 0, in_front)
    left_out += np.where(quiet, 0, in_front)
    added[:, _OTHER] = left_out[:, _OTHER] = replaced[_OTHER] = replaced[:, _OTHER] = _NEVER
    np.fill_diagonal(replaced, 0)
    return _Prices(added, left_out, replaced)


def _window(codes: NDArray[np.uint8], starts: Ints, width: int) -> NDArray[np.uint8]:
    """A column for each word: the letter before the start, `width` letters, and the one after."""
    return codes.take(starts + np.arange(-1, width + 1)[:, None], mode="wrap")


def _align(typed: NDArray[np.uint8], meant: NDArray[np.uint8], height: Ints, width: Ints) -> Table:
    """The cheapest way to edit each column of one window into that of the other."""
    prices = _prices()
    added = prices.added[typed[:-2], typed[1:-1], typed[2:]]
    skipped = np.zeros((len(meant) - 1, len(width)), np.int32)
    prices.left_out[meant[:-2], meant[1:-1], meant[2:]].cumsum(axis=0, out=skipped[1:])
    letters, wanted = typed[1:-1, None], meant[None, 1:-1]
    replaced = prices.replaced[letters, wanted]
    # People seldom get the first letter wrong, unless it sounds right.
    unlike = (typed[0] == _EDGE) & (replaced[:1, :1] > COSTS["like sound"])
    replaced[:1, :1] += unlike * _AT_FIRST_LETTER
    swapped = np.where(
        (letters[1:] == wanted[:, :-1]) & (letters[:-1] == wanted[:, 1:]) & (letters[1:] != _OTHER),
        np.int32(COSTS["letters swapped"]),
        np.int32(_NEVER),
    )
    rows = np.empty((len(added) + 1, *skipped.shape), np.int32)
    rows[0] = skipped
    for i, row in enumerate(rows[1:]):
        np.add(rows[i], added[i], out=row)
        np.minimum(row[1:], rows[i, :-1] + replaced[i], out=row[1:])
        if i:
            np.minimum(row[2:], rows[i - 1, :-2] + swapped[i - 1], out=row[2:])
        row[:] = np.minimum.accumulate(row - skipped, axis=0) + skipped
    return rows[height, width, np.arange(len(width))]


class Slips(NamedTuple):
    costs: Floats
    same_start: Ints  # how many letters the two share at each end
    same_end: Ints


def slips(typed: Sequence[str], meant: Sequence[str]) -> Slips:
    """The cost of each pair of ASCII strings. Only the part between their shared ends is aligned."""
    if not typed:
        return Slips(np.empty(0), np.empty(0, np.int64), np.empty(0, np.int64))
    same_start = cpdist(typed, meant, scorer=Prefix.similarity, dtype=np.int64)
    same_end = cpdist(typed, meant, scorer=Postfix.similarity, dtype=np.int64)
    a, b = Strings.of(typed), Strings.of(meant)
    shared = np.minimum(same_start + same_end, np.minimum(a.sizes(), b.sizes()))
    height, width = a.sizes() - shared, b.sizes() - shared
    codes_a, codes_b = _CODES[a.data], _CODES[b.data]
    costs = np.empty(len(typed))
    # Most pairs differ in a letter or two. Sorting keeps a long one from padding all the others.
    size = np.maximum(height, width)
    order = size.astype(np.int16).argsort(kind="stable")
    while len(order):
        widest = max(int(size[order[0]]) * 3 // 2, 2) if len(order) > 500 else int(size[order[-1]])
        batch = order[: 2_000_000 // (widest + 1) ** 2]
        batch = batch[size[batch] <= widest]
        starts = same_start[batch]
        costs[batch] = _align(
            _window(codes_a, a.bounds[batch] + starts, int(height[batch].max())),
            _window(codes_b, b.bounds[batch] + starts, int(width[batch].max())),
            height[batch],
            width[batch],
        )
        order = order[len(batch) :]
    return Slips(costs / 10, same_start, same_end)
