"""Turn a pair's features into the likelihood that a fair table calls it the same answer.

The model is a neural network with one hidden layer. `python -m corpora.fitting doubts` fits it, and writes
`weights.json`, which has a row of weights under the name of each feature.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from visualeyes_judge.arrays import Floats
from visualeyes_judge.matching.doubts._features import FITTED, Feature

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def inputs(columns: Mapping[Feature, Floats], count: int) -> Floats:
    """A row for each pair, and a column for each fitted feature."""
    absent = np.zeros(count)
    return np.array([columns.get(feature, absent) for feature in FITTED]).T


class Network(NamedTuple):
    hidden: Floats  # a row for each feature, a column for each unit
    hidden_bias: Floats
    output: Floats
    output_bias: float

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> Self:
        hidden = np.array([stored["features"][feature.name] for feature in FITTED])
        return cls(hidden, np.array(stored["hidden bias"]), np.array(stored["output"]), stored["output bias"])

    def likelihoods(self, inputs: Floats) -> Floats:
        """Rounded, so that a difference in the last bit between two machines changes no question."""
        log_odds = np.maximum(inputs @ self.hidden + self.hidden_bias, 0) @ self.output + self.output_bias
        chances: Floats = (1 / (1 + np.exp(-log_odds.clip(-5, 5)))).round(2)
        return chances


@cache
def network() -> Network:
    return Network.of(json.loads(WEIGHTS_FILE.read_bytes())["weights"])
