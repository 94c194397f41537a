import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from visualeyes_judge import Judge, score_round
from visualeyes_judge.usage import usage_verdicts

NOUNS = st.sampled_from(["dog", "house", "moon", "star", "boat", "tree", "light", "book", "rock", "bird"])


def evidence(judge, phrase):
    return " ".join(judge.usage(phrase).evidence)


@pytest.mark.parametrize(
    "phrase",
    [
        "tree house",
        "hot dog",
        "carpet",
        "horse shoe",
        "big stick",
        "rock and roll",
        "rock star",
        "up-side",
        "down-side",
    ],
)
def test_the_rulebooks_good_answers_are_common(judge, phrase):
    assert judge.usage(phrase).verdict == "common"


@pytest.mark.parametrize("phrase", ["bright idea", "main event", "Detroit Tigers"])
def test_real_phrases_outside_the_dictionary_are_not_uncommon(judge, phrase):
    assert judge.usage(phrase).verdict != "uncommon"


@pytest.mark.parametrize(
    "phrase", ["big box", "bigbox", "old car", "blue shirt", "wooden box", "two dogs", "cute dog", "big tree"]
)
def test_a_plain_description_is_not_common_and_says_why(judge, phrase):
    assert judge.usage(phrase).verdict != "common"
    assert "plain description" in evidence(judge, phrase)


@pytest.mark.parametrize("phrase", ["happy birthday", "big deal", "old school", "cold feet"])
def test_a_set_phrase_may_start_with_a_free_adjective(judge, phrase):
    assert judge.usage(phrase).verdict == "common"


@pytest.mark.parametrize("phrase", ["first base", "1st base", "seven seas", "7 seas", "second gear"])
def test_a_listed_phrase_may_start_with_a_number(judge, phrase):
    assert judge.usage(phrase).verdict == "common"


@pytest.mark.parametrize("word", ["dog", "The Dogs", "elephant", "ele phant", "girafe", "Pikachu"])
def test_a_lone_word_is_doubted_and_says_why(judge, word):
    assert judge.usage(word).verdict == "doubtful"
    assert "an answer needs two parts" in evidence(judge, word)


@pytest.mark.parametrize(
    "word", ["carpet", "hedgerow", "catnip", "tshirt", "x-ray", "Batman", "doomscrolling"]
)
def test_a_word_with_two_parts_is_no_lone_word(judge, word):
    assert judge.usage(word).verdict == "common"


def test_a_lone_word_is_a_question_with_no_pictures_given():
    result = score_round({"Al": ["dog", "hot dog"], "Bo": ["carpet"]}, game="visualeyes")
    assert [(question.kind, question.texts) for question in result.questions] == [("usage", ("dog",))]


@pytest.mark.parametrize(
    ("phrase", "reason"),
    [
        ("a storm in a soup bowl", "long phrase"),
        ("purple monkey dishwasher", "long phrase"),
        ("Tormund Giantsbane", "may be a name"),
        ("Denver Spoons", "may be a name"),
        ("jessica moon", "may be a name"),
    ],
)
def test_no_evidence_about_a_long_phrase_or_a_name_leaves_it_to_the_table(judge, phrase, reason):
    assert judge.usage(phrase).verdict == "doubtful"
    assert reason in evidence(judge, phrase)


@pytest.mark.parametrize("phrase", ["Buzz Lightyear", "buzzlightyear", "the lion king", "Abe Lincoln"])
def test_a_well_known_name_or_title_is_common(judge, phrase):
    assert judge.usage(phrase).verdict == "common"


def test_a_tables_chance_of_accepting_follows_the_score(judge):
    chances = [judge.check_phrase(phrase).likelihood for phrase in ("?", "dog moon", "big box", "hot dog")]
    assert chances == sorted(set(chances))
    assert 0 < chances[0] < chances[1] < 0.15
    assert 0.95 < chances[-1] < 1


@pytest.mark.parametrize("phrase", ["teddy beer", "eveyr tree", "pikachu bear"])
def test_no_word_is_bent_to_complete_a_phrase(judge, phrase):
    assert judge.usage(phrase).verdict != "common"


@pytest.mark.parametrize(
    "phrase",
    ["dog moon", "dogmoon", "hot and dog", "my house", "house is", "xqzzy", "🐕🌙"],
)
def test_nonsense_and_fragments_are_uncommon(judge, phrase):
    assert judge.usage(phrase).verdict == "uncommon"


