"""The answer is found in what a crowd types, and no match is invented there."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import Judge, Rulings, score_lobby, score_round


def crowd(category, written, follow=False, **options):
    """The result, and each text's group. `written` has how many wrote each text."""
    texts = [text for text, count in written.items() for _ in range(count)]
    options |= {"game": "eye-to-eye", "category": category, "answers_each": 1, "follow_suggestions": follow}
    result = score_lobby(range(len(texts)), texts, **options)
    return result, dict(zip(texts, result.groups.tolist(), strict=True))


SEASONS = {"autumn": 9, "winter": 6, "spring": 4}


@pytest.mark.parametrize(
    "typed",
    [
        "autumn, don't @ me",
        "Autumn - it's just the best",
        "autumn!!! (sorry summer people)",
        "autumn, not winter",
        "autumn not winter",
        "winter, no wait, autumn",
        "I like winter but autumn",
        "autumn because of the leaves",
        "autumn OMEGALUL",
        "autumn peepoCozy",
        "!guess autumn",
        "<@1234> autumn :)",
        "autumn #cosy",
        "autumn autumn autumn",
        "autumn 🍂🍂",
        ":autumn:",
    ],
)
def test_an_aside_leaves_the_answer(typed):
    _, groups = crowd("The best season", SEASONS | {typed: 1})
    assert groups[typed] == groups["autumn"] != groups["winter"]


@pytest.mark.parametrize("typed", ["autumn, winter", "autumn, winter, spring", "anything but autumn"])
def test_a_list_or_an_exception_is_none_of_its_items(typed):
    _, groups = crowd("The best season", SEASONS | {typed: 1}, follow=True)
    assert groups[typed] not in {groups[season] for season in SEASONS}


def test_what_may_say_which_one_is_meant_is_only_asked():
    result, groups = crowd("A city", {"Paris": 5, "Rome": 3, "Paris, Texas": 1})
    assert groups["Paris, Texas"] != groups["Paris"]
    assert ("Paris", "Paris, Texas") in [question.texts for question in result.top_questions()]


def test_a_title_keeps_its_second_half():
    title = "Honey, I Shrunk the Kids"
    _, groups = crowd("A film", {"Honey": 2, title: 2, "Jaws": 3})
    assert groups[title] != groups["Honey"]


@pytest.mark.parametrize(("emoji", "word"), [("🥕", "carrots"), ("🇯🇵", "Japan"), ("🐙🐙", "octopus")])
def test_a_lone_emoji_names_its_thing(emoji, word):
    result, groups = crowd("Anything", {word: 1, emoji: 1, "piano": 2})
    assert groups[emoji] == groups[word]
    assert result.scores.tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize("game", ["eye-to-eye", "visualeyes"])
@pytest.mark.parametrize("typed", ["idk", "N/A", "no idea, sorry", "I don't know 🤷", "ummm dunno lol"])
def test_an_admission_is_a_blank(game, typed):
    first = score_round({"Ann": [typed], "Bo": [typed]}, game=game).answers["Ann"][0]
    assert (first.outcome, first.text) == ("blank", typed)
    assert "no answer" in first.reason


@pytest.mark.parametrize(
    "options",
    [
        {"category": "Something a teenager says"},
        {"judge": Judge(words=["no idea"])},
        {"rulings": Rulings([Rulings().merge("no idea", "clueless")])},
    ],
)
def test_an_admission_can_be_meant_as_an_answer(options):
    result = score_round({"Ann": ["no idea"], "Bo": ["No idea!"]}, game="eye-to-eye", **options)
    assert result.answers["Ann"][0].outcome == "shared"


def test_a_category_of_names_keeps_a_short_name_from_a_long_one():
    _, groups = crowd("A boy's name", {"Max": 3, "Maxwell": 4, "Alex": 2, "Alexander": 3}, follow=True)
    assert len({*groups.values()}) == 4


def test_a_misspelling_by_ear_is_suggested_where_it_fits():
    sports = {
        "tennis": 6,
        "football": 8,
        "golf": 4,
        "badminton": 3,
        "badmintun": 1,
        "crickit": 1,
        "cricket": 2,
    }
    _, groups = crowd("A sport", sports, follow=True)
    assert len({*groups.values()}) == 5
    _, groups = crowd(
        "Something to bake with", {"flour": 9, "flower": 2, "sugar": 6, "eggs": 5, "butter": 4}, True
    )
    assert groups["flower"] == groups["flour"]


@pytest.mark.parametrize("follow", [False, True])
@pytest.mark.parametrize(
    ("category", "written"),
    [
        (
            "Quelque chose dans la cuisine",
            {"poisson": 4, "poison": 1, "fromage": 3, "gâteau": 3, "bateau": 1},
        ),
        ("Iets in de tuin", {"bloem": 4, "boom": 3, "bloed": 1, "vogel": 2, "konijn": 2, "kogel": 1}),
    ],
)
def test_a_round_in_another_language_has_no_typos_and_one_warning(category, written, follow):
    result, groups = crowd(category, written, follow)
    assert len({*groups.values()}) == len(written)
    assert ["not seem to be English" in warning for warning in result.warnings] == [True]


def test_a_round_of_odd_names_is_still_english():
    result, groups = crowd(
        "A Pokémon", {"Pikachu": 9, "Pikachoo": 1, "Bulbasaur": 4, "Snorlax": 3, "Eevee": 2}
    )
    assert groups["Pikachoo"] == groups["Pikachu"]
    assert not result.warnings


@pytest.mark.parametrize(
    ("written", "label"),
    [({"Hang Man": 5, "hangman": 1}, "Hang Man"), ({"girafe": 5, "giraffe": 1}, "giraffe")],
)
def test_the_label_is_the_most_written_correct_spelling(written, label):
    assert list(crowd(None, written)[0].labels) == [label]


def test_a_thing_that_ends_in_ing_keeps_its_word_order():
    assert Judge().compare("office building", "building offices", game="eye-to-eye").verdict != "same"
    assert Judge().compare("hotel landing", "landing hotel", game="eye-to-eye").verdict != "same"
    assert Judge().compare("car washing", "washing the car", game="eye-to-eye").verdict == "same"


def test_a_sentence_loses_its_filler_beside_its_twin():
    sentence = "finding a parking space right outside the front door on a rainy day"
    _, groups = crowd(None, {sentence: 1, f"probably {sentence} lol": 1, sentence.replace("on a ", "a "): 1})
    assert len({*groups.values()}) == 1


def test_a_crowd_that_spans_batches_is_grouped_as_a_table_is():
    few = ["hot dog bun", "hot dgo bun", "maybe a giraffe lol", "giraffe, fight me", "idk", "piano"]
    padding = [f"item number {number}" for number in range(20_000)]
    ids = Judge().group([*few[::2], *padding, *few[1::2]], game="eye-to-eye", category="Things").ids.tolist()
    (bun, giraffe, blank), (mistyped, aside, piano) = ids[:3], ids[-3:]
    assert (bun, giraffe, blank) == (mistyped, aside, -1)
    assert len({bun, giraffe, piano}) == 3


@given(
    st.permutations(["dog, not cat", "dog KEKW", "cat", "dog", "idk", "🐕", "cat (obviously)", "dog, cat"])
)
def test_asides_do_not_depend_on_the_order(texts):
    _, groups = crowd("A pet", dict.fromkeys(texts, 1))
    assert {text for text in texts if groups[text] == groups["dog"]} == {
        "dog",
        "dog, not cat",
        "dog KEKW",
        "🐕",
    }
    assert {text for text in texts if groups[text] == groups["cat"]} == {"cat", "cat (obviously)"}
