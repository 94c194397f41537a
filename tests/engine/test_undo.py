"""The host undoes one decision, takes an answer out of a group, or takes back a claim."""

import pytest

from tests.engine.playing import eye, on, only, race, slow
from visualeyes_judge import Ruling
from visualeyes_judge import engine as e


def matched(play):
    """The sets of answers that match."""
    answers = [answer for answer in play.view().answers if answer.outcome == "shared"]
    return {frozenset(a.text for a in answers if a.group == answer.group) for answer in answers}


def join(play, a, b):
    play.act("cy", e.AskSame(a, b))
    play.vote(ann=True)


def undo(play, index=-1):
    return play.host(e.Undo(play.view().decisions[index].number))


def told(play, events):
    return " ".join(filter(None, map(play.table.describe, events)))


@pytest.fixture
def pizza():
    play = eye()
    play.write(ann="brushing my teeth, couch", bo="brush teeth, sofa", cy="pizza")
    join(play, "pizza", "brush teeth")
    assert matched(play) == {frozenset({"brushing my teeth", "brush teeth", "pizza"})}
    return play


TEETH = frozenset({"brushing my teeth", "brush teeth"})


def test_undo_withdraws_one_decision_and_the_others_stand(pizza):
    join(pizza, "couch", "sofa")
    assert [made.sentence for made in pizza.view().decisions] == [
        "The table: 'pizza' and 'brush teeth' are the same answer",
        "The table: 'couch' and 'sofa' are the same answer",
    ]
    number = pizza.view().decisions[0].number
    assert told(pizza, undo(pizza, 0)) == (
        "The host undoes the decision that 'pizza' and 'brush teeth' are the same answer."
    )
    assert matched(pizza) == {TEETH, frozenset({"couch", "sofa"})}
    assert [ruling.answers for ruling in pizza.table.rulings] == [("couch", "sofa")]
    assert e.Table.from_json(pizza.table.to_json()).view("ann") == pizza.view("ann")
    pizza.wait(6)
    with pizza.refused("not_found"):
        pizza.host(e.Undo(number))
    assert only(e.VoteOpened, pizza.act("cy", e.AskSame("pizza", "brush teeth")))


@pytest.mark.parametrize("other", sorted(TEETH))
def test_the_host_parts_the_pizza_and_not_those_who_matched(pizza, other):
    pizza.host(e.Overrule(Ruling("split", (other, "pizza"), pizza.view().category)))
    assert matched(pizza) == {TEETH}
    undo(pizza)
    assert matched(pizza) == {TEETH | {"pizza"}}


def test_so_does_a_vote(pizza):
    pizza.act("ann", e.AskSame("brushing my teeth", "pizza"))
    pizza.vote(bo=False)
    assert matched(pizza) == {TEETH}


def test_an_answer_is_taken_out_and_the_rest_stay_together(pizza):
    with pizza.refused("not_allowed"):
        pizza.host(e.TakeOut("couch"))
    pizza.host(e.TakeOut("pizza"))
    assert matched(pizza) == {TEETH}
    undo(pizza)
    pizza.host(e.TakeOut("brush teeth"))  # The other two matched only through it.
    assert matched(pizza) == {frozenset({"brushing my teeth", "pizza"})}


def test_decisions_end_with_their_round(pizza):
    number = pizza.view().decisions[0].number
    pizza.finish_reading()
    assert pizza.view().decisions == ()
    with pizza.refused("not_found"):
        pizza.host(e.Undo(number))


def voted_down(play, text="tree house"):
    play.act("ann", e.Claim(text, on("tree", "house")))
    play.act("bo", e.Challenge(text))
    play.vote(cy=False)


def test_a_claim_whose_vote_is_undone_is_open_again_under_a_new_number():
    play = race()
    voted_down(play)
    undo(play)
    assert [(claim.number, claim.player, claim.text) for claim in play.view().claims] == [
        (2, "ann", "tree house")
    ]
    assert not play.table.rulings
    play.accept()
    assert play.scores["ann"] == 1


def test_a_claim_that_the_judge_is_against_is_open_again_even_if_its_player_is_away():
    play = race("ann bo cy di", follow_suggestions=True)
    play.act("ann", e.Claim("walrus lamp", on("tree", "house")))
    play.vote(bo=False, cy=False)
    play.host(e.MarkAway("ann"))
    undo(play)
    assert [claim.text for claim in e.Table.from_json(play.table.to_json()).view().claims] == ["walrus lamp"]


def test_undoing_an_overrule_brings_back_the_vote_and_undoing_the_vote_leaves_the_overrule():
    play = race()
    voted_down(play)
    allow = Ruling("accept", ("tree house",))
    play.host(e.Overrule(allow))
    undo(play)
    assert (play.scores["ann"], [ruling.kind for ruling in play.table.rulings]) == (0, ["reject"])
    play.host(e.Overrule(allow))
    undo(play, 0)
    assert (play.scores["ann"], list(play.table.rulings), play.view().claims) == (1, [allow], ())


def test_no_point_is_announced_for_a_claim_whose_die_is_taken():
    play = race()
    voted_down(play)
    play.win("bo", "dog house", on("dog", "house"))
    assert play.view().decisions[0].dice_taken
    assert told(play, undo(play)).endswith("Its dice are taken, so it wins no point.")
    assert told(play, play.host(e.Overrule(Ruling("accept", ("tree house",))))) == (
        "The host allows 'tree house' from now on. Its dice are taken, so it wins no point."
    )
    assert play.scores == {"ann": 0, "bo": 1, "cy": 0}


def test_taking_back_a_claim_bans_nothing_and_can_be_undone():
    play = race()
    play.win("ann", "tree house", on("tree", "house"))
    assert (
        told(play, play.host(e.TakeBack(1)))
        == "The host takes 'tree house' back from Ann, and the dice are free."
    )
    assert play.scores["ann"] == 0
    undo(play)
    assert play.scores["ann"] == 1
    play.host(e.TakeBack(1))
    play.win("bo", "tree house", on("tree", "house"))
    assert play.scores == {"ann": 0, "bo": 1, "cy": 0}
    assert not play.table.rematch(now=0).rulings


def test_a_hosts_ruling_is_called_the_hosts(pizza):
    reasons = {answer.text: answer.reason for answer in pizza.view().answers}
    assert "the table's ruling" in reasons["pizza"]
    pizza.act("cy", e.AskSame("couch", "sofa"))
    said = told(pizza, pizza.host(e.DecideVote(pizza.view().votes[0].number, True)))
    assert said.startswith("The host ends the vote")
    reasons = {answer.text: answer.reason for answer in pizza.view().answers}
    assert reasons["couch"] == "same as Bo's 'sofa' (the host's ruling)"
    assert "the table's ruling" in reasons["pizza"]

    play = slow()
    play.write(ann="hot dog")
    play.host(e.Overrule(Ruling("reject", ("hot dog",))))
    assert play.view().answers[0].reason == "the host rejected it"


def test_a_group_that_both_have_ruled_on_is_credited_to_neither(pizza):
    pizza.host(e.Overrule(Ruling("merge", ("pizza", "couch"))))
    reasons = {answer.text: answer.reason for answer in pizza.view().answers}
    assert "'pizza' (a ruling)" in reasons["brush teeth"]


def test_crediting_the_host_leaves_what_a_player_typed_alone():
    play = eye()
    play.write(ann="couch", bo="the table's ruling)", cy="pizza")
    play.host(e.Overrule(Ruling("merge", ("couch", "the table's ruling)"))))
    reason = play.view().answers[0].reason
    assert "the table's ruling)" in reason
    assert reason.endswith("(the host's ruling)")
