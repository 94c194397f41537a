"""How time and memory grow: with the players, with sentences, and in floods of different answers."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from benchmarks.lobbies import FLOODS, make_flood, make_lobby, make_sentences
from benchmarks.peers import counter_scorer
from benchmarks.timing import median_seconds, peak_megabytes
from visualeyes_judge import score_lobby


def run(quick: bool, seed: int) -> dict[str, Any]:
    players = (10, 100, 1000) if quick else [10**power for power in range(1, 8)]
    answers = (300, 900) if quick else (30_000, 100_000, 300_000)
    return {
        "players": [_crowd(count, seed) for count in players],
        "sentences": _measure(make_sentences(300 if quick else 300_000, seed), runs=1),
        "floods": {kind: [_measure(make_flood(kind, count, seed)) for count in answers] for kind in FLOODS},
    }


def _measure(texts: Sequence[str], runs: int = 3) -> dict[str, Any]:
    judged = partial(score_lobby, np.arange(len(texts)) // 3, game="eye-to-eye")
    return {
        "answers": len(texts),
        "peak_megabytes": peak_megabytes(partial(judged, texts)),
        "seconds": median_seconds(judged, texts, runs),
    }


def _crowd(players: int, seed: int) -> dict[str, Any]:
    texts = make_lobby(players, seed).texts
    return {
        "players": players,
        **_measure(texts),
        "counter_seconds": median_seconds(counter_scorer, texts, 3),
    }
