import pytest

from benchmarks import engine as benchmark
from tests.engine.playing import CARDS, DICE, eye, on, only, race
from visualeyes_judge import InputError
from visualeyes_judge import engine as e

SEATS = ["a", "b", "c", "d"]


def played(game, seed, *, skill=0.5, **options):
    table = e.Table(game, SEATS, now=0, seed=seed, **options)
    e.Bots(table, SEATS, skill=skill, seed=seed).play_out()
    return table


def test_the_benchmark_plays_two_to_eight_bots_to_a_legal_end():
    for game, report in benchmark.run(quick=True, seed=0).items():
        assert [record["players"] for record in report["records"]] == [2, 3, 4, 5, 6, 7, 8]
        assert set(report["endings"]) <= ({"points"} if game == "visualeyes" else {"pyramid", "pool"})
        assert sum(report["by_players"]["5"]["wins_by_seat"]) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize("game", ["visualeyes", "eye-to-eye"])
def test_the_same_seeds_give_the_same_game(game):
    first, again, other = (played(game, seed, settings=e.Settings(max_rounds=2)) for seed in (5, 5, 6))
    assert first.to_json() == again.to_json()
    assert first.events() != other.events()


@pytest.mark.parametrize(("game", "sign"), [("visualeyes", 1), ("eye-to-eye", -1)])
def test_more_skill_scores_better(game, sign):
    skill = {"a": 0, "b": 1, "c": 0, "d": 1}
    totals = [played(game, seed, skill=skill).result.totals for seed in range(2)]
    assert sign * sum(total["b"] + total["d"] - total["a"] - total["c"] for total in totals) > 0


def test_bots_make_slips_that_the_judge_has_to_match():
    reveals = only(e.AnswersRevealed, played("eye-to-eye", 1, skill=0.2).events())
    spellings = {
        (n, answer.group, answer.text) for n, reveal in enumerate(reveals) for answer in reveal.answers
    }
    assert len(spellings) > len({(n, group) for n, group, _ in spellings})


def test_bots_try_doubtful_phrases_and_vote_some_down():
    events = played("visualeyes", 1, skill=0.2).events()
    assert False in {closed.yes for closed in only(e.VoteClosed, events)}


def test_a_bot_writes_the_same_whatever_others_have_written():
    sheets = []
    for text in ("apple", "lemon"):
        table = e.Table("eye-to-eye", ["you", "bot"], now=0, seed=1, cards=CARDS)
        bots = e.Bots(table, ["bot"], seed=1)
        while table.view().phase != "writing":
            bots.tick(bots.due)
        table.act("you", e.Write(text), now=table.now)
        while table.view().phase == "writing":
            bots.tick(bots.due)
        sheets.append([answer.text for answer in table.view().answers if answer.player == "bot"])
    assert sheets[0] == sheets[1]
    assert sheets[0][0]


def test_a_game_that_bots_could_never_finish_is_stopped():
    table = e.Table("visualeyes", ["a", "b"], now=0, seed=1, dice=DICE)
    assert e.Bots(table, []).play_out().reason == "stopped"


@pytest.mark.parametrize(
    "options", [{"players": "a"}, {"players": ["zed"]}, {"skill": 2}, {"skill": float("nan")}]
)
def test_bots_that_cannot_be_seated_are_refused(options):
    with pytest.raises(InputError):
        e.Bots(e.Table("eye-to-eye", SEATS, now=0), **{"players": ["a"], **options})


def test_bots_name_their_dice_and_hardly_ever_vote_a_fair_answer_down():
    table = played("visualeyes", 2)
    events = table.events()
    assert all(answer.dice for reveal in only(e.AnswersRevealed, events) for answer in reveal.answers)
    claims = {claim.number: claim for claim in only(e.Claimed, events)}
    assert all(claims[lost.number].doubted for lost in only(e.ClaimLost, events))


@pytest.mark.parametrize(("dice", "kept"), [(on("tree", "house"), True), (on("fish", "shoe"), False)])
def test_bots_vote_by_the_picture_grade(dice, kept):
    results = []
    for seed in range(10):
        play = race("ann bo cy di ed")
        bots = e.Bots(play.table, ["cy", "di", "ed"], seed=seed)
        play.act("ann", e.Claim("tree house", dice))
        play.act("bo", e.Challenge("tree house", "pictures"))
        while any(vote.number == 1 for vote in play.view().votes):
            bots.tick(bots.due)
        results.append(only(e.VoteClosed, play.table.events())[0].yes)
    assert results.count(kept) >= 9


def test_a_bot_gives_people_time_to_read_how_the_last_round_went():
    play = eye()
    play.round()
    assert 6 <= e.Bots(play.table, ["bo"]).due - play.table.now <= 9
    assert e.Bots(play.table, ["ann", "bo", "cy"]).due - play.table.now <= 3


def test_bots_vote_down_another_bots_made_up_phrase():
    for seed in range(10):
        play = race("ann bo cy di")
        bots = e.Bots(play.table, ["bo", "cy", "di"], seed=seed)
        play.act("bo", e.Claim("car horse", on("car", "horse")))
        play.act("ann", e.Challenge("car horse"))
        while any(vote.number == 1 for vote in play.view().votes):
            bots.tick(bots.due)
        assert [closed.yes for closed in only(e.VoteClosed, play.table.events()) if closed.number == 1] == [
            False
        ]
