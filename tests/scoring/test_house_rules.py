"""Another number of answers, ranking by agreement, and the questions that decide a crowd's game."""

import pytest

from visualeyes_judge import InputError, Lobby, Rulings, Standings, score_lobby, score_round

GAME = "eye-to-eye"
# Ann has the fewest blocks, and Cy, Di, Ed and Flo the most agreement.
PETS = {
    "Ann": ["emu", "yak"],
    "Bo": ["emu", "owl"],
    "Gus": ["yak", "ant"],
    **{name: ["dog"] for name in ("Cy", "Di", "Ed", "Flo")},
}


def as_lobby(answers, **options):
    live = Lobby(game=GAME, **options)
    for name, written in answers.items():
        live.replace(name, written)
    return live


def crowd(counts, **options):
    texts = [text for text, count in counts.items() for _ in range(count)]
    return score_lobby(range(len(texts)), texts, game=GAME, answers_each=1, **options)


def test_one_answer_each_leaves_no_blanks_and_drops_a_second():
    result = score_round(
        {"Ann": ["cat", "dog"], "Bo": ["cats"], "Cy": ["dog"], "Di": []}, game=GAME, answers_each=1
    )
    assert result.scores == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 1}
    outcomes = {name: [answer.outcome for answer in own] for name, own in result.answers.items()}
    assert outcomes == {"Ann": ["shared", "extra"], "Bo": ["shared"], "Cy": ["unique"], "Di": ["blank"]}
    assert result.warnings == ["Ann wrote more than one answer; only the first counts."]


def test_five_answers_each():
    result = score_round({"Ann": list("bcdef"), "Bo": ["f"]}, game=GAME, answers_each=5)
    assert (result.scores, result.warnings, len(result.answers["Bo"])) == ({"Ann": 4, "Bo": 4}, [], 5)


def test_visualeyes_can_cap_the_answers_and_fills_no_list():
    result = score_round(
        {"Ann": ["hot dog", "tree house", "sun hat"], "Bo": []}, game="visualeyes", answers_each=2
    )
    assert (result.scores, result.answers["Bo"]) == ({"Ann": 2, "Bo": 0}, [])


def test_a_live_board_and_its_summary_count_as_many_answers():
    live = as_lobby({"ann": ["cat", "dog"], "bo": ["cat"]}, answers_each=1)
    assert [(row.label, row.players) for row in live.popular()] == [("cat", 2)]
    assert live.result().summary("lurker") == "lurker wrote nothing, and takes 1 block."


@pytest.mark.parametrize(
    ("rank_by", "leaders"), [("blocks", ["Ann"]), ("agreement", ["Cy", "Di", "Ed", "Flo"])]
)
def test_every_scorer_ranks_alike(rank_by, leaders):
    table = score_round(PETS, game=GAME, answers_each=2, rank_by=rank_by)
    lobby = as_lobby(PETS, answers_each=2, rank_by=rank_by).result()
    assert table.leaders == [lobby.players[seat] for seat in lobby.leaders] == leaders
    assert list(table.agreement.values()) == lobby.agreement.tolist() == [2, 1, 1, 3, 3, 3, 3]
    for result in (table, lobby):
        assert [winner.player for winner in Standings([result]).winners] == leaders


def test_standings_can_rank_by_agreement_whatever_the_rounds_did():
    standings = Standings([score_round(PETS, game=GAME)], rank_by="agreement")
    assert (standings.of("Cy").rank, standings.of("Ann").rank) == (1, 5)


def test_blocks_break_a_tie_in_agreement():
    answers = {
        "Ann": ["emu", "yak"],
        "Bo": ["emu"],
        "Cy": ["yak"],
        "Di": ["dog"],
        "Ed": ["dog"],
        "Flo": ["dog"],
    }
    assert score_round(answers, game=GAME, rank_by="agreement").leaders == ["Ann"]


def test_a_missed_round_costs_its_own_number_of_answers():
    standings = Standings(answers_each=1)
    standings.add(score_round({"Ann": ["cat"], "Bo": ["cat"]}, game=GAME, answers_each=1))
    standings.add(score_round({"Ann": ["owl"], "Cy": ["owl"]}, game=GAME, answers_each=1))
    assert [(row.name, row.score) for row in standings.top()] == [("Ann", 0), ("Bo", 1), ("Cy", 1)]
    with pytest.raises(InputError, match="answers_each=1"):
        standings.add(score_round({"Ann": ["cat"]}, game=GAME))
    assert standings.rounds == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answers_each": 0}, "1 or more"),
        ({"answers_each": True}, "whole number"),
        ({"answers_each": 10**9}, "100 or fewer"),
        ({"rank_by": "points"}, '"blocks" or "agreement"'),
        ({"rank_by": "agreement", "game": "visualeyes"}, "cannot be ranked by agreement"),
    ],
)
def test_a_bad_house_rule_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        score_round(PETS, **{"game": GAME} | options)


def test_a_crowd_is_asked_first_what_moves_the_most_agreement():
    counts = {"couch": 12, "sofa": 9, "rug": 1, "carpet": 1, "lamp": 5}
    first, second = crowd(counts).top_questions(2)
    assert (first.texts, first.changes, first.agreement, first.suggestion) == (
        ("couch", "sofa"),
        {},
        216,
        True,
    )
    assert (second.texts, second.agreement) == (("carpet", "rug"), 2)
    after = crowd(counts, rulings=Rulings([first.answer(True)]))
    assert after.agreement.sum() - crowd(counts).agreement.sum() == first.agreement


def test_a_table_is_asked_about_two_shared_answers_only_if_agreement_ranks_it():
    answers = {"Ann": ["couch"], "Bo": ["couch"], "Cy": ["sofa"], "Di": ["sofa"]}
    assert score_round(answers, game=GAME).questions == []
    [question] = score_round(answers, game=GAME, rank_by="agreement").questions
    assert question.agreement == 8


@pytest.mark.parametrize("follow", [False, True])
def test_an_answer_that_does_not_fit_matches_nobody(follow):
    answers = {"Ann": ["toy lion"], "Bo": ["Toy lions"], "Cy": ["lion"], "Di": ["lions"], "Ed": ["zebra"]}
    rulings = Rulings()
    rulings.reject("toy lion", category="Zoo animals")
    options = {"game": "eye-to-eye", "answers_each": 1, "rulings": rulings, "follow_suggestions": follow}
    result = score_round(answers, category="Zoo animals", **options)
    assert result.scores == {"Ann": 1, "Bo": 1, "Cy": 0, "Di": 0, "Ed": 1}
    assert result.agreement == {"Ann": 0, "Bo": 0, "Cy": 1, "Di": 1, "Ed": 0}
    [void] = result.answers["Bo"]
    assert (void.outcome, void.score, result.questions) == ("rejected", 1, [])
    assert "fit the category" in void.reason
    assert score_round(answers, category="Presents", **options).scores["Ann"] == 0


def test_a_big_crowd_is_not_asked_about_unlikely_matches_however_much_they_would_move():
    texts = ["cat"] * 5000 + ["dog"] * 3000 + ["fox"] * 900 + ["couch", "sofa"]
    result = score_lobby(range(len(texts)), texts, game="eye-to-eye", answers_each=1)
    assert [question.texts for question in result.top_questions()] == [("couch", "sofa")]
