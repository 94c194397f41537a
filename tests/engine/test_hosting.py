"""What a host needs around the game: a waiting room, pause, away, numbers, labels and summaries."""

import json

import pytest

from tests.engine.playing import CARDS, Play, eye, on, only, race, slow
from visualeyes_judge import InputError, Ruling
from visualeyes_judge import engine as e

both = pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])


def kinds(events):
    return [type(event) for event in events]


@both
def test_a_waiting_room_fills_and_waits_for_the_host(game):
    play = Play(game, "", wait=True)
    assert play.host(e.Join("ann", "Ann")) == [e.PlayerArrived("ann", "Ann")]
    with play.refused("too_few_players"):
        play.host(e.StartGame())
    play.host(e.Join("bo", "Bo"))
    assert play.wait(10_000) == []
    assert (play.phase, play.table.deadline, play.view("bo").legal) == ("waiting", None, ("Leave",))
    for action in (e.Roll(), e.Draw(), e.Write("cat")):
        with play.refused("wrong_phase"):
            play.act("ann", action)
    with play.refused("wrong_phase"):
        play.host(e.Pause())
    with play.refused("not_seated"):
        play.host(e.StartGame("zed"))
    assert play.host(e.StartGame("bo")) == [e.GameStarted("bo"), e.RoundStarted(1, "bo", 10_020)]
    with play.refused("wrong_phase"):
        play.host(e.StartGame("ann"))


def test_whoever_leaves_the_waiting_room_frees_their_seat_id_and_name():
    play = eye("ann bo", wait=True, first="ann")
    play.act("ann", e.Leave())
    play.host(e.Remove("bo"))
    play.host(e.Join("bo", "Bo"))
    play.host(e.Join("another", "Ann"))
    play.host(e.StartGame())
    assert play.view().names == {"bo": "Bo", "another": "Ann"}
    assert play.view().starter == "bo"
    assert all(map(play.table.describe, play.table.events()))


def test_settings_change_in_the_waiting_room_alone_and_are_saved():
    play = eye(wait=True)
    settings = e.Settings(pool=9, turn_seconds=3)
    play.host(e.ChangeSettings(settings))
    with play.refused("malformed"):
        play.host(e.ChangeSettings(e.Settings(pool=0)))
    play.host(e.StartGame())
    with play.refused("wrong_phase"):
        play.host(e.ChangeSettings(e.Settings()))
    view = e.Table.from_json(play.table.to_json()).view()
    assert (view.settings, view.pool, view.deadline) == (settings, 9, 3)


def test_a_game_that_is_stopped_in_the_waiting_room_has_no_winner():
    play = eye(wait=True)
    [ended] = play.host(e.EndGame())
    assert (ended.winners, play.table.describe(ended)) == ((), "The host has stopped the game.")
    assert e.Table.from_json(play.table.to_json()).result == ended


def test_a_rematch_keeps_the_players_settings_cards_and_rulings():
    play = eye(pool=30)
    play.host(e.Overrule(Ruling("merge", ("couch", "sofa"))))
    play.round()
    play.act("cy", e.Leave())
    again = play.table.rematch(now=500)
    view = again.view()
    assert (view.phase, view.pool) == ("waiting", 30)
    assert view.seats == (e.Seat("ann", "Ann", has_veto=True), e.Seat("bo", "Bo", has_veto=True))
    assert (len(again.cards), again.rulings) == (len(CARDS), play.table.rulings)
    assert json.loads(again.to_json())["setup"]["seed"] != "1"
    other = again.rematch(now=500, game="visualeyes")
    other.host(e.StartGame(), now=501)
    assert other.view().phase == "rolling"


def test_ruling_a_pause_stops_every_timer():
    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    play.act("cy", e.Claim("rainbow", on("rain", "bow")))
    play.wait(2)
    play.host(e.Pause())
    assert play.wait(1000) == play.host(e.Pause()) == []
    view = play.view("cy")
    assert (view.paused, view.deadline, view.seconds_left, view.legal) == (True, None, 3, ("Leave",))
    with play.refused("paused"):
        play.vote(cy=True)
    with play.refused("paused"):
        play.host(e.EndPhase(view.phase_number))
    assert play.host(e.Unpause()) == [e.Unpaused(1000)]
    now = play.table.now
    assert (play.table.deadline, play.view().votes[0].deadline) == (now + 3, now + 18)


