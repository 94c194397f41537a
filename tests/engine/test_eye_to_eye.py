"""The rules and rulings of Eye to Eye."""

from tests.engine.playing import CARDS, eye, only
from visualeyes_judge import Ruling, Rulings
from visualeyes_judge import engine as e

SAFE = "cat, dog, hen"


def card(play):
    return only(e.CardDrawn, play.table.events())[-1].number


def blocks(events):
    return [
        (read.answer.player, read.answer.text) for read in only(e.AnswerRead, events) if read.answer.score
    ]


def test_ruling_two_players_or_more_than_six_are_accepted():
    assert [len(eye(players).view().seats) for players in ("a b", "a b c d e f g")] == [2, 7]


def test_the_starting_player_picks_one_side_of_the_card():
    play = eye()
    play.act("ann", e.Draw())
    sides = play.view("ann").sides
    assert sides in [(front.category, back.category) for front, back in CARDS]
    with play.refused("not_allowed"):
        play.act("bo", e.Pick(card(play), 0))
    play.act("ann", e.Pick(card(play), 1))
    assert play.view("bo").category == sides[1]


def test_ruling_an_empty_deck_is_reshuffled():
    play = eye("ann bo")
    for _ in range(12):
        play.round(ann=SAFE, bo=SAFE)
    drawn = [event.category.split()[1] for event in only(e.CategoryPicked, play.table.events())]
    assert [sorted(drawn[start : start + 4]) for start in (0, 4, 8)] == [["0", "1", "2", "3"]] * 3
    assert drawn[3] != drawn[4]
    assert drawn[7] != drawn[8]


def test_a_veto_draws_a_new_card():
    play = eye().reach("vetoing")
    vetoed = play.view().category
    play.act("bo", e.Veto(card(play)))
    assert (play.phase, play.view().category) == ("picking", None)
    assert vetoed not in play.view("ann").sides


def test_a_player_has_one_veto_chip_for_the_whole_game():
    play = eye().reach("vetoing")
    play.act("bo", e.Veto(card(play)))
    play.round()
    with play.reach("vetoing").refused("no_veto"):
        play.act("bo", e.Veto(card(play)))
    assert play.view().waiting_for == ("ann", "cy")


def test_a_veto_is_playable_only_before_the_timer_starts():
    play = eye().reach("vetoing")
    with play.refused("late"):
        play.act("bo", e.Veto(card(play)), after=5.1)
    play.accept()
    with play.refused("wrong_phase"):
        play.act("bo", e.Veto(card(play)))


def test_ruling_the_new_card_can_be_vetoed_too():
    play = eye()
    for player in ("ann", "bo", "cy"):
        assert only(e.Vetoed, play.reach("vetoing").act(player, e.Veto(card(play))))
    play.act("ann", e.Pick(card(play), 0))
    assert play.phase == "writing"


def test_ruling_a_veto_names_its_card_so_two_at_once_spend_one_chip():
    play = eye().reach("vetoing")
    veto = e.Veto(card(play))
    play.act("bo", veto)
    assert play.act("cy", veto) == []
    assert play.reach("vetoing").act("ann", veto) == []
    assert [seat.has_veto for seat in play.view().seats] == [True, False, True]


def test_matches_are_crossed_off_and_each_unmatched_answer_and_blank_takes_a_block():
    play = eye()
    play.round(ann="cat, dog, emu", bo="cats, dog, hen", cy="a hen")
    assert (play.scores, play.view().pool) == ({"ann": 1, "bo": 0, "cy": 2}, 52)


def test_ruling_a_players_own_repeat_is_a_blank():
    play = eye().reach("writing")
    play.act("ann", e.Write("couch"))
    with play.refused("repeat"):
        play.act("ann", e.Write("couches"))
    play.write(ann="sofa, cat", bo="couch, cat, dog", cy="sofa, cat, dog")
    play.act("bo", e.AskSame("couch", "sofa"))
    play.vote(cy=True)
    assert blocks(play.finish_reading()) == [("ann", "sofa")]


def test_ruling_a_fourth_answer_is_refused():
    play = eye().reach("writing")
    for text in SAFE.split(", "):
        play.act("ann", e.Write(text))
    assert "Write" not in play.view("ann").legal
    with play.refused("sheet_full"):
        play.act("ann", e.Write("cow"))


def test_ruling_there_is_no_vote_on_usage_or_on_fitting_the_category():
    play = eye()
    play.write(ann="dog moon", bo="dog moon")
    with play.refused("not_allowed"):
        play.act("cy", e.Challenge("dog moon"))


