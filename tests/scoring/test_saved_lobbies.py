import json
from pathlib import Path
from uuid import UUID

import pytest

from visualeyes_judge import FileError, InputError, Judge, Lobby, Picture

STORED = Path(__file__).parents[1] / "stored/lobby-v1.json"
GUEST = UUID("12345678-1234-5678-1234-567812345678")


def test_a_stored_lobby_opens_whole():
    live = Lobby.load(STORED)
    assert live.to_dict() == json.loads(STORED.read_text("utf-8")) | {
        "version": 2,
        "answers_each": 3,
        "rank_by": "blocks",
    }
    result = live.result()
    assert (live.game, live.category) == ("eye-to-eye", "Things in a living room")
    assert result.players == ["ann", 80351110224678912, ("twitch", 7), GUEST]
    assert result.scores.tolist() == [1, 1, 3, 3]
    assert result.explain(0)[0].reason == "same as Zoë's 'sofa' (the table's ruling)"


def test_a_stored_lobby_keeps_its_house_rules():
    stored = STORED.with_name("lobby-v2.json")
    live = Lobby.load(stored)
    assert live.to_dict() == json.loads(stored.read_text("utf-8"))
    assert (live.result().scores.tolist(), live.result().ranks.tolist()) == (
        [0, 0, 0, 0, 0, 1],
        [1, 1, 1, 4, 4, 6],
    )


def test_a_loaded_lobby_has_its_settings_and_goes_on_collecting(tmp_path):
    live = Lobby(
        game="visualeyes",
        judge=Judge(words=["Pog Champ"], strict=True),
        pictures=["tree", Picture("hut", "🛖", ("house",))],
        follow_suggestions=True,
        min_shared=3,
        max_answers=2,
    )
    live.add([7, "7", 7], ["tree house", "\ud800\n", "dog moon"])
    live.replace("gone", ["a secret"])
    live.replace("gone", [])
    live.save(tmp_path / "lobby.json")
    assert "secret" not in (tmp_path / "lobby.json").read_text("utf-8")
    loaded = Lobby.load(tmp_path / "lobby.json")
    assert loaded.to_dict() == live.to_dict()
    assert loaded.result().outcomes.tolist() == ["unique", "blank", "rejected"]
    assert loaded.add([7, "7"], ["carpet", "carpet"]) == 1
    assert Lobby.load(tmp_path / "lobby.json", judge=Judge()).to_dict()["words"] == []


def test_an_id_that_cannot_be_saved_leaves_the_old_file(tmp_path):
    path, live = tmp_path / "lobby.json", Lobby(game="eye-to-eye")
    live.save(path)
    live.add(frozenset("ab"), "cat")
    with pytest.raises(InputError, match="frozenset, which cannot be saved"):
        live.save(path)
    assert Lobby.load(path).result().players == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "Upgrade"),
        ({"format": "visualeyes-judge rulings"}, "not a lobby file"),
        ({"catgory": "Pets"}, "unknown field `catgory`"),
        ({"game": "chess"}, r"'chess' - at `\$.game`"),
        ({"category": 7}, r"got `int` - at `\$.category`"),
        ({"nlp": True}, "Pass judge="),
        ({"players": ["a", "a", "b", "c"]}, "each id once"),
        ({"players": ["a", None, "b", "c"]}, "no player id"),
        ({"players": ["a", {"uuid": "x"}, "b", "c"]}, "damaged"),
        ({"names": []}, "an entry for each"),
        ({"seats": [9]}, "seats goes up to 9"),
        ({"seats": [0]}, "differ in length"),
        ({"answers": [-1]}, r">= 0 - at `\$.answers\[0\]`"),
        ({"spellings": "cat"}, r"^The lobby: .* Restore it from a copy.* at `\$.spellings`"),
        ({"max_answers": 1}, "more answers than max_answers"),
        ({"rulings": []}, r"at `\$.rulings`"),
        ({"rulings": {}}, "not a rulings file"),
        ({"seats": [10**30]}, "seats goes up to"),
        ({"\x1b[2J": 1}, r"unknown field `\\x1b"),
        ({"\ud800": 1}, "damaged"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(change, message):
    with pytest.raises(FileError, match=message):
        Lobby.from_json(json.dumps(json.loads(STORED.read_text("utf-8")) | change))
