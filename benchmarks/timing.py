"""Measure time and memory."""

import time
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from statistics import median


def fresh(texts: Sequence[str]) -> list[str]:
    """New string objects, as a server would receive them: Python caches the hashes of old ones."""
    return "\n".join(texts).split("\n")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def median_seconds(score: Callable[[list[str]], object], texts: Sequence[str], runs: int) -> float:
    def once() -> float:
        copy = fresh(texts)
        return seconds(lambda: score(copy))

    return round(median(once() for _ in range(runs)), 4)


def in_turns(
    scorers: Mapping[str, Callable[[list[str]], object]], texts: Sequence[str], runs: int
) -> dict[str, float]:
    """Each scorer's median seconds. They take turns, so that a busy spell on the machine falls on all."""
    turns = [{name: median_seconds(score, texts, 1) for name, score in scorers.items()} for _ in range(runs)]
    return {name: median(turn[name] for turn in turns) for name in scorers}


def peak_megabytes(work: Callable[[], object]) -> float:
    """The most that Python and NumPy held at once, above what they held before."""
    tracemalloc.start()
    try:
        work()
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()
