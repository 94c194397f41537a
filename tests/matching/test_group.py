import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.oracle import all_near_pairs
from tests.strategies import FORMS, answers, any_text, mistyped
from visualeyes_judge import InputError, Judge


def groups(judge, texts, **options):
    found = judge.group(texts, **options)
    return {
        label: {text for text, its in zip(texts, found.ids, strict=True) if its == group}
        for group, label in enumerate(found.labels)
    }


def test_groups_are_numbered_by_size_and_blanks_are_minus_one(judge):
    found = judge.group(["dog", "Cats", None, "cat", "?", float("nan"), "x" * 201, "a cat"])
    assert found.to_dict() == {"ids": [1, 0, -1, 0, -1, -1, -1, 0], "labels": ["cat", "dog"], "sizes": [3, 1]}


def test_nothing_to_group(judge):
    assert judge.group([]).to_dict() == {"ids": [], "labels": [], "sizes": []}


def test_a_typo_never_chains_two_words(judge):
    found = groups(judge, ["bird", "birs", "bears", "bear"])
    assert found == {"bird": {"bird", "birs"}, "bear": {"bear", "bears"}}


def test_a_typo_halfway_between_two_answers_joins_neither():
    ours = Judge(words=["zufflak", "zufflat"])
    assert len(groups(ours, ["zufflak", "zuffla"])) == len(groups(ours, ["zufflat", "zuffla"])) == 1
    assert len(groups(ours, ["zufflak", "zufflat", "zuffla"])) == 3


def test_a_phrase_without_its_connector_follows_one_wording(judge):
    found = groups(judge, ["man in the moon", "man on the moon", "man on the moon", "man moon"])
    assert found == {
        "man on the moon": {"man on the moon", "man moon"},
        "man in the moon": {"man in the moon"},
    }


@pytest.mark.parametrize(
    ("texts", "label"),
    [
        (["brocolli", "brocolli", "broccoli"], "broccoli"),
        (["girafe", "giraff"], "giraffe"),
        (["car pet", "carpet"], "carpet"),
        (["foxs", "foxs", "fox"], "fox"),
        (["king hearts", "king of hearts"], "king of hearts"),
        (["knifes", "knives"], "knives"),
        (["icecream", "ice cream"], "ice cream"),
        (["Paris", "Paris", "paris "], "Paris"),
    ],
)
def test_a_group_is_labelled_with_its_best_spelling(judge, texts, label):
    assert judge.group(texts).labels == [label]


def test_a_name_that_the_lexicon_lacks_leads_its_own_group(judge):
    assert groups(judge, ["Zorblatt"] * 3 + ["zorblat", "Zorblatts"]) == {
        "Zorblatt": {"Zorblatt", "zorblat", "Zorblatts"}
    }


def test_a_spelling_that_many_share_is_not_swallowed_by_a_rare_neighbour(judge):
    assert len(groups(judge, ["pangolix", "pangolin"])) == 1
    assert len(groups(judge, ["pangolix"] * 30 + ["pangolin"])) == 2
    assert len(groups(judge, ["pangolix"] * 30 + ["pangolin"] * 3000)) == 1


def test_the_round_decides_an_unsure_typo(judge):
    assert judge.compare("raddit", "rabbit").verdict == "ask"
    assert len(groups(judge, ["raddit"] + ["rabbit"] * 200)) == 1


def test_a_community_word_is_real_and_draws_its_own_typos(judge):
    ours = Judge(words={"Pangolix", "Skibbleton Abbey"})
    assert ours.compare("pangolix", "pangolin").verdict != "same"
    assert groups(ours, ["skibleton", "skibbletom"]) == {"skibbleton": {"skibleton", "skibbletom"}}
    assert ours.usage("skibbleton abbey").verdict == "common"
    assert judge.usage("skibbleton abbey").verdict != "common"


def test_a_flood_of_unknown_spellings_is_not_merged_by_chance(judge):
    chance = random.Random(0)
    texts = list({"zorblatt" + "".join(chance.choices("bdfgkpvx", k=5)) for _ in range(8000)})
    assert len(judge.group(texts).labels) == len(texts)


