"""Fit the usage model's weights to labelled phrases: `python -m corpora.fit_usage --data DIR`.

DIR holds usage.tsv, and may hold phrases.tsv too. Each has the columns `phrase` and `common` (1 or 0).
A quarter of the phrases is set aside: the weights never see it, and its figures are a fair estimate.
"""

import argparse
import csv
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from visualeyes_judge import UsageVerdict, text
from visualeyes_judge._files import header, write_atomically
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.usage.phrases import _model
from visualeyes_judge.usage.phrases._verdicts import examine

_SETS = ("usage", "phrases")
_INVERSE_PENALTY = 3.0  # higher follows the labels more closely, and their noise too


class Cases(NamedTuple):
    phrases: list[str]
    common: Bools

    def only(self, rows: Bools) -> "Cases":
        return Cases([self.phrases[row] for row in rows.nonzero()[0]], self.common[rows])


def _read(path: Path) -> Cases:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return Cases([row["phrase"] for row in rows], np.array([row["common"] == "1" for row in rows]))


def read_sets(folder: Path) -> dict[str, Cases]:
    """The labelled phrases in a folder, by the name of their file."""
    paths = {name: folder / f"{name}.tsv" for name in _SETS}
    return {name: _read(path) for name, path in paths.items() if name == "usage" or path.exists()}


def set_aside(phrases: Sequence[str]) -> Bools:
    """The same quarter on every run, whatever the order of the rows."""
    return np.array([zlib.crc32(phrase.encode()) % 4 == 0 for phrase in phrases])


def _regress(columns: list[NDArray[Any]], common: Bools) -> tuple[float, list[float]]:
    model = LogisticRegression(C=_INVERSE_PENALTY, solver="newton-cholesky", tol=1e-8)
    model.fit(np.array(columns, float).T, common)
    return round(float(model.intercept_[0]), 2), model.coef_[0].round(2).tolist()


def fit(cases: Cases) -> _model.Weights:
    """Fit the features' weights, and then the line that turns the finished score into a table's chance."""
    _, facts, shapes = examine(text.clean(cases.phrases))
    features = _model.features(facts)
    bias, values = _regress(list(features.values()), cases.common)
    weights = _model.Weights(bias, dict(zip(features, values, strict=True)), {})
    bias, (slope,) = _regress([_model.log_odds(_model.scores(facts, shapes, weights))], cases.common)
    return weights._replace(acceptance={"slope": slope, "bias": bias})


def figures(scores: Floats, verdicts: NDArray[np.str_], common: Bools) -> dict[str, float]:
    """ROC-AUC, the share of firm verdicts and of those that are right, and the verdicts on each label."""
    called_common, called_uncommon = verdicts == UsageVerdict.COMMON, verdicts == UsageVerdict.UNCOMMON
    firm = called_common | called_uncommon
    found = {
        "roc_auc": roc_auc_score(common, scores),
        "firm": firm.mean(),
        "firm_right": (called_common == common)[firm].mean(),
        "known_called_common": called_common[common].mean(),
        "known_called_uncommon": called_uncommon[common].mean(),
        "others_called_common": called_common[~common].mean(),
        "others_called_uncommon": called_uncommon[~common].mean(),
    }
    return {name: round(float(value), 4) for name, value in found.items()}


def _report(name: str, cases: Cases, weights: _model.Weights) -> None:
    _, facts, shapes = examine(text.clean(cases.phrases))
    scores = _model.scores(facts, shapes, weights)
    print(f"{name}: {len(scores)} phrases", figures(scores, _model.verdicts(scores), cases.common))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder with usage.tsv")
    folder = parser.parse_args().data
    try:
        sets = read_sets(folder)
    except (OSError, KeyError) as error:
        parser.error(f"{folder} needs a usage.tsv with the columns phrase and common ({error})")
    phrases = [phrase for cases in sets.values() for phrase in cases.phrases]
    together = Cases(phrases, np.concatenate([cases.common for cases in sets.values()]))
    fitted = together.only(~set_aside(phrases))
    weights = fit(fitted)
    document = header("usage weights", 2) | {
        "phrases fitted": len(fitted.phrases),
        "weights": weights._asdict(),
    }
    write_atomically(_model.WEIGHTS_FILE, json.dumps(document, indent=2) + "\n")
    for name, cases in sets.items():
        aside = set_aside(cases.phrases)
        _report(f"{name}, fitted", cases.only(~aside), weights)
        _report(f"{name}, set aside", cases.only(aside), weights)


if __name__ == "__main__":
    main()
