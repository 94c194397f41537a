"""What a frontend would use without this library."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from rapidfuzz import fuzz
from rapidfuzz.process import cdist

Grouper = Callable[[Sequence[str]], Sequence[Hashable]]
THRESHOLD = 85
COSINE = 0.7


def shared_with_another(players: Sequence[Hashable], groups: Sequence[Hashable]) -> list[bool]:
    """For each answer, whether another player wrote one in its group."""
    writers = Counter(group for _, group in set(zip(players, groups, strict=True)))
    return [writers[group] > 1 for group in groups]


def _word_by_word(change: Callable[[str], str]) -> Grouper:
    change = cache(change)
    return lambda texts: [" ".join(map(change, text.lower().split())) for text in texts]


def fuzzy(texts: Sequence[str]) -> list[int]:
    """Each distinct answer joins the most written one that is within the threshold. All pairs."""
    keys = [text.strip().lower() for text in texts]
    ranked = [key for key, _ in Counter(keys).most_common()]
    leaders = []
    for start in range(0, len(ranked), 2000):
        rows, columns = ranked[start : start + 2000], ranked[: start + 2000]
        near = cdist(rows, columns, scorer=fuzz.ratio, score_cutoff=THRESHOLD, dtype=np.uint8, workers=-1)
        leaders += (near > 0).argmax(axis=1).tolist()
    return list(map(dict(zip(ranked, leaders, strict=True)).__getitem__, keys))


def sentence_encoder(texts: Sequence[str]) -> Grouper:
    """As `fuzzy`, by the cosine of all-MiniLM-L6-v2's vectors. It can group any of these texts."""
    from corpora.builder.vectors.encoder import embed

    known = sorted({text.strip().lower() for text in texts})
    vector_of = dict(zip(known, embed(known), strict=True))

    def group(texts: Sequence[str]) -> list[int]:
        keys = [text.strip().lower() for text in texts]
        ranked = [key for key, _ in Counter(keys).most_common()]
        vectors = np.array([vector_of[key] for key in ranked])
        leaders = (vectors @ vectors.T >= COSINE).argmax(axis=1).tolist()
        return list(map(dict(zip(ranked, leaders, strict=True)).__getitem__, keys))

    return group


def groupers() -> dict[str, Grouper]:
    import inflect
    from nltk.stem import PorterStemmer
    from symspellpy import SymSpell, Verbosity

    engine, speller = inflect.engine(), SymSpell()
    speller.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)
    return {
        "exact": _word_by_word(str),
        "Porter stems": _word_by_word(PorterStemmer().stem),
        "inflect": _word_by_word(lambda word: (word.isalpha() and engine.singular_noun(word)) or word),
        f"RapidFuzz at {THRESHOLD}": fuzzy,
        "SymSpell": _word_by_word(
            lambda word: speller.lookup(word, Verbosity.TOP, include_unknown=True)[0].term
        ),
    }


# Scorers for Eye to Eye that match exactly, with three rows a player.


def counter_scorer(texts: Sequence[str]) -> list[int]:
    keys = [text.strip().lower() for text in texts]
    counts = Counter(keys)
    return [sum(counts[key] == 1 for key in keys[row : row + 3]) for row in range(0, len(keys), 3)]


def _blocks(alone: Any) -> Any:
    return np.asarray(alone).reshape(-1, 3).sum(axis=1)


def pandas_scorer(texts: Sequence[str]) -> Any:
    import pandas as pd

    return _blocks(~pd.Series(texts).str.strip().str.lower().duplicated(keep=False))


def polars_scorer(texts: Sequence[str]) -> Any:
    import polars as pl

    return _blocks(pl.Series(texts).str.strip_chars().str.to_lowercase().is_unique())


def fuzzy_scorer(texts: Sequence[str]) -> Any:
    groups = np.array(fuzzy(texts))
    return _blocks(np.bincount(groups)[groups] == 1)
