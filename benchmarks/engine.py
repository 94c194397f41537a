"""Play seeded bot games of each kind to their end: how fast, how long, and which seat wins."""

import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import Any

from visualeyes_judge.engine import Bots, Ending, Settings, Table, VoteOpened

GAMES = ("visualeyes", "eye-to-eye")
PLAYER_COUNTS = range(2, 9)
FULL_RUN = 210  # games of each kind: 30 for each number of players


def run(quick: bool, seed: int) -> dict[str, Any]:
    """For each game: its speed on one core, a summary by number of players, and one record a game."""
    games = len(PLAYER_COUNTS) if quick else FULL_RUN
    players = [PLAYER_COUNTS[number % len(PLAYER_COUNTS)] for number in range(games)]
    seeds = [f"{seed}/{number}" for number in range(games)]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        play_all = map if quick else pool.map
        reports = {game: _report(list(play_all(partial(_play, game), players, seeds))) for game in GAMES}
    return {game: {**report, "saving": _saving(game, seed)} for game, report in reports.items()}


def _saving(game: str, seed: int) -> dict[str, float]:
    """In a game of six: the CPU time to append a step without waiting for the disk, and to save it whole."""
    seats = list("abcdef")
    table = Table(game, seats, now=0, seed=seed)
    bots, appends = Bots(table, seats, seed=seed), []
    with tempfile.TemporaryDirectory() as folder:
        while (due := bots.due) is not None:
            bots.tick(due)
            start = time.process_time()
            table.append_to(Path(folder, "game.jsonl"), sync=False)
            appends.append(time.process_time() - start)
        start = time.process_time()
        table.save(Path(folder, "game.json"))
        whole = time.process_time() - start
    return {
        "append_ms": round(1000 * median(appends), 3),
        "save_whole_ms": round(1000 * whole, 1),
        "log_kb": round(len(table.to_json()) / 1000),
    }


def _report(records: list[dict[str, Any]]) -> dict[str, Any]:
    seconds = sum(record.pop("cpu_seconds") for record in records)
    return {
        "games": len(records),
        "cpu_seconds": round(seconds, 2),
        "games_per_second": round(len(records) / seconds, 2),
        "endings": dict(Counter(record["ending"] for record in records)),
        "by_players": {
            str(players): _summary([record for record in records if record["players"] == players], players)
            for players in PLAYER_COUNTS
        },
        "records": records,
    }


def _play(game: str, players: int, seed: str) -> dict[str, Any]:
    """Seat 0 starts. `minutes` is the time that the game would have taken at the table."""
    start = time.process_time()
    seats = [str(seat) for seat in range(players)]
    table = Table(game, seats, now=0, seed=seed)
    result = Bots(table, seats, seed=seed).play_out()
    view, totals = table.view(), list(result.totals.values())
    _require_legal_end(result.reason, totals, [int(seat) for seat in result.winners], seed)
    return {
        "cpu_seconds": time.process_time() - start,
        "players": players,
        "rounds": view.round,
        "minutes": round(table.now / 60, 1),
        "votes": sum(isinstance(event, VoteOpened) for event in table.events()),
        "ending": result.reason.value,
        "totals": totals,
        "winners": [int(seat) for seat in result.winners],
        "last_starter": int(view.starter),
    }


def _require_legal_end(reason: Ending, totals: list[int], winners: list[int], seed: str) -> None:
    rules = Settings()
    best = max(totals) if reason is Ending.POINTS else min(totals)
    reached = {
        Ending.POINTS: best >= rules.target and len(winners) == 1,
        Ending.PYRAMID: max(totals) == 15 and totals.count(15) == 1 and sum(totals) <= rules.pool,
        Ending.POOL: sum(totals) == rules.pool and max(totals) < 15,
    }
    if not reached.get(reason) or winners != [seat for seat, total in enumerate(totals) if total == best]:
        raise RuntimeError(f"Game {seed} did not come to a legal end: {reason}, {totals}, won by {winners}.")


def _summary(records: list[dict[str, Any]], players: int) -> dict[str, Any]:
    """A shared win is divided among its winners. Reading order is that of the game's last round."""
    by_seat, by_order = [0.0] * players, [0.0] * players
    for record in records:
        for seat in record["winners"]:
            by_seat[seat] += 1 / len(record["winners"])
            by_order[(seat - record["last_starter"]) % players] += 1 / len(record["winners"])
    means = {
        f"mean_{field}": round(sum(record[field] for record in records) / len(records), 2)
        for field in ("rounds", "minutes", "votes")
    }
    return {
        "games": len(records),
        **means,
        "wins_by_seat": [round(wins, 2) for wins in by_seat],
        "wins_by_reading_order": [round(wins, 2) for wins in by_order],
    }
