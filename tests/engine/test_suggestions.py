"""What voters are told, and the house rule that follows the judge's suggestions."""

import pytest

from tests.engine.playing import eye, on, only, race, slow
from visualeyes_judge import Ruling
from visualeyes_judge import engine as e


def test_a_vote_on_sameness_shows_the_suggestion_that_the_doubt_had():
    play = eye()
    play.write(ann="couch", bo="sofa")
    [doubt] = play.view().doubts
    [opened] = only(e.VoteOpened, play.act("cy", doubt.action))
    vote = opened.vote
    assert (vote.suggestion, vote.suggests_yes, vote.likelihood) == ("ask", True, doubt.likelihood)
    assert vote.likelihood > 0.5
    assert vote.evidence == (doubt.reason, *doubt.evidence)
    assert vote.advice.startswith("The judge suggests yes: ")
    assert "Chance that a fair table says yes: " in vote.advice
    assert vote.advice in play.table.describe(opened)


def test_a_vote_on_unrelated_answers_is_advised_against():
    play = eye()
    play.write(ann="walrus", bo="pencil")
    play.act("cy", e.AskSame("walrus", "pencil"))
    [vote] = play.view().votes
    assert (vote.suggestion, vote.suggests_yes, vote.likelihood) == ("different", False, None)


@pytest.mark.parametrize(
    ("dice", "fit", "yes"),
    [(on("tree", "house"), "obvious", True), (on("fish", "shoe"), "far-fetched", False)],
)
def test_a_vote_on_pictures_shows_the_picture_grade(dice, fit, yes):
    play = race()
    play.act("ann", e.Claim("tree house", dice))
    assert play.view().claims[0].doubted == (() if yes else ("pictures",))
    [opened] = only(e.VoteOpened, play.act("bo", e.Challenge("tree house", "pictures")))
    assert (opened.vote.fit, opened.vote.suggests_yes, opened.vote.suggestion) == (fit, yes, "common")
    assert (opened.vote.likelihood >= 0.5) == yes
    told = play.table.describe(opened)
    assert fit in told
    assert "common" not in told


def test_eye_to_eye_matches_by_wording_and_visualeyes_does_not():
    play = eye().reach("writing")
    play.act("ann", e.Write("brush teeth"))
    with play.refused("repeat"):
        play.act("ann", e.Write("brushing my teeth"))
    play.round(bo="brushing my teeth")
    assert play.scores == {"ann": 2, "bo": 2, "cy": 3}

    play = slow()
    play.round(ann="brush teeth, brushing my teeth")
    assert play.scores["ann"] == 2


def test_answers_are_told_with_the_dice_behind_them():
    play = slow()
    play.act("ann", e.Write("hot dog", on("match", "dog")))
    [revealed] = only(e.AnswersRevealed, play.write(bo="tree house"))
    assert [answer.best_dice for answer in revealed.answers] == [None, on("tree", "house")]
    assert "Ann: hot dog [match + dog]\nBo: tree house [tree + house]" in play.table.describe(revealed)


def test_a_suggested_match_counts_unless_the_table_votes_it_apart():
    for votes, blocks in ((False, 2), (True, 3)):
        play = eye(follow_suggestions=True)
        play.write(ann="couch", bo="sofa")
        assert [answer.suggested for answer in play.view().answers if answer.text] == [True, True]
        if votes:
            play.act("cy", e.AskSame("couch", "sofa"))
            assert (play.view().votes[0].default, play.view().votes[0].suggests_yes) == (True, True)
            play.vote(ann=False)
        play.finish_reading()
        assert play.scores == {"ann": blocks, "bo": blocks, "cy": 3}


@pytest.mark.parametrize("restored", [False, True])
def test_a_phrase_that_the_judge_struck_out_can_be_restored_on_appeal(restored):
    play = slow(follow_suggestions=True)
    play.write(ann="dog moon, rainbow")
    assert [(answer.outcome, answer.suggested) for answer in play.view().answers] == [
        ("rejected", True),
        ("unique", False),
    ]
    with play.refused("not_allowed"):
        play.act("ann", e.Appeal("rainbow"))
    [appeal] = only(e.Appeal, play.view("ann").choices)
    play.act("ann", appeal)
    play.vote(bo=True) if restored else play.time_out()
    with play.refused("settled"):
        play.act("cy", appeal)
    play.finish_reading()
    assert play.scores["ann"] == 1 + restored
    assert list(play.table.rulings) == [Ruling("accept", ("dog moon",))] * restored