@pytest.mark.parametrize(
    ("plain", "written"),
    [
        ("carpet", "car pet"),
        ("hot dog", "HOTDOGS!"),
        ("hot dog", "a hot-dog"),
        ("rock and roll", "rock n roll"),
        ("rock and roll", "Rock & Roll"),
        ("rock and roll", "rocknroll"),
        ("sports car", "sportscar"),
        ("salesman", "sales men"),
        ("greyhound", "grey hound"),
        ("wine glass", "wine glasses"),
        ("harry potter", "harrypotter"),
        ("sour grapes", "sourgrapes"),
        ("blue jeans", "bluejeans"),
        ("salesman", "sales man"),
        ("hot dog", "hot dgo"),
        ("houselights", "house light"),
        ("tree house", "tree hosue"),
        ("butterfly", "buterfly"),
        ("tree house", "tree hous"),
        ("teddy bear", "teddy baer"),
        ("frying pan", "fyring pan"),
        ("fire alarm", "fire allarm"),
        ("bread and butter", "bread and btter"),
    ],
)
def test_how_a_phrase_is_written_does_not_change_its_score(judge, plain, written):
    assert judge.usage(written).score == judge.usage(plain).score > 0.85


@given(NOUNS, NOUNS)
def test_spacing_and_plurals_never_change_a_verdict(judge, first, last):
    forms = [f"{first} {last}", f"{first}{last}", f"{first}-{last}s", f"{first}{last}s"]
    assert len({usage.verdict for usage in judge.usages(forms)}) == 1


def test_a_strict_judge_mends_no_typo():
    assert Judge(strict=True).usage("tree hosue").verdict == "uncommon"
    fits = [Judge(strict=on).check_pictures("tree hosue", ["tree", "house"]).fit for on in (False, True)]
    assert fits == ["obvious", "far-fetched"]


def test_a_communitys_own_words_are_common_in_any_spacing():
    own = Judge(words=["Dog Moon", "zorblax"])
    assert [usage.verdict for usage in own.usages(["dogmoons", "Zorblax", "cat spoon"])] == [
        "common",
        "common",
        "uncommon",
    ]


@pytest.mark.parametrize(
    ("phrase", "words"),
    [
        ("tree house", "is in the dictionary: a playhouse built in the branches of a tree."),
        ("hot dog", "'hot dog' is in the dictionary: a "),
        ("Detroit Tigers", "times as often as by chance"),
        ("bow rain", "the other way round: did you mean 'rainbow'?"),
        ("hot and dog", "only in a well-known phrase: did you mean 'hot dog'?"),
        ("my house", "With 'my' it reads as a piece of a sentence"),
        ("xqzzy house", "does not know the word 'xqzzy'"),
        ("selfie stick", "list of well-known phrases"),
        ("hand job", "is in the dictionary."),  # an obscene definition is not read out
        ("?", "blank"),
    ],
)
def test_the_evidence_gives_the_reason(judge, phrase, words):
    assert words in evidence(judge, phrase)


@given(st.lists(st.text(max_size=30) | st.builds("{} {}".format, NOUNS, NOUNS), max_size=6))
def test_a_batch_agrees_with_one_phrase_at_a_time(judge, phrases):
    singly = [judge.usage(phrase) for phrase in phrases]
    scores, verdicts = usage_verdicts(phrases)
    assert judge.usages(phrases) == singly
    assert list(zip(scores, verdicts, strict=True)) == [(usage.score, usage.verdict) for usage in singly]
    assert all(usage.evidence and 0 <= usage.score <= 1 for usage in singly)


def test_a_batch_larger_than_one_pass_keeps_its_order():
    _, verdicts = usage_verdicts(["dog moon"] * 20_001 + ["hot dog"])
    assert verdicts[-2:].tolist() == ["uncommon", "common"]


def test_a_result_prints_safely_and_turns_into_json(judge):
    usage = judge.usage("hot\x1b dog")
    assert "\x1b" not in str(usage)
    assert json.loads(usage.to_json())["verdict"] == "common"


def test_the_judge_beats_a_wordnet_lookup_on_the_projects_own_cases():
    pytest.importorskip("sklearn")
    from benchmarks.usage import run

    report = run(quick=True, seed=0)
    everything = report["usage"]["all"]
    ours, lookup = everything["judge"], everything["wordnet_lookup"]
    assert ours["roc_auc"] > max(0.96, lookup["roc_auc"])
    assert ours["firm"] > 0.8
    assert ours["firm_right"] > 0.955
    assert sum(each["phrases"] for each in report["calibration"]["bins"]) == everything["phrases"]
