"""Give each everyday word a vector that is small enough to ship.

Two sources are laid side by side, because they know different things. MiniLM was trained on
paraphrases, so it knows what means the same. spaCy's vectors were trained on web text, so they know
what goes together, and they know rare words that MiniLM only sees as fragments. The main principal
components of the two are kept, at half a byte each.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from corpora.builder.sources import Sources
from corpora.builder.tables import Tables, by_hash
from corpora.builder.vectors.encoder import embed, unit
from visualeyes_judge import lexicon
from visualeyes_judge.arrays import Floats
from visualeyes_judge.lexicon import Trait

_DIMENSIONS = 224  # more keep more detail, and each costs the wheel about 22 kB
_LEAST_ZIPF = 2.0  # lower covers more words, at 100 bytes each
_LEAST_ZIPF_OF_A_THING = 1.2  # players name rare animals, foods and tools
_LEVELS = 7  # values run from -7 to 7
_SPREAD = 2.4  # the standard deviation of a stored value: more is finer, and clips more often


def vocabulary() -> list[str]:
    """The word list's everyday words, less plurals and variant spellings."""
    rows = lexicon.all_rows()
    least = np.where(lexicon.subjects(rows) > 0, _LEAST_ZIPF_OF_A_THING, _LEAST_ZIPF)
    common = lexicon.is_real(rows) & (lexicon.zipf(rows) >= least)
    singulars = lexicon.singular(rows[common])
    common[singulars[singulars >= 0]] = True
    plural = (lexicon.singular(rows) >= 0) & ~lexicon.has(rows, Trait.OWN_MEANING)
    chosen = rows[common & ~plural & (lexicon.standard(rows) < 0)]
    return [word for word in lexicon.written(chosen) if word.isascii() and word.isalpha()]


def from_spacy(table: Any, words: list[str]) -> Floats:
    """Each word's vector, or zeros. A name may have one only with its capital."""
    rows = np.array([max(table.find(key=word), -1) for word in words])
    capitals = np.array([table.find(key=word.title()) for word in words])
    rows = np.where(rows >= 0, rows, capitals)
    return np.asarray(table.data)[rows].astype(float) * (rows >= 0)[:, None]


def _centred(vectors: Floats) -> Floats:
    present, centred = vectors.any(axis=1), unit(vectors)
    centred[present] -= centred[present].mean(axis=0)
    return unit(centred)


def shrink(vectors: Floats, dimensions: int = _DIMENSIONS) -> NDArray[np.uint8]:
    """The main principal components, two to a byte, as `lexicon.vectors` unpacks them."""
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    variances, axes = variances[::-1][:dimensions], axes[:, ::-1][:, :dimensions]
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(dimensions)])  # the sign is arbitrary
    # Evening out the components keeps the first few, which mostly tell frequency, from drowning the rest.
    small = unit(vectors @ axes / variances**0.25) * np.sqrt(dimensions) * _SPREAD
    high, low = np.split((np.rint(small).clip(-_LEVELS, _LEVELS) + _LEVELS + 1).astype(np.uint8), 2, axis=1)
    return high << 4 | low


def build(sources: Sources) -> Tables:
    words, hashes = by_hash(vocabulary())
    both = np.hstack((_centred(embed(words)), _centred(from_spacy(sources.spacy.vocab.vectors, words))))
    return {"vectors.hashes": hashes, "vectors.points": shrink(both)}
