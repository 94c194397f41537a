"""The rules and rulings that both games share."""

import pytest

from tests.engine.playing import CARDS, Play, eye, on, only, race, slow
from visualeyes_judge import InputError, Ruling, Rulings
from visualeyes_judge import engine as e

both = pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])


def test_the_same_answer_is_the_judges_grouping_after_the_tables_rulings():
    rulings = Rulings()
    rulings.merge("couch", "sofa")
    play = eye("ann bo", rulings=rulings)
    play.round(ann="Giraffes, the couch, cat", bo="girafe, sofa, dog")
    assert play.scores == {"ann": 1, "bo": 1}


def test_ruling_an_unanswered_question_leaves_two_answers_apart():
    play = eye("ann bo")
    play.write(ann="couch, bed, desk", bo="sofa, bed, desk")
    assert [sorted(doubt.texts) for doubt in play.view().doubts] == [["couch", "sofa"]]
    play.time_out()
    assert play.scores == {"ann": 1, "bo": 1}


def test_ruling_an_unanswered_question_lets_a_doubted_phrase_stand():
    play = slow()
    play.write(ann="dog moon")
    assert ("dog moon",) in [doubt.texts for doubt in play.view().doubts]
    play.time_out()
    assert play.scores["ann"] == 1


@pytest.mark.parametrize("text", ["", "   ", "\u200b", "?", "-", "..."])
def test_ruling_empty_invisible_or_punctuation_is_a_blank(text):
    play = eye().reach("writing")
    with play.refused("blank"):
        play.act("ann", e.Write(text))


def test_ruling_blanks_never_match():
    play = eye("ann bo")
    play.round()
    assert play.scores == {"ann": 3, "bo": 3}


def test_ruling_an_emoji_a_digit_or_a_letter_is_an_answer():
    play = eye("ann bo")
    play.round(ann="🦒, 7, x", bo="x, 🦒, 7")
    assert play.scores == {"ann": 0, "bo": 0}


@both
def test_ruling_the_caller_gives_the_first_player_and_the_turn_passes_clockwise(game):
    play = Play(game, first="bo")
    while play.view().round < 4:
        play.time_out()
    assert [event.starter for event in only(e.RoundStarted, play.table.events())] == ["bo", "cy", "ann", "bo"]


def test_ruling_an_answer_can_be_changed_until_the_deadline_and_the_last_version_counts():
    play = eye().reach("writing")
    for text in ("cat", "dog", "fish"):
        play.act("ann", e.Write(text))
    play.act("ann", e.Done())
    play.act("ann", e.Erase("dogs"))
    play.act("ann", e.Write("cow", replaces="cat"), after=30)
    with play.refused("late"):
        play.act("ann", e.Write("hen"), after=0.01)
    play.time_out()
    assert [answer.text for answer in play.view().answers if answer.player == "ann"] == ["cow", "fish", ""]


@both
def test_ruling_the_round_closes_once_every_player_is_done(game):
    play = Play(game).reach("writing")
    for player in ("ann", "bo", "cy"):
        assert play.phase == "writing"
        play.act(player, e.Write("hot dog"))
        play.act(player, e.Done())
    assert play.phase == "reading"


def waits(play, rounds=1):
    """How long each phase lasts when nobody does anything."""
    seen = {}
    while play.view().round <= rounds:
        seen[play.phase] = play.table.deadline - play.table.now
        play.time_out()
    return seen


def test_ruling_nothing_waits_for_ever():
    assert waits(eye()) == {"drawing": 20, "picking": 20, "vetoing": 5, "writing": 30, "reading": 15}
    assert waits(Play("visualeyes"), rounds=8) == {"rolling": 20, "racing": 45, "writing": 120}


def test_ruling_every_timer_can_be_changed():
    play = eye(turn_seconds=1, veto_seconds=2, writing_seconds=3, reading_seconds=4)
    assert waits(play) == {"drawing": 1, "picking": 1, "vetoing": 2, "writing": 3, "reading": 4}
    play = race(idle_seconds=6, claim_seconds=7, vote_seconds=8)
    assert play.table.deadline - play.table.now == 6
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    assert play.table.deadline - play.table.now == 7
    play.act("bo", e.Challenge("dog moon"))
    assert play.table.deadline - play.table.now == 8


def test_a_tick_that_comes_late_gives_the_next_phase_its_full_time():
    play = eye()
    play.wait(86_400)
    assert (play.phase, play.table.deadline) == ("picking", 86_420)


