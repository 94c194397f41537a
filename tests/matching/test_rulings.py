import copy
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import FileError, InputError, Ruling, RulingConflictError, Rulings, score_round

STORED = Path(__file__).parents[1] / "stored" / "rulings-v1.json"


def together(judge, texts, rulings, **options):
    ids = judge.group(texts, rulings=rulings, **options).ids
    return {frozenset(text for text, its in zip(texts, ids, strict=True) if its == group) for group in ids}


def sets(*groups):
    return {frozenset(group.split(",")) for group in groups}


def ruled(*rulings):
    return Rulings(Ruling(kind, tuple(answers)) for kind, *answers in rulings)


def test_a_merge_holds_for_other_forms_and_typos(judge):
    rulings = ruled(("merge", "couch", "settee"))
    assert together(judge, ["The Couches", "setee", "chair"], rulings) == sets("The Couches,setee", "chair")
    assert judge.compare("couch", "settees", rulings=rulings).reason == "the table's ruling"


def test_merges_join_through_an_answer_that_nobody_wrote(judge):
    rulings = ruled(("merge", "couch", "sofa"), ("merge", "sofa", "divan"))
    assert judge.compare("couch", "divan", rulings=rulings).verdict == "same"


def test_a_ruling_adds_no_group_of_its_own(judge):
    assert judge.group(["cat"], rulings=ruled(("merge", "couch", "sofa"), ("reject", "x"))).labels == ["cat"]


def test_a_ruling_on_an_answer_that_nobody_wrote_draws_no_spellings_to_it(judge):
    texts = ["horsa", "borse"]
    assert together(judge, texts, ruled(("reject", "horse"))) == together(judge, texts, None) == sets(*texts)


def test_a_merge_breaks_no_group(judge):
    texts = ["glas", "glass", "glases"]
    assert together(judge, texts, ruled(("merge", "glass", "glases"))) == {frozenset(texts)}


def test_a_split_by_accent_holds_in_any_case(judge):
    assert together(judge, ["rose", "rosé", "Rosé"], ruled(("split", "rose", "rosé"))) == sets(
        "rose", "rosé,Rosé"
    )


def test_a_vote_on_a_phrase_outweighs_one_on_its_typo_in_any_order():
    votes = [("reject", "giraffe"), ("accept", "girafe")]
    for rulings in (ruled(*votes), ruled(*reversed(votes))):
        assert score_round({"Ann": ["giraffe"]}, game="visualeyes", rulings=rulings).scores == {"Ann": 0}


def test_a_category_of_punctuation_is_not_every_round(judge):
    rulings = Rulings([Ruling("merge", ("couch", "sofa"), "???")])
    assert judge.compare("couch", "sofa", rulings=rulings).verdict == "ask"
    assert judge.compare("couch", "sofa", rulings=rulings, category="???").verdict == "same"


def test_what_is_not_a_path_is_refused():
    with pytest.raises(InputError, match="not a path"):
        Rulings.load(None)


def test_a_merged_typo_does_not_drag_another_word_along(judge):
    texts = ["whate", "whale", *["wheat"] * 20]
    assert together(judge, texts, ruled(("merge", "whate", "whale"))) == sets("whate,whale", "wheat")


@pytest.mark.parametrize("pair", [("girafe", "giraffe"), ("giraffes", "girafe")])
def test_splitting_one_answer_off_leaves_the_rest_together(judge, pair):
    texts = ["giraffe", "Giraffes", "girafe", "the girafes", "giraff"]
    assert together(judge, texts, ruled(("split", *pair))) == sets(
        "giraffe,Giraffes,giraff", "girafe,the girafes"
    )


@pytest.mark.parametrize(
    ("pair", "expected"),
    [
        (("bat", "bats"), sets("bat,a bat,BAT", "bats,The Bats")),
        (("a bat", "bat"), sets("bat,BAT,bats,The Bats", "a bat")),
        (("bat", "BAT"), sets("bat,a bat,bats,The Bats", "BAT")),
    ],
)
def test_two_forms_of_one_key_can_be_split(judge, pair, expected):
    assert together(judge, ["bat", "a bat", "BAT", "bats", "The Bats"], ruled(("split", *pair))) == expected


def test_a_split_ends_the_question(judge):
    found = judge.compare("couches", "sofa", rulings=ruled(("split", "couch", "sofa")))
    assert (found.verdict, found.reason) == ("different", "the table's ruling")


def test_a_category_ruling_holds_there_alone_and_overrides_a_general_one(judge):
    rulings = Rulings()
    rulings.merge("football", "soccer")
    rulings.split("soccer", "football", category="American sports")
    verdicts = [
        judge.compare("football", "soccer", rulings=rulings, category=category).verdict
        for category in (None, "Ball games", "american Sports!")
    ]
    assert verdicts == ["same", "same", "different"]


