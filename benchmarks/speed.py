"""A million players beside the peers, and a table of six, warm and cold."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import pandas as pd
import polars as pl
import pyarrow as pa

from benchmarks import peers
from benchmarks.lobbies import make_lobby
from benchmarks.timing import median_seconds, peak_megabytes, seconds
from visualeyes_judge import score_lobby, score_round

SHEET = Path(__file__).parents[1] / "corpora" / "sheets" / "slow-play.txt"
_TABLE = {
    "Ann": ["Turtle", "snails", "egg"],
    "Bo": ["turtles", "Snail", "crab"],
    "Cy": ["a turtle", "lobster", "walnut"],
    "Di": ["Crabs", "hermit crab", "oyster"],
    "Ed": ["clam", "eggs", "peanut"],
    "Flo": ["tortoise", "mussels", "Lobster"],
}
_WITH_TYPOS = _TABLE | {"Bo": ["tutrle", "Snial", "crab"], "Ed": ["lobstor", "eggs", "armadilo"]}
_SLOW_PLAY = {
    "Ann": ["Rock Stars", "tree house", "up-side"],
    "Bo": ["rockstar", "Hot Dog", "carpet"],
    "Cy": ["hotdogs", "horse shoe", "big box"],
    "Di": ["sunflower", "starfish", "dog house"],
    "Ed": ["sun flower", "moonlight", "keyboard"],
    "Flo": ["rock and roll", "fireman", "houseboat"],
}


def run(quick: bool, seed: int) -> dict[str, Any]:
    runs = 1 if quick else 5
    return {
        "lobby": _lobby(2000 if quick else 1_000_000, seed, runs),
        "slow_play": _slow_play(200 if quick else 100_000, seed, runs),
        "round_ms": {
            "eye to eye": _round(_TABLE, "eye-to-eye", 40 * runs),
            "eye to eye, four typos": _round(_WITH_TYPOS, "eye-to-eye", 40 * runs),
            "slow play": _round(_SLOW_PLAY, "visualeyes", 40 * runs),
        },
        "cold": _cold(3 * runs),
    }


def _lobby(players: int, seed: int, runs: int) -> dict[str, Any]:
    lobby = make_lobby(players, seed)
    judged = partial(score_lobby, lobby.players, game="eye-to-eye")
    result = judged(lobby.texts)
    scorers = {
        "score_lobby": judged,
        "Counter, exact": peers.counter_scorer,
        "pandas, exact": peers.pandas_scorer,
        "Polars, exact": peers.polars_scorer,
    }
    # In turns, so that a busy spell on the machine falls on all of them.
    turns = [{name: median_seconds(s, lobby.texts, 1) for name, s in scorers.items()} for _ in range(runs)]
    times = {name: median(turn[name] for turn in turns) for name in scorers}
    times["RapidFuzz, all pairs"] = median_seconds(peers.fuzzy_scorer, lobby.texts, 1)
    columns = {
        "pandas categorical": pd.Series(lobby.texts, dtype="category"),
        "Polars": pl.Series(lobby.texts),
        "Arrow": pa.array(lobby.texts),
    }
    for name, column in columns.items():
        times[f"score_lobby, {name} column"] = median(seconds(partial(judged, column)) for _ in range(runs))
    return {
        "players": players,
        "spellings": len(set(lobby.texts)),
        "seconds": {name: round(time, 3) for name, time in times.items()},
        "times_counter": {name: round(time / times["Counter, exact"], 2) for name, time in times.items()},
        "peak_megabytes": peak_megabytes(partial(judged, lobby.texts)),
        "top_questions_seconds": round(seconds(result.top_questions), 2),
        "quality": lobby.quality(result.groups),
    }


def _slow_play(players: int, seed: int, runs: int) -> dict[str, Any]:
    """Twenty answers a player, beside an Eye to Eye lobby of ten times the players."""

    def each_answer(players: int, each: int, **options: Any) -> float:
        lobby = make_lobby(players, seed, each)
        time = median_seconds(partial(score_lobby, lobby.players, **options), lobby.texts, runs)
        return round(1e9 * time / len(lobby.texts))

    return {
        "players": players,
        "ns_an_answer": each_answer(players, 20, game="visualeyes"),
        "following_suggestions": each_answer(players, 20, game="visualeyes", follow_suggestions=True),
        "eye_to_eye": each_answer(10 * players, 3, game="eye-to-eye"),
    }


def _round(written: dict[str, list[str]], game: str, runs: int) -> dict[str, float]:
    def milliseconds(*parts: str) -> float:
        def work() -> list[object]:
            result = score_round(written, game=game)
            return [getattr(result, part) for part in parts]

        return round(1000 * median(seconds(work) for _ in range(runs)), 2)

    return {"with_reasons": milliseconds("answers"), "and_questions": milliseconds("answers", "questions")}


def _cold(runs: int) -> dict[str, float]:
    def start(*arguments: str) -> float:
        return seconds(partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True))

    score = ("-m", "visualeyes_judge", "score", str(SHEET), "--game", "visualeyes")
    ours, numpy = map(
        median, zip(*[(start(*score), start("-c", "import numpy")) for _ in range(runs)], strict=True)
    )
    return {
        "score_seconds": round(ours, 3),
        "numpy_seconds": round(numpy, 3),
        "ratio": round(ours / numpy, 2),
    }
