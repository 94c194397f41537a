"""The builder of the word tables, on a tiny WordNet and a few lines of each other source."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from corpora.builder import manifest, tables
from corpora.builder.sources import LISTS, Sources
from visualeyes_judge.lexicon import DATA

ROOT = Path(__file__).parents[2]
ANIMAL, ARTIFACT, QUANTITY = 5, 6, 23
SYNSETS = [
    (ANIMAL, "giraffe"),
    (ANIMAL, "mouse"),
    (ANIMAL, "raccoon racoon"),
    (ANIMAL, "polar_bear"),
    (ANIMAL, "wallaby brush_kangaroo"),
    (ARTIFACT, "bus"),
    (ARTIFACT, "glass"),
    (ARTIFACT, "piece_of_work"),
    (ARTIFACT, "piecework"),
    (QUANTITY, "million billion zillion"),
]
SCOWL = {
    "english-words.10": "bus buses bear polar piece of work glass glasses new news million billion mouse",
    "english-words.35": "giraffe raccoon wallaby brush kangaroo zillion piecework bear's",
    "american-words.20": "harbor harbors",
    "british-words.20": "harbour harbours",
    "english-words.95": "girafe",
}
CLDR = '<ldml><annotation cp="🦒" type="tts">giraffe</annotation></ldml>'


def write_wordnet(folder):
    data, index = "", {}
    for subject, names in SYNSETS:
        offset, lemmas = f"{len(data):08}", names.split()
        data += (
            f"{offset} {subject:02} n {len(lemmas):02x} {' '.join(f'{x} 0' for x in lemmas)} 000 | a thing\n"
        )
        index |= dict.fromkeys(lemmas, offset)
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"data.{part}", f"index.{part}", f"{part}.exc", "cntlist.rev"):
            (folder / name).touch()
    (folder / "data.noun").write_text(data)
    (folder / "index.noun").write_text("".join(f"{x} n 1 0 1 0 {at}\n" for x, at in sorted(index.items())))
    (folder / "noun.exc").write_text("mice mouse\n")


def build(folder):
    import spacy

    from corpora.builder.words import build as matching_tables

    for name in ("wordnet", "scowl", "data"):
        (folder / name).mkdir()
    write_wordnet(folder / "wordnet")
    for name, words in SCOWL.items():
        (folder / "scowl" / name).write_text(words.replace(" ", "\n"))
    for name in ("annotations", "main"):
        (folder / name).mkdir()
        (folder / name / "en.xml").write_text(CLDR, "utf-8")
    sources = Sources(folder / "wordnet", folder / "scowl", folder / "annotations" / "en.xml")
    vocab = spacy.vocab.Vocab()
    vocab.set_vector("Gandalf", np.ones(3, np.float32))
    vars(sources).update(
        spacy=SimpleNamespace(vocab=vocab), word_frequencies={"bus": -4.0}, pronunciations={}, british={}
    )
    tables.write(matching_tables.build(sources), folder / "data")


def python(script, *arguments, seed="0"):
    """In a process of its own, since the library keeps the tables that it has opened."""
    command = [sys.executable, "-c", f"import sys; from pathlib import Path; {script}", *map(str, arguments)]
    environment = {**os.environ, "PYTHONHASHSEED": seed}
    return subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True).stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    for library in ("breame", "inflect", "names", "nltk", "spacy"):
        pytest.importorskip(library)
    folder = tmp_path_factory.mktemp("sources")
    build(folder)
    return folder / "data"


def test_the_judge_works_from_freshly_built_tables(built, tmp_path):
    # The questions also read tables that other parts build, so those stay as they ship.
    built = shutil.copytree(built, shutil.copytree(DATA, tmp_path / "data"), dirs_exist_ok=True)
    expected = {
        "giraffes/giraffe": "same",  # a plural that only inflect supplied
        "mice/mouse": "same",
        "buses/bus": "same",
        "polarbears/polar bear": "same",
        "harbours/harbor": "same",
        "racoon/raccoon": "same",
        "21st/twenty-first": "same",
        "girafe/giraffe": "same",  # too obscure to be kept as a word
        "glasses/glass": "ask",
        "🦒/giraffe": "ask",
        "wallaby/brush kangaroo": "ask",
        "news/new": "different",
        "million/billion": "different",  # synonyms in WordNet, and one letter apart
        "piece of work/piecework": "different",
    }
    script = (
        "import json, visualeyes_judge as v; v.lexicon._tables.DATA = Path(sys.argv[1]);"
        "print(json.dumps({p: v.Judge().compare(*p.split('/')).verdict for p in json.loads(sys.argv[2])}))"
    )
    assert json.loads(python(script, built, json.dumps(list(expected)))) == expected


def test_the_same_sources_give_the_same_bytes(built, tmp_path):
    python("from tests.corpora.test_word_tables import build; build(Path(sys.argv[1]))", tmp_path, seed="7")
    assert {path.name: path.read_bytes() for path in (tmp_path / "data").iterdir()} == {
        path.name: path.read_bytes() for path in built.iterdir()
    }


def test_the_shipped_data_is_what_the_manifest_records():
    recorded = json.loads((DATA / "manifest.json").read_text("utf-8"))
    assert recorded["tables"] == {path.name: manifest.digest([path]) for path in DATA.glob("*.npy")}
    *outside, lists = recorded["sources"]
    assert lists["sha256"] == manifest.digest(LISTS.iterdir()), "A list has changed: rebuild the lexicon."
    assert {DATA / source["notice"] for source in outside} == {*(DATA / "notices").iterdir()}
    assert all(source["version"] and source["licence"] for source in outside)


def test_a_missing_source_names_the_remedy(tmp_path):
    command = [sys.executable, "-m", "corpora.builder", "--wordnet", str(tmp_path / "none")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert "is missing. Run `apt-get install wordnet-base`" in done.stderr