def test_ruling_a_player_who_leaves_keeps_the_answers_handed_in():
    play = eye().reach("writing")
    play.act("cy", e.Write("cat"))
    play.act("cy", e.Write("emu"))
    play.act("cy", e.Leave())
    play.round(ann="cat, dog, hen", bo="cow, dog, hen")
    assert play.scores == {"ann": 0, "bo": 1, "cy": 0}

    play = slow()
    play.act("cy", e.Write("hot dog"))
    play.host(e.Remove("cy"))
    play.round(ann="hot dog, rainbow")
    assert play.scores == {"ann": 1, "bo": 0, "cy": 0}


def test_ruling_a_player_who_leaves_cannot_win():
    play = race(target=1)
    play.win("ann", "tree house", on("tree", "house"))
    play.win("ann", "hot dog", on("match", "dog"))
    play.win("bo", "rainbow", on("rain", "bow"))
    play.act("ann", e.Leave())
    play.time_out()
    assert play.table.result == e.GameEnded(("bo",), {"ann": 2, "bo": 1, "cy": 0}, e.Ending.POINTS)


def test_ruling_whatever_waited_for_a_leaver_is_checked_again_at_once():
    play = eye()
    play.act("ann", e.Leave())
    assert play.phase == "vetoing"

    play = race("ann bo cy di")
    play.act("ann", e.Claim("tree house", on("tree", "house")))
    play.accept("bo", "cy")
    assert only(e.ClaimWon, play.act("di", e.Leave()))

    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    assert only(e.ClaimWon, play.act("cy", e.Leave()))


def test_the_turn_skips_a_player_who_left():
    play = eye()
    play.act("bo", e.Leave())
    play.round()
    assert play.view().starter == "cy"


@both
def test_ruling_with_one_player_left_the_game_ends(game):
    play = Play(game, "ann bo").reach("writing")
    play.act("ann", e.Write("secret"))
    play.act("ann", e.Leave())
    assert (play.table.result.winners, play.table.result.reason) == (("bo",), "last_player")
    assert play.table.deadline is None
    assert "secret" not in play.view("bo").to_json()
    with play.refused("game_over"):
        play.act("bo", e.Done())


def test_ruling_a_late_joiner_is_seated_between_rounds_with_no_points():
    play = race()
    play.win("ann", "tree house", on("tree", "house"))
    play.host(e.Join("di", "Di"))
    assert play.view("di").legal == ("Leave",)
    with play.refused("not_seated"):
        play.act("di", e.Pass())
    play.time_out()
    assert play.scores == {"ann": 1, "bo": 0, "cy": 0, "di": 0}
    assert only(e.PlayerSeated, play.host(e.Join("ed", "Ed")))


def test_ruling_a_late_joiner_gets_the_worst_players_blocks_but_not_from_the_pool():
    play = eye().reach("writing")
    play.host(e.Join("di", "Di"))
    play.round(ann="cat, dog, hen", bo="cat, dog, hen", cy="cat")
    assert play.view().seats[-1] == e.Seat("di", "Di", score=2, has_veto=True)
    assert play.view().pool == 53


def test_a_joiner_who_leaves_before_being_seated_never_played():
    play = eye().reach("writing")
    play.host(e.Join("di", "Di"))
    play.act("di", e.Leave())
    play.round()
    assert "di" not in play.scores


def test_an_id_is_used_once():
    play = eye()
    play.act("cy", e.Leave())
    for player in ("cy", "bo"):
        with play.refused("id_taken"):
            play.host(e.Join(player, "Somebody else"))


def test_namesakes_are_told_apart_in_words():
    table = e.Table("eye-to-eye", {"u1": "Sam", "u2": "Sam", "u3": "Sam"}, now=0, cards=CARDS)
    *_, end = table.host(e.EndGame(), now=0)
    assert table.describe(end).endswith("Blocks: Sam 0, Sam (2) 0, Sam (3) 0.")


def test_a_namesake_has_one_number_in_sentences_and_reasons():
    table = e.Table("eye-to-eye", {"u1": "Sam", "u2": "Sam"}, now=0, first="u2", cards=CARDS)
    while table.view().phase != "writing":
        table.tick(table.deadline)
    table.act("u1", e.Write("cat"), now=table.now)
    table.act("u2", e.Write("cats"), now=table.now)
    assert "Sam (2): cats" in table.describe(table.tick(table.deadline)[0])
    reasons = {answer.text: answer.reason for answer in table.view().answers}
    assert reasons["cat"] == "same as Sam (2)'s 'cats' (plural)"
    assert reasons["cats"] == "same as Sam's 'cat' (plural)"


