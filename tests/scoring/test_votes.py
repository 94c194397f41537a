from itertools import product

import pytest

from visualeyes_judge import InputError, VoteResult, decide_vote

MARKS = {"y": True, "n": False, ".": None}


def ballots(marks):
    return {seat: MARKS[mark] for seat, mark in enumerate(marks)}


@pytest.mark.parametrize(
    ("marks", "result"),
    [("ynn", "falls"), ("yyn", "stands"), ("yynn", "stands"), ("ynnn", "falls"), ("yynnn", "falls")],
)
def test_an_answer_falls_when_more_than_half_reject_it(marks, result):
    assert decide_vote(ballots(marks)) == result


def test_the_claimant_counts_as_accepting():
    assert decide_vote(ballots("nny"), claimant=0) == "stands"
    assert decide_vote(ballots(".ny"), claimant=0) == "stands"


def test_silence_counts_as_accepting_at_the_deadline():
    assert decide_vote(ballots("yn...")) == "open"
    assert decide_vote(ballots("yn..."), time_up=True) == "stands"


@pytest.mark.parametrize("suggestion", [None, "uncommon"])
@pytest.mark.parametrize("house_rule", [None, True, False])
def test_a_vote_closes_exactly_when_no_missing_ballot_could_turn_it(suggestion, house_rule):
    def result(marks):
        return decide_vote(ballots(marks), suggestion, judge_breaks_ties=house_rule)

    for marks in (marks for voters in range(1, 6) for marks in product("yn.", repeat=voters)):
        endings = {result(end) for end in product(*("yn" if mark == "." else mark for mark in marks))}
        assert VoteResult.OPEN not in endings
        assert result(marks) is (endings.pop() if len(endings) == 1 else VoteResult.OPEN)


def test_house_rule_an_uncommon_answer_falls_on_an_exact_tie():
    assert decide_vote(ballots("yynn"), "uncommon") == "stands"
    assert decide_vote(ballots("yynn"), "uncommon", judge_breaks_ties=True) == "falls"
    assert decide_vote(ballots("yynn"), "doubtful", judge_breaks_ties=True) == "stands"
    assert decide_vote(ballots("yyynn"), "uncommon", judge_breaks_ties=True) == "stands"


def test_house_rule_for_ties_is_on_by_default_with_two_players(judge):
    assert decide_vote(ballots("yn"), judge.usage("dog moon")) == "falls"
    assert decide_vote(ballots("yn"), judge.usage("hot dog")) == "stands"
    assert decide_vote(ballots("yn"), judge.usage("dog moon"), judge_breaks_ties=False) == "stands"


@pytest.mark.parametrize(
    "call",
    [
        lambda: decide_vote({}),
        lambda: decide_vote([True, False]),
        lambda: decide_vote({"Ann": "no"}),
        lambda: decide_vote({"Ann": True}, claimant="Bo"),
        lambda: decide_vote({"Ann": True}, "rare"),
        lambda: bool(decide_vote({"Ann": False})),
    ],
)
def test_a_misuse_is_refused(call):
    with pytest.raises(InputError):
        call()
