"""Nobody can hold up a round, or make a game grow without end."""

import pytest

from tests.engine.playing import eye, on, only, race, slow
from visualeyes_judge import Ruling
from visualeyes_judge import engine as e

NONSENSE = [
    f"{first} {second}" for first in ("dog", "sun", "shoe", "bow") for second in ("moon", "car", "arrow")
]
SHEETS = {"ann": "couch, walrus, pencil", "bo": "sofa, violin, tulip", "cy": "cheese, rocket, glacier"}
UNRELATED = [(a, b) for a in ("walrus", "pencil") for b in ("violin", "tulip", "cheese")]


def test_ruling_after_five_failed_votes_a_player_calls_only_those_that_the_judge_suggests():
    play = eye()
    play.write(**SHEETS)
    for pair in UNRELATED[:5]:
        play.act("cy", e.AskSame(*pair))
        play.time_out()
    with play.refused("too_many"):
        play.act("cy", e.AskSame(*UNRELATED[5]))
    assert only(e.VoteOpened, play.act("cy", e.AskSame("sofas", "couch")))
    assert only(e.VoteOpened, play.act("bo", e.AskSame(*UNRELATED[5])))
    assert only(e.Voted, play.act("cy", e.AskSame(*UNRELATED[5]))), "joining another's vote is a ballot"
    play.host(e.EndPhase(play.view().phase_number))
    play.write(**SHEETS)
    assert only(e.VoteOpened, play.act("cy", e.AskSame(*UNRELATED[0]))), "each round starts afresh"


def test_open_votes_count_towards_the_five_until_they_succeed():
    play = eye()
    play.write(**SHEETS)
    for pair in UNRELATED[:5]:
        play.act("cy", e.AskSame(*pair))
    with play.refused("too_many"):
        play.act("cy", e.AskSame("rocket", "glacier"))
    play.vote(ann=True)
    assert only(e.VoteOpened, play.act("cy", e.AskSame("rocket", "glacier")))


def test_a_player_at_the_limit_is_offered_only_the_challenges_that_the_judge_suggests():
    play = slow()
    play.write(ann="tree house, hot dog, horseshoe, football, rainbow, starfish, dog moon")
    for answer in play.view().answers[:5]:
        play.act("bo", e.Challenge(answer.text))
        play.vote(cy=True)
    assert {choice.text for choice in only(e.Challenge, play.view("bo").choices)} == {"dog moon"}
    with play.refused("too_many"):
        play.act("bo", e.Challenge("starfish"))


def test_the_limit_holds_in_fast_play():
    play = race()
    good = ["tree house", "horse shoe", "foot ball", "rain bow", "star fish"]
    for text in good:
        play.act("ann", e.Claim(text, on(*text.split())))
        play.act("bo", e.Challenge(text))
        play.vote(cy=True)
    play.act("ann", e.Claim("hot dog", on("match", "dog")))
    play.act("ann", e.Claim("car moon", on("car", "moon")))
    assert {choice.text for choice in only(e.Challenge, play.view("bo").choices)} == {"car moon"}
    with play.refused("too_many"):
        play.act("bo", e.Challenge("hot dog"))


def test_at_most_twenty_votes_are_open():
    players = [f"p{number}" for number in range(6)]
    play = eye(" ".join(players))
    play.write(**dict(zip(players, SHEETS.values(), strict=False)))
    texts = [answer.text for answer in play.view().answers if answer.text]
    pairs = [(a, b) for a in texts for b in texts if a < b]
    for number, pair in enumerate(pairs[:20]):
        play.act(players[number // 5], e.AskSame(*pair))
    with play.refused("too_many"):
        play.act("p5", e.AskSame(*pairs[20]))


def test_after_ten_lost_claims_a_player_claims_only_what_the_judge_does_not_doubt():
    play = race()
    for text in NONSENSE[:10]:
        play.act("ann", e.Claim(text, on(*text.split())))
        play.act("bo", e.Challenge(text))
        play.vote(cy=False)
    with play.refused("too_many"):
        play.act("ann", e.Claim("horse moon", on("horse", "moon")))
    assert only(e.ClaimWon, play.win("ann", "rainbow", on("rain", "bow")))


def test_one_player_cannot_fill_the_log():
    play = eye().reach("writing")
    with pytest.raises(e.ActionError, match="too much"):
        for number in range(20):
            play.act("ann", e.Write("cat" + " " * 10_000, replaces="cat" if number else None))
    play.act("bo", e.Write("cat"))
    play.reach("drawing").reach("writing").act("ann", e.Write("cat"))
    assert play.scores == {"ann": 2, "bo": 2, "cy": 3}


def test_a_game_ends_when_its_log_is_full(monkeypatch):
    monkeypatch.setattr("visualeyes_judge.engine.log._log.MAX_LOG_SIZE", 20_000)
    play = race().reach("over")
    assert play.table.result.reason == "log_full"
    assert e.Table.from_json(play.table.to_json()).events() == play.table.events()


def test_a_doubt_names_what_was_written_and_not_the_spelling_in_a_ruling():
    play = eye()
    play.host(e.Overrule(Ruling("accept", ("couch",))))
    play.write(ann="couchh", bo="sofa")
    play.host(e.Overrule(Ruling("split", ("couchh", "couch"))))
    assert [set(doubt.texts) for doubt in play.view().doubts] == [{"couchh", "sofa"}]
    [ask] = only(e.AskSame, play.view("cy").choices)
    assert only(e.VoteOpened, play.act("cy", ask))


def test_a_vote_cannot_reopen_what_the_host_ruled_in_other_spellings():
    play = eye()
    play.write(ann="couch", bo="sofa")
    play.host(e.Overrule(Ruling("split", ("The Couches", "sofas"), play.view().category.upper())))
    assert only(e.AskSame, play.view("cy").choices) == []
    with play.refused("settled"):
        play.act("cy", e.AskSame("couch", "sofa"))