def test_ids_are_apart_from_display_names():
    table = e.Table("eye-to-eye", {"u1": "Sam", "u2": "Sam"}, now=0, cards=CARDS)
    while table.view().phase != "writing":
        table.tick(table.deadline)
    table.act("u1", e.Write("cat"), now=table.now)
    table.act("u2", e.Write("cats"), now=table.now)
    told = [table.describe(event) for _ in range(2) for event in table.tick(table.deadline)]
    assert [(seat.id, seat.score) for seat in table.view().seats] == [("u1", 2), ("u2", 2)]
    assert "Sam takes a block for a blank." in told


def test_a_table_holds_100_players_and_points_a_crowd_to_score_lobby():
    players = [f"p{number}" for number in range(100)]
    play = eye(" ".join(players), pool=1000)
    with play.refused("table_full") as caught:
        play.host(e.Join("one-more", "Zed"))
    assert "score_lobby" in str(caught.value)
    play.round(**dict.fromkeys(players[1:], "cat"), p0="emu")
    assert play.scores == {**dict.fromkeys(players, 2), "p0": 3}
    with pytest.raises(InputError, match="score_lobby"):
        e.Table("visualeyes", [*players, "one more"], now=0)


def test_the_host_can_end_a_phase_with_its_claims_and_votes():
    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    play.act("bo", e.Claim("rainbow", on("rain", "bow")))
    play.host(e.EndPhase(play.view().phase_number))
    assert (play.phase, play.scores) == ("rolling", {"ann": 1, "bo": 1, "cy": 0})


def test_the_host_can_stop_the_game():
    play = eye()
    play.round(ann="cat", bo="cat")
    play.host(e.EndGame())
    assert (play.table.result.winners, play.table.result.reason) == (("ann", "bo"), "stopped")


def test_the_host_can_overrule_a_claim_before_or_after_its_vote():
    play = race()
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    play.act("bo", e.Challenge("dog moon"))
    play.host(e.Overrule(Ruling("accept", ("dog moon",))))
    assert (play.scores["ann"], play.view().votes) == (1, ())
    play.host(e.Overrule(Ruling("reject", ("Dog Moons",))))
    assert (play.scores["ann"], len(play.view().free_dice)) == (0, 18)
    play.host(e.Overrule(Ruling("accept", ("dog moon",))))
    assert (play.scores["ann"], len(play.view().free_dice)) == (1, 16)


def test_the_host_can_overrule_a_reading_for_this_round_alone():
    play = eye()
    play.write(ann="couch, bed, desk", bo="sofa, bed, desk", cy="lamp, bed, desk")
    play.act("ann", e.AskSame("couch", "sofa"))
    play.host(e.Overrule(Ruling("merge", ("sofa", "couch")), carry=False))
    assert play.view().votes == ()
    with play.refused("settled"):
        play.act("cy", e.AskSame("couch", "sofa"))
    play.finish_reading()
    assert play.scores == {"ann": 0, "bo": 0, "cy": 1}
    play.round(ann="couch, bed, desk", bo="sofa, bed, desk", cy="lamp, bed, desk")
    assert (play.scores, len(play.table.rulings)) == ({"ann": 1, "bo": 1, "cy": 2}, 0)


def test_ruling_an_eye_to_eye_vote_holds_for_its_category_only():
    play = eye()
    sheets = {"ann": "couch, bed, desk", "bo": "sofa, bed, desk", "cy": "lamp, bed, desk"}
    play.write(**sheets)
    category = play.view().category
    play.act("ann", e.AskSame("couch", "sofa"))
    play.vote(bo=True)
    play.finish_reading()
    play.round(**sheets)
    assert play.scores == {"ann": 1, "bo": 1, "cy": 2}
    play.table.rulings.merge("lamp", "bed")
    assert list(play.table.rulings) == [Ruling("merge", ("couch", "sofa"), category)]


def test_a_visualeyes_vote_on_sameness_carries_into_later_rounds():
    play = slow()
    play.write(ann="hot dog", bo="dog house")
    play.act("cy", e.AskSame("hot dog", "dog house"))
    play.vote(ann=True)
    play.finish_reading()
    play.round(ann="hot dog", bo="dog house")
    assert play.scores == {"ann": 0, "bo": 0, "cy": 0}


def test_the_host_can_repeat_an_earlier_ruling_to_settle_a_new_claim():
    play, accept = race(), e.Overrule(Ruling("accept", ("dog moon",)))
    play.host(accept)
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    assert [type(event) for event in play.host(accept)] == [e.ClaimWon, e.TimerRestarted]
    assert play.host(accept) == []