def test_what_the_host_does_in_a_pause_takes_effect_with_full_time_after_it():
    play = eye()
    play.write(ann="couch", bo="sofa")
    play.act("ann", e.AskSame("couch", "sofa"))
    play.host(e.Pause())
    play.wait(100)
    play.host(e.DecideVote(play.view().votes[0].number, True))
    play.host(e.Remove("cy"))
    play.wait(100)
    play.host(e.Unpause())
    assert play.table.deadline == play.table.now + 15
    play.finish_reading()
    assert play.scores == {"ann": 2, "bo": 2, "cy": 0}


def test_a_paused_game_is_still_paused_on_another_clock():
    play = eye()
    play.wait(5)
    play.host(e.Pause())
    play.wait(60)
    table = e.Table.from_json(play.table.to_json(), now=1e9)
    assert (table.view().paused, table.view().seconds_left) == (True, 15)
    table.host(e.Unpause(), now=1e9 + 7)
    assert table.deadline == 1e9 + 7 + 15


def test_ruling_nothing_waits_for_a_player_who_is_away():
    play = eye()
    assert kinds(play.host(e.MarkAway("ann")))[1:] == [e.CardDrawn, e.CategoryPicked]
    play.accept("bo", "cy")
    play.act("bo", e.Done())
    play.act("cy", e.Done())
    assert play.view().waiting_for == ("bo", "cy")
    play.accept()
    assert play.view().seats[0] == e.Seat("ann", "Ann", score=3, has_veto=True, away=True)

    play = race("ann bo cy di")
    play.host(e.MarkAway("di"))
    assert only(e.ClaimWon, play.win("ann", "rainbow", on("rain", "bow")))


def test_ruling_a_player_who_is_away_is_not_among_the_voters():
    play = race()
    play.host(e.MarkAway("cy"))
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    assert only(e.ClaimLost, play.act("bo", e.Challenge("dog moon"))), "The judge breaks a tie of two."

    play = race("ann bo cy di")
    play.host(e.MarkAway("di"))
    play.act("ann", e.Claim("rainbow", on("rain", "bow")))
    play.act("bo", e.Challenge("rainbow"))
    play.host(e.MarkBack("di"))
    assert (play.view().votes[0].voters, only(e.Vote, play.view("di").choices)) == (("ann", "bo", "cy"), [])
    with play.refused("not_allowed"):
        play.vote(di=True)
    assert only(e.ClaimLost, play.vote(cy=False))


def test_a_challenge_that_waits_its_turn_counts_only_those_who_are_still_there():
    play = race("ann bo cy di ed")
    play.act("ann", e.Claim("rainbow", on("rain", "bow")))
    play.act("bo", e.Challenge("rainbow"))
    for player in ("cy", "di"):
        play.act(player, e.Challenge("rainbow", "pictures"))
    play.host(e.MarkAway("cy"))
    play.vote(ed=True)
    [vote] = play.view().votes
    assert (vote.kind, vote.voters) == ("pictures", ("ann", "bo", "di", "ed"))
    assert vote.ballots == {"di": False, "ann": True}


def after_a_break():
    """Ann is done. Bo's phone slept during the pause, and Cy's before it."""
    play = eye(writing_seconds=60).reach("writing")
    play.act("ann", e.Done())
    for action in (e.MarkAway("cy"), e.Pause(), e.MarkAway("bo")):
        play.host(action)
    play.wait(600)
    assert kinds(play.host(e.Unpause())) == [e.Unpaused]
    assert play.view().waiting_for == ("bo",)
    return play


def test_ruling_whoever_was_there_before_a_pause_has_15_seconds_to_come_back():
    play = after_a_break()
    play.table = e.Table.from_json(play.table.to_json(), now=5000)
    assert (play.table.deadline, play.view().deadline, play.wait(14)) == (5015, 5060, [])
    assert play.wait(1)[0] == e.WaitEnded(("bo",))
    assert play.phase == "reading"

    play = after_a_break()
    play.act("bo", e.Write("cat"), after=14)
    assert (play.wait(30), play.phase) == ([], "writing")
    assert e.AnswersRevealed in kinds(play.host(e.MarkAway("bo")))


