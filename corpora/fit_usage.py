"""Fit the usage model's weights to labelled phrases: `python -m corpora.fit_usage --data DIR`.

DIR holds usage.tsv, with the columns `phrase` and `common` (1 or 0). A quarter of the phrases is set
aside: the weights never see it, and the figures printed for it are a fair estimate.
"""

import argparse
import csv
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from visualeyes_judge._files import header, write_atomically
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.usage import WEIGHTS_FILE, UsageVerdict, features_of, usage_verdicts

_INVERSE_PENALTY = 3.0


def read_cases(folder: Path) -> tuple[list[str], Bools]:
    """The phrases in a folder's usage.tsv, and whether each is common."""
    with (folder / "usage.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [row["phrase"] for row in rows], np.array([row["common"] == "1" for row in rows])


def set_aside(phrases: Sequence[str]) -> Bools:
    """The same quarter on every run, whatever the order of the rows."""
    return np.array([zlib.crc32(phrase.encode()) % 4 == 0 for phrase in phrases])


def fit(phrases: Sequence[str], common: Bools) -> dict[str, Any]:
    inputs = features_of(phrases)
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=10_000, tol=1e-8)
    model.fit(np.array(list(inputs.values()), float).T, common)
    weights = dict(zip(inputs, model.coef_[0].round(2).tolist(), strict=True))
    return {"bias": round(float(model.intercept_[0]), 2), "features": weights}


def figures(scores: Floats, verdicts: Any, common: Bools) -> dict[str, float]:
    """ROC-AUC, the share of firm verdicts, and the share of those that agree with the label."""
    firm = verdicts != UsageVerdict.DOUBTFUL
    return {
        "roc_auc": round(float(roc_auc_score(common, scores)), 4),
        "firm": round(float(firm.mean()), 4),
        "firm_right": round(float(((verdicts == UsageVerdict.COMMON) == common)[firm].mean()), 4),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR", help="the folder with usage.tsv")
    folder = parser.parse_args().data
    try:
        phrases, common = read_cases(folder)
    except (OSError, KeyError) as error:
        parser.error(f"{folder} needs a usage.tsv with the columns phrase and common ({error})")
    aside = set_aside(phrases)
    weights = fit([phrase for phrase, held in zip(phrases, aside, strict=True) if not held], common[~aside])
    document = header("usage weights", 1) | {"phrases fitted": int((~aside).sum()), "weights": weights}
    write_atomically(WEIGHTS_FILE, json.dumps(document, indent=2) + "\n")
    scores, verdicts = usage_verdicts(phrases)  # the first use of the weights, so these are the new ones
    for name, rows in (("fitted", ~aside), ("set aside", aside)):
        print(f"{name}: {rows.sum()} phrases", figures(scores[rows], verdicts[rows], common[rows]))


if __name__ == "__main__":
    main()
