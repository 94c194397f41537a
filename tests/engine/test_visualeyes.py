"""The rules and rulings of VisualEyes."""

from collections import Counter

import pytest

from tests.engine.playing import PHRASES, Play, on, only, race, slow
from visualeyes_judge import InputError, Ruling
from visualeyes_judge import engine as e

TREE_HOUSE = e.Claim("tree house", on("tree", "house"))
DOG_MOON = e.Claim("dog moon", on("dog", "moon"))


def challenged(players="ann bo cy", claim=DOG_MOON, grounds="usage", **settings):
    play = race(players, **settings)
    play.act("ann", claim)
    play.act("bo", e.Challenge(claim.text, grounds))
    return play


def test_players_are_two_or_more():
    with pytest.raises(InputError, match="at least 2"):
        e.Table("visualeyes", ["Ann"], now=0)
    assert len(Play("visualeyes", "a b c d e f g h i").view().seats) == 9


def test_all_dice_are_rolled_each_round_and_the_pace_die_has_three_faces_of_each():
    table = e.Table("visualeyes", ["Ann", "Bo"], now=0, seed=3)
    while table.view().round <= 400:
        table.host(e.EndPhase(table.view().phase_number), now=0)
    rolls = only(e.DiceRolled, table.events())
    for number, die in enumerate(e.load_dice()):
        assert {roll.pictures[number] for roll in rolls} == set(die)
    assert 170 < Counter(roll.pace for roll in rolls)["fast"] < 230


def test_only_the_starting_player_rolls():
    play = Play("visualeyes")
    with play.refused("not_allowed"):
        play.act("bo", e.Roll())
    assert only(e.DiceRolled, play.act("ann", e.Roll()))


@pytest.mark.parametrize("dice", [(0, 0), (0, 18), (-1, 3)])
def test_an_answer_takes_two_different_dice(dice):
    play = race()
    with play.refused("bad_dice"):
        play.act("ann", e.Claim("tree house", dice))
    play = slow()
    with play.refused("bad_dice"):
        play.act("ann", e.Write("tree house", dice))


def test_a_picture_read_as_a_colour_is_shown_to_the_voters(judge):
    play = challenged(claim=e.Claim("red dog", on("match", "dog")), grounds="pictures")
    check = judge.check_pictures("red dog", [play.view().pictures[die] for die in on("match", "dog")])
    assert check.fit == "colour"
    assert check.reason in play.view("cy").votes[0].evidence


def test_a_claim_that_is_not_voted_down_keeps_its_pair_for_one_point():
    play = race()
    play.win("bo", "tree house", on("tree", "house"))
    assert play.scores == {"ann": 0, "bo": 1, "cy": 0}
    assert play.view().free_dice == tuple(range(2, 18))


def test_ruling_a_claim_without_dice_takes_the_free_pair_that_fits():
    play = race()
    assert set(play.act("ann", e.Claim("hotdog"))[0].dice) == set(on("match", "dog"))
    with play.refused("bad_dice"):
        play.act("bo", e.Claim("income tax"))


def test_a_failed_claim_costs_nothing_and_the_dice_stay():
    play = challenged()
    play.vote(cy=False)
    assert (play.scores["ann"], len(play.view().free_dice)) == (0, 18)
    play.win("ann", "hot dog", on("match", "dog"))
    assert play.scores["ann"] == 1


def test_fast_play_ends_when_the_dice_are_gone():
    play = race()
    for pair, phrase in enumerate(PHRASES):
        assert play.phase == "racing"
        play.win("ann", phrase, (2 * pair, 2 * pair + 1))
    assert (play.phase, play.scores["ann"]) == ("rolling", 9)


def test_fast_play_ends_when_all_players_pass():
    play = race()
    for player in ("ann", "bo", "cy"):
        assert play.phase == "racing"
        play.act(player, e.Pass())
    assert play.phase == "rolling"


def test_ruling_45_seconds_with_no_claim_counts_as_everyone_passing():
    play = race()
    play.wait(44)
    play.win("ann", "tree house", on("tree", "house"))
    assert not play.wait(44.9)
    assert only(e.RoundEnded, play.wait(0.2))


def test_ruling_a_claim_can_be_challenged_for_five_seconds():
    play = race()
    play.act("ann", DOG_MOON)
    with play.refused("late"):
        play.act("bo", e.Challenge("dog moon"), after=5.1)
    assert not play.wait(4.9)
    assert only(e.ClaimWon, play.wait(0.2))
    with play.refused("late"):
        play.act("bo", e.Challenge("dog moon"))


def test_ruling_a_claim_is_won_as_soon_as_everyone_else_accepts():
    play = race()
    play.act("ann", TREE_HOUSE)
    assert not only(e.ClaimWon, play.accept("bo"))
    assert only(e.ClaimWon, play.accept("cy"))


def test_ruling_a_claim_locks_only_its_own_two_dice():
    play = challenged()
    play.win("cy", "rainbow", on("rain", "bow"))
    assert play.scores["cy"] == 1
    assert [claim.text for claim in play.view().claims] == ["dog moon"]


