"""Two games that differ only in a secret must look the same to whoever may not know it."""

import json

import pytest

from tests.engine.playing import Play, eye
from visualeyes_judge import engine as e


def seen_by(play, player):
    return play.view(player), play.table.events(), play.table.deadline


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_nothing_shows_what_or_how_much_another_player_has_written(game):
    quiet, busy = Play(game).reach("writing"), Play(game).reach("writing")
    for action in (e.Write("cat"), e.Write("dog"), e.Erase("dog"), e.Write("hen", replaces="cat")):
        assert busy.act("ann", action) == []

    def replies(play):
        for action in (
            e.Erase("hen"),
            e.Challenge("hen"),
            e.AskSame("hen", "cat"),
            e.Write("hen"),
            e.Write("hens"),
        ):
            try:
                yield play.act("bo", action)
            except e.ActionError as error:
                yield error.args

    assert list(replies(quiet)) == list(replies(busy))
    for player in ("bo", "cy", None):
        assert seen_by(quiet, player) == seen_by(busy, player)


def test_only_the_starting_player_sees_the_card_before_a_side_is_picked():
    plays = [eye(seed=seed).reach("picking") for seed in range(6)]
    assert len({play.view("ann").sides for play in plays}) > 1
    for play in plays:
        assert seen_by(play, "bo") == seen_by(plays[0], "bo")
        assert seen_by(play, None) == seen_by(plays[0], None)


def test_a_game_without_a_seed_gets_one_that_cannot_be_guessed():
    seeds = {
        json.loads(e.Table("visualeyes", ["A", "B"], now=0).to_json())["setup"]["seed"] for _ in range(3)
    }
    assert [len(seed) for seed in seeds] == [32] * 3
