"""In Eye to Eye, meaning is a question with a likelihood and a suggestion."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpora.surveys import own_surveys
from tests.strategies import games, sheets
from visualeyes_judge import Judge, Rulings, score_lobby, score_round

SURVEYS = [survey for survey in own_surveys() if survey.set_aside]
dealt = st.builds(
    lambda survey, seed: (survey.category, next(survey.tables(1, seed))),
    st.sampled_from(SURVEYS),
    st.integers(0, 999),
)


def score(*texts, **options):
    """A round in which each player wrote one answer."""
    return score_round({f"P{seat}": [text] for seat, text in enumerate(texts)}, game="eye-to-eye", **options)


def matched(result):
    return [answers[0].outcome == "shared" for answers in result.answers.values()]


def test_meaning_is_asked_and_suggested_but_not_merged():
    result = score("traffic", "stuck in traffic", "overslept", category="Excuses for being late")
    [question] = result.questions
    assert matched(result) == [False, False, False]
    assert question.likelihood > 0.6
    assert question.suggestion is True
    assert "The longer answer has every main word of the shorter." in question.evidence


def test_a_followed_suggestion_is_marked():
    result = score("couch", "sofa", "lamp", "lamps", follow_suggestions=True)
    couch, _, lamp, _ = (answers[0] for answers in result.answers.values())
    assert (couch.outcome, couch.suggested) == ("shared", True)
    assert couch.reason == "same as P1's 'sofa' (suggested: they can mean the same thing)"
    assert (lamp.outcome, lamp.suggested) == ("shared", False)
    assert result.questions == []


def test_a_phrase_rejected_on_a_suggestion_is_marked():
    result = score_round({"Ann": ["dog moon", "tree house"]}, game="visualeyes", follow_suggestions=True)
    assert [(answer.outcome, answer.suggested) for answer in result.answers["Ann"]] == [
        ("rejected", True),
        ("unique", False),
    ]


def test_a_split_outranks_a_suggestion():
    rulings = Rulings()
    rulings.split("couch", "sofa")
    first, second, _ = (
        own[0].group
        for own in score("couch", "sofa", "settee", rulings=rulings, follow_suggestions=True).answers.values()
    )
    assert first != second


def test_suggestions_do_not_chain():
    result = score(
        "Teddy Roosevelt",
        "Roosevelt",
        "Franklin Roosevelt",
        category="US presidents",
        follow_suggestions=True,
    )
    teddy, _, franklin = (answers[0].group for answers in result.answers.values())
    assert teddy != franklin


def test_a_second_bearer_of_a_name_makes_the_match_less_likely():
    def likelihood(*others):
        questions = score("Hickson", "Jane Hickson", *others, category="Teachers").questions
        return next(q for q in questions if q.texts == ("Hickson", "Jane Hickson"))

    alone, crowded = likelihood("Paul Moss"), likelihood("Paul Hickson")
    assert crowded.likelihood < alone.likelihood
    assert "The shorter one also fits another answer in this round." in crowded.evidence


def test_the_category_is_evidence():
    [beach], [bathroom] = (
        score("towel", "beach towel", category=category).questions
        for category in ("Things you take to the beach", "Things in a shop")
    )
    assert beach.likelihood > bathroom.likelihood
    assert beach.reason == "one only adds words from the category"


@pytest.mark.parametrize(
    "texts",
    [
        ("Lincoln", "Abe Lincoln", "Abraham Lincoln"),
        ("couch", "sofa", "settee"),
        ("Hickson", "Bill Hickson", "William Hickson"),
    ],
)
def test_a_cluster_is_asked_about_once(texts):
    before = score(*texts)
    [question] = before.questions
    after = score(*texts, rulings=Rulings([question.answer(True)]))
    assert (matched(after), after.questions) == ([True, True, True], [])
    assert question.changes == {
        name: -1 for name in before.scores if after.scores[name] < before.scores[name]
    }


def test_a_crowd_follows_suggestions():
    texts = ["couch"] * 50 + ["sofa"] * 30 + [f"room {number}" for number in range(1000)] + ["settee"]
    result = score_lobby(range(len(texts)), texts, game="eye-to-eye", follow_suggestions=True)
    assert (result.popular(1)[0].label, result.popular(1)[0].players) == ("couch", 81)


@given(dealt)
def test_a_suggestion_is_what_following_does(round_):
    category, table = round_
    options = {"game": "eye-to-eye", "category": category}
    result, followed = score_round(table, **options), score_round(table, follow_suggestions=True, **options)
    pairs = (
        pair for name in table for pair in zip(result.answers[name], followed.answers[name], strict=True)
    )
    group_of = {before.label: after.group for before, after in pairs}
    for question in result.questions:
        assert 0 < question.likelihood < 1
        assert question.suggestion == (group_of[question.texts[0]] == group_of[question.texts[1]])


@given(dealt, st.booleans())
def test_a_yes_moves_the_scores_as_promised(round_, follow):
    category, table = round_
    options = {"game": "eye-to-eye", "category": category, "follow_suggestions": follow}
    result = score_round(table, **options)
    for question in result.questions[:2]:
        again = score_round(table, rulings=Rulings([question.answer(True)]), **options)
        moved = {name: again.scores[name] - before for name, before in result.scores.items()}
        assert {name: by for name, by in moved.items() if by} == question.changes


@given(sheets() | dealt.map(lambda round_: round_[1]), games, st.randoms())
def test_the_questions_do_not_depend_on_the_order_of_the_rows(written, game, chance):
    def asked(table):
        return [
            (q.id, q.texts, q.reason, q.likelihood, q.suggestion, q.changes)
            for q in score_round(table, game=game).questions
        ]

    written = {name: own[:3] for name, own in written.items()}
    shuffled = {
        name: chance.sample(own, len(own)) for name, own in chance.sample(list(written.items()), len(written))
    }
    assert asked(shuffled) == asked(written)


@pytest.mark.parametrize("copies", [1, 13, 14, 500])
def test_copies_of_a_typo_count_as_one_player(copies):
    result = score_round({"A": ["tree house"], "B": ["tre house"] * copies}, game="visualeyes")
    assert result.scores == {"A": 0, "B": 0}


@given(sheets(), games, st.booleans(), st.integers(1, 30))
def test_repeating_ones_own_answers_changes_nobody_elses_outcome(written, game, follow, copies):
    def others(table):
        result = score_round(table, game=game, follow_suggestions=follow)
        return [[answer.outcome for answer in own] for own in list(result.answers.values())[1:]]

    first = next(iter(written), "Ann")
    own = written.get(first, [])
    repeated = own + own[:1] * copies + [text.swapcase() for text in own[:1] if text.isascii()]
    assert others(written | {first: repeated}) == others(written | {first: own})


def test_part_of_a_well_known_name_is_a_short_form_until_the_round_has_two_bearers():
    others = ("Kobe Bryant", "Larry Bird", "Magic Johnson")
    assert matched(score("Curry", "Steph Curry", *others))[:2] == [True, True]
    assert matched(score("Curry", "Steph Curry", "Seth Curry", *others))[:3] == [False, False, False]


def test_an_everyday_word_is_no_short_form_of_a_name_among_things():
    assert not any(matched(score("mustard", "Colonel Mustard", "banana", "lemon", "corn", "butter")))


@given(dealt, games)
def test_a_suggestion_agrees_with_its_likelihood(round_, game):
    category, table = round_
    for question in score_round(table, game=game, category=category).questions:
        assert question.kind != "same" or question.suggestion == (question.likelihood >= 0.5)


def test_a_strict_judge_follows_no_suggestion_and_a_yes_joins_only_its_two():
    strict = Judge(strict=True)
    assert matched(score("couch", "sofa", judge=strict, follow_suggestions=True)) == [False, False]
    rulings = Rulings()
    rulings.merge("couch", "sofa")
    assert matched(score("couch", "sofa", "settee", judge=strict, rulings=rulings)) == [True, True, False]


def test_visualeyes_follows_a_suggestion_on_form_and_none_on_wording():
    written = {"Ann": ["Loin King", "swimming pool"], "Bo": ["Lion King", "swim pool"]}
    result = score_round(written, game="visualeyes", follow_suggestions=True)
    lion, pool = result.answers["Ann"]
    assert (lion.outcome, lion.suggested, pool.outcome) == ("shared", True, "unique")


@pytest.mark.parametrize(
    ("category", "texts"),
    [
        ("Something that a garage can become", ("room", "party room")),
        ("Reasons to miss work", ("family", "family death")),
        ("Something that a garage can become", ("storage", "store")),
    ],
)
def test_a_word_is_not_joined_to_another_thing_that_only_holds_it(category, texts):
    assert matched(score(*texts, category=category, follow_suggestions=True)) == [False, False]


def test_words_that_no_list_ties_are_suggested_by_the_encoder():
    [question] = score("can't afford it", "not enough money", "rain", category="Why stay at home?").questions
    assert (question.reason, question.suggestion) == ("they may say the same in other words", True)


@given(dealt, st.sampled_from(["December", "purple", "Zambia", "trombone", "🦒"]))
def test_a_strangers_answer_moves_no_other_likelihood(round_, stranger):
    category, table = round_

    def likelihoods(sheets):
        questions = score_round(sheets, game="eye-to-eye", category=category).questions
        return {q.texts: q.likelihood for q in questions if stranger not in q.texts}

    before, after = likelihoods(table), likelihoods(table | {"Late": [stranger]})
    assert {texts: after.get(texts, before[texts]) for texts in before} == pytest.approx(before, abs=0.011)


def test_answers_that_the_encoder_cannot_read_are_not_alike():
    assert score("🍕", "🌮", "寿司", "кот").questions == []


def test_the_encoder_is_loaded_only_to_weigh_meaning():
    program = """
from visualeyes_judge import Judge, score_round
from visualeyes_judge.matching.doubts._encoder import encoder
table = {"Ann": ["couch"], "Bo": ["sofa"]}
score_round(table, game="visualeyes").questions, Judge().compare("couch", "sofa")
result = score_round(table, game="eye-to-eye")
print(result.scores, encoder.cache_info().currsize, len(result.questions), encoder.cache_info().currsize)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "{'Ann': 3, 'Bo': 3} 0 1 1\n"


@pytest.mark.parametrize("pair", [("100", "101"), ("920", "929"), ("102", "201"), ("Room 100", "room 101")])
def test_numbers_that_are_spelt_with_the_same_words_are_not_alike(judge, pair):
    assert judge.compare(*pair, game="eye-to-eye").verdict == "different"
