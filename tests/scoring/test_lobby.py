import json

import numpy as np
import pytest
from hypothesis import given

from benchmarks.lobbies import make_lobby
from tests import oracle
from tests.strategies import games, sheets
from visualeyes_judge import InputError, score_lobby, score_round

PLAYERS = [0, 0, 0, 1, 1, 2, 2, 3]
TEXTS = ["Turtle", "snails", None, "tutrle", "Snail", "a turtle", "turtles", "crab"]


@pytest.fixture(scope="module")
def lobby():
    return score_lobby(PLAYERS, TEXTS, game="eye-to-eye", player_count=5)


def test_scores_ranks_and_popular_answers(lobby):
    assert lobby.scores.tolist() == [1, 1, 2, 3, 3]
    assert lobby.groups.tolist() == [0, 1, -1, 0, 1, 0, 0, 2]
    assert (lobby.ranks.tolist(), lobby.leaders.tolist()) == ([1, 1, 3, 4, 4], [0, 1])
    assert [(answer.label, answer.players) for answer in lobby.popular(2)] == [("Turtle", 3), ("Snail", 2)]
    assert lobby.outcomes.tolist()[5:] == ["shared", "repeat", "unique"]
    assert json.loads(lobby.to_json())["scores"] == [1, 1, 2, 3, 3]


def test_agreement_counts_the_other_writers_of_each_answer_once(lobby):
    assert lobby.agreement.tolist() == [3, 3, 2, 0, 0]


def test_one_player_is_explained(lobby):
    assert lobby.explain(1)[1].reason == "same as player 0's 'snails' (plural)"
    assert [answer.outcome for answer in lobby.explain(4)] == ["blank"] * 3
    with pytest.raises(InputError, match="no seat 5"):
        lobby.explain(5)


def test_a_player_gets_one_sentence(lobby):
    assert lobby.summary(1) == (
        "player 1 takes 1 block: 'tutrle' matched 2 others, 'Snail' matched 1 other "
        "and 1 answer counted as blank."
    )
    assert "'turtles' was a repeat" in lobby.summary(2)
    assert lobby.summary(4) == "player 4 wrote nothing, and takes 3 blocks."


def test_rows_that_rest_on_a_followed_suggestion_are_marked():
    result = score_lobby(range(3), ["couch", "sofa", "emu"], game="eye-to-eye", follow_suggestions=True)
    assert result.suggested.tolist() == [True, True, False]


def test_a_long_sheet_still_fits_a_chat_message():
    result = score_lobby([0] * 40, [f"{n} " + "very " * 30 + "long" for n in range(40)], game="visualeyes")
    assert result.summary(0).endswith(" and 35 more.")
    assert len(result.summary(0)) < 400
    assert result.summary(1) == "player 1 wrote nothing, and scores 0 points."


def test_a_players_first_three_rows_count_wherever_they_stand():
    result = score_lobby([0, 1, 0, 0, 1, 0], ["a", "dog", "b", "c", "x" * 201, "dog"], game="eye-to-eye")
    assert (result.extra_rows.tolist(), result.too_long_rows.tolist()) == ([5], [4])
    assert result.scores.tolist() == [3, 3]
    assert len(result.warnings) == 2


def test_the_top_questions_move_the_most_scores():
    texts = ["sofa"] * 4 + ["couch"] * 3 + ["glass", "glass", "glass", "glass", "glass", "glasses"]
    result = score_lobby(range(len(texts)), texts, game="eye-to-eye", min_shared=5)
    assert [(q.texts, len(q.players)) for q in result.top_questions(1)] == [(("couch", "sofa"), 7)]


@given(sheets(), games)
def test_a_lobby_is_scored_as_a_round_is(written, game):
    rows = [
        (place, seat, text) for seat, own in enumerate(written.values()) for place, text in enumerate(own)
    ]
    rows.sort(key=lambda row: row[:2])
    result = score_lobby([r[1] for r in rows], [r[2] for r in rows], game=game, player_count=len(written))
    assert result.scores.tolist() == list(score_round(written, game=game).scores.values())


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_a_crowd_equals_the_oracle_and_finds_its_typos(judge, game):
    made = make_lobby(20_000, seed=1)
    result = score_lobby(made.players, made.texts, game=game)
    written = {seat: made.texts[3 * seat : 3 * seat + 3] for seat in range(20_000)}
    assert result.scores.tolist() == list(oracle.scores(written, game, judge).values())
    assert made.quality(result.groups)["typos_found"] > 0.75


def test_a_long_column_is_read_alike():
    texts = ["cat", "", "Cats", 0, None, "a cat", 0] * 8000 + ["emu"]  # 0 and "" have one hash
    result = score_lobby(np.arange(len(texts)), texts, game="visualeyes")
    assert result.groups.tolist() == [0, -1, 0, 1, -1, 0, 1] * 8000 + [2]


@pytest.mark.parametrize(
    ("players", "texts", "options", "message"),
    [
        ([0, 1], ["cat"], {}, "players has 2 rows and texts has 1"),
        ([0], "cat", {}, "texts is one string"),
        ([0], ["cat"], {"follow_suggestions": "no"}, "True or False"),
        (["Ann"], ["cat"], {}, "numpy.unique"),
        ([0.5], ["cat"], {}, "whole numbers"),
        ([-1], ["cat"], {}, "from 0 up"),
        ([None], ["cat"], {}, "none missing"),
        ([80351110224678912], ["cat"], {}, "too sparse to be seats.*numpy.unique"),
        ([10**30], ["cat"], {}, "numpy.unique"),
        ([5], ["cat"], {"player_count": 5}, "Pass 6 or more"),
        ([5], ["cat"], {"player_count": 10**15}, "over the limit"),
    ],
)
def test_bad_input_says_what_to_pass(players, texts, options, message):
    with pytest.raises(InputError, match=message):
        score_lobby(players, texts, game="eye-to-eye", **options)
