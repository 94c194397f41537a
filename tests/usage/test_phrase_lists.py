import shutil
import subprocess
import sys
from collections import Counter

from visualeyes_judge import text
from visualeyes_judge.lexicon._lists import LISTS
from visualeyes_judge.lexicon.phrases import phrase_lists
from visualeyes_judge.usage import usage_verdicts
from visualeyes_judge.usage.phrases._entries import overlay

PHRASES = [phrase for listed in phrase_lists().values() for phrase in listed]


def test_every_listed_phrase_is_common():
    _, verdicts = usage_verdicts(PHRASES)
    assert [phrase for phrase, verdict in zip(PHRASES, verdicts, strict=True) if verdict != "common"] == []


def test_no_phrase_is_listed_twice():
    assert [phrase for phrase, count in Counter(text.clean(PHRASES)).items() if count > 1] == []


def test_the_quick_way_to_clean_the_lists_agrees_with_the_usual_one():
    assert overlay().cleaned == text.without_article(text.clean(overlay().spellings))


def test_a_phrase_added_to_a_list_counts_with_no_rebuild(tmp_path):
    shutil.copytree(LISTS, tmp_path / "lists")
    (tmp_path / "lists" / "phrases" / "ours.txt").write_text("spoon tiger, feed the zorblax\n")
    program = """
import pathlib, sys
from visualeyes_judge.lexicon import _lists, phrases
_lists.LISTS = phrases.LISTS = pathlib.Path(sys.argv[1])
from visualeyes_judge import Judge
for usage in Judge().usages(["Spoon Tigers", "feeding my zorblax", "tiger spoon"]):
    print(usage.verdict, usage.evidence[-1])
"""
    run = subprocess.run(
        [sys.executable, "-c", program, tmp_path / "lists"], capture_output=True, text=True, check=True
    )
    lines = run.stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["common", "common", "uncommon"]
    assert "did you mean 'spoon tiger'?" in lines[2]
