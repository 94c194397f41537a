"""Saving by appending each step, and what a crash leaves behind."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.playing import eye
from visualeyes_judge import FileError
from visualeyes_judge import engine as e

posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes and signals")


def written(*texts):
    play = eye().reach("writing")
    for text in texts:
        play.act("ann", e.Write(text))
    return play


def sheet(table):
    return [entry.text for entry in table.view("ann").sheet]


def test_each_step_adds_one_line_to_the_same_file(tmp_path):
    path, play = tmp_path / "game.jsonl", written()
    play.table.append_to(path)
    before, inode = path.read_bytes(), path.stat().st_ino
    play.act("ann", e.Write("cat"))
    play.table.append_to(path)
    play.table.append_to(path)
    assert path.read_bytes().removeprefix(before).count(b"\n") == 1
    assert path.stat().st_ino == inode
    assert path.read_text("utf-8").split("\n")[:-1] == play.table.journal()
    assert e.Table.load(path).to_json() == play.table.to_json()


def test_lines_kept_elsewhere_give_the_game_back():
    play = eye(wait=True)
    kept = play.table.journal()
    assert e.Table.from_json(kept[0]).view() == play.view()
    play.host(e.StartGame())
    play.round(ann="line\u2028break, a\nb")
    kept += play.table.journal(len(kept))
    assert e.Table.from_json("\n".join(kept)).events() == play.table.events()


def test_a_last_line_cut_anywhere_is_dropped_and_the_game_goes_on(tmp_path):
    path, play = tmp_path / "game.jsonl", written("cat", "crème 🦒")
    play.table.append_to(path)
    whole = path.read_bytes()
    for end in range(whole.rindex(b"\n", 0, -1), len(whole) - 1):
        path.write_bytes(whole[:end])
        table = e.Table.load(path)
        assert sheet(table) == ["cat"]
    table.act("ann", e.Write("emu"), now=table.now)
    table.append_to(path)
    assert sheet(e.Table.load(path)) == ["cat", "emu"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: lines.pop(3), "line 4: .*missing"),
        (lambda lines: lines.insert(3, lines[2]), "line 4"),
        (lambda lines: lines.insert(3, lines.pop(3)[:20]), "line 4"),
        (lambda lines: lines.append(lines.pop().replace("cat", "cow")), "has changed"),
        (lambda lines: lines.insert(0, lines.pop(0).replace("Ann", "Zed")), "line 1: .*has changed"),
        (lambda lines: lines.insert(0, lines.pop(0).replace('"version":2', '"version":3')), "Upgrade"),
    ],
)
def test_any_other_damage_is_an_error_that_names_the_line(damage, message):
    lines = written("cat").table.journal()
    damage(lines)
    with pytest.raises(FileError, match=message):
        e.Table.from_json("\n".join(lines))


@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: path.write_text("x")])
def test_a_file_that_is_not_as_it_was_left_is_written_whole(tmp_path, meddle):
    path, play = tmp_path / "game.jsonl", written("cat")
    play.table.append_to(path)
    meddle(path)
    play.act("ann", e.Write("dog"))
    play.table.append_to(path)
    assert sheet(e.Table.load(path)) == ["cat", "dog"]


def test_a_failed_append_is_made_good_by_the_next(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path, play = tmp_path / "game.jsonl", written()
    play.table.append_to(path)
    play.act("ann", e.Write("cat"))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", disk_full)
        with pytest.raises(FileError, match="No space left"):
            play.table.append_to(path)
    play.table.append_to(path)
    assert sheet(e.Table.load(path)) == ["cat"]


@posix
@pytest.mark.parametrize("method", ["save", "append_to"])
def test_a_kill_during_a_save_leaves_nothing_that_others_can_read_and_the_next_save_clears_up(
    tmp_path, method
):
    script = (
        "import os; from visualeyes_judge import engine; os.umask(0); os.fsync = lambda _: os._exit(9);"
        f"engine.Table('eye-to-eye', ['a', 'b'], now=0).{method}('game.json')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path).returncode == 9
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]
    getattr(written().table, method)(tmp_path / "game.json")
    assert [(path.name, path.stat().st_mode & 0o777) for path in tmp_path.iterdir()] == [("game.json", 0o600)]


def test_two_writers_of_one_file_both_succeed(tmp_path, monkeypatch):
    path, fsync = tmp_path / "game.json", os.fsync

    def another_writer_finishes_first(descriptor):
        monkeypatch.setattr("os.fsync", fsync)
        written("dog").table.save(path)

    monkeypatch.setattr("os.fsync", another_writer_finishes_first)
    written("cat").table.save(path)
    assert sheet(e.Table.load(path)) == ["cat"]
    assert list(tmp_path.iterdir()) == [path]
