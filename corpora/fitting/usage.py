"""Fit the usage model's weights to usage.tsv, to phrases.tsv if it is there, and to our own rolls."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from corpora.fitting import WORD_VECTORS, Data, Fitted, is_set_aside, save_weights
from corpora.rolls import ARGUABLE, NOT_IN_USE, own_rolls
from visualeyes_judge import UsageVerdict, text
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.usage.phrases import _model, usage_verdicts
from visualeyes_judge.usage.phrases._verdicts import examine

_SETS = ("usage", "phrases")
_MEASURE_ONLY = (
    "ladec",
)  # how their `source` starts. Their licence forbids commercial use, and ours does not
_LONG = 4  # words
_INVERSE_PENALTY = 3.0  # higher follows the labels more closely, and their noise too


class Cases(NamedTuple):
    phrases: list[str]
    common: Bools

    def only(self, rows: Bools) -> "Cases":
        return Cases([self.phrases[row] for row in rows.nonzero()[0]], self.common[rows])


def _read(path: Path, to_fit: bool) -> Cases:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    if to_fit:
        rows = [row for row in rows if not (row.get("source") or "").lower().startswith(_MEASURE_ONLY)]
    return Cases([row["phrase"] for row in rows], np.array([row["common"] == "1" for row in rows]))


def read_sets(folder: Path, *, to_fit: bool = False) -> dict[str, Cases]:
    """The labelled phrases in a folder, by the name of their file. Some may be measured but not fitted to."""
    paths = {name: folder / f"{name}.tsv" for name in _SETS}
    return {name: _read(path, to_fit) for name, path in paths.items() if name == "usage" or path.exists()}


def set_aside(phrases: Sequence[str]) -> Bools:
    return np.array([*map(is_set_aside, phrases)])


def regress(
    columns: list[NDArray[Any]], common: Bools, bias: bool = True, shares: Floats | None = None
) -> tuple[float, list[float]]:
    model = LogisticRegression(C=_INVERSE_PENALTY, fit_intercept=bias, solver="newton-cholesky", tol=1e-8)
    model.fit(np.array(columns, float).T, common, sample_weight=shares)
    return round(float(model.intercept_[0]), 2), model.coef_[0].round(2).tolist()


def fit_to(cases: Cases) -> _model.Weights:
    features = _model.features(examine(text.clean(cases.phrases)).facts)
    bias, values = regress(list(features.values()), cases.common)
    return _model.Weights(bias, dict(zip(features, values, strict=True)))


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


def fit(data: Data) -> Fitted:
    sets = read_sets(data.folder, to_fit=True).values()
    phrases = [phrase for cases in sets for phrase in cases.phrases]
    fitted = Cases(phrases, np.concatenate([cases.common for cases in sets])).only(~set_aside(phrases))
    # The outside sets have few pairs with small words between them, so our rolls supply those.
    written = [answer for roll in own_rolls() if not roll.set_aside for answer in roll.answers]
    long = [
        each
        for each in written
        if each.kind not in ("misspelt", ARGUABLE) and len(each.text.split()) >= _LONG
    ]
    fitted = Cases(
        fitted.phrases + [answer.text for answer in long],
        np.append(fitted.common, [answer.kind not in NOT_IN_USE for answer in long]),
    )
    return Fitted(fit_to(fitted)._asdict(), len(fitted.phrases))


def save(fitted: Fitted) -> None:
    save_weights(_model.WEIGHTS_FILE, fitted, WORD_VECTORS)
    _model.shipped_weights.cache_clear()


def report(data: Data) -> Iterator[str]:
    for name, cases in read_sets(data.folder).items():
        aside = cases.only(set_aside(cases.phrases))
        yield f"{name}.tsv, set aside: {figures(*usage_verdicts(aside.phrases), aside.common)}"
