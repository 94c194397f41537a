"""The parts of the typo model that are pure arithmetic: edit costs and sound keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge.matching.typos import sound_keys, typo_weights
from visualeyes_judge.matching.typos._edit_costs import slips
from visualeyes_judge.matching.typos._sounds import respelled

WEIGHTS = typo_weights()
words = st.text("abcehkls", max_size=9)


def cost(typed, meant):
    return slips([typed], [meant], WEIGHTS).costs[0]


@pytest.mark.parametrize(
    ("typed", "meant", "kinds"),
    [
        ("giraffe", "giraffe", ""),
        ("girafe", "giraffe", "double_left_single"),
        ("rinoceros", "rhinoceros", "silent_letter_left_out"),
        ("choclate", "chocolate", "vowel_left_out"),
        ("elephat", "elephant", "letter_left_out"),
        ("bannana", "banana", "letter_doubled"),
        ("sandwhich", "sandwich", "silent_letter_added"),
        ("athalete", "athlete", "vowel_added"),
        ("zebtra", "zebra", "neighbouring_key_added"),
        ("zebpra", "zebra", "letter_added"),
        ("avacado", "avocado", "another_vowel"),
        ("kactus", "cactus", "like_sound"),
        ("tiher", "tiger", "neighbouring_key"),
        ("tiper", "tiger", "another_letter"),
        ("tutrle", "turtle", "letters_swapped"),
        ("brocolli", "broccoli", "double_left_single letter_doubled"),
        ("piger", "tiger", "another_letter at_first_letter"),
        ("iger", "tiger", "letter_left_out at_first_letter"),
        ("nife", "knife", "silent_letter_left_out"),
    ],
)
def test_a_typo_costs_the_sum_of_its_slips(typed, meant, kinds):
    assert cost(typed, meant) == pytest.approx(sum(getattr(WEIGHTS, kind) for kind in kinds.split()))


def test_a_digit_is_never_a_slip():
    assert min(cost("route66", "route61"), cost("r2", "r"), cost("a12", "a21")) >= 1000


@given(st.lists(st.tuples(words, words), min_size=1, max_size=12))
def test_a_pair_costs_the_same_in_any_batch(pairs):
    typed, meant = zip(*pairs, strict=True)
    costs = slips(typed, meant, WEIGHTS).costs.tolist()
    assert costs == [cost(a, b) for a, b in pairs]
    assert [price == 0 for price in costs] == [a == b for a, b in pairs]


def test_sound_keys_keep_the_consonant_sounds():
    found = sound_keys(["elephant", "elefant", "knife", "station", "whale", "thumb", "box", ""]).tolist()
    assert found == ["Alfnt", "Alfnt", "nf", "stxn", "Wl", "tm", "bks", ""]


def test_respelling_keeps_the_vowels():
    assert respelled(["physics", "fizics", "giraffe", "jirafe"]) == ["fisiks", "fisiks", "girafe", "girafe"]
