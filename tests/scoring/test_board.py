"""A live board, mostly in lobbies too large to be grouped afresh at each refresh."""

import pytest

from benchmarks.lobbies import make_lobby
from visualeyes_judge import Lobby


@pytest.fixture
def crowd():
    """2,000 players with a number each, so that the board's top is free for a test's own answers."""
    live = Lobby(game="eye-to-eye")
    live.add(range(2000), range(2000))
    return live


def write(live, text, count, batch=""):
    live.add([(text, batch, n) for n in range(count)], [text] * count)


def board(live, limit, **options):
    return [(row.label, row.players) for row in live.popular(limit, **options)]


def test_new_forms_wordings_and_typos_join_the_top_answers_at_once(crowd):
    write(crowd, "giraffe", 30)
    write(crowd, "brush teeth", 20)
    before = crowd.popular(2)
    for text in ("Giraffes!", "girafe", "brushing my teeth", "okapi", "Okapis", "?", "giraffe" + "!" * 200):
        write(crowd, text, 2)
    assert board(crowd, 3)[:2] == [("giraffe", 34), ("brush teeth", 22)]
    assert board(crowd, 3)[2] == ("okapi", 4)
    assert [row.key for row in crowd.popular(2)] == [row.key for row in before]


def test_a_player_counts_once_and_only_for_their_first_three(crowd):
    crowd.popular()
    write(crowd, "cat", 5)
    crowd.add("ann", ["cat", "Cats", "cat"])
    crowd.add("bo", ["emu", "yak", "gnu", "cat"])
    assert board(crowd, 1) == [("cat", 6)]
    crowd.replace("ann", ["dog"])
    assert board(crowd, 1) == [("cat", 5)]


@pytest.mark.parametrize("others", [0, 2000])
def test_a_row_keeps_its_key_when_its_label_and_place_change(others):
    live = Lobby(game="eye-to-eye")
    live.add(range(others), range(others))
    write(live, "cat", 9)
    write(live, "Giraffes", 3)
    keys = [row.key for row in live.popular(2)]
    for batch in range(4):  # enough for the whole lobby to be grouped again
        write(live, "giraffe", 400, batch)
        assert [(row.label, row.key) for row in live.popular(2)] == [("giraffe", keys[1]), ("cat", keys[0])]


def test_a_ruling_shows_at_once_and_the_larger_row_keeps_its_key(crowd):
    write(crowd, "sofa", 20)
    write(crowd, "couch", 10)
    sofa, couch = crowd.popular(2)
    merge = crowd.rulings.merge("couch", "sofa")
    write(crowd, "Couches", 1)
    assert [(row.players, row.key) for row in crowd.popular(1)] == [(31, sofa.key)]
    crowd.rulings.withdraw(merge)
    first, second = crowd.popular(2)
    assert (first, second.label, second.players) == (sofa, couch.label, 11)
    assert second.key != sofa.key


def test_forms_that_the_table_split_stay_apart(crowd):
    crowd.rulings.split("bats", "bat")
    write(crowd, "bat", 20)
    crowd.popular()
    write(crowd, "bats", 10)
    crowd.popular()
    write(crowd, "Bat", 2)
    assert board(crowd, 2) == [("bat", 22), ("bats", 10)]


def test_keys_and_counts_outlast_endless_editing(crowd):
    crowd.add("editor", "first try")
    write(crowd, "cat", 9)
    before = crowd.popular(1)
    for number in range(2500):
        crowd.replace("editor", [f"try {number}"])
    assert crowd.popular(1) == before


def test_offensive_labels_can_be_hidden_and_still_score(crowd):
    for text, count in (("sh1t", 9), ("cocktail", 7), ("Fucking hell", 5), ("cat", 3)):
        write(crowd, text, count)
    assert board(crowd, 2) == [("sh1t", 9), ("cocktail", 7)]
    assert board(crowd, 2, hide_offensive=True) == [("cocktail", 7), ("cat", 3)]
    result = crowd.result()
    assert board(result, 2, hide_offensive=True) == [("cocktail", 7), ("cat", 3)]
    assert result.agreement[result.seat_of(("sh1t", "", 0))] == 8


def test_a_streams_board_lags_little_and_is_exact_after_the_result():
    made, live, keys = make_lobby(6000, seed=2), Lobby(game="eye-to-eye"), {}
    for start in range(0, len(made.texts), 1500):
        live.add(made.players[start : start + 1500], made.texts[start : start + 1500])
        for row in live.popular(3):
            assert keys.setdefault(row.label, row.key) == row.key
    shown, result = live.popular(), live.result()
    assert [row.players for row in shown] == pytest.approx(
        [row.players for row in result.popular()], rel=0.01
    )
    assert board(live, 1000) == board(result, 1000)
