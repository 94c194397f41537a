from collections import Counter

from visualeyes_judge import text
from visualeyes_judge.lexicon.phrases import phrase_lists
from visualeyes_judge.usage import usage_verdicts

PHRASES = [phrase for listed in phrase_lists().values() for phrase in listed]


def test_every_listed_phrase_is_common():
    _, verdicts = usage_verdicts(PHRASES)
    assert [phrase for phrase, verdict in zip(PHRASES, verdicts, strict=True) if verdict != "common"] == []


def test_no_phrase_is_listed_twice():
    assert [phrase for phrase, count in Counter(text.clean(PHRASES)).items() if count > 1] == []
