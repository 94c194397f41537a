"""Loading dice and cards."""

import json
from pathlib import Path

import pytest

from visualeyes_judge import FileError, Picture
from visualeyes_judge import engine as e

STORED = Path(__file__).parents[1] / "stored"


def test_the_built_in_dice_hold_108_pictures_and_the_cards_400_categories():
    assert len({picture for die in e.load_dice() for picture in die}) == 108
    assert len({side.category for card in e.load_cards() for side in card}) == 400


def test_a_stored_dice_file_is_played_with():
    dice = e.load_dice(STORED / "dice-v1.json")
    assert dice[0][0] == Picture("lighthouse", "", ("light", "beacon"))
    assert "flame" in dice[0][1].readings
    table = e.Table("visualeyes", ["Ann", "Bo"], now=0, dice=dice)
    table.tick(table.deadline)
    assert all(picture in die for picture, die in zip(table.view().pictures, dice, strict=True))


def test_a_stored_cards_file_is_played_with():
    cards = e.load_cards(STORED / "cards-v1.json")
    assert cards[1] == (e.Side("Things in our office"), e.Side("Reasons to be late"))
    table = e.Table("eye-to-eye", ["Ann", "Bo"], now=0, cards=cards[1:])
    table.tick(table.deadline)
    assert table.view("Ann").sides == ("Things in our office", "Reasons to be late")


def dice_with(face):
    return [["tree"] * 6, ["tree", "dog", face, "car", "sun", "moon"], *[["tree"] * 6] * 16]


@pytest.mark.parametrize(
    ("kind", "content", "message"),
    [
        ("dice", None, "a list of 18 dice"),
        ("dice", [["tree"] * 6] * 17, "18 dice, not 17"),
        ("dice", [["tree"] * 6] * 17 + [["tree"] * 5], "die 18: .*6 faces, not 5"),
        ("dice", [["tree"] * 6] * 17 + ["abcdef"], "die 18"),
        *(
            ("dice", dice_with(face), "die 2, face 3")
            for face in (
                "",
                7,
                None,
                ["tree"],
                "a\ud800",
                {"emoji": "🌳"},
                {"name": "oak", "readings": "tree"},
                {"name": "oak", "reading": []},
            )
        ),
        ("cards", [], "at least one card"),
        ("cards", [["Fruit"]], "card 1: .*2 sides, not 1"),
        ("cards", [["Fruit", " "]], "card 1, side 2"),
        ("cards", [["Fruit", "x" * 500]], "card 1, side 2"),
        ("cards", [["Fruit", {"category": "Pets", "answers": "dog"}]], "card 1, side 2"),
        ("cards", [["Fruit", {"name": "Pets"}]], "card 1, side 2"),
        ("cards", [["Fruit", "Pets"], ["Cars", "fruit"]], "card 2, side 2: .*already on card 1, side 1"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_faulty_file_gets_an_error_that_names_the_place(tmp_path, kind, content, message):
    path = tmp_path / "own.json"
    path.write_text(json.dumps({"format": f"visualeyes-judge {kind}", "version": 1, kind: content}))
    with pytest.raises(FileError, match=rf"own\.json.*{message}"):
        getattr(e, f"load_{kind}")(path)


def test_cards_are_not_mistaken_for_dice():
    with pytest.raises(FileError, match="not a dice file"):
        e.load_dice(STORED / "cards-v1.json")
