"""Usage verdicts beside a WordNet lookup, their calibration, and how much they owe to the text lists."""

from pathlib import Path
from typing import Any

import numpy as np

from corpora.fitting.usage import Cases, figures, read_sets, set_aside
from visualeyes_judge import UsageVerdict, text
from visualeyes_judge.arrays import Bools, Floats
from visualeyes_judge.lexicon import Listed
from visualeyes_judge.usage.phrases import usage_verdicts
from visualeyes_judge.usage.phrases._facts import CURATED
from visualeyes_judge.usage.phrases._verdicts import examine

OWN_CASES = Path(__file__).parents[1] / "corpora" / "cases"
_BINS = 10


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    """Accuracy on the project's own model-labelled phrases, or on the usage.tsv and phrases.tsv in `data`.

    If the weights were fitted to `data`, only the figures under "set_aside" are a fair estimate.
    """
    sets = read_sets(data or OWN_CASES)
    scores, _ = usage_verdicts([phrase for cases in sets.values() for phrase in cases.phrases])
    return {
        "cases": "outside" if data else "own, model-labelled",
        **{name: accuracy(cases) for name, cases in sets.items()},
        "calibration": calibration(scores, np.concatenate([each.common for each in sets.values()])),
    }


def accuracy(cases: Cases) -> dict[str, Any]:
    scores, verdicts = usage_verdicts(cases.phrases)
    # The baseline is allowed any spacing and plural, as the judge is.
    facts = examine(text.clean(cases.phrases), typos=False).facts
    in_wordnet, in_lists = facts.has(Listed.DICTIONARY), facts.has(CURATED | Listed.LIKELY_LIST)
    looked_up = np.where(in_wordnet, UsageVerdict.COMMON.value, UsageVerdict.UNCOMMON.value)

    def among(rows: Bools) -> dict[str, Any]:
        return {
            "phrases": int(rows.sum()),
            "judge": figures(scores[rows], verdicts[rows], cases.common[rows]),
            "wordnet_lookup": figures(in_wordnet[rows].astype(float), looked_up[rows], cases.common[rows]),
        }

    return {
        "all": among(np.ones(len(scores), bool)),
        "set_aside": among(set_aside(cases.phrases)),
        "known_in_the_lists": round(float(in_lists[cases.common].mean()), 4),
        "others_in_the_lists": round(float(in_lists[~cases.common].mean()), 4),
        "not_in_the_lists": among(~in_lists),
    }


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