def test_ruling_of_two_claims_on_one_die_the_first_to_arrive_holds_it():
    play = race()
    play.act("bo", TREE_HOUSE)
    with play.refused("dice_taken"):
        play.act("ann", e.Claim("dog house", on("dog", "house")))


def test_ruling_a_claim_that_succeeds_clears_all_passes():
    play = race()
    play.act("ann", TREE_HOUSE)
    for player in ("ann", "bo", "cy"):
        play.act(player, e.Pass())
    play.accept()
    assert (play.phase, play.view().waiting_for) == ("racing", ("ann", "bo", "cy"))


def test_a_claim_that_fails_leaves_the_passes():
    play = challenged()
    for player in ("ann", "bo", "cy"):
        play.act(player, e.Pass())
    assert only(e.RoundEnded, play.vote(cy=False))


def test_ruling_in_fast_play_a_phrase_can_be_won_once_a_round():
    play = race()
    play.win("ann", "rock star", on("rock", "star"))
    with play.refused("repeat"):
        play.act("bo", e.Claim("Rock Stars", on("moon", "sun")))
    play.time_out()
    play.reach("racing").win("bo", "Rock Stars", on("rock", "star"))
    assert play.scores == {"ann": 1, "bo": 1, "cy": 0}


def test_slow_play_gives_a_point_for_each_answer_that_nobody_else_has():
    play = slow()
    play.round(ann="Rock Stars, carpet, tree house", bo="rockstar, hot dog", cy="rock-star")
    assert play.scores == {"ann": 2, "bo": 1, "cy": 0}


def test_in_slow_play_dice_stay_and_naming_them_is_optional():
    play = slow()
    play.act("ann", e.Write("hot dog", on("match", "dog")))
    play.act("ann", e.Write("dog house", on("dog", "house")))
    play.write(ann="dogfish")
    assert [answer.dice for answer in play.view().answers] == [on("match", "dog"), on("dog", "house"), None]
    play.finish_reading()
    assert play.scores["ann"] == 3


def test_answers_are_read_in_turn_from_the_starting_player():
    play = slow("ann bo cy di", first="cy")
    play.write(ann="dog moon", bo="rainbow", cy="football")
    with play.refused("not_allowed"):
        play.act("bo", e.Challenge("dog moon"))
    play.finish_reading()
    assert [event.reader for event in only(e.ReadingStarted, play.table.events())] == ["cy", "ann", "bo"]


def test_ruling_a_phrase_voted_down_is_void_for_everyone_who_wrote_it():
    play = slow()
    play.write(ann="dog moon, rainbow", bo="dog moons")
    play.act("cy", e.Challenge("dog moon"))
    play.vote(bo=False)
    assert [answer.outcome for answer in play.view().answers] == ["rejected", "unique", "rejected"]
    play.finish_reading()
    assert play.scores == {"ann": 1, "bo": 0, "cy": 0}


def test_a_player_is_told_at_entry_of_their_own_repeat_which_counts_once():
    play = slow()
    play.act("ann", e.Write("Rock Star"))
    for text in ("Rock Star", "rockstars"):
        with play.refused("repeat") as caught:
            play.act("ann", e.Write(text))
        assert "'Rock Star'" in str(caught.value)
    play.round()
    assert play.scores["ann"] == 1


def test_up_side_and_down_side_are_two_answers_even_from_the_same_dice():
    play = slow()
    for text in ("Up-side", "Down-side"):
        play.act("ann", e.Write(text, on("arrow", "square")))
    play.round()
    assert play.scores["ann"] == 2


def test_ruling_synonyms_and_another_word_order_are_different_answers():
    play = slow()
    play.round(ann="house dog, rock fish", bo="dog house, stone fish")
    assert play.scores == {"ann": 2, "bo": 2, "cy": 0}


def test_the_table_can_vote_two_slow_play_answers_the_same():
    play = slow()
    play.write(ann="rockfish", bo="stonefish")
    play.act("cy", e.AskSame("rockfish", "stonefish"))
    play.vote(ann=True)
    play.finish_reading()
    assert play.scores == {"ann": 0, "bo": 0, "cy": 0}


def test_an_answer_falls_when_more_than_half_of_the_players_reject_it():
    assert only(e.ClaimLost, challenged("ann bo cy di").vote(cy=False, di=False))
    assert only(e.ClaimWon, challenged("ann bo cy di").vote(cy=False, di=True))


def test_ruling_the_voters_are_fixed_when_the_vote_opens():
    play = challenged("ann bo cy di ed")
    play.host(e.Join("flo", "Flo"))
    with play.refused("not_seated"):
        play.vote(flo=False)
    play.act("ed", e.Leave())
    play.act("bo", e.Leave())
    assert not only(e.VoteClosed, play.vote(cy=False))
    assert only(e.ClaimLost, play.vote(di=False))


def test_ruling_the_claimant_counts_as_accepting():
    play = challenged()
    with play.refused("already_voted"):
        play.vote(ann=False)
    with play.refused("not_allowed"):
        play.act("ann", e.Challenge("dog moon"))


