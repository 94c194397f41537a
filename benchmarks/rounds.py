"""Whole rounds of Slow Play: how often the verdict on a phrase is wrong, and how well it is calibrated."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from benchmarks.usage import calibration
from corpora.fitting.rolls import figures
from corpora.rolls import ARGUABLE, GOOD, Roll, own_rolls
from visualeyes_judge.usage import PhraseVerdicts

_QUICK_ROLLS = 2


def run(quick: bool, seed: int) -> dict[str, Any]:
    """On the project's own model-labelled rolls. Only those under "set_aside" are a fair estimate."""
    most = _QUICK_ROLLS if quick else None
    aside = [roll for roll in own_rolls() if roll.set_aside][:most]
    fitted = [roll for roll in own_rolls() if not roll.set_aside][:most]
    return {
        "cases": "own, model-labelled",
        "set_aside": figures(aside),
        "fitted": figures(fitted),
        "calibration_set_aside": _calibration(aside),
    }


def _calibration(rolls: Sequence[Roll]) -> Any:
    likelihoods, good = [], []
    for roll in rolls:
        answers = [answer for answer in roll.answers if answer.kind != ARGUABLE]
        likelihoods.append(PhraseVerdicts([answer.text for answer in answers], roll.pictures).likelihoods)
        good += [answer.kind in GOOD for answer in answers]
    return calibration(np.concatenate(likelihoods), np.array(good))
