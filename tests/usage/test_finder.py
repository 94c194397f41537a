import unicodedata

import pytest

from visualeyes_judge import Picture
from visualeyes_judge.engine import load_dice
from visualeyes_judge.usage.pictures._words import colours

DICE = load_dice()
PICTURES = [picture for die in DICE for picture in die]


def phrases(judge, pictures):
    return [find.phrase for find in judge.find_phrases(pictures)]


@pytest.mark.parametrize(
    ("phrase", "first", "last"),
    [
        ("tree house", "tree", "house"),
        ("hot dog", "match", "dog"),
        ("carpet", "car", "dog"),
        ("horseshoe", "horse", "shoe"),
        ("rock and roll", "rock", "toilet roll"),
        ("rock star", "rock", "star"),
        ("upside", "up", "set square"),
        ("downside", "down", "set square"),
    ],
)
def test_the_rulebooks_examples_can_be_rolled_and_are_found(judge, phrase, first, last):
    assert {find.phrase: find.pair for find in judge.find_phrases([last, first])}[phrase] == (1, 0)
    assert not any({first, last} <= {picture.name for picture in die} for die in DICE)


def test_the_judge_accepts_whatever_the_finder_finds(judge):
    finds = judge.find_phrases(PICTURES)
    assert len(finds) > 1000
    finds = finds[::5]
    usages = judge.usages([find.phrase for find in finds])
    assert [usage.phrase for usage in usages if usage.verdict != "common"] == []
    checks = (judge.check_pictures(find.phrase, [PICTURES[die] for die in find.pair]) for find in finds)
    assert [check.phrase for check in checks if check.fit not in ("obvious", "stretch")] == []


def test_finds_are_distinct_and_the_best_come_first(judge):
    roll = [die[0] for die in DICE]
    finds = judge.find_phrases(roll)
    assert [find.score for find in finds] == sorted((find.score for find in finds), reverse=True)
    assert len({judge.normalize(find.phrase).key for find in finds}) == len(finds) >= 25
    assert judge.find_phrases(roll, limit=3) == finds[:3]


@pytest.mark.parametrize(
    ("accident", "pictures"),
    [
        ("searing", ["wave", "ring"]),
        ("tearing", ["cup", "ring"]),
        ("starring", ["star", "ring"]),
        ("season", ["wave", Picture("son")]),
        ("ramp up", ["sheep", "dog"]),
    ],
)
def test_an_accident_of_spelling_is_no_find(judge, accident, pictures):
    assert accident not in phrases(judge, pictures)


def test_a_true_compound_is_found_whatever_its_ending(judge):
    assert "earring" in phrases(judge, ["ear", "ring"])


def test_plain_readings_come_before_remote_ones_and_sayings(judge):
    found = phrases(judge, ["dog", "house", "cat"])
    assert found.index("doghouse") < found.index("rain cats and dogs")


def test_a_picture_with_no_readings_still_gives_its_plainest_words(judge):
    assert "ice water" in phrases(judge, ["igloo", "🚿"])


def test_a_phrase_takes_two_dice(judge):
    assert phrases(judge, []) == phrases(judge, ["sun"]) == []
    assert "sunshine" in phrases(judge, ["sun", "sun"])


def test_hints_have_no_description_colour_or_rude_phrase(judge):
    assert "big box" not in phrases(judge, ["elephant", "box"])
    assert phrases(judge, [Picture("black"), Picture("board")]) == []
    assert phrases(judge, [Picture("bull"), Picture("shit")]) == []
    assert phrases(judge, [Picture("wet"), Picture("back")]) == []
    assert phrases(judge, [Picture("bull"), Picture("frog")]) == ["bullfrog"]


def test_the_dice_have_108_different_pictures_that_line_up_in_a_terminal():
    assert [len(die) for die in DICE] == [6] * 18
    assert len({picture.name for picture in PICTURES}) == len({picture.emoji for picture in PICTURES}) == 108
    assert {unicodedata.east_asian_width(picture.emoji) for picture in PICTURES} == {"W"}
    assert min(len(picture.readings) for picture in PICTURES) >= 3


def test_no_built_in_reading_is_a_colour():
    for picture in PICTURES:
        assert not colours().intersection(picture.readings), picture.name
