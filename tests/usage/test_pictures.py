import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import InputError, Picture
from visualeyes_judge.usage import as_picture

ROLL = ["car", "moon", "tree", "match", "shoe", "house", "horse", "dog"]


def fit(judge, word, picture):
    """The grade of one word, read beside a second that is beyond doubt."""
    reading, _ = judge.check_pictures(f"{word} trumpet", [picture, "trumpet"]).readings
    assert reading.picture == as_picture(picture)
    return reading.fit


@pytest.mark.parametrize("word", ["match", "flame", "heat", "hot", "burn", "fire", "flames", "burning"])
def test_a_match_obviously_bears_the_rulebooks_readings(judge, word):
    assert fit(judge, word, "match") == "obvious"


@pytest.mark.parametrize(
    ("word", "picture", "expected"),
    [
        ("dog", "match", "far-fetched"),
        ("smoke", "match", "stretch"),
        ("automobile", "car", "obvious"),
        ("animal", "dog", "stretch"),
        ("main", "horse", "stretch"),
        ("music", "guitar", "stretch"),
        ("potato", "guitar", "far-fetched"),
        ("pizza", "🍕", "obvious"),
        ("zorblax", Picture("alien", readings=("Zorblax",)), "obvious"),
        ("red", "match", "colour"),
        ("grey", "elephant", "colour"),
        ("orange", "tiger", "colour"),
        ("orange", "orange", "obvious"),
        ("orange", "🍊", "obvious"),
        ("red", Picture("red apple", readings=("red",)), "colour"),
    ],
)
def test_a_reading_is_graded(judge, word, picture, expected):
    assert fit(judge, word, picture) == expected


@pytest.mark.parametrize(
    ("phrase", "pictures", "words", "pair"),
    [
        ("Tree House", ["house", "tree"], ["tree", "house"], (1, 0)),
        ("carpet", ["car", "dog"], ["car", "pet"], (0, 1)),
        ("rock 'n' roll", ["rock", "toilet roll"], ["rock", "roll"], (0, 1)),
        ("rocknroll", ["rock", "toilet roll"], ["rock", "roll"], (0, 1)),
        ("the man in the moon", ["moon", "man"], ["man", "moon"], (1, 0)),
        ("up-side", ["up", "set square"], ["up", "side"], (0, 1)),
        ("ice cream truck", ["ice cream", "truck"], ["ice cream", "truck"], (0, 1)),
        ("sunglasses", ["sun", "glasses"], ["sun", "glasses"], (0, 1)),
        ("tree hosue", ["tree", "house"], ["tree", "house"], (0, 1)),
        ("hotdogs", ROLL, ["hot", "dogs"], (3, 7)),
        ("horseshoe", ROLL, ["horse", "shoe"], (6, 4)),
    ],
)
def test_a_phrase_is_split_and_its_parts_find_their_pictures(judge, phrase, pictures, words, pair):
    check = judge.check_pictures(phrase, pictures)
    assert (check.fit, [reading.word for reading in check.readings], check.pair) == ("obvious", words, pair)


def test_one_die_cannot_bear_both_parts(judge):
    check = judge.check_pictures("hot fire", ["match", "shoe"])
    assert sorted(reading.fit for reading in check.readings) == ["far-fetched", "obvious"]
    assert check.fit == "far-fetched"
    assert "far-fetched for the picture 'shoe'" in check.reason


def test_a_colour_is_found_inside_a_closed_compound(judge):
    assert judge.check_pictures("blackbird", ["top hat", "bird"]).fit == "colour"


@pytest.mark.parametrize("phrase", ["dog", "", "?"])
def test_what_cannot_be_split_has_no_pair(judge, phrase):
    check = judge.check_pictures(phrase, ["dog", "cat"])
    assert (check.fit, check.pair, check.readings) == ("far-fetched", None, ())


@given(st.text(max_size=30), st.lists(st.sampled_from([*ROLL, "xqzzy"]), min_size=2, max_size=5))
def test_any_text_gets_two_different_dice_or_none(judge, phrase, pictures):
    check = judge.check_pictures(phrase, pictures)
    assert [reading.picture for reading in check.readings] == [
        as_picture(pictures[die]) for die in check.pair or ()
    ]
    assert check.pair is None or check.pair[0] != check.pair[1]


def test_a_picture_is_known_by_its_name_or_its_emoji():
    assert as_picture("Dogs") == as_picture("🐕") == as_picture("dog")
    assert as_picture("⭐\ufe0f").name == "star"
    assert as_picture("🦒") == Picture("giraffe", "🦒")
    assert as_picture("❤\ufe0f").name == "red heart"
    assert as_picture(" lawn mower ") == Picture("lawn mower")


def test_readings_given_as_a_list_leave_a_picture_hashable():
    assert {Picture("match", readings=["hot"])} == {Picture("match", readings=("hot",))}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda judge: Picture(" "), "name is blank"),
        (lambda judge: Picture("x" * 201), "too long"),
        (lambda judge: Picture("match", None), "emoji of picture 'match'"),
        (lambda judge: Picture("match", readings="hot"), "not a list"),
        (lambda judge: Picture("match", readings=(3,)), "of type int"),
        (lambda judge: as_picture("🐕🐕"), "Give its name in words"),
        (lambda judge: judge.check_pictures("hot dog", ["dog"]), "two pictures"),
        (lambda judge: judge.check_pictures("hot dog", "dog"), "not a list"),
        (lambda judge: judge.find_phrases(["dog", None]), "of type NoneType"),
        (lambda judge: judge.find_phrases(ROLL, limit=-1), "limit"),
    ],
)
def test_bad_input_is_named(judge, make, message):
    with pytest.raises(InputError, match=message):
        make(judge)
