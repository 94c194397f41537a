"""The one command that fits the models, on a tiny sample, in a copy of the checkout."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from corpora.datasets import own_cases
from corpora.fitting import PACKAGE, Data, fingerprint
from corpora.fitting.rounds import divided
from corpora.surveys import own_surveys
from corpora.surveys.twins import twins

ROOT = Path(__file__).parents[2]
WEIGHTS = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("weights.json"))
SURVEYS = own_surveys()


def write_surveys(path, surveys, source):
    rows = (
        {
            "category": survey.category,
            "source": source,
            "answers": [[text, survey.counts[text], item] for text, item in survey.items.items()],
            "arguable": [list(pair) for pair in survey.arguable],
        }
        for survey in surveys
    )
    path.write_text("\n".join(map(json.dumps, rows)), "utf-8")


@pytest.fixture
def sample(tmp_path):
    folder = tmp_path / "sample"
    folder.mkdir()
    for name in ("usage.tsv", "pictures.tsv"):
        shutil.copy(ROOT / "corpora/cases" / name, folder)
    cases = [case for case in own_cases() if len(case.verdicts) == 1 and (case.a + case.b).isalpha()]
    lines = [f"{c.a}\t{c.b}\t{'same' if 'same' in c.verdicts else 'different'}\ttypo" for c in cases]
    (folder / "pairs.tsv").write_text("\n".join(["a\tb\tlabel\tkind", *lines]), "utf-8")
    tables = ([[[c.a, 1]], [[c.b, 1 if "same" in c.verdicts else 2]]] for c in cases)
    (folder / "tables.jsonl").write_text("\n".join(json.dumps({"players": table}) for table in tables))
    write_surveys(folder / "surveys.jsonl", SURVEYS[-4:], "typed")
    return folder


def test_each_model_records_the_vectors_that_ship():
    assert len(WEIGHTS) == 5
    recorded = [json.loads((PACKAGE / path).read_bytes())["vectors"] for path in WEIGHTS]
    assert sum(map(len, recorded)) == 4  # the typo model reads no vectors
    for vectors, digest in (pair for each in recorded for pair in each.items()):
        assert digest == fingerprint(PACKAGE / vectors), f"{vectors} changed. Run: python -m corpora.fitting"


def test_the_command_fits_every_model_and_the_judge_runs_on_them(sample, tmp_path):
    pytest.importorskip("torch")
    copy = tmp_path / "checkout"
    for folder in (PACKAGE, ROOT / "corpora"):
        shutil.copytree(folder, copy / folder.name)

    def python(*arguments):
        options = {"cwd": copy, "env": os.environ | {"PYTHONPATH": str(copy), "OMP_NUM_THREADS": "1"}}
        done = subprocess.run(
            [sys.executable, *map(str, arguments)], capture_output=True, text=True, **options
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    models = ("typos", "usage", "pictures", "rolls", "encoder", "doubts")
    report = python("-m", "corpora.fitting", *models, "--data", sample, "--surveys", 20)
    assert {line.partition(",")[0] for line in report.splitlines()} == {*models}
    for path in WEIGHTS:
        new, shipped = (json.loads((root / path).read_bytes()) for root in (copy / PACKAGE.name, PACKAGE))
        assert new["weights"] != shipped["weights"]
        assert new["weights"].keys() == shipped["weights"].keys()
    assert "ask: they can mean the same thing" in python(
        "-m", "visualeyes_judge", "compare", "couch", "sofa", "--game", "eye-to-eye"
    )


def test_the_encoder_in_numpy_is_the_one_that_pytorch_trains():
    pytest.importorskip("torch")
    from corpora.fitting import encoder as training
    from visualeyes_judge.matching.doubts._encoder import Encoder

    weights, vocabulary = training._pretrained()
    shipped = Encoder(training._in_eight_bits(weights, vocabulary))
    answers, category = ["stuck in traffic", "overslept", "rain"], "excuses for being late"
    [trained] = training.vectors(weights, shipped.tokenizer, [(answers, category)])
    assert (shipped.vectors(answers, category) * trained.numpy()).sum(axis=1).min() > 0.999


def test_a_missing_file_is_named(tmp_path):
    pytest.importorskip("sklearn")
    command = [sys.executable, "-m", "corpora.fitting", "usage", "--data", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"Fitting usage needs {tmp_path / 'usage.tsv'}" in done.stderr


def test_a_non_commercial_source_measures_but_is_not_fitted_to(sample):
    pytest.importorskip("sklearn")
    from corpora.fitting import usage

    before, path = usage.fit(Data(sample)), sample / "usage.tsv"
    cases = usage.read_sets(sample)["usage"]
    rows = [
        f"{phrase}\t{common:d}\town"
        for phrase, common in zip(cases.phrases, cases.common.tolist(), strict=True)
    ]
    barred = [f"{phrase}\t0\tladec_closed" for phrase in cases.phrases]
    path.write_text("\n".join(["phrase\tcommon\tsource", *rows, *barred]), "utf-8")
    assert usage.fit(Data(sample)) == before
    assert len(usage.read_sets(sample)["usage"].phrases) == 2 * len(rows)


def test_a_twin_has_the_same_answers_whatever_its_question():
    first, other = SURVEYS[0], SURVEYS[-1]
    reworded = replace(first, category="Something else altogether")
    assert list(twins([reworded, other], [first])) == [(reworded, first)]


def test_neither_fresh_surveys_nor_their_twins_are_fitted_to(tmp_path):
    ours = next(survey for survey in SURVEYS if not survey.set_aside)
    write_surveys(tmp_path / "surveys.jsonl", [], "typed")
    before = divided(Data(tmp_path, 40))
    assert ours in before.for_encoder + before.for_doubts
    write_surveys(tmp_path / "fresh.jsonl", [replace(ours, category=f"Twin {n}") for n in range(8)], "fresh")
    after = divided(Data(tmp_path, 40))
    assert len(after.set_aside["fresh"]) == 8
    assert not [s for s in after.for_encoder + after.for_doubts if s.items == ours.items]
