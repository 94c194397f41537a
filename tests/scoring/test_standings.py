import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from visualeyes_judge import InputError, Lobby, Standings, score_lobby

WORDS = ["cat", "dog", "emu", "yak", "hen"]


def played(game="eye-to-eye", **sheets):
    live = Lobby(game=game)
    for player, texts in sheets.items():
        live.replace(player, texts.split(), name=player.title())
    return live.result()


def test_agreement_breaks_a_tie_in_blocks_but_leaders_and_ranks_keep_it():
    result = played(ann="dog", bo="cat", cy="cat", di="cat", ed="dog")
    assert (result.leaders.tolist(), result.ranks.tolist()) == ([0, 1, 2, 3, 4], [1] * 5)
    standings = Standings([result])
    assert [winner.player for winner in standings.winners] == ["bo", "cy", "di"]
    assert str(standings.of("ann")) == "4. Ann: 2 blocks, agreement 1"


def test_a_missed_round_is_three_blanks():
    standings = Standings([played(ann="cat", bo="cat"), played(cy="cat dog", bo="cat dog")])
    assert [(row.name, row.score) for row in standings.top()] == [("Bo", 3), ("Cy", 4), ("Ann", 5)]
    assert str(standings.of("lurker")) == "4. lurker: 6 blocks, agreement 0"
    assert json.loads(standings.to_json())["players"][0] == {
        "rank": 1,
        "player": "bo",
        "name": "Bo",
        "score": 3,
        "agreement": 3,
    }


def test_in_visualeyes_the_most_points_win_and_a_tie_stands():
    standings = Standings([played("visualeyes", ann="cat dog", bo="emu", cy="cat")])
    assert str(standings) == "1. Ann: 1 point\n1. Bo: 1 point\n3. Cy: 0 points"


SHEETS = st.dictionaries(st.sampled_from("abcde"), st.lists(st.sampled_from(WORDS), max_size=3))


@settings(max_examples=40)
@given(st.lists(SHEETS, max_size=4))
def test_standings_are_the_plain_sums(rounds):
    standings = Standings([played(**{p: " ".join(own) for p, own in sheets.items()}) for sheets in rounds])
    totals = {}
    for player in {player for sheets in rounds for player in sheets}:
        others = [
            sum(word in theirs for theirs in sheets.values()) - 1
            for sheets in rounds
            for word in set(sheets.get(player, ()))
        ]
        totals[player] = (3 * len(rounds) - sum(map(bool, others)), -sum(others))
    expected = {p: (1 + sum(other < own for other in totals.values()), *own) for p, own in totals.items()}
    assert {row.player: (row.rank, row.score, -row.agreement) for row in standings.top()} == expected
    assert {row.player for row in standings.winners} == {p for p in expected if expected[p][0] == 1}


def test_seats_stand_for_ids_in_the_results_of_score_lobby():
    result = score_lobby([0, 1, 2], ["emu", "cat", "cats"], game="eye-to-eye")
    assert (result.players, str(Standings([result]).top(1)[0])) == (
        [0, 1, 2],
        "1. player 1: 2 blocks, agreement 1",
    )


def test_only_results_of_one_game_are_added_up():
    standings = Standings([played(ann="cat")])
    with pytest.raises(InputError, match="These standings are for eye-to-eye"):
        standings.add(played("visualeyes", ann="cat"))
    with pytest.raises(InputError, match="dict"):
        standings.add({"ann": 3})
    assert (standings.rounds, standings.of("ann").score) == (1, 3)