@given(st.lists(answers, max_size=14), st.randoms())
def test_groups_do_not_depend_on_the_order(judge, texts, chance):
    order = list(range(len(texts)))
    chance.shuffle(order)
    before, after = judge.group(texts), judge.group([texts[place] for place in order])
    assert after.ids.tolist() == before.ids[order].tolist()
    assert after.labels == before.labels


@given(st.lists(answers, max_size=20))
def test_counts_stand_for_repeated_rows(judge, texts):
    counts = Counter(texts)
    counted, whole = judge.group(list(counts), counts=list(counts.values())), judge.group(texts)
    assert dict(zip(counts, counted.ids, strict=True)) == dict(zip(texts, whole.ids, strict=True))
    assert (counted.labels, counted.sizes.tolist()) == (whole.labels, whole.sizes.tolist())


@given(st.lists(any_text, max_size=8))
def test_a_batch_gives_any_text_the_key_that_it_has_alone(judge, texts):
    ids, keys = judge.group(texts).ids.tolist(), [judge.normalize(text).key for text in texts]
    assert [group == -1 for group in ids] == [key == "" for key in keys]
    assert len(set(zip(keys, ids, strict=True))) == len(set(keys))


@given(st.lists(mistyped() | answers, max_size=40))
def test_the_indexed_search_agrees_with_all_pairs(judge, texts):
    indexed = judge.group(texts).to_dict()
    with patch("visualeyes_judge.matching.typos._candidates.near_pairs", all_near_pairs):
        assert judge.group(texts).to_dict() == indexed


@given(st.lists(mistyped(), min_size=1, max_size=8), st.integers(1, 2000))
def test_skipping_the_alternatives_of_plain_typos_changes_nothing(judge, typos, writers):
    texts = ["elephant", "hot dog", "peanut butter", "cat", *typos]
    counts = [writers] * 4 + [1] * len(typos)
    quick = judge.group(texts, counts=counts).to_dict()
    with patch("visualeyes_judge.matching.typos._odds.likeliest_alternative", return_value=np.inf):
        assert judge.group(texts, counts=counts).to_dict() == quick


def test_one_judge_serves_many_threads():
    shared, rounds = Judge(words=["Pikachu"]), [FORMS[start:] for start in range(24)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda texts: shared.group(texts).to_dict(), rounds))
    assert found == [Judge(words=["Pikachu"]).group(texts).to_dict() for texts in rounds]


def test_a_judge_is_immutable_and_can_be_sent_to_a_process():
    judge = Judge(words=["Pangolix"], strict=True)
    with pytest.raises(AttributeError, match="immutable"):
        judge.strict = False
    assert pickle.loads(pickle.dumps(judge)).compare("girafe", "giraffe").verdict == "different"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda judge: judge.group("cat"), "texts is one string. Pass a list"),
        (lambda judge: judge.group({"cat": 3}), "texts is of type dict"),
        (lambda judge: judge.group(["cat", b"dog"]), r"texts\[1\] is of type bytes"),
        (lambda judge: judge.group([["cat"]]), "holds lists"),
        (lambda judge: judge.group(["cat"], counts=[1, 2]), "one count for each text"),
        (lambda judge: judge.group(["cat"], counts=[-1]), "whole numbers from 0 up"),
        (lambda judge: judge.group(["cat"], rulings="table.json"), "Rulings.load"),
        (lambda judge: judge.group(["cat"], category=3), "category is of type int"),
        (lambda judge: Judge(words="Pikachu"), "words is one string"),
        (lambda judge: judge.group(bytearray(b"cat")), "texts is of type bytearray"),
        (lambda judge: judge.group(["cat"], counts=[10**400]), "too large"),
        (lambda judge: Judge(strict="no"), "True or False"),
    ],
)
def test_bad_input_says_what_to_pass(judge, call, message):
    with pytest.raises(InputError, match=message):
        call(judge)
