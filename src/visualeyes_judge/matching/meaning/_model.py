"""Turn a pair's features into the chance that a fair table calls it the same answer.

The model is a neural network with one hidden layer. `corpora/fit_meaning.py` fits it, and writes
`weights.json`, which has a row of weights under the name of each feature.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from visualeyes_judge.arrays import Floats
from visualeyes_judge.matching.meaning._features import Features

WEIGHTS = Path(__file__).with_name("weights.json")


class Network(NamedTuple):
    features: tuple[str, ...]
    hidden: Floats  # a row for each feature, a column for each unit
    hidden_bias: Floats
    output: Floats
    output_bias: float

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        hidden = np.array(list(stored["features"].values()))
        layers = np.array(stored["hidden bias"]), np.array(stored["output"]), stored["output bias"]
        return cls(tuple(stored["features"]), hidden, *layers)

    def likelihoods(self, features: Features) -> Floats:
        """Rounded, so that a difference in the last bit between two machines changes no question."""
        values = np.array([features[name] for name in self.features], np.float64).T
        log_odds = np.maximum(values @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        chances: Floats = (1 / (1 + np.exp(-log_odds.clip(-5, 5)))).round(3)
        return chances


@cache
def network() -> Network:
    return Network.of(json.loads(WEIGHTS.read_bytes()))
