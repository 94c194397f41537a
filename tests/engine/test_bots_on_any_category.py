"""What bots write in Eye to Eye, on the deck and on cards that come with no answers."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from benchmarks import bots as benchmark
from corpora.categories import listed
from visualeyes_judge import engine as e
from visualeyes_judge.engine.bots._ideas import Ideas
from visualeyes_judge.engine.bots._taste import Taste
from visualeyes_judge.engine.bots.categories import likely_answers
from visualeyes_judge.engine.bots.categories._known import known
from visualeyes_judge.engine.bots.categories._wording import read
from visualeyes_judge.judge import Judge
from visualeyes_judge.usage import offensive


@pytest.mark.parametrize(
    ("category", "wanted", "unwanted"),
    [
        ("Pizza toppings", "pepperoni", "pizza"),
        ("Name a topping for a pizza", "pepperoni", "pizza"),
        ("Things that are stinky", "skunk", "perfume"),
        ("Types of storm", "blizzard", "storm"),
        ("Things with pockets", "jeans", "keys"),
        ("Kinds of movie", "comedy", "Titanic"),
        ("Red fruits", "strawberry", "banana"),
        ("Reasons Dave is late", "traffic", "Dave"),
        ("Board games for families", "Monopoly", "tag"),
        ("Animals that start with P", "panda", "dog"),
        ("Words that go after 'rain'", "bow", "ball"),
        ("Words that rhyme with bed", "red", "bed"),
    ],
)
def test_a_category_is_answered_from_what_is_known(category, wanted, unwanted):
    assert wanted in likely_answers(category)[:8]
    assert unwanted not in likely_answers(category)


@pytest.mark.parametrize("category", ["Zorblax flimflams", "🦄", "???", "the", "что-то", "x" * 200])
def test_a_category_that_means_nothing_has_no_answers(category):
    assert likely_answers(category) == ()


def test_bots_fill_their_sheets_on_a_bare_card_and_stay_blank_on_nonsense():
    assert [len(sheet) for sheet in benchmark.sheets("Pizza toppings", 0)] == [3] * 4
    assert benchmark.sheets("Zorblax flimflams", 0) == [[]] * 4


def test_a_cards_own_answers_lead_unless_they_are_offensive():
    assert likely_answers("Pets", ("our Rex", "fucking cat"))[:2] == ("our Rex", "dog")


def test_every_built_in_side_has_more_than_ten_answers():
    sides = [side for card in e.load_packs(*e.PACKS) for side in card]
    assert [side.category for side in sides if len(likely_answers(side.category, side.answers)) <= 10] == []


def test_the_table_is_compiled_from_its_sources_and_has_nothing_offensive():
    table, remedy = known(), "Run python -m corpora.categories"
    for category, answers in listed():
        assert set(answers) & set(table.answers_to(read(category))), f"{category}: {remedy}"
    assert table.closeness(table.wordings[0].plain)[0] > 0.98, f"The encoder has changed. {remedy}"
    everything = {answer for answers in (*table.answers, *table.kinds.values()) for answer in answers}
    assert not offensive(sorted(everything)).any()


def test_a_bot_keeps_its_taste_and_others_have_their_own():
    ideas, category = Ideas(Judge(), {}, "seed"), "Things on a coral reef"
    unusual = likely_answers(category)[4:]

    def habits(bot, rounds):
        chances = (Random(f"{bot}/{number}") for number in rounds)
        counts = Counter(
            entry.text
            for chance in chances
            for entry in ideas.for_category(category, 0.2, Taste(bot), chance)
        )
        return [counts[answer] for answer in unusual]

    early, late = ([habits(bot, rounds) for bot in "abcd"] for rounds in (range(60), range(60, 120)))
    alike = np.corrcoef(early, late)[:4, 4:]
    assert np.diag(alike).mean() > 0.7
    assert alike[~np.eye(4, dtype=bool)].mean() < 0.4
