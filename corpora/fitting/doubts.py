"""Fit the model that gives each doubtful pair its likelihood.

Each survey is played in the ways that the judge meets it: as a whole crowd, at tables of six, with and
without its category, with no game named, and as the rare answers of a vast crowd, which skip the encoder.
"""

import warnings
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from corpora.fitting import Data, Fitted, save_weights
from corpora.fitting.rounds import ARGUABLE, Round, divided
from corpora.surveys import Survey, Truth
from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.matching.doubts import _features as features
from visualeyes_judge.matching.doubts._encoder import ENCODER_FILE
from visualeyes_judge.matching.doubts._model import WEIGHTS_FILE, inputs, network

_TABLES = 6  # for each survey
_OUTSIDE_WEIGHT = 3.0  # our own surveys are many, and all model-written
_NETWORKS, _UNITS = 3, 16  # several small networks are averaged, which steadies the likelihoods
_PENALTY, _PASSES = 1.0, 20  # more penalty or fewer passes learn less of the surveys by heart
# Taken off the log odds. Our surveys have more paraphrases than real crowds do, and an invented match costs
# more trust than a missed one.
_CAUTION = 0.65
_BY_ENCODER = [features.FITTED.index(f) for f in (features.ENCODED, features.CLOSENESS, features.RIVAL)]
_BY_FINDERS = [
    place
    for place, feature in enumerate(features.FITTED)
    if feature.level < features.Level.MEANING or feature in (features.PART, features.CLOSE_IN_FORM)
]


class Examples(NamedTuple):
    inputs: Floats  # a row for each pair, a column for each feature
    truths: Ints
    weights: Floats


def _weighed(survey: Survey, round_: Round) -> Examples:
    a, b, columns = round_.near.evidence
    texts = [round_.most_written[key] for key in round_.near.keys.ranked]
    truths = np.array([survey.truth(texts[x], texts[y]) for x, y in zip(a, b, strict=True)], np.int64)
    weights = np.full(len(a), 1.0 if survey.source == "own" else _OUTSIDE_WEIGHT)
    values = inputs(columns, len(a))
    return _only(Examples(values, truths, weights), values.any(axis=1))


def _only(examples: Examples, rows: Any) -> Examples:
    return Examples(*(column[rows] for column in examples))


def _at_tables(survey: Survey) -> Iterator[Examples]:
    for number, table in enumerate(survey.tables(_TABLES)):
        texts = [text for sheet in table.values() for text in sheet]
        yield _weighed(survey, Round(texts, survey.category if number % 3 else None))


def _every_way(survey: Survey) -> Iterator[Examples]:
    yield from _at_tables(survey)
    yield _weighed(survey, Round(survey.crowd(), None, game=None))
    yield (crowd := _weighed(survey, Round(survey.crowd(), survey.category)))
    rare = _only(crowd, crowd.inputs[:, _BY_FINDERS].any(axis=1))
    rare.inputs[:, _BY_ENCODER] = 0
    yield rare


def _joined(parts: Sequence[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _fit(examples: Examples) -> dict[str, Any]:
    """The weights as they are stored: the networks side by side as one, on unscaled features."""
    mean, spread = examples.inputs.mean(axis=0), np.maximum(examples.inputs.std(axis=0), 0.15)
    # An arguable pair counts partly as a yes and partly as a no.
    arguable = examples.truths == Truth.ARGUABLE
    values = (np.vstack((examples.inputs, examples.inputs[arguable])) - mean) / spread
    yes = np.concatenate((examples.truths == Truth.SAME, np.ones(arguable.sum(), bool)))
    weights = np.concatenate(
        (examples.weights * (1 - ARGUABLE * arguable), examples.weights[arguable] * ARGUABLE)
    )
    with warnings.catch_warnings(action="ignore"):  # stopping before it converges is on purpose
        networks = [
            MLPClassifier(
                (_UNITS,),
                alpha=_PENALTY,
                batch_size=512,
                learning_rate_init=0.002,
                max_iter=_PASSES,
                random_state=seed,
            ).fit(values, yes, sample_weight=weights)
            for seed in range(_NETWORKS)
        ]
    hidden = np.hstack([each.coefs_[0] for each in networks]) / spread[:, None]
    bias = np.hstack([each.intercepts_[0] for each in networks]) - mean @ hidden

    def rounded(array: Any) -> Any:
        return np.round(np.asarray(array, float), 4).tolist()

    return {
        "output bias": rounded(np.mean([each.intercepts_[1] for each in networks]) - _CAUTION),
        "output": rounded(np.hstack([each.coefs_[1][:, 0] for each in networks]) / _NETWORKS),
        "hidden bias": rounded(bias),
        "features": dict(zip([feature.name for feature in features.FITTED], rounded(hidden), strict=True)),
    }


def fit(data: Data) -> Fitted:
    examples = _joined([part for survey in divided(data).for_doubts for part in _every_way(survey)])
    return Fitted(_fit(examples), len(examples.truths))


def save(fitted: Fitted) -> None:
    save_weights(WEIGHTS_FILE, fitted, ENCODER_FILE)
    network.cache_clear()


def report(data: Data) -> Iterator[str]:
    for source, surveys in divided(data).set_aside.items():
        examples = _joined([part for survey in surveys for part in _at_tables(survey)])
        likelihoods = network().likelihoods(examples.inputs)
        for low, high in pairwise((0, 0.15, 0.3, 0.5, 0.7, 0.9, 1)):
            if (band := (low <= likelihoods) & (likelihoods < high)).any():
                same, arguable = (
                    (examples.truths[band] == truth).mean() for truth in (Truth.SAME, Truth.ARGUABLE)
                )
                yield (
                    f"{source}, set aside: {band.sum():,} pairs at about {likelihoods[band].mean():.2f}, "
                    f"{same:.0%} the same, {arguable:.0%} arguable"
                )
