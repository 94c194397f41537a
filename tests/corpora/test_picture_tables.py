"""The picture tables' builder, the list of things, and the script that fits the model."""

from collections import Counter
from pathlib import Path

import pytest

from corpora.builder.pictures.sounds import homophones, is_said_as
from corpora.fitting import pictures as fit_pictures
from visualeyes_judge import lexicon
from visualeyes_judge.lexicon.pictures import word_ids
from visualeyes_judge.usage.pictures._words import colours

CASES = fit_pictures.read_cases(Path(fit_pictures.__file__).parents[1] / "cases")
SOUNDS = {
    "main": ["M EY N"],
    "mane": ["M EY N"],
    "car": ["K AA R"],
    "pet": ["P EH T"],
    "carpet": ["K AA R P AH T"],
    "tea": ["T IY"],
    "ring": ["R IH NG"],
    "tearing": ["T EH R IH NG"],
    "ear": ["IH R"],
    "earring": ["IH R IH NG"],
}


def test_only_a_familiar_word_passes_by_its_sound():
    assert list(homophones(SOUNDS, {"main": 5.0, "mane": 2.5, "car": 5.0})) == [("mane", "main")]


@pytest.mark.parametrize(
    ("first", "last", "said"),
    [("car", "pet", True), ("ear", "ring", True), ("tea", "ring", False), ("tea", "car", True)],
)
def test_a_compound_is_told_from_an_accident_by_its_sound(first, last, said):
    assert is_said_as(first, last, SOUNDS) is said


def test_each_word_of_the_tables_is_found_by_its_id():
    words = lexicon.strings("pictures.words").tolist()
    assert word_ids([*words, "dogq", "🦒"]).tolist() == [*range(len(words)), 0, 0]


def test_the_list_of_things_has_each_once_and_no_colours():
    rows = lexicon.list_rows("picture-words")
    names = Counter(name for row in rows for name in row[0].split("/"))
    assert [name for name, count in names.items() if count > 1] == []
    assert [word for row in rows for word in row[1:] if word in colours()] == []


def test_the_shipped_model_agrees_with_most_of_the_projects_own_cases():
    figures = fit_pictures.figures(CASES)
    assert figures["fitting_passed"] >= 0.9
    assert figures["unrelated_passed"] <= 0.05


def test_fitting_learns_that_near_words_fit():
    pytest.importorskip("sklearn")
    weights = fit_pictures.fit_to(CASES)["features"]
    assert sum(weight for name, weight in weights.items() if name.startswith("cosine")) > 3