def test_ruling_done_can_be_taken_back_until_the_round_closes():
    play = eye("ann bo").reach("writing")
    assert "NotDone" not in play.view("ann").legal
    play.act("ann", e.Done())
    assert ("NotDone" in play.view("ann").legal, play.view("ann").choices) == (True, ())
    assert play.act("ann", e.NotDone()) == [e.NotFinished("ann")]
    play.act("bo", e.Done())
    assert (play.phase, play.view().waiting_for) == ("writing", ("ann",))
    play.act("ann", e.Done())
    with play.refused("wrong_phase"):
        play.act("bo", e.NotDone())


def test_the_host_can_warn_writers_before_ending_their_time():
    play = eye().reach("writing")
    skip = e.EndPhase(play.view().phase_number, warning_seconds=3)
    assert play.host(skip) == [e.TimerRestarted(play.table.now + 3)]
    play.act("bo", e.Write("cat"), after=2)
    assert play.host(skip) == []
    assert "cat" in [answer.text for answer in play.wait(1)[0].answers]
    assert e.RoundEnded in kinds(play.host(e.EndPhase(play.view().phase_number, warning_seconds=3)))


def test_a_latecomer_who_is_still_waiting_at_the_end_is_in_the_rematch():
    play = eye().reach("writing")
    play.host(e.Join("di", "Di"))
    assert "di" not in play.host(e.EndGame())[0].totals
    assert [seat.id for seat in play.table.rematch(now=0).view().seats] == ["ann", "bo", "cy", "di"]


def test_the_turn_to_start_passes_over_a_player_who_is_away():
    play = eye()
    play.host(e.MarkAway("bo"))
    play.round()
    assert (play.phase, play.view().starter) == ("drawing", "cy")


def test_a_player_comes_back_to_their_sheet_by_acting():
    play = eye().reach("writing")
    play.act("bo", e.Write("cat"))
    play.host(e.MarkAway("bo"))
    assert play.host(e.MarkAway("bo")) == []
    assert "Done" in play.view("bo").legal
    assert play.act("bo", e.Write("dog")) == [e.PlayerBack("bo")]
    assert play.host(e.MarkBack("bo")) == []
    assert [entry.text for entry in play.view("bo").sheet] == ["cat", "dog"]


@both
def test_a_table_that_everyone_is_away_from_pauses_until_one_is_back(game):
    play = Play(game, "ann bo").reach("writing")
    play.host(e.MarkAway("ann"))
    left = play.table.deadline - play.table.now
    assert kinds(play.host(e.MarkAway("bo"))) == [e.PlayerAway, e.Paused]
    assert play.wait(5000) == play.host(e.Unpause()) == []
    assert kinds(play.act("ann", e.Write("hot dog"))) == [e.PlayerBack, e.Unpaused]
    assert play.table.deadline == play.table.now + left


def test_a_race_that_everyone_is_away_from_waits_for_nobody_and_is_not_lost():
    play = race("ann bo")
    play.host(e.MarkAway("ann"))
    play.host(e.MarkAway("bo"))
    assert play.view().waiting_for == ()
    play.host(e.MarkBack("bo"))
    assert (play.phase, play.view().waiting_for) == ("racing", ("bo",))


def test_coming_back_does_not_end_the_hosts_pause():
    play = eye("ann bo").reach("writing")
    for action in (e.MarkAway("ann"), e.MarkAway("bo"), e.Pause(), e.MarkBack("bo")):
        play.host(action)
    assert play.view().paused


def test_a_tie_break_whose_players_are_away_takes_its_time():
    play = race(target=1)
    play.win("ann", "tree house", on("tree", "house"))
    play.win("bo", "rainbow", on("rain", "bow"))
    play.host(e.MarkAway("ann"))
    play.host(e.MarkAway("bo"))
    play.act("cy", e.Pass())
    play.act("cy", e.Roll())
    assert (play.phase, play.view().tied) == ("racing", ("ann", "bo"))


