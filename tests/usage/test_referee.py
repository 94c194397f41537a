"""The one verdict on a phrase in a roll."""

import json

import pytest

from visualeyes_judge import InputError, Judge, Rulings, decide_vote, score_lobby, score_round
from visualeyes_judge.usage import _referee
from visualeyes_judge.usage.pictures import _spelling

OTHERS = ["tiger", "corn", "boat", "clock", "hammer", "umbrella", "apple", "rocket", "spoon", "camera"]
OTHERS += ["sheep", "chair", "trumpet", "brain", "cheese", "key"]


def roll(*pictures):
    return [*pictures, *(name for name in OTHERS if name not in pictures)]


def followed(sheets, pictures, **options):
    return score_round(sheets, game="visualeyes", pictures=pictures, follow_suggestions=True, **options)


@pytest.mark.parametrize(
    ("phrase", "stands", "grounds"),
    [("dog howse", True, None), ("the dog in the clock", False, "usage"), ("income tax", False, "pictures")],
)
def test_a_verdict_has_two_reasons_and_the_scorers_give_the_same(judge, phrase, stands, grounds):
    pictures = roll("dog", "house")
    verdict = judge.check_phrase(phrase, pictures)
    assert verdict.stands == stands == (verdict.likelihood >= 0.5)
    assert verdict.likelihood == min(verdict.usage_likelihood, verdict.pictures_likelihood)
    assert followed({"Ann": [phrase], "Bo": []}, pictures).scores["Ann"] == stands
    asked = score_round({"Ann": [phrase], "Bo": []}, game="visualeyes", pictures=pictures).questions
    expected = [(grounds, verdict.likelihood, False, verdict.reason)] if grounds else []
    assert [(each.kind, each.likelihood, each.suggestion, each.reason) for each in asked] == expected


def test_a_sheet_of_padded_pairs_scores_next_to_nothing():
    sheet = [f"the {first} in the {last}" for first in OTHERS[:10] for last in OTHERS[6:] if first != last]
    assert followed({"Ann": sheet, "Bo": []}, roll("dog", "house")).scores["Ann"] <= 2


def test_small_words_do_not_save_a_pair_from_being_uncommon(judge):
    assert judge.usage("the dog in the clock").verdict == "uncommon"
    assert judge.usage("a bird in the hand").verdict == "common"


@pytest.mark.parametrize("phrase", ["snowman chair", "worm car", "plane train", "cat dog"])
def test_a_made_up_pair_falls(judge, phrase):
    verdict = judge.check_phrase(phrase, phrase.split())
    assert (verdict.stands, verdict.grounds, verdict.pictures.fit) == (False, "usage", "obvious")


def test_the_judge_says_when_it_cannot_tell(judge):
    verdict = judge.check_phrase("Tormund Giantsbane")
    assert (verdict.reason, verdict.pictures) == ("it may or may not be in common usage", None)


def test_a_firm_usage_verdict_is_never_contradicted(judge):
    words = ["baby", "cat", "box", "bag", "honey", "tree", "drop", "milk", "sun", "ear"]
    phrases = [f"{first} {last}" for first in words for last in words]
    result = followed({"Ann": phrases, "Bo": []}, None)
    seen = {
        (str(usage.verdict), answer.outcome == "rejected")
        for usage, answer in zip(judge.usages(phrases), result.answers["Ann"], strict=True)
    }
    assert seen == {("common", False), ("doubtful", False), ("doubtful", True), ("uncommon", True)}


@pytest.mark.parametrize(
    ("typed", "meant", "pictures"),
    [
        ("dog howse", "doghouse", ("dog", "house")),
        ("hors shoo", "horseshoe", ("horse", "shoe")),
        ("fur cote", "fur coat", ("bear", "coat")),
        ("hunnymoon", "honeymoon", ("honey", "moon")),
    ],
)
def test_a_misspelling_is_read_against_the_roll_and_cancels_the_right_spelling(judge, typed, meant, pictures):
    pictures = roll(*pictures)
    assert judge.check_pictures(typed, pictures).pair == (0, 1)
    assert followed({"Ann": [typed], "Bo": []}, pictures).scores["Ann"] == 1
    both = followed({"Ann": [typed], "Bo": [meant]}, pictures)
    assert both.scores == {"Ann": 0, "Bo": 0}
    assert "typo" in both.answers["Ann"][0].reason
    assert both.answers["Ann"][0].text == typed
    assert score_lobby([0, 1], [typed, meant], game="visualeyes", pictures=pictures).scores.tolist() == [0, 0]
    assert judge.group([typed, meant], pictures=pictures).ids.tolist() == [0, 0]


def test_a_strict_judge_and_a_split_keep_the_spelling_as_typed():
    sheets, pictures = {"Ann": ["hors shoo"], "Bo": ["horseshoe"]}, roll("horse", "shoe")
    rulings = Rulings()
    rulings.split("hors shoo", "horseshoe")
    assert followed(sheets, pictures, rulings=rulings).scores["Bo"] == 1
    assert followed(sheets, pictures, judge=Judge(strict=True)).scores == {"Ann": 0, "Bo": 1}


