"""Rooms on disk: those of earlier releases, damaged ones, and writes that fail."""

import json
import shutil
import stat
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.web.serving import Server, names, start_writing, texts

STORED = Path(__file__).parents[1] / "stored"


def copy_room(version, folder, /, **changes):
    shutil.copytree(STORED / f"room-v{version}", folder, copy_function=shutil.copyfile)
    if changes:
        file = folder / "room.json"
        file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | changes))


@contextmanager
def unwritable(path):
    """A folder in a file's place fails every write to it, even by root."""
    aside = path.rename(path.with_name("aside")) if path.exists() else None
    path.mkdir()
    yield
    path.rmdir()
    if aside:
        aside.rename(path)


def test_stored_rooms_play_on_beside_damaged_ones(tmp_path):
    copy_room(1, tmp_path / "KQZT")
    copy_room(2, tmp_path / "MMMM")
    copy_room(1, tmp_path / "LLLL", ids_given=0)
    damage = {
        "BBBB": ({"bots": {"p2": 7}}, "$.bots"),
        "CCCC": ({"game_number": 0}, "$.game_number"),
        "DDDD": ({"game_number": 5}, "game-5.jsonl"),
        "FFFF": ({"host": ""}, "$.host"),
        "GGGG": ({"ids_given": -1}, "$.ids_given"),
        "HHHH": ({"version": 99}, "newer release"),
        "JJJJ": ({"seats": ["p1"]}, "$.seats"),
    }
    for code, (changes, _) in damage.items():
        copy_room(1, tmp_path / code, **changes)
    with Server(tmp_path) as server:
        ann = server.client("KQZT", seat_token="ann", host_token="host")
        ann.act("Write", text="snail")
        assert texts(ann.view) == ["turtle", "snail"]
        assert (ann.state["room"]["bots"], ann.state["is_host"]) == (["p2"], True)

        bo = server.client("MMMM", seat_token="bo")
        assert (texts(bo.view), bo.state["is_host"], bo.state["room"]["locked"]) == (["turtle"], True, True)
        assert not server.client("MMMM", seat_token="ann", host_token="host").state["is_host"]
        assert "removed you" in server.client("MMMM", seat_token="cy").first["message"]

        assert server.ask("/rooms/LLLL/seats", {"name": "Ann"})["player"] == "p3"
        for code, (_, place) in damage.items():
            [line] = [line for line in server.errors().splitlines() if f"Room {code} is left closed" in line]
            assert place in line
            assert server.refusal(f"/rooms/{code}")[1] == "no_room"
            assert (tmp_path / code / "game-1.jsonl").exists()


def test_only_its_owner_can_read_a_room(server):
    code = server.ask("/rooms", {"game": "visualeyes"})["code"]
    assert stat.S_IMODE((server.data / code).stat().st_mode) == 0o700


def test_what_cannot_be_saved_is_not_acknowledged(server):
    ann, _, _ = players = server.room("eye-to-eye")
    start_writing(players)
    folder = server.data / ann.code
    moved = folder.rename(server.data / "elsewhere")
    assert ann.send("Act", action={"type": "Write", "text": "turtle", "id": "1"})["code"] == "not_saved"
    moved.rename(folder)
    ann.act("Write", text="turtle", id="1")
    assert "turtle" in (folder / "game-1.jsonl").read_text("utf-8")


@pytest.mark.parametrize("file", ["room.json", "game-1.jsonl"])
def test_a_join_that_cannot_be_saved_takes_no_seat(server, file):
    [ann] = server.room("eye-to-eye", ["Ann"], start=False)
    folder, seats = server.data / ann.code, f"/rooms/{ann.code}/seats"
    with unwritable(folder / file):
        assert server.refusal(seats, {"name": "Bo"})[:2] == (507, "not_saved")
        assert ann.send("AddBot")["code"] == "not_saved"
        assert names(server.client(ann.code).view) == ["Ann"], "A page can still connect, too."
    server.ask(seats, {"name": "Bo"})
    assert (names(ann.view), ann.state["room"]["bots"]) == (["Ann", "Bo"], [])
    assert sorted(path.name for path in folder.iterdir()) == ["game-1.jsonl", "room.json"]


def test_a_rematch_that_cannot_be_saved_changes_nothing(tmp_path):
    with Server(tmp_path) as server:
        ann, bo = players = server.room("eye-to-eye", ["Ann", "Bo"], turn_seconds=0.05)
        ann.host("EndGame")
        for file in ("game-2.jsonl", "room.json"):
            with unwritable(tmp_path / ann.code / file):
                assert ann.send("NewGame")["code"] == "not_saved"
            assert (bo.view["phase"], bo.state["room"]["game_number"]) == ("over", 1)

        assert ann.send("NewGame")["type"] == "Ok"
        ann.host("StartGame")
        for player in players:
            player.until_view(lambda view: view["phase"] == "vetoing")  # The timers drew and picked.
            player.choose("Accept")
        bo.act("Write", text="turtle")
        server.kill()
        server.start()
        bo.connect()
        assert (texts(bo.view), bo.state["room"]["game_number"]) == (["turtle"], 2)
