"""A real name is not swallowed as a typo, and a popular misspelling still merges."""

from collections import Counter
from pathlib import Path

import pytest

INVENTED = Path(__file__).parents[2] / "corpora/cases/invented-names.txt"

either_case = pytest.mark.parametrize("typed", [str, str.lower], ids=["capitals", "lower case"])
any_crowd = pytest.mark.parametrize("counts", [(2000, 10_000), (300, 10_000), (20, 100)], ids=str)


@either_case
@any_crowd
@pytest.mark.parametrize(
    "names",
    [
        ("Fritos", "Doritos"),
        ("Zoritos", "Doritos"),  # on no list
        ("Skoda", "soda"),
        ("Worldle", "Wordle"),
        ("Klarna", "karma"),
        ("Canva", "canvas"),
        ("Boruto", "Naruto"),
        ("Nidorino", "Nidorina"),
        ("Zorbat", "Zorbak"),
    ],
    ids="/".join,
)
def test_a_name_that_a_good_share_of_a_crowd_wrote_is_an_answer(judge, names, counts, typed):
    assert judge.group([*map(typed, names)], counts=counts).sizes.tolist() == [counts[1], counts[0]]


@either_case
@any_crowd
@pytest.mark.parametrize(
    "spellings",
    [
        ("brocolli", "broccoli"),
        ("Dorritos", "Doritos"),
        ("Cincinatti", "Cincinnati"),
        ("dolfin", "dolphin"),
        ("lazagna", "lasagna"),
        ("kangeroo", "kangaroo"),
        ("tomatoe", "tomato"),
        ("rasberry", "raspberry"),
        ("Pikachoo", "Pikachu"),
        ("Volkswagon", "Volkswagen"),
    ],
    ids="/".join,
)
def test_a_popular_misspelling_by_ear_or_by_a_doubled_letter_merges(judge, spellings, counts, typed):
    assert judge.group([*map(typed, spellings)], counts=counts).labels == [typed(spellings[1])]


def test_an_odd_slip_is_a_typo_while_it_is_rare(judge):
    assert judge.group(["doritps", "doritos"], counts=[5, 10_000]).labels == ["doritos"]
    assert judge.group(["doritps", "doritos"], counts=[2000, 10_000]).labels == ["doritos", "doritps"]


def test_a_dropped_g_does_not_keep_a_crowds_other_typos_apart(judge):
    found = judge.group(["swimming", "swimmin", "swimin", "swimmimg"], counts=[1000, 20, 2, 1])
    assert found.labels == ["swimming"]


@either_case
def test_under_half_a_percent_of_invented_names_are_grouped_wrongly(judge, typed):
    lines = [line for line in INVENTED.read_text("utf-8").splitlines() if not line.startswith("#")]
    names = [typed(name) for line in lines for name in line.split(", ")]
    assert len(set(names)) == 300
    wrong = [group for group, size in Counter(judge.group(names).ids.tolist()).items() if size > 1]
    assert len(wrong) / len(names) < 0.005
