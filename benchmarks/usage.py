"""Usage verdicts beside a WordNet lookup, their calibration, and what the finder finds in a roll."""

import random
import time
from pathlib import Path
from typing import Any

import numpy as np

from corpora.fit_usage import figures, read_cases, set_aside
from visualeyes_judge import Judge, UsageVerdict, text
from visualeyes_judge.arrays import Bools, Floats, Strings, find
from visualeyes_judge.engine import load_dice
from visualeyes_judge.lexicon import Listed, table

OWN_CASES = Path(__file__).parents[1] / "corpora" / "cases"
ENOUGH_PHRASES = 25
_BINS = 10


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    """Accuracy on the project's own model-labelled phrases, or on the usage.tsv in `data`.

    If the weights were fitted to `data`, only the figures under "set_aside" are a fair estimate.
    """
    judge = Judge()
    phrases, common = read_cases(data or OWN_CASES)
    usages = judge.usages(phrases)
    scores = np.array([usage.score for usage in usages])
    verdicts = np.array([usage.verdict.value for usage in usages])
    listed = in_wordnet(phrases)
    looked_up = np.where(listed, UsageVerdict.COMMON.value, UsageVerdict.UNCOMMON.value)

    def accuracy(rows: Bools) -> dict[str, Any]:
        return {
            "phrases": int(rows.sum()),
            "judge": figures(scores[rows], verdicts[rows], common[rows]),
            "wordnet_lookup": figures(listed[rows].astype(float), looked_up[rows], common[rows]),
        }

    return {
        "cases": "outside" if data else "own, model-labelled",
        "all": accuracy(np.ones(len(phrases), bool)),
        "set_aside": accuracy(set_aside(phrases)),
        "calibration": calibration(scores, common),
        "finder": finder(judge, 100 if quick else 5000, seed),
    }


def in_wordnet(phrases: list[str]) -> Bools:
    """The baseline, which is allowed any spacing and plural, as the judge is."""
    keys = text.without_spaces(text.base_words(text.clean(phrases)))
    rows = find(table("usage.entries.hashes"), Strings.of(keys).hashes())
    return (rows >= 0) & (table("usage.entries.listed")[rows] & Listed.DICTIONARY.value > 0)


def calibration(scores: Floats, common: Bools) -> dict[str, Any]:
    """In each tenth of the scale, the mean score beside the share of phrases that are common."""
    places = np.minimum((scores * _BINS).astype(int), _BINS - 1)
    bins = [
        {
            "from": place / _BINS,
            "phrases": int((places == place).sum()),
            "mean_score": round(float(scores[places == place].mean()), 3),
            "share_common": round(float(common[places == place].mean()), 3),
        }
        for place in np.unique(places).tolist()
    ]
    gap = sum(each["phrases"] * abs(each["mean_score"] - each["share_common"]) for each in bins) / len(scores)
    return {"bins": bins, "mean_gap": round(gap, 4)}


def finder(judge: Judge, rolls: int, seed: int) -> dict[str, Any]:
    dice, chance = load_dice(), random.Random(seed)
    counts, seconds = [], []
    for _ in range(rolls):
        roll = [chance.choice(die) for die in dice]
        start = time.perf_counter()
        counts.append(len(judge.find_phrases(roll)))
        seconds.append(time.perf_counter() - start)
    return {
        "rolls": rolls,
        "median_ms": round(1000 * float(np.median(seconds)), 2),
        "slowest_ms": round(1000 * max(seconds), 2),
        "fewest_phrases": min(counts),
        "median_phrases": float(np.median(counts)),
        f"share_with_{ENOUGH_PHRASES}_phrases": float(np.mean(np.array(counts) >= ENOUGH_PHRASES)),
    }