def test_a_ruling_can_be_withdrawn_in_any_form(judge):
    rulings = ruled(("merge", "couch", "sofa"))
    rulings.withdraw(Ruling("merge", ("Sofas", "the couch")))
    assert judge.compare("couch", "sofa", rulings=rulings).verdict == "ask"
    with pytest.raises(InputError, match="no ruling to merge 'couch' and 'sofa'"):
        rulings.withdraw(Ruling("merge", ("couch", "sofa")))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ([("merge", "couch", "sofa")], ("split", "sofas", "couch")),
        ([("merge", "bat", "bats")], ("split", "bats", "bat")),
        ([("merge", "couch", "sofa"), ("merge", "sofa", "divan")], ("split", "couch", "divan")),
        ([("accept", "big box")], ("reject", "Big Boxes")),
        ([("accept", "couch"), ("reject", "sofa")], ("merge", "couch", "sofa")),
    ],
)
def test_contradictory_rulings_are_all_named_and_nothing_changes(earlier, later):
    rulings, [new] = ruled(*earlier), ruled(later)
    with pytest.raises(RulingConflictError) as error:
        rulings.add(new)
    assert all(str(ruling) in str(error.value) for ruling in [*rulings, new])
    assert rulings == ruled(*earlier)
    rulings.add(new, replace=True)
    assert len(rulings) == len(earlier)
    assert new in rulings


def test_a_rejected_phrase_is_void_for_everyone_in_both_games():
    sheets, rulings = {"Ann": ["big boxes"], "Bo": ["Big Box", "carpet"]}, ruled(("reject", "big box"))
    result = score_round(sheets, game="visualeyes", rulings=rulings)
    assert [answers[0].outcome for answers in result.answers.values()] == ["rejected", "rejected"]
    assert score_round(sheets, game="eye-to-eye", rulings=rulings).scores == {"Ann": 3, "Bo": 3}


WORDS = st.sampled_from(["bat", "bats", "couch", "sofa", "sofaa", "giraffe", "girafe", "bird", "birs"])


@given(st.lists(st.tuples(st.sampled_from(["merge", "split"]), WORDS, WORDS), max_size=6), st.lists(WORDS))
def test_every_ruling_that_was_accepted_holds(judge, attempts, others):
    rulings = Rulings()
    for kind, a, b in attempts:
        with suppress(RulingConflictError, InputError):
            rulings.add(Ruling(kind, (a, b)))
    for ruling in rulings:
        first, second, *_ = judge.group([*ruling.answers, *others], rulings=rulings).ids
        assert (first == second) == (ruling.kind == "merge")


def test_the_stored_file_opens_whole_and_is_written_back_the_same(tmp_path):
    rulings = Rulings.load(STORED)
    assert list(rulings) == [
        Ruling("merge", ("couch", "sofa")),
        Ruling("split", ("bats", "bat"), "Halloween things"),
        Ruling("accept", ("crème brûlée",)),
        Ruling("reject", ("big box",)),
    ]
    rulings.save(tmp_path / "copy.json")
    assert (tmp_path / "copy.json").read_text("utf-8") == STORED.read_text("utf-8")
    assert Rulings.from_json(rulings.to_json()) == rulings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_opens(tmp_path, encoding):
    (tmp_path / "r.json").write_text(STORED.read_text("utf-8"), encoding, newline="\r\n")
    assert Rulings.load(tmp_path / "r.json") == Rulings.load(STORED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "version 2.*Upgrade"),
        ('"sofa"]},', '"sofa"]}', "line 3.*not valid JSON"),
        ('"merge"', '"marge"', "ruling 1: 'marge' is no ruling"),
        ('["bats", "bat"]', '"bats"', "ruling 2: .*names 2"),
        ('"category"', '"categroy"', "ruling 2: write it as"),
        ('"big box"', '"?"', "ruling 4: .*blank"),
        ('"big box"}', '"big box", "reject": "old car"}', '"reject" stands twice'),
        ("judge rulings", "judge dice", "not a rulings file"),
    ],
)
def test_a_damaged_file_names_the_place(tmp_path, old, new, message):
    (tmp_path / "r.json").write_text(STORED.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=f"r.json.*{message}"):
        Rulings.load(tmp_path / "r.json")


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    ruled(("accept", "big box")).save(tmp_path / "r.json")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(FileError, match="No space left"):
        Rulings().save(tmp_path / "r.json")
    assert Rulings.load(tmp_path / "r.json") == ruled(("accept", "big box"))
    assert [path.name for path in tmp_path.iterdir()] == ["r.json"]


FORMS = st.sampled_from(["bat", "bats", "a bat", "couch", "Couches", "sofa", "divan", "bird"])
ANY_RULING = st.one_of(
    st.builds(Ruling, st.sampled_from(["accept", "reject"]), st.tuples(FORMS)),
    st.builds(
        Ruling, st.sampled_from(["merge", "split"]), st.lists(FORMS, min_size=2, max_size=2, unique=True)
    ),
)


@given(st.lists(st.tuples(ANY_RULING, st.booleans()), max_size=12))
def test_adding_one_at_a_time_finds_the_same_contradictions_as_checking_them_all(attempts):
    rulings = Rulings()
    for ruling, replace in attempts:
        try:
            expected = Rulings([*rulings, ruling])
        except RulingConflictError:
            expected = None
        if expected is None and not replace:
            with pytest.raises(RulingConflictError):
                rulings.add(ruling)
        else:
            rulings.add(ruling, replace=replace)
            assert ruling in rulings
            assert list(rulings) == list(Rulings(rulings) if expected is None else expected)


def test_a_copy_changes_by_itself_and_rulings_can_change_while_they_are_listed():
    rulings = ruled(("accept", "big box"), ("merge", "couch", "sofa"))
    twin = copy.copy(rulings)
    for ruling in twin:
        twin.withdraw(ruling)
    twin.reject("big box")
    assert (len(rulings), len(twin)) == (2, 1)
