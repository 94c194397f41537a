"""Fit the picture model's weights to pictures.tsv. Whole pictures are set aside."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from corpora.fitting import WORD_VECTORS, Data, Fitted, is_set_aside, save_weights
from visualeyes_judge import text
from visualeyes_judge.arrays import Floats
from visualeyes_judge.usage import PhraseVerdicts, as_picture
from visualeyes_judge.usage.pictures import WEIGHTS_FILE, features_of, keys_of

Cases = dict[str, dict[str, bool]]  # for each picture, whether each word fits it

_INVERSE_PENALTY = 10.0  # higher follows the data more closely, noise and all
_MORE_UNRELATED = 30  # other pictures' words for each picture: few labelled ones are near the bar
_SECOND_PICTURE = "zeppelin"  # named outright beside the word, so that only the word's own grade counts


def read_cases(folder: Path) -> Cases:
    cases: Cases = defaultdict(dict)
    with (folder / "pictures.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            cases[row["picture"]][row["word"]] = row["fits"] == "1"
    return dict(cases)


def _examples(cases: Cases) -> Iterator[tuple[dict[str, float], bool]]:
    """The features and the label of each word that the model would be asked about."""
    chance = random.Random(0)
    given = sorted(word for words in cases.values() for word, fits in words.items() if fits)
    for name, words in sorted(cases.items()):
        words = dict.fromkeys(chance.choices(given, k=_MORE_UNRELATED), False) | words
        labels = dict(zip(keys_of(text.clean(list(words))), words.values(), strict=True))
        for use_list in (True, False):  # most pictures that people bring are listed, but not all
            for key, inputs in features_of(list(labels), as_picture(name), use_list).items():
                yield inputs, labels[key]


def fit_to(cases: Cases) -> dict[str, Any]:
    from sklearn.linear_model import LogisticRegression

    inputs, fits = zip(*_examples(cases), strict=True)
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=10_000, tol=1e-8)
    model.fit([list(each.values()) for each in inputs], fits)
    # The added words made unrelated ones commoner than they are in the labelled data. Take that back out.
    labels = [label for words in cases.values() for label in words.values()]
    added = np.log(1 + _MORE_UNRELATED * len(cases) / labels.count(False))
    weights = dict(zip(inputs[0], model.coef_[0].round(2).tolist(), strict=True))
    return {"bias": round(float(model.intercept_[0] + added), 2), "features": weights}


def likelihoods(cases: Cases) -> tuple[Floats, Floats]:
    """The judge's likelihood for each word that fits its picture, and for each that does not."""
    found: dict[bool, list[float]] = {True: [], False: []}
    for name, words in cases.items():
        checks = PhraseVerdicts([f"{word} {_SECOND_PICTURE}" for word in words], [name, _SECOND_PICTURE])
        for fits, likelihood in zip(words.values(), checks.pictures.tolist(), strict=True):
            found[fits].append(likelihood)
    return np.array(found[True]), np.array(found[False])


def figures(cases: Cases) -> dict[str, float]:
    """The shares of fitting and of unrelated words that pass."""
    fitting, unrelated = likelihoods(cases)
    return {
        "pictures": len(cases),
        "words": len(fitting) + len(unrelated),
        "fitting_passed": round(float((fitting >= 0.5).mean()), 4),
        "unrelated_passed": round(float((unrelated >= 0.5).mean()), 4),
    }


def fit(data: Data) -> Fitted:
    fitted = {name: words for name, words in read_cases(data.folder).items() if not is_set_aside(name)}
    return Fitted(fit_to(fitted), len(fitted))


def save(fitted: Fitted) -> None:
    save_weights(WEIGHTS_FILE, fitted, WORD_VECTORS)


def report(data: Data) -> Iterator[str]:
    aside = {name: words for name, words in read_cases(data.folder).items() if is_set_aside(name)}
    yield f"set aside: {figures(aside)}"  # the first use of the weights, so these are the new ones
