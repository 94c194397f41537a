"""Whole rounds of Slow Play: how often the verdict on a phrase is wrong, and how well it is calibrated."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.usage import calibration
from corpora.fitting.rolls import figures
from corpora.rolls import ARGUABLE, GOOD, KINDS, Roll, Written, own_rolls
from visualeyes_judge.usage import PhraseVerdicts

_QUICK_ROLLS = 2


def run(quick: bool, seed: int, data: Path | None = None) -> dict[str, Any]:
    """On the project's own model-labelled rolls, and on the rolls.jsonl in `data`.

    Only the figures under "outside" and "set_aside" are a fair estimate.
    """
    most = _QUICK_ROLLS if quick else None
    aside = [roll for roll in own_rolls() if roll.set_aside][:most]
    fitted = [roll for roll in own_rolls() if not roll.set_aside][:most]
    return {
        "cases": "own, model-labelled",
        **({"outside": figures(outside_rolls(data)[:most])} if data else {}),
        "set_aside": figures(aside),
        "fitted": figures(fitted),
        "calibration_set_aside": _calibration(aside),
    }


def outside_rolls(folder: Path) -> list[Roll]:
    """rolls.jsonl, as docs/figures.md describes it. It is read only here, since nothing is fitted to it."""
    rolls = []
    for number, line in enumerate((folder / "rolls.jsonl").read_text("utf-8").splitlines(), 1):
        if line.strip():
            row = json.loads(line)
            answers = [Written(text, kind, right or "") for text, kind, _, _, right in row["answers"]]
            # An unknown kind would pass for a bad answer.
            if any(answer.kind not in (*KINDS, ARGUABLE) for answer in answers):
                raise ValueError(f"rolls.jsonl, line {number}: a kind is none of {(*KINDS, ARGUABLE)}")
            rolls.append(Roll(row["pictures"], answers))
    return rolls


def _calibration(rolls: Sequence[Roll]) -> Any:
    likelihoods, good = [], []
    for roll in rolls:
        answers = [answer for answer in roll.answers if answer.kind != ARGUABLE]
        likelihoods.append(PhraseVerdicts([answer.text for answer in answers], roll.pictures).likelihoods)
        good += [answer.kind in GOOD for answer in answers]
    return calibration(np.concatenate(likelihoods), np.array(good))
