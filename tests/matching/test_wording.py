"""Eye to Eye matches by wording, and VisualEyes does not."""

import csv
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import InputError, Judge, Rulings, score_lobby, score_round
from visualeyes_judge.matching import may_match

LINES = (Path(__file__).parents[2] / "corpora/cases/games.tsv").read_text("utf-8").splitlines()[1:]
CASES = list(csv.DictReader(LINES, delimiter="\t", quoting=csv.QUOTE_NONE))
TEXTS = sorted({case[side] for case in CASES for side in "ab"})


def groups(judge, texts, **options):
    ids = judge.group(texts, game="eye-to-eye", **options).ids.tolist()
    return sorted([text for text, own in zip(texts, ids, strict=True) if own == group] for group in {*ids})


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['a']} / {case['b']}")
def test_each_case_holds_both_ways_round(judge, case):
    options = {"game": case["game"], "category": case["category"] or None}
    there, back = (
        judge.compare(case["a"], case["b"], **options),
        judge.compare(case["b"], case["a"], **options),
    )
    assert there.verdict in case["verdicts"].split(","), there
    assert (back.verdict, back.likelihood) == (there.verdict, there.likelihood)


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("mow lawn", "mowing the lawn", "filler words, verb form"),
        ("take a shower", "shower", "filler words, added verb"),
        ("@host pizza lol", "pizza", "emoji or aside"),
        ("dog walking", "walking dogs", "word order"),
        ("watch TV", "watching television", "short form, verb form"),
    ],
)
def test_the_reason_names_what_differs(judge, a, b, reason):
    assert judge.compare(a, b, game="eye-to-eye").reason == reason


def test_with_no_game_answers_are_matched_by_form(judge):
    assert judge.compare("brush teeth", "brushing my teeth").verdict != "same"
    assert judge.compare("TV", "television").verdict == "ask"
    assert judge.group(["take a shower", "shower"]).ids.tolist() in ([0, 1], [1, 0])


def test_a_strict_judge_stops_at_form_and_still_asks():
    strict = Judge(strict=True)
    assert strict.compare("brush teeth", "brushing my teeth", game="eye-to-eye").verdict == "ask"
    assert strict.compare("Rock Stars", "rockstar", game="eye-to-eye").verdict == "same"


def test_a_typo_has_the_wording_of_the_answer_that_it_stands_for(judge):
    found = judge.group(["swimming", "swimmming", "go for a swim"], game="eye-to-eye")
    assert found.sizes.tolist() == [3]


def test_filler_alone_is_an_answer(judge):
    assert groups(judge, ["lol", "LOL", "maybe", "@ann", "@bo"]) == [
        ["@ann"],
        ["@bo"],
        ["lol", "LOL"],
        ["maybe"],
    ]


def test_a_label_has_no_filler_if_anyone_left_it_out(judge):
    assert judge.group(["tacos lol", "tacos lol", "Tacos"], game="eye-to-eye").labels == ["Tacos"]


@pytest.mark.parametrize(
    ("a", "b"), [("swimming", "swim"), ("very rude", "rude"), ("TV", "television"), ("@bo cat", "cat")]
)
def test_a_stored_split_still_splits(judge, a, b):
    rulings = Rulings()
    rulings.split(a, b)
    found = judge.compare(a, b, game="eye-to-eye", rulings=rulings)
    assert (found.verdict, found.reason) == ("different", "the table's ruling")


def test_a_split_keeps_each_sides_typos_and_a_third_wording_bridges_nothing(judge):
    rulings = Rulings()
    rulings.split("swimming", "swim")
    texts = ["swim", "Swim", "swim!", "swimming", "swimmming", "go for a swim"]
    assert groups(judge, texts, rulings=rulings) == [
        ["swim", "Swim", "swim!", "go for a swim"],
        ["swimming", "swimmming"],
    ]


def test_a_merge_holds_for_other_wordings(judge):
    rulings = Rulings()
    rulings.merge("watch TV", "relax")
    assert groups(judge, ["watching television", "relaxing"], rulings=rulings) == [
        ["watching television", "relaxing"]
    ]


def test_wording_holds_in_a_crowd():
    texts = ["brush teeth", "brushing my teeth", *(f"room {number}" for number in range(25_000))]
    result = score_lobby(range(len(texts)), texts, game="eye-to-eye")
    assert result.scores[:3].tolist() == [2, 2, 3]


@given(st.lists(st.sampled_from(TEXTS), max_size=12), st.randoms())
def test_groups_do_not_depend_on_the_order(judge, texts, chance):
    shuffled = chance.sample(texts, len(texts))
    before, after = (judge.group(some, game="eye-to-eye") for some in (texts, shuffled))
    assert dict(zip(texts, before.ids, strict=True)) == dict(zip(shuffled, after.ids, strict=True))
    assert before.labels == after.labels


def test_an_unknown_game_is_refused(judge):
    with pytest.raises(InputError, match="There is no game 'scrabble'"):
        judge.compare("a", "b", game="scrabble")


def test_a_players_other_wording_is_their_own_repeat():
    result = score_round({"Ann": ["swim", "go swimming"], "Bo": ["run"]}, game="eye-to-eye")
    assert [answer.outcome for answer in result.answers["Ann"]] == ["unique", "repeat", "blank"]


@pytest.mark.parametrize(
    "expected",
    [
        [["at the park", "park", "in the park"], ["outside the park"]],
        [["night time", "night", "at night", "nighttime"]],
        [["bed"], ["bed time"]],
        [["on time"], ["time"]],
        [["in love"], ["love"]],
        [["on the wall", "wall"]],
        [["in the fridge", "fridge"], ["on the fridge"]],
        [["with a knife", "using a knife", "knife"]],
        [["by walking", "walk"]],
        [["the soup was too cold", "cold soup"]],
        [["lack of money", "no money"], ["money"]],
        [["refridgerator", "fridge"]],
        [["FB", "Facebook"]],
    ],
)
def test_other_grammar_is_one_wording_unless_it_says_something(judge, expected):
    assert groups(judge, [text for group in expected for text in group]) == sorted(expected)


@pytest.mark.parametrize(
    ("a", "b", "third"),
    [
        ("flashlight", "get a flashlight", "grab flashlights"),
        ("flashlight", "get a flashlight", "drop the flashlight"),
        ("lebron", "LeBron James", "LeBronJ ames"),
        ("Obama", "Barack Obama", "President Obama"),
    ],
)
def test_a_third_answer_parts_two_only_if_it_makes_one_ambiguous(judge, a, b, third):
    first, second, _ = judge.group([a, b, third], game="eye-to-eye").ids
    assert first == second


@pytest.mark.parametrize(
    ("thing", "compound"),
    [("chocolate", "hot chocolate"), ("plate", "home plate"), ("paper", "newspaper"), ("bag", "baggage")],
)
def test_an_everyday_thing_is_not_short_for_another_thing(judge, thing, compound):
    assert judge.compare(thing, compound, game="eye-to-eye").verdict != "same"


def test_the_quick_test_of_a_live_game_passes_whatever_is_the_same(judge):
    same = [case for case in CASES if case["verdicts"] == "same"]
    assert len(same) > 40
    assert [c for c in same if not may_match(c["a"], [c["b"]], c["game"] == "eye-to-eye")] == []
    assert not may_match("giraffe", ["penguin", "polar bear"], by_wording=True)
