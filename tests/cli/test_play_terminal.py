"""`play` at a terminal, on the live clock."""

import sys

import pytest

from visualeyes_judge import engine as e

pexpect = pytest.importorskip("pexpect")


@pytest.mark.parametrize("key", ["c", "d"])
def test_ctrl_c_or_ctrl_d_keeps_the_game(tmp_path, monkeypatch, key):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")  # Nothing here reports a cursor position.
    command = "-m visualeyes_judge play eye-to-eye --name Ann --bots 2 --seed 1 --save game.json"
    game = pexpect.spawn(sys.executable, command.split(), cwd=tmp_path, encoding="utf-8", timeout=60)
    with game:
        for prompt, line in [
            ("to draw a card", ""),
            ("Pick a side", "1"),
            ("one veto", ""),
            ("Type answers", "emu"),
        ]:
            game.expect(prompt)
            game.send(line + "\r")
        game.expect("Your sheet: emu")
        game.sendcontrol(key)
        game.expect("--resume game.json")
        game.expect(pexpect.EOF)
    assert game.exitstatus == 0
    assert e.Table.load(tmp_path / "game.json").view("Ann").sheet == (e.Entry("emu"),)
