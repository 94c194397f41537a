import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge.lexicon.phrases import list_items, phrase_lists
from visualeyes_judge.usage import offensive


@pytest.mark.parametrize(
    "label",
    [
        *("Dicks", "BITCHES!", "my big dick", "bigdick", "ass hole", "assholes", "hand jobs", "handjob"),
        *("f u c k", "f.u.c.k you", "f*ck", "fuuuuck", "sh1t", "a$$", "asssss", "fu ck", "pissing", "raped"),
        *("absofuckinglutely", "white-trash people", "Moby Dick is shit", "ＦＵＣＫ"),
    ],
)
def test_an_obscenity_is_found_however_it_is_written(label):
    assert offensive(["cat", label, "dog"]).tolist() == [False, True, False]


@pytest.mark.parametrize(
    "label",
    [
        *(
            "cocktail",
            "classes",
            "assassin",
            "grapes",
            "therapist",
            "Essex",
            "Scunthorpe",
            "Dickens",
            "spices",
        ),
        *("Moby Dick", "mobydick", "Maine Coons", "shitzu", "pussy cats", "chicken breast", "my pen is blue"),
        *("analysis", "raccoon", "peacock", "titanic", "Japan", "cockapoo", "R2D2", "455", "", "🐕", "as"),
    ],
)
def test_harmless_text_is_let_through(label):
    assert not offensive([label])[0]


def test_every_listed_item_is_found_and_every_exception_is_not():
    assert offensive([item.strip("*") for item in list_items("offensive")]).all()
    assert not offensive(list_items("not-offensive")).any()


def test_no_listed_phrase_is_offensive():
    phrases = [phrase for listed in phrase_lists().values() for phrase in listed]
    assert [phrase for phrase, rude in zip(phrases, offensive(phrases), strict=True) if rude] == []


@given(st.lists(st.text(max_size=20) | st.sampled_from(["shit", "a\nss"]), max_size=5))
def test_a_batch_agrees_with_one_label_at_a_time(labels):
    assert offensive(labels).tolist() == [offensive([label])[0] for label in labels]
