"""The reveal: its show, its waits, its votes, and views that promise only what will happen."""

import pytest

from tests.engine.playing import eye, on, only, race, slow
from visualeyes_judge import engine as e

SHEETS = {"ann": "apple, couch, xyzzy", "bo": "apple, sofa, xyzzy", "cy": "apple"}


def reading(players="ann bo cy", **settings):
    play = eye(players, **settings)
    play.write(**SHEETS)
    return play


def timer(play):
    view = play.view()
    return view.waits_for, view.deadline - play.table.now


def test_the_readings_time_starts_after_the_show():
    assert timer(reading()) == (None, 15)
    play = reading(show_seconds=2)
    assert timer(play) == ("show", 10)  # Two matches, the couch, the sofa, and Cy's blanks.
    play.time_out()
    assert timer(play) == (None, 15)


def test_the_host_skips_the_show_and_not_the_reading():
    play = reading(show_seconds=2)
    play.host(e.EndPhase(play.view().phase_number))
    assert (play.phase, timer(play)) == ("reading", (None, 15))


def test_bots_sit_through_the_show_unless_the_people_skip_it():
    play = reading(show_seconds=20)
    bots = e.Bots(play.table, ["bo", "cy"], seed=1)
    assert bots.due == play.table.deadline
    play.accept("ann")
    assert bots.due <= play.table.now + 4


def test_the_timer_waits_while_somebody_chooses_but_not_for_ever():
    play = reading()
    play.act("ann", e.Choose(), after=14)
    assert timer(play) == ("choosing", 20)
    play.act("ann", e.Choose(False), after=10)
    assert timer(play) == (None, 15)
    for _ in range(4):
        play.act("ann", e.Choose())
        play.time_out()
        assert (timer(play), play.view().choosing) == ((None, 15), ())
    assert "Choose" not in play.view("ann").legal
    with play.refused("too_many"):
        play.act("ann", e.Choose(), after=6)


def test_a_reading_does_not_end_under_somebody_who_accepted_and_is_choosing():
    play = reading()
    play.accept("ann")
    play.act("ann", e.Choose())
    play.accept("bo", "cy")
    assert play.view().waiting_for == ("ann",)
    assert only(e.RoundEnded, play.act("ann", e.Choose(False)))


def test_a_reading_does_not_end_on_a_result_before_the_host_can_undo_it():
    play = reading(undo_seconds=5)
    play.act("ann", e.AskSame("couch", "sofa"))
    play.accept()
    play.vote(bo=False, cy=False)
    assert (play.phase, timer(play)) == ("reading", ("result", 5))
    assert only(e.RoundEnded, play.time_out())


def test_nor_does_fast_play():
    play = race(undo_seconds=5)
    play.act("ann", e.Claim("tree house", on("tree", "house")))
    for player in ("ann", "bo", "cy"):
        play.act(player, e.Pass())
    play.act("bo", e.Challenge("tree house"))
    play.vote(cy=False)
    assert (play.phase, timer(play)) == ("racing", ("result", 5))
    play.host(e.Undo(play.view().decisions[0].number))
    play.accept()
    assert play.scores["ann"] == 1
    play.time_out()
    assert timer(play) == (None, 45)


def test_doubts_come_likeliest_first():
    play = eye("ann bo cy di")
    play.write(
        ann="couch, chair, table", bo="sofa, armchair, desk", cy="stool, coffee table", di="lamp, seat"
    )
    chances = [doubt.likelihood for doubt in play.view().doubts]
    assert len(set(chances)) > 2
    assert chances == sorted(chances, reverse=True)
    assert set(play.view().doubts[0].texts) == {"couch", "sofa"}


@pytest.mark.parametrize(("players", "needed"), [("ann bo", 1), ("ann bo cy", 2), ("ann bo cy di", 3)])
def test_a_vote_says_how_many_it_takes(players, needed):
    play = race(players)
    play.act("ann", e.Claim("walrus lamp", on("tree", "house")))
    [opened] = only(e.VoteOpened, play.act("bo", e.Challenge("walrus lamp")))
    assert opened.vote.needed == needed


