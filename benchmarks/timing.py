"""Measure time and memory."""

import time
import tracemalloc
from collections.abc import Callable, Sequence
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


def peak_megabytes(work: Callable[[], object]) -> float:
    """The most that Python and NumPy held at once, above what they held before."""
    tracemalloc.start()
    try:
        work()
        return round(tracemalloc.get_traced_memory()[1] / 1e6, 1)
    finally:
        tracemalloc.stop()
