import pytest

from visualeyes_judge.usage.phrases import phrases_with


@pytest.mark.parametrize(
    ("written", "listed"),
    [
        ("raining cats and dogs", "rain cats and dogs"),
        ("It's raining cats and dogs", "rain cats and dogs"),
        ("it rained cats and dogs", "rain cats and dogs"),
        ("cat out of the bag", "the cat's out of the bag"),
        ("letting the cat out of the bag", "let the cat out of the bag"),
        ("key to her heart", "key to my heart"),
        ("the keys to your heart", "key to my heart"),
        ("she was pulling his leg", "pull my leg"),
        ("egg on my face", "egg on your face"),
        ("lost their marbles", "lose your marbles"),
        ("don't spill the beans", "spill the beans"),
        ("do not cry over spilled milk", "cry over spilled milk"),
        ("to bite the bullet", "bite the bullet"),
        ("leaves no stone unturned", "leave no stone unturned"),
        ("goes bananas", "go bananas"),
        ("broke bread", "break bread"),
        ("shot himself in the foot", "shoot yourself in the foot"),
        ("the early bird caught the worm", "the early bird catches the worm"),
        ("candle at both ends", "burn the candle at both ends"),
        ("spiled the beans", "spill the beans"),
    ],
)
def test_an_idiom_is_known_with_other_pronouns_and_verb_forms(judge, written, listed):
    usage = judge.usage(written)
    assert usage.verdict == "common"
    assert listed in usage.evidence[0]


def test_a_dictionarys_idiom_is_known_in_its_forms_too(judge):
    assert "'take the cake'" in judge.usage("took the cake").evidence[0]
    assert (
        "dictionary: "
        in judge.usage("racked her brains").evidence[0] + judge.usage("kept my eyes open").evidence[0]
    )


@pytest.mark.parametrize(
    "phrase", ["break my leg", "fishing tank", "spill the peas", "dogs and cats rain", "Buzzed Lightyear"]
)
def test_other_changes_make_another_phrase(judge, phrase):
    assert judge.usage(phrase).verdict != "common"


def test_the_finder_is_given_idioms_and_compounds():
    found = {
        (each.phrase, each.first, each.last, each.others) for each in phrases_with(["cat", "dog", "rain"])
    }
    assert ("rain cats and dogs", "cat", "dog", 1) in found
    assert "carpet" in [each.phrase for each in phrases_with(["pet", "car"])]
    assert "flying saucer" in [each.phrase for each in phrases_with(["fly", "saucer"])]


@pytest.mark.parametrize("words", [["hand", "job"], ["pot", "head"], ["big", "box"], ["xqzzy"], []])
def test_the_finder_is_given_nothing_rude_or_plain(words):
    assert not {"handjob", "pothead", "bigbox"} & {
        each.phrase.replace(" ", "") for each in phrases_with(words)
    }