def test_bots_wait_in_the_waiting_room_and_in_a_pause():
    play = eye(wait=True)
    bots = e.Bots(play.table, ["ann", "bo", "cy"], seed=1)
    assert (bots.due, bots.tick(50)) == (None, [])
    with pytest.raises(InputError, match="StartGame"):
        bots.play_out()
    play.host(e.StartGame())
    assert bots.due < play.table.deadline
    play.host(e.Pause())
    assert (bots.due, bots.tick(100)) == (None, [])
    play.host(e.Unpause())
    assert kinds(bots.tick(bots.due)) == [e.CardDrawn]
    assert bots.play_out().winners


def test_events_are_numbered_without_gaps_whatever_is_written_in_secret():
    play = eye()
    play.round(ann="cat, dog", bo="cat")
    events = play.table.events()
    assert [event.to_dict()["seq"] for event in events] == list(range(1, play.view().seq + 1))
    assert play.table.events(events[4].seq)[0].seq == 6
    assert events[0] == e.RoundStarted(1, "ann", 20) != e.RoundStarted(2, "ann", 20)
    assert events[0] in {e.RoundStarted(1, "ann", 20)}


def labelled(view):
    return dict(zip(view.choice_labels, view.choices, strict=True))


def test_every_choice_has_a_label_of_its_own():
    play = race("ann bo cy di")
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon", "pictures"))
    play.act("bo", e.Claim("rainbow", on("rain", "bow")))
    assert labelled(play.view("cy")) == {
        "Yes: 'dog moon' is in the pictures": e.Vote(1, True),
        "No: 'dog moon' is not in the pictures": e.Vote(1, False),
        "Accept 'rainbow'": e.Accept(2),
        "Challenge 'rainbow': not in common usage": e.Challenge("rainbow"),
        "Challenge 'rainbow': not in the pictures": e.Challenge("rainbow", "pictures"),
        "Pass": e.Pass(),
    }
    view = eye().reach("picking").view("ann")
    assert view.choice_labels == view.sides


def test_a_view_gives_the_length_of_the_timer_that_runs():
    play = race()
    assert (play.view().timer_seconds, play.view().pace) == (45, "fast")
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    assert play.view().timer_seconds == 5
    assert (slow().view().timer_seconds, eye().reach("writing").view().timer_seconds) == (120, 30)


def test_an_error_has_a_json_form():
    play = eye()
    with play.refused("not_allowed") as caught:
        play.act("bo", e.Draw())
    assert json.loads(caught.value.to_json()) == {
        "type": "ActionError",
        "code": "not_allowed",
        "message": "It is the turn of 'Ann'.",
    }


def test_the_host_can_decide_an_open_vote():
    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    events = play.host(e.DecideVote(1, False))
    assert only(e.ClaimLost, events)
    assert only(e.Ruled, events) == [e.Ruled(Ruling("reject", ("dog moon",)), carry=True, by_host=True)]
    with play.refused("late"):
        play.host(e.DecideVote(1, True))


def test_a_finished_round_is_summed_up_with_what_everyone_missed():
    play = race()
    assert play.table.last_round() is None
    play.win("ann", "Tree Houses", on("tree", "house"))
    play.time_out()
    summary = play.table.last_round()
    assert (summary.pace, summary.gains) == ("fast", {"ann": 1, "bo": 0, "cy": 0})
    assert len(summary.missed) == 6
    assert not {"treehouse", "tree house"} & {phrase.text for phrase in summary.missed}
    assert e.Table.from_json(play.table.to_json()).round_summary(summary.round) == summary
    with pytest.raises(InputError, match="not finished"):
        play.table.round_summary(summary.round + 1)

    play = eye("ann bo")
    play.act("ann", e.Draw())
    play.act("ann", e.Pick(1, 0))
    play.round(ann="Apples, grape", bo="apple")
    summary = play.table.last_round()
    assert summary.gains == {"ann": 2, "bo": 2}
    assert [phrase.text for phrase in summary.missed] == ["banana", "orange", "cherry", "melon", "lemon"]
