"""Fit the model that says how likely two Eye to Eye answers are to mean the same, and write its weights.

It learns from the surveys in corpora/surveys, and from those in --data. Each survey is played in the
ways that the judge meets it: at tables of six, as a whole crowd, and two answers at a time. The
surveys that are set aside are only measured.
"""

import json
import random
import warnings
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import click
import numpy as np

from corpora.surveys import Survey, Truth, outside_surveys, own_surveys
from visualeyes_judge import Game, Judge
from visualeyes_judge._files import write_atomically
from visualeyes_judge.arrays import Floats, Ints
from visualeyes_judge.columns import read_column
from visualeyes_judge.judge import options_of
from visualeyes_judge.matching import Groups, Occasion
from visualeyes_judge.matching.meaning._model import WEIGHTS, Network

_TABLES, _LONE_PAIRS = 12, 10  # for each survey
_ARGUABLE = 0.3  # the share of tables that are taken to say yes to an arguable pair
_OUTSIDE_WEIGHT = 4.0  # our own surveys are many, and all by one writer
_NETWORKS, _UNITS = 3, 24  # several small networks are averaged, which steadies the likelihoods
_PENALTY, _PASSES = 0.05, 16  # more penalty or fewer passes learn less of the surveys by heart


class Examples(NamedTuple):
    names: list[str]
    values: Floats  # a row for each pair, a column for each feature
    truths: Ints
    weights: Floats


def weighed(survey: Survey, texts: Sequence[str], category: str | None, weight: float) -> Iterator[Examples]:
    """The pairs that the model would weigh in one round, if there are any."""
    spellings, codes = read_column(texts)
    counts = np.bincount(codes)
    groups = Groups(spellings, counts, options_of(Judge()), Occasion(Game.EYE_TO_EYE, category, []))
    pairs, features = groups.by_meaning.meanings.evidence
    places = groups.by_meaning.place_of_key[groups.answers.key_of].tolist()
    most_written = {places[spelling]: spellings[spelling] for spelling in counts.argsort(kind="stable")}
    if pairs:
        truths = np.array([survey.truth(most_written[a], most_written[b]) for a, b in pairs])
        values = np.array(list(features.values()), np.float32).T
        yield Examples(list(features), values, truths, np.full(len(pairs), weight))


def rounds(survey: Survey) -> Iterator[Examples]:
    weight, chance = 1.0 if survey.source == "own" else _OUTSIDE_WEIGHT, random.Random(survey.category)
    for number, table in enumerate(survey.tables(_TABLES)):
        texts = [text for sheet in table.values() for text in sheet]
        few = texts[: chance.choice((6, 9, 12))] if number % 4 == 1 else texts
        yield from weighed(survey, few, survey.category if number % 4 else None, weight)
    yield from weighed(survey, survey.crowd(), survey.category, weight)
    # Whoever compares just two answers has seen something in them: they are the same, or look it.
    pairs = list(combinations(survey.items, 2))
    alike = [pair for pair in pairs if survey.truth(*pair)]
    near = [
        (a, b) for a, b in pairs if not survey.truth(a, b) and {*a.lower().split()} & {*b.lower().split()}
    ]
    for some, most in ((alike, _LONE_PAIRS), (near, 2 * _LONE_PAIRS), (pairs, 2 * _LONE_PAIRS)):
        for number, pair in enumerate(chance.sample(some, min(len(some), most))):
            yield from weighed(survey, pair, survey.category if number % 2 else None, weight)


def joined(parts: Sequence[Examples]) -> Examples:
    columns = list(zip(*parts, strict=True))
    return Examples(parts[0].names, *map(np.concatenate, columns[1:]))


def fit(examples: Examples) -> dict[str, Any]:
    """The weights as they are stored: the networks side by side as one, on unscaled features."""
    from sklearn.neural_network import MLPClassifier

    mean, spread = examples.values.mean(axis=0), np.maximum(examples.values.std(axis=0), 0.2)
    # An arguable pair counts partly as a yes and partly as a no.
    arguable = examples.truths == Truth.ARGUABLE
    values = (np.vstack((examples.values, examples.values[arguable])) - mean) / spread
    yes = np.concatenate((examples.truths == Truth.SAME, np.ones(arguable.sum(), bool)))
    weights = np.concatenate(
        (examples.weights * (1 - _ARGUABLE * arguable), examples.weights[arguable] * _ARGUABLE)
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
    hidden = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    bias = np.hstack([network.intercepts_[0] for network in networks]) - mean @ hidden

    def rounded(array: Any) -> Any:
        return np.round(np.asarray(array, float), 4).tolist()

    return {
        "output bias": rounded(np.mean([network.intercepts_[1] for network in networks])),
        "output": rounded(np.hstack([network.coefs_[1][:, 0] for network in networks]) / _NETWORKS),
        "hidden bias": rounded(bias),
        "features": dict(zip(examples.names, rounded(hidden), strict=True)),
    }


def as_json(stored: dict[str, Any]) -> str:
    """One line for each feature."""
    return json.dumps(stored, separators=(",", ":")).replace(',"', ',\n"').replace(':{"', ':{\n"') + "\n"


def calibration(stored: dict[str, Any], examples: Examples) -> Iterator[str]:
    likelihoods = Network.of(stored).likelihoods(dict(zip(examples.names, examples.values.T, strict=True)))
    yield "likelihood   pairs   mean   same  arguable"
    for low, high in pairwise((0, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9, 1)):
        if (chosen := (low <= likelihoods) & (likelihoods < high)).any():
            same, arguable = (
                (examples.truths[chosen] == truth).mean() for truth in (Truth.SAME, Truth.ARGUABLE)
            )
            mean = likelihoods[chosen].mean()
            yield f"{low:.2f}-{high:.2f} {chosen.sum():8,} {mean:6.2f} {same:6.2f} {arguable:9.2f}"


@click.command(help=__doc__)
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    required=True,
    help="A folder with surveys.jsonl.",
)
def main(data: Path) -> None:
    surveys = own_surveys() + outside_surveys(data)
    stored = fit(joined([part for survey in surveys if not survey.set_aside for part in rounds(survey)]))
    write_atomically(WEIGHTS, as_json(stored))
    for source in dict.fromkeys(survey.source for survey in surveys):
        aside = [part for s in surveys if s.set_aside and s.source == source for part in rounds(s)]
        click.echo("\n".join([f"\n{source}, set aside", *calibration(stored, joined(aside))]))


if __name__ == "__main__":
    main()