def test_ruling_anyone_silent_at_a_votes_deadline_counts_as_accepting():
    play = challenged()
    assert not play.wait(19.9)
    assert only(e.ClaimWon, play.wait(0.2))
    assert len(play.table.rulings) == 0


def test_ruling_a_vote_closes_once_the_result_is_certain():
    assert only(e.ClaimLost, challenged("ann bo cy di ed").vote(cy=False, di=False))
    assert only(e.ClaimWon, challenged("ann bo cy di ed").vote(cy=True, di=True))


def test_the_judges_suggestion_and_evidence_are_shown_to_every_voter(judge):
    play = challenged()
    for player in ("ann", "bo", "cy", None):
        [vote] = play.view(player).votes
        assert vote.suggestion == "uncommon"
        assert set(vote.evidence) > set(judge.usage("dog moon").evidence)


def test_house_rule_on_an_exact_tie_an_uncommon_answer_falls():
    assert only(e.ClaimLost, challenged("ann bo cy di", judge_breaks_ties=True).vote(cy=False))
    assert only(
        e.ClaimWon, challenged("ann bo cy di", TREE_HOUSE, judge_breaks_ties=True).vote(cy=False, di=True)
    )


def test_house_rule_for_ties_is_on_by_default_with_two_players():
    assert challenged("ann bo").scores["ann"] == 0
    assert challenged("ann bo").view().claims == ()
    assert challenged("ann bo", TREE_HOUSE).scores["ann"] == 1
    assert challenged("ann bo", judge_breaks_ties=False).scores["ann"] == 1


def test_ruling_a_phrase_rejected_on_usage_stays_rejected():
    play = challenged()
    play.vote(cy=False)
    play.time_out()
    play.round(bo="dog moon")
    assert play.scores["bo"] == 0
    with play.reach("racing").refused("settled"):
        play.act("cy", DOG_MOON)
    assert list(play.table.rulings) == [Ruling("reject", ("dog moon",))]


def test_ruling_a_phrase_rejected_on_its_pictures_can_come_back():
    play = challenged(claim=e.Claim("tree house", on("dog", "moon")), grounds="pictures")
    play.vote(cy=False)
    with play.refused("settled"):
        play.act("bo", e.Claim("treehouse", on("moon", "dog")))
    play.win("bo", "tree house", on("tree", "house"))
    play.time_out()

    play.write(ann="income tax")
    play.act("bo", e.Challenge("income tax", "pictures"))
    play.vote(cy=False)
    play.finish_reading()
    assert play.scores["ann"] == 0
    play.round(ann="income tax")
    assert (play.scores["ann"], len(play.table.rulings)) == (1, 0)


def test_ruling_an_answer_is_voted_on_once_a_round():
    play = slow()
    play.write(ann="dog moon")
    play.act("bo", e.Challenge("dog moon"))
    play.vote(cy=True)
    with play.refused("settled"):
        play.act("cy", e.Challenge("Dog Moons", "pictures"))
    assert list(play.table.rulings) == [Ruling("accept", ("dog moon",))]


def sheet(points, start=0):
    return ", ".join(str(number) for number in range(start, start + points))


def test_the_first_to_20_wins():
    play = slow()
    play.round(ann=sheet(19))
    assert play.table.result is None
    play.round(ann="rainbow")
    assert play.table.result == e.GameEnded(("ann",), {"ann": 20, "bo": 0, "cy": 0}, e.Ending.POINTS)


def test_ruling_the_win_is_checked_after_each_round_and_the_highest_total_wins():
    play = race(target=1)
    play.win("ann", "tree house", on("tree", "house"))
    play.win("bo", "hot dog", on("match", "dog"))
    play.win("bo", "rainbow", on("rain", "bow"))
    play.time_out()
    assert play.table.result.winners == ("bo",)


def tie_break():
    play = slow(target=1)
    play.round(ann="rainbow", bo="football")
    return play


def test_ruling_tied_players_play_extra_fast_play_rounds_until_one_leads():
    play = tie_break()
    for _ in range(8):
        assert play.view().tied == ("ann", "bo")
        assert only(e.DiceRolled, play.time_out())[0].pace == "fast"
        play.time_out()
    play.reach("racing").win("bo", "hot dog", on("match", "dog"))
    play.act("ann", e.Pass())
    play.act("bo", e.Pass())
    assert play.table.result.winners == ("bo",)


def test_ruling_in_a_tie_break_only_the_tied_claim_and_everyone_votes():
    play = tie_break().reach("racing")
    with play.refused("not_allowed"):
        play.act("cy", TREE_HOUSE)
    play.act("ann", DOG_MOON)
    play.act("cy", e.Challenge("dog moon"))
    assert play.view().votes[0].voters == ("ann", "bo", "cy")


def test_a_tie_break_ends_when_only_one_of_the_tied_is_left():
    play = tie_break().reach("racing")
    play.act("ann", e.Leave())
    assert play.table.result.winners == ("bo",)


def test_a_player_may_pass_while_a_claim_holds_the_last_dice():
    play = race()
    for pair, phrase in enumerate(PHRASES):
        play.act("ann", e.Claim(phrase, (2 * pair, 2 * pair + 1)))
    assert play.view("ann").legal == ("Pass", "Leave")