def test_a_late_ballot_does_not_land_in_the_vote_that_waited():
    play = race("ann bo cy di")
    play.act("ann", e.Claim("tree house", on("tree", "house")))
    play.act("bo", e.Challenge("tree house"))
    play.act("cy", e.Challenge("tree house", "pictures"))
    play.vote(cy=True)
    [second] = play.view().votes
    assert (second.number, second.claim, second.kind) == (2, 1, "pictures")
    for late in (e.Vote(1, False), e.Accept(1)):
        with play.refused("late"):
            play.act("di", late)
    assert e.Table.from_json(play.table.to_json()).view() == play.view()
    assert only(e.ClaimLost, play.vote(bo=False, di=False)) == [e.ClaimLost(1, "ann", "tree house")]


def test_an_answer_that_does_not_fit_costs_each_writer_a_block_in_that_category_only():
    play = reading("ann bo cy di ed")
    category = play.view().category
    [opened] = only(e.VoteOpened, play.act("cy", e.AskFit("xyzzy")))
    assert (opened.vote.prompt, opened.vote.needed) == ("Does 'xyzzy' fit the category?", 3)
    play.vote(di=False, ed=False)
    assert [(a.outcome, a.score) for a in play.view().answers if a.text == "xyzzy"] == [("rejected", 1)] * 2
    assert "xyzzy" not in play.view("cy").open_to_objection
    with play.refused("settled"):
        play.act("ann", e.AskSame("xyzzy", "apple"))
    assert [(ruling.kind, ruling.category) for ruling in play.table.rulings] == [("reject", category)]
    play.finish_reading()
    assert (play.scores["ann"], play.scores["bo"]) == (2, 2)
    play.write(**SHEETS)
    assert {answer.outcome for answer in play.view().answers if answer.text == "xyzzy"} == {"shared"}


@pytest.mark.parametrize(("text", "outcome"), [("xyzzy", "rejected"), ("apple", "shared")])
def test_bots_vote_against_nonsense_only(text, outcome):
    play = reading()
    play.act("cy", e.AskFit(text))
    bots = e.Bots(play.table, ["ann", "bo"], seed=1)
    while play.view().votes:
        bots.tick(bots.due)
    assert {answer.outcome for answer in play.view().answers if answer.text == text} == {outcome}


def test_a_phrase_voted_down_in_visualeyes_still_matches_in_an_eye_to_eye_rematch():
    play = slow()
    play.write(ann="big box")
    with play.refused("not_allowed"):
        play.act("bo", e.AskFit("big box"))
    play.act("bo", e.Challenge("big box"))
    play.vote(cy=False)
    assert len(play.table.rematch(now=0).rulings) == 1
    play.table = play.table.rematch(now=0, game="eye-to-eye")
    play.host(e.StartGame())
    play.write(ann="big box", bo="big box")
    assert {answer.outcome for answer in play.view().answers if answer.text} == {"shared"}


def test_only_what_can_be_challenged_is_offered():
    play = slow()
    play.write(ann="hot dog, rainbow", bo="football")
    assert play.view("ann").open_to_objection == ()
    assert play.view("cy").open_to_objection == ("hot dog", "rainbow")
    play.act("cy", e.Challenge("hot dog"))
    play.vote(bo=True)
    play.act("cy", e.AskSame("rainbow", "football"))
    assert play.view("cy").open_to_objection == ("rainbow",)
    assert play.view("cy").closed_pairs == (("rainbow", "football"),)


def promised(answers):
    return {
        player: sum(a.score and not a.not_taken for a in answers if a.player == player) for player in SHEETS
    }


def test_the_last_reveal_promises_only_the_blocks_that_are_taken():
    play = reading(pool=3)
    assert promised(play.view().answers) == {"ann": 1, "bo": 1, "cy": 1}
    play.finish_reading()
    assert (
        play.table.result.totals == promised(play.table.last_round().answers) == {"ann": 1, "bo": 1, "cy": 1}
    )


def test_a_removed_players_blocks_are_not_promised():
    play = reading()
    play.host(e.Remove("cy"))
    assert promised(play.view().answers) == {"ann": 1, "bo": 1, "cy": 0}


def test_the_game_can_end_with_the_reveal_counted():
    play = reading()
    play.act("ann", e.AskSame("couch", "sofa"))
    play.host(e.EndGame(count_reading=True))
    assert play.table.result == e.GameEnded(("ann", "bo"), {"ann": 1, "bo": 1, "cy": 2}, "stopped")
    play = slow()
    play.write(ann="hot dog", bo="football, rainbow")
    play.host(e.EndGame(count_reading=True))
    assert play.table.result == e.GameEnded(("bo",), {"ann": 1, "bo": 2, "cy": 0}, "stopped")
