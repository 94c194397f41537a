"""Fit the judge's models: `python -m corpora.fitting --help`.

Each model has a module here with the same three parts:

    fit(data)       gives the weights, from the examples that are not set aside
    save(weights)   writes them into the package
    report(data)    measures the saved model on the examples that are
"""

import json
import re
import zlib
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from visualeyes_judge._files import header, write_atomically
from visualeyes_judge.lexicon import DATA

PACKAGE = DATA.parents[1]
WORD_VECTORS = DATA / "vectors.points.npy"


class Data(NamedTuple):
    folder: Path  # the outside sets
    most_surveys: int | None = None  # of our own, for a quick try


class Fitted(NamedTuple):
    weights: Any
    examples: int


def is_set_aside(name: str, one_in: int = 4) -> bool:
    """The one rule. It goes by a hash of the example's name, so adding examples moves no other."""
    return zlib.crc32(name.encode()) % one_in == 0


def fingerprint(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]


def save_weights(path: Path, fitted: Fitted, vectors: Path | None = None) -> None:
    """The one format. Weights are worthless with other vectors, so it records which they were fitted on."""
    document = header("weights", 1) | {
        "examples fitted": fitted.examples,
        "vectors": {vectors.relative_to(PACKAGE).as_posix(): fingerprint(vectors)} if vectors else {},
        "weights": fitted.weights,
    }
    # A row of numbers stays on one line.
    write_atomically(path, re.sub(r"\n +(?=[-\d\]])", "", json.dumps(document, indent=2)) + "\n")
