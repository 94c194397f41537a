import pytest
from hypothesis import given

from corpora.datasets import own_cases
from tests.strategies import answers, any_text
from visualeyes_judge import InputError, Judge, Verdict


@pytest.mark.parametrize("case", own_cases(), ids=lambda case: f"{case.kind}: {case.a!a} / {case.b!a}")
def test_labelled_case(judge, case):
    verdict = judge.compare(case.a, case.b).verdict
    assert verdict in case.verdicts
    assert judge.compare(case.b, case.a).verdict == verdict
    first, second = judge.group([case.a, case.b]).ids
    assert (first == second) == (verdict == "same")


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("Rock Stars", "rockstar", "plural, spacing"),
        ("Rock Stars", "rock  star", "plural"),
        ("arms race", "arm race", "plural"),
        ("tutrle", "turtles", "typo, plural"),
        ("cat", "cat ", "written alike"),
        ("king hearts", "king of hearts", "connecting word left out"),
        ("dog house", "house dog", "the words are in another order"),
        ("hippo", "hippopotamus", "one can be a short form of the other"),
        ("stripedhamster", "hamster", "one may be a fuller way to say the other"),
        ("?", "?", "a blank matches nothing"),
    ],
)
def test_the_reason_names_the_difference(judge, a, b, reason):
    assert judge.compare(a, b).reason == reason


def test_a_comparison_has_no_truth_value(judge):
    with pytest.raises(InputError, match=r"\.verdict"):
        bool(judge.compare("cat", "dog"))


@given(any_text | answers, any_text | answers)
def test_compare_is_symmetric_for_any_text(judge, a, b):
    a, b = (a or "")[:200], (b or "")[:200]
    assert judge.compare(a, b).verdict == judge.compare(b, a).verdict
    assert judge.compare(a, a).verdict == ("same" if judge.normalize(a).key else "different")


def test_a_strict_judge_matches_by_form_alone():
    strict = Judge(strict=True)
    assert strict.compare("girafe", "giraffe").verdict is Verdict.DIFFERENT
    assert strict.compare("The Giraffes", "giraffe").verdict is Verdict.SAME
    assert strict.compare("king hearts", "king of hearts").verdict is Verdict.SAME
