"""The array helpers, each against the plain Python that it stands for."""

from collections import Counter
from string import ascii_letters

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge.arrays import Strings, find, intern, intern_texts, repeated_pairs, replace_bytes

words = st.lists(st.text("abé", max_size=9), max_size=6)


def plain_hash(letters):
    terms = (byte * 0x9E3779B97F4A7C15**power for power, byte in enumerate(letters + b"\n", 1))
    return sum(terms) % 2**64


def rows(*columns):
    return list(zip(*(column.tolist() for column in columns), strict=True))


@given(words)
def test_a_hash_is_the_stated_polynomial(texts):
    assert Strings.of(texts).hashes().tolist() == [plain_hash(text.encode()) for text in texts]


def test_a_hash_does_not_depend_on_where_the_string_stands():
    hashes = Strings.of(["x" * 5000, *map(str, range(9000))]).hashes()
    assert hashes[1:].tolist() == [plain_hash(b"%d" % number) for number in range(9000)]


@given(words, st.integers(1, 3))
def test_cuts_hash_both_parts(texts, shortest):
    expected = [
        (owner, plain_hash(letters[:cut]), plain_hash(letters[cut:]))
        for owner, letters in enumerate(map(str.encode, texts))
        for cut in range(shortest, len(letters) - shortest + 1)
    ]
    assert rows(*Strings.of(texts).cuts(shortest)) == expected


@given(words, st.integers(0, 4))
def test_deletions_hash_each_shorter_string_once(texts, shortest):
    expected = []
    for owner, letters in enumerate(map(str.encode, texts)):
        shorter = [letters[:at] + letters[at + 1 :] for at in range(len(letters)) if len(letters) >= shortest]
        expected += [(owner, plain_hash(variant)) for variant in dict.fromkeys([*shorter, letters])]
    assert rows(*Strings.of(texts).deletions(shortest)) == expected


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(-1, 2)), max_size=10), st.booleans())
def test_repeated_pairs_are_all_but_the_first_of_each(pairs, in_order):
    pairs = sorted(pairs, key=lambda pair: pair[0]) if in_order else pairs
    owners, values = np.array(pairs, np.int64).reshape(-1, 2).T
    assert Counter(rows(*repeated_pairs(owners, values))) == Counter(pairs) - Counter({*pairs})


@given(st.lists(st.tuples(st.text("ab", max_size=6), st.text("ab", max_size=6)), max_size=5))
def test_shared_ends_are_the_common_prefix_and_suffix(pairs):
    firsts, seconds = (Strings.of([pair[side] for pair in pairs]) for side in (0, 1))

    def shared(a, b):
        return max(size for size in range(len(a) + 1) if b.startswith(a[:size]))

    expected = [(shared(a, b), shared(a[::-1], b[::-1])) for a, b in pairs]
    assert rows(*firsts.shared_ends(seconds)) == expected


def test_strings_are_searched_for_a_range_of_characters():
    assert Strings.of(["r2d2", "", "é", "9"]).has_any("0", "9").tolist() == [True, False, False, True]


def test_some_strings_can_be_replaced():
    strings = Strings.of(["a", "bb", "c"]).replaced(np.array([2, 0]), Strings.of(["", "new"]))
    assert strings.tolist() == ["new", "bb", ""]


@pytest.mark.parametrize(
    ("old", "new"), [("ph", "f"), ("\nkn", "\nn"), ("ce", "se"), ("x", "ks"), ("qq", "")]
)
def test_a_long_text_is_replaced_as_a_short_one_is(old, new):
    text = "phé\nknife ace pph x ph".encode() * 1000
    assert replace_bytes(text, old.encode(), new.encode()) == text.replace(old.encode(), new.encode())


@pytest.mark.parametrize("highest", [2**64 - 1, 2**63, 5000])  # evenly spread, or not at all
@pytest.mark.parametrize("count", [10, 3000])
def test_find_gives_each_values_row(highest, count):
    values = np.random.default_rng(0).integers(0, highest, count + 500, np.uint64)
    table, wanted = np.unique(values[:1000:2]), values[:count]
    row_of = {value: row for row, value in enumerate(table.tolist())}
    assert find(table, wanted).tolist() == [row_of.get(value, -1) for value in wanted.tolist()]


class SameHash(str):
    def __hash__(self):
        return 2**60


@pytest.mark.parametrize(
    "odd",
    [
        ["", " ", "a\nb", "é", "e\u0301", "😀", "\ud83d\ude00"],
        ["x" * 23, "x" * 24, "x" * 25, "x" * 24 + "y", "x" * 23 + "y"],
        ["x" * 25, "x" * 24, "x" * 26],
        ["cat", "cat\0", "\0", ""],
        ["", 0, None, 2**40, 2**40 + 2**61 - 1],  # the first two have one hash, and so have the last two
        [SameHash("cat"), SameHash("dog")],
    ],
)
@pytest.mark.parametrize("interner", [intern, intern_texts])
def test_a_long_list_is_interned_exactly(interner, odd):
    numbers = list(map(str, range(30_000)))  # so many that some share a slot
    values = odd * 4000 + numbers * 2 + odd
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    texts, codes = interner(values)
    assert texts == list(places)
    assert codes.tolist() == [places[value] for value in values]


@pytest.mark.parametrize("interner", [intern, intern_texts])
def test_texts_with_one_hash_stay_apart(interner):
    # The 8th and 16th bytes reach only the top 8 bits of the hash, so these 2,704 have at most 256 hashes.
    values = [f"1234567{a}1234567{b}" for a in ascii_letters for b in ascii_letters]
    texts, codes = interner(values * 20)
    assert (texts, codes.tolist()) == (values, [*range(len(values))] * 20)