def test_an_appeal_against_the_pictures_holds_for_its_round():
    play = slow(follow_suggestions=True)
    play.write(ann="credit card")
    play.act("ann", e.Appeal("credit card"))
    assert play.view().votes[0].kind == "pictures"
    play.vote(bo=True)
    play.finish_reading()
    assert (play.scores["ann"], len(play.table.rulings)) == (1, 0)


@pytest.mark.parametrize("players", ["ann bo", "ann bo cy"])
def test_a_claim_that_the_judge_would_strike_out_needs_a_majority(players):
    play = race(players, follow_suggestions=True)
    assert only(e.ClaimWon, play.win("ann", "rainbow", on("rain", "bow")))
    play.act("ann", e.Claim("dog moon", on("dog", "moon")))
    assert only(e.ClaimLost, play.time_out())
    play.act("ann", e.Claim("car moon", on("car", "moon")))
    assert only(e.ClaimWon, play.vote(bo=True))


@pytest.mark.parametrize("phrase", ["dog moon", "car horse", "a dog in a soup house", "big dog", "dog howse"])
def test_a_vote_has_the_judges_verdict_and_never_suggests_yes_below_an_even_chance(judge, phrase):
    play = slow()
    play.write(ann=phrase)
    verdict = judge.check_phrase(phrase, play.view().pictures)
    play.act("bo", e.Challenge(phrase, verdict.grounds))
    [vote] = play.view().votes
    assert vote.suggests_yes == verdict.stands == (vote.likelihood >= 0.5)


def test_voters_are_told_when_the_judge_cannot_tell():
    play = race()
    play.act("ann", e.Claim("Tormund Giantsbane", on("dog", "moon")))
    play.act("bo", e.Challenge("Tormund Giantsbane"))
    assert play.view().votes[0].advice.startswith("The judge cannot tell, but leans to no: ")


@pytest.mark.parametrize(("grounds", "points"), [("pictures", 0), ("usage", 1)])
def test_with_two_players_the_tie_is_broken_on_the_question_put(grounds, points):
    play = race("ann bo")
    play.act("ann", e.Claim("ice cream", on("horse", "shoe")))
    play.act("bo", e.Challenge("ice cream", grounds))
    assert (play.view().votes, play.scores["ann"]) == ((), points)


@pytest.mark.parametrize(("dice", "points"), [(on("tree", "house"), 1), (on("fish", "shoe"), 0)])
def test_dice_that_are_named_in_slow_play_are_checked(dice, points):
    play = slow(follow_suggestions=True)
    play.act("ann", e.Write("tree house", dice))
    play.round()
    assert play.scores["ann"] == points


def test_a_misspelling_cancels_and_repeats_its_phrase_in_play():
    play = slow()
    play.round(ann="hors shoo", bo="horseshoe")
    assert set(play.scores.values()) == {0}
    play = race()
    play.act("ann", e.Claim("horseshoe", on("horse", "shoe")))
    with play.refused("repeat"):
        play.act("bo", e.Claim("hors shoo", on("dog", "foot")))


def ice_cream_challenged_twice(pace):
    play = pace()
    if pace is race:
        play.act("ann", e.Claim("ice cream", on("horse", "shoe")))
    else:
        play.write(ann="ice cream")
    play.act("bo", e.Challenge("ice cream", "usage"))
    play.act("cy", e.Challenge("ice cream", "pictures"))
    return play


@pytest.mark.parametrize("pace", [race, slow])
def test_two_challenges_on_different_grounds_get_a_vote_each(pace):
    play = ice_cream_challenged_twice(pace)
    [first] = play.view().votes
    assert (first.kind, first.queued, "cy" in first.ballots) == ("usage", ("cy",), False)
    play.vote(cy=True)
    [second] = play.view().votes
    assert (second.kind, second.caller, second.was_queued) == ("pictures", "cy", True)
    with play.refused("settled"):
        play.act("bo", e.Challenge("Ice Cream", "usage"))
    play.vote(bo=False)
    play.finish_reading()
    assert play.scores["ann"] == 0
    assert Ruling("reject", ("ice cream",)) not in list(play.table.rulings)
    assert e.Table.from_json(play.table.to_json()).view() == play.view()


@pytest.mark.parametrize("pace", [race, slow])
def test_a_waiting_challenge_is_dropped_when_the_phrase_falls(pace):
    play = ice_cream_challenged_twice(pace)
    play.vote(cy=False)
    assert not play.view().votes
    assert Ruling("reject", ("ice cream",)) in list(play.table.rulings)