@pytest.mark.parametrize(
    ("phrase", "pictures"),
    [("red apple", ("car", "apple")), ("bear drum", ("bear", "drum", "ear")), ("wet dog", ("drop", "dog"))],
)
def test_what_a_player_meant_is_not_respelled(judge, phrase, pictures):
    assert judge.check_phrase(phrase, roll(*pictures)).read_as == phrase


@pytest.mark.parametrize(
    ("phrase", "pictures"),
    [
        ("upside", ("up arrow", "set square")),
        ("upside", ("⬆️", "set square")),
        ("downside", ("arrow (up/down)", "set square")),
        ("north star", ("arrow (up/north)", "star")),
        ("soup spoon", ("soup bowl", "spoon")),
    ],
)
def test_a_pictures_name_and_brackets_are_obvious_readings(judge, phrase, pictures):
    assert judge.check_pictures(phrase, roll(*pictures)).fit == "obvious"


@pytest.mark.parametrize(
    ("phrase", "pictures"),
    [
        ("belief", ("bee", "leaf")),
        ("forehead", ("4", "head")),
        ("iPhone", ("eye", "phone")),
        ("grandson", ("grand piano", "sun")),
        ("polar bear", ("ice", "bear")),
        ("doorbell", ("door", "ring")),
    ],
)
def test_a_sound_alike_or_a_reading_one_step_away_is_a_stretch(judge, phrase, pictures):
    named = judge.check_phrase(phrase, pictures)
    assert (named.stands, named.pictures.fit) == (True, "stretch")
    assert judge.check_phrase(phrase, roll(*pictures)).stands


def test_named_dice_must_give_the_phrase(judge):
    pictures = roll("house")
    sheets, right, wrong = {"Ann": ["boathouse"], "Bo": []}, (3, 0), (1, 2)
    assert judge.check_phrase("boathouse", pictures, dice=right).pictures.pair == right
    assert followed(sheets, pictures, dice={"boathouse": right}).scores["Ann"] == 1
    assert followed(sheets, pictures, dice={"boathouse": wrong}).scores["Ann"] == 0


@pytest.mark.parametrize("dice", [(0, 0), (0, 99), (-1, 2), (1,), "ab"])
def test_dice_that_are_not_two_of_the_roll_are_refused(judge, dice):
    with pytest.raises(InputError, match="two different places"):
        judge.check_phrase("boathouse", roll("house"), dice=dice)


def test_a_tie_is_broken_by_the_advice_that_is_passed(judge):
    verdict, tie = judge.check_phrase("ice cream", ["tiger", "boat"]), {"Ann": True, "Bo": False}
    results = [str(decide_vote(tie, advice)) for advice in (verdict, verdict.pictures, verdict.usage)]
    assert results == ["falls", "falls", "stands"]


def test_the_finder_does_not_take_a_pictures_name_from_two_dice(judge):
    found = [find.phrase for find in judge.find_phrases(["mailbox", "box", "shoe"])]
    assert "cardboard box" in found
    assert not {"mailbox", "mailboxes"} & set(found)


def test_the_benchmark_measures_the_rolls_that_are_set_aside():
    pytest.importorskip("sklearn")
    from benchmarks import rounds as benchmark

    report = benchmark.run(quick=True, seed=0)
    assert report["set_aside"]["rolls"] == 2
    assert report["set_aside"]["all"] < 0.15
    assert (
        sum(each["phrases"] for each in report["calibration_set_aside"]["bins"])
        == report["set_aside"]["answers"]
    )


def test_the_benchmark_measures_outside_rolls(tmp_path):
    pytest.importorskip("sklearn")
    from benchmarks import rounds as benchmark

    def measured(*answers):
        line = json.dumps({"pictures": roll("dog", "house"), "answers": answers})
        (tmp_path / "rolls.jsonl").write_text(f"{line}\n\n", "utf-8")
        return benchmark.run(quick=True, seed=0, data=tmp_path)["outside"]

    found = measured(
        ["dog howse", "misspelt", "dog", "house", "doghouse"], ["income tax", "plain", "", "", None]
    )
    assert (found["answers"], found["all"], found["plain"], found["misspelt"]) == (2, 0.5, 1, 0)
    assert "colour" not in found
    with pytest.raises(ValueError, match="line 1: a kind"):
        measured(["doghouse", "good", "dog", "house", None])


def test_a_round_reads_each_answer_once_but_still_reads_one_that_a_split_kept_as_typed(monkeypatch):
    read, respelled = [], _spelling.respelled

    def noting(phrases, *rest):
        read.extend(phrases)
        return respelled(phrases, *rest)

    for module in (_spelling, _referee):
        monkeypatch.setattr(module, "respelled", noting)
    sheets = {"Ann": ["hors shoo", "shoe horse"], "Bo": ["horseshoe"]}
    options = {"game": "visualeyes", "pictures": ["horse", "shoe"], "follow_suggestions": True}
    assert score_round(sheets, **options).scores == {"Ann": 0, "Bo": 0}
    assert sorted(read) == ["hors shoo", "horseshoe", "shoe horse"]
    rulings = Rulings()
    rulings.split("hors shoo", "horseshoe")
    assert score_round(sheets, rulings=rulings, **options).scores == {"Ann": 1, "Bo": 1}
