"""Shrink spaCy's word vectors to a size that can ship."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from visualeyes_judge.arrays import Floats

_DIMENSIONS = 128
_LEVELS = 7  # values run from -7 to 7, which the wheel compresses to under four bits each
_SPREAD = 2.4  # the standard deviation of a stored value


def lookup(spacy_vectors: Any, words: list[str]) -> Floats:
    """Each word's vector, or zeros. A name may have one only with its capital."""
    rows = np.array([spacy_vectors.find(key=word) if word else -1 for word in words])
    capitals = np.array([spacy_vectors.find(key=word.title()) if word else -1 for word in words])
    rows = np.where(rows >= 0, rows, capitals)
    return np.asarray(spacy_vectors.data)[rows].astype(float) * (rows >= 0)[:, None]


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def shrink(vectors: Floats, dimensions: int = _DIMENSIONS) -> NDArray[np.int8]:
    """The main principal components as small integers. Rows of zeros stay zero."""
    present = vectors.any(axis=1)
    centred = _unit(vectors)
    centred[present] -= centred[present].mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    variances, axes = variances[::-1][:dimensions], axes[:, ::-1][:, :dimensions]
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(dimensions)])  # the sign is arbitrary
    # Evening out the components keeps the first few, which mostly tell frequency, from drowning the rest.
    small = _unit(centred @ axes / variances**0.25) * np.sqrt(dimensions) * _SPREAD
    return np.rint(small).clip(-_LEVELS, _LEVELS).astype(np.int8)
