"""A million players beside the peers, a live board, and a table of six, warm and cold."""

import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any

import pandas as pd
import polars as pl
import pyarrow as pa

from benchmarks import peers
from benchmarks.lobbies import make_lobby
from benchmarks.timing import in_turns, median_seconds, peak_megabytes, seconds
from visualeyes_judge import Lobby, score_lobby, score_round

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
        "smaller_lobby": _smaller_lobby(200 if quick else 100_000, seed, runs),
        "live": _live(1000 if quick else 50_000, seed),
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
        "score_lobby, with top_questions": lambda texts: judged(texts).top_questions(),
        "score_lobby, following suggestions": partial(judged, follow_suggestions=True),
        "Counter, exact": peers.counter_scorer,
        "pandas, exact": peers.pandas_scorer,
        "Polars, exact": peers.polars_scorer,
    }
    times = in_turns(scorers, lobby.texts, runs)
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
        "quality": lobby.quality(result.groups),
    }


def _smaller_lobby(players: int, seed: int, runs: int) -> dict[str, Any]:
    """With fewer players, more of the spellings are distinct, and judging those is most of the work."""
    lobby = make_lobby(players, seed)
    judged = partial(score_lobby, lobby.players, game="eye-to-eye")
    times = in_turns({"score_lobby": judged, "Counter, exact": peers.counter_scorer}, lobby.texts, runs)
    ratio = times["score_lobby"] / times["Counter, exact"]
    return {"players": players, "seconds": times, "times_counter": round(ratio, 2)}


def _live(players: int, seed: int) -> dict[str, Any]:
    """A crowd doubles in 100 steps, with a board after each. The pauses to group it all again count."""
    made = make_lobby(2 * players, seed)
    ids, first = [f"user{seat}" for seat in made.players.tolist()], 3 * players
    live, step = Lobby(game="eye-to-eye"), 3 * players // 100
    live.add(ids[:first], made.texts[:first])
    live.popular()

    def refresh(start: int) -> None:
        live.add(ids[start : start + step], made.texts[start : start + step])
        live.popular()

    refreshes = [seconds(partial(refresh, start)) for start in range(first, len(ids), step)]
    board, final = live.popular(), live.result().popular()
    miscount = max(abs(shown.players / row.players - 1) for shown, row in zip(board, final, strict=True))
    rescore = partial(score_lobby, made.players[:first], game="eye-to-eye")
    all_again = median_seconds(lambda texts: rescore(texts).popular(), made.texts[:first], 3)

    def one_by_one() -> None:
        add = Lobby(game="eye-to-eye").add
        for player, text in zip(ids, made.texts, strict=True):
            add(player, text)

    return {
        "players": players,
        "refresh_ms": {"mean": round(1000 * mean(refreshes), 1), "longest": round(1000 * max(refreshes), 1)},
        "share_of_scoring_all_again": round(mean(refreshes) / all_again, 3),
        "largest_miscount": round(miscount, 4),
        "single_answers_a_second": round(len(ids) / seconds(one_by_one)),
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
