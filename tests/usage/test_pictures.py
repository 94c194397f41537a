import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import InputError, Judge, Picture
from visualeyes_judge.usage import as_picture

ROLL = ["car", "moon", "tree", "match", "shoe", "house", "horse", "dog"]


def fit(judge, word, picture):
    """The grade of one word, read beside a second that is beyond doubt."""
    reading, _ = judge.check_pictures(f"{word} trumpet", [picture, "trumpet"]).readings
    assert reading.picture == as_picture(picture)
    return reading.fit


@pytest.mark.parametrize("word", ["match", "flame", "heat", "hot", "burn", "fire", "flames", "burning"])
def test_the_rulebooks_readings_of_a_match_are_obvious(judge, word):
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
        ("redder", "rose", "colour"),
        ("gold", "star", "colour"),
        ("orange", "🧡", "colour"),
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


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        ("tall", "mountain"),
        ("sour", "lemon"),
        ("boil", "kettle"),
        ("knit", "🧶"),
        ("alcohol", "🍺"),
        ("wooden", "log"),
        ("trunks", "elephant"),
        ("shark", "fish"),
        ("gold", "ring"),
        ("lightyear", "rocket"),
        # The list of things has none of these pictures.
        ("tropical", "toucan"),
        ("bird", "toucan"),
        ("music", "harpsichord"),
        ("blacksmith", "anvil"),
    ],
)
def test_properties_uses_parts_and_kinds_pass(judge, word, picture):
    assert fit(judge, word, picture) in ("obvious", "stretch")


@pytest.mark.parametrize(
    ("word", "picture", "why"),
    [
        ("cat", "elephant", "it is a different animal"),
        ("cat", "dog", "it is a different animal"),
        ("eagle", "toucan", "it is a different animal"),
        ("banana", "apple", "it is a different food"),
        ("guitar", "🎻", "it is a different musical instrument"),
        ("train", "car", "it is a different vehicle"),
        ("cold", "sun", "it is the opposite of 'hot'"),
        ("small", "elephant", "it is the opposite of 'big'"),
    ],
)
def test_a_sibling_or_an_opposite_is_refused_however_alike(judge, word, picture, why):
    check = judge.check_pictures(f"{word} hammer", [picture, "hammer"])
    assert (check.fit, check.reason.split(": ")[-1]) == ("far-fetched", why)


@pytest.mark.parametrize(
    ("word", "picture"),
    [
        ("suitcase", "elephant"),
        ("birch", "dog"),
        ("union", "match"),
        ("porch", "card"),
        ("weigh", "fish"),
        ("referee", "match"),
        ("debit", "card"),
    ],
)
def test_another_sense_of_a_reading_is_refused(judge, word, picture):
    """By way of trunk, bark, strike, deck, scale, match and card."""
    assert fit(judge, word, picture) == "far-fetched"


@pytest.mark.parametrize(
    ("phrase", "pictures", "words"),
    [
        ("egg on your face", ["egg", "face"], ["egg", "face"]),
        ("egg on my face", ["man", "egg"], ["egg", "face"]),
        ("raining cats and dogs", ["cat", "dog"], ["cats", "dogs"]),
        ("raining cats and dogs", ["umbrella", "dog"], ["raining", "dogs"]),
        ("cat out of the bag", ["cat", "bag"], ["cat", "bag"]),
        ("let the cat out of the bag", ["bag", "cat"], ["cat", "bag"]),
        ("key to my heart", ["key", "heart"], ["key", "heart"]),
        ("Buzz Lightyear", ["bee", "light bulb"], ["buzz", "light"]),
        ("apple of her eye", ["apple", "eyes"], ["apple", "eye"]),
        ("a bird in the hand", ["bird", "hand"], ["bird", "hand"]),
        ("kill two birds with one stone", ["rock", "bird"], ["birds", "stone"]),
        ("put your foot in your mouth", ["foot", "mouth"], ["foot", "mouth"]),
        ("when pigs fly", ["pig", "plane"], ["pigs", "fly"]),
        ("in the doghouse", ["dog", "house"], ["dog", "house"]),
        ("over the moon", ["up", "moon"], ["over", "moon"]),
        ("in hot water", ["match", "drop"], ["hot", "water"]),
    ],
)
def test_two_words_of_a_saying_are_pictured_and_the_rest_connect_them(judge, phrase, pictures, words):
    check = judge.check_pictures(phrase, pictures)
    assert (check.fit, [reading.word for reading in check.readings]) == ("obvious", words)
    others = ["chair", "cheese", "drum", "broom"]
    assert judge.check_pictures(phrase, pictures + others).fit == "obvious"


def test_a_saying_that_fails_is_explained_by_one_word(judge):
    check = judge.check_pictures("raining cats and dogs", ["dog", "hammer"])
    assert check.fit == "far-fetched"
    assert [" " in reading.word for reading in check.readings] == [False, False]


def test_only_a_well_known_phrase_may_leave_out_a_main_word(judge):
    check = judge.check_pictures("cat juggles bag", ["cat", "bag"])
    assert check.fit == "far-fetched"
    assert "only a well-known phrase" in check.reason
    assert Judge(words=["cat juggles bag"]).check_pictures("cat juggles bag", ["cat", "bag"]).fit == "obvious"


def test_a_whole_roll_is_judged_more_strictly_than_two_named_dice(judge):
    roll = ["toucan", "hammer", *["xqzzy"] * 16]
    words = ["jungle", "rainforest", "exotic", "perch", "nest", "cage", "squawk", "wild"]
    named, unnamed = ([judge.check_pictures(f"{w} hammer", dice) for w in words] for dice in (roll[:2], roll))
    pairs = [(a.likelihood, b.likelihood) for a, b in zip(named, unnamed, strict=True) if b.pair == (0, 1)]
    assert all(a >= b for a, b in pairs)
    assert sum(a > b for a, b in pairs) > len(words) / 2


def test_one_die_cannot_give_both_parts(judge):
    check = judge.check_pictures("hot fire", ["match", "shoe"])
    assert sorted(reading.fit for reading in check.readings) == ["far-fetched", "obvious"]
    assert check.fit == "far-fetched"
    assert "far-fetched for the picture 'shoe'" in check.reason
    assert "one die cannot give both words" in check.reason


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
    assert (check.likelihood >= 0.5) == (check.fit in ("obvious", "stretch"))
    assert check.pair is None or check.pair[0] != check.pair[1]


def test_a_picture_is_known_by_its_name_or_its_emoji():
    assert as_picture("Dogs") == as_picture("🐕") == as_picture("dog")
    assert as_picture("⭐\ufe0f").name == "star"
    assert as_picture("🦒") == Picture("giraffe", "🦒")
    assert as_picture("❤\ufe0f").name == "red heart"
    assert as_picture(" lawn mower ") == Picture("lawn mower")


def test_a_picture_may_be_given_by_its_json_fields():
    assert as_picture(as_picture("dog").to_dict()) == as_picture("dog")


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
        (lambda judge: as_picture({"name": "dog", "reading": []}), "no field 'reading'"),
        (lambda judge: as_picture({"emoji": "🐕"}), "has no name"),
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
