import unicodedata

import pytest

from visualeyes_judge import Picture
from visualeyes_judge.engine import load_dice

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


def test_a_phrase_takes_two_dice(judge):
    assert phrases(judge, []) == phrases(judge, ["sun"]) == []
    assert "sunshine" in phrases(judge, ["sun", "sun"])


def test_hints_hold_no_description_colour_or_rude_phrase(judge):
    assert "big box" not in phrases(judge, ["elephant", "box"])
    assert phrases(judge, [Picture("black"), Picture("board")]) == []
    assert phrases(judge, [Picture("bull"), Picture("shit")]) == []
    assert phrases(judge, [Picture("wet"), Picture("back")]) == []
    assert phrases(judge, [Picture("bull"), Picture("frog")]) == ["bullfrog"]


def test_the_dice_hold_108_different_pictures_that_line_up_in_a_terminal():
    assert [len(die) for die in DICE] == [6] * 18
    assert len({picture.name for picture in PICTURES}) == len({picture.emoji for picture in PICTURES}) == 108
    assert {unicodedata.east_asian_width(picture.emoji) for picture in PICTURES} == {"W"}
    assert min(len(picture.readings) for picture in PICTURES) >= 3


def test_no_anchor_is_a_colour(judge):
    for picture in PICTURES:
        for reading in picture.readings:
            assert judge.check_pictures(f"{reading} xqzzy", ["xqzzy", "zzyqx"]).fit != "colour", reading