def test_ruling_more_than_half_of_all_players_must_vote_to_change_the_grouping():
    for ballots, expected in [({"bo": True}, 3), ({"bo": True, "cy": True}, 2)]:
        play = eye("ann bo cy di")
        play.write(ann="couch", bo="sofa")
        play.act("ann", e.AskSame("couch", "sofa"))
        play.vote(**ballots)
        play.host(e.EndPhase(play.view().phase_number))
        assert play.scores["ann"] == play.scores["bo"] == expected


def test_the_table_can_part_what_the_judge_joined():
    play = eye()
    play.write(ann="giraffe", bo="girafe", cy="giraffe")
    play.act("ann", e.AskSame("giraffe", "girafe"))
    play.vote(cy=False)
    with play.refused("not_allowed"):
        play.act("ann", e.AskSame("giraffe", "giraffe"))
    play.finish_reading()
    assert play.scores == {"ann": 2, "bo": 3, "cy": 2}


def test_a_vote_beats_a_ruling_for_the_category():
    splits = [Ruling("split", ("couch", "sofa"), side.category) for sides in CARDS for side in sides]
    play = eye(rulings=Rulings(splits))
    play.write(ann="couch", bo="sofa")
    play.act("ann", e.AskSame("couch", "sofa"))
    play.vote(bo=True)
    play.finish_reading()
    assert play.scores["ann"] == 2


def test_ruling_a_vote_is_settled_before_any_block_moves():
    play = eye()
    play.write(ann="couch", bo="sofa")
    play.act("ann", e.AskSame("couch", "sofa"))
    play.accept()
    play.wait(16)
    assert (play.phase, play.view().pool) == ("reading", 55)
    play.vote(cy=True)
    assert (play.view().waiting_for, play.view().pool) == (("ann", "bo", "cy"), 55)


def test_blocks_are_taken_in_reading_order_and_a_blanks_in_its_owners_turn():
    events = eye(first="bo").round(ann="emu, cat, yak", bo="cat, owl", cy="fox, cat, elk")
    assert blocks(events) == [
        ("bo", "owl"),
        ("bo", ""),
        ("cy", "fox"),
        ("cy", "elk"),
        ("ann", "emu"),
        ("ann", "yak"),
    ]
    assert [read.answer.player for read in only(e.AnswerRead, events) if read.answer.text == "cat"] == ["bo"]


def test_the_game_ends_in_mid_reading_when_a_player_holds_15_blocks():
    play = eye()
    for _ in range(4):
        play.round(ann=SAFE, cy=SAFE)
    play.round(ann=SAFE, bo="cat", cy=SAFE)
    play.round(ann="emu, yak", bo="owl, fox, elk", cy="bee, cat")  # Cy starts.
    assert play.table.result == e.GameEnded(("ann", "cy"), {"ann": 3, "bo": 15, "cy": 3}, e.Ending.PYRAMID)


def test_the_game_ends_in_mid_reading_when_the_pool_of_55_is_empty():
    play = eye("ann bo cy di ed flo")
    for _ in range(4):
        play.round()
    assert (play.table.result.reason, play.view().pool) == ("pool", 0)
    assert play.scores == {"ann": 9, "bo": 9, "cy": 9, "di": 10, "ed": 9, "flo": 9}


def test_the_fewest_blocks_win_and_by_ruling_a_tie_is_a_shared_win():
    play = eye(pool=2)
    play.round(ann=SAFE, bo="cat", cy=SAFE)
    assert play.table.result.winners == ("ann", "cy")


def test_house_rule_another_pool_size():
    play = eye(pool=4)
    play.round()
    assert play.table.result == e.GameEnded(("cy",), {"ann": 3, "bo": 1, "cy": 0}, e.Ending.POOL)


def test_house_rule_finish_the_reading_first():
    play = eye(pool=4, finish_reading=True)
    play.round(ann="cat", bo="cat")
    assert play.table.result == e.GameEnded(("ann", "bo"), {"ann": 2, "bo": 2, "cy": 3}, e.Ending.POOL)


def test_house_rule_a_cap_on_rounds():
    play = eye(max_rounds=2)
    play.round(ann=SAFE, bo=SAFE, cy=SAFE)
    assert play.table.result is None
    play.round(ann=SAFE, bo=SAFE)
    assert (play.table.result.winners, play.table.result.reason) == (("ann", "bo"), "rounds")
