"""Pick the answers to show, for a live board and for a result."""

from collections.abc import Callable
from itertools import compress

from visualeyes_judge.arrays import Ints
from visualeyes_judge.scoring._settings import true_or_false, whole_number
from visualeyes_judge.usage import offensive


def most_written(
    writers: Ints, labels_of: Callable[[Ints], list[str]], limit: int, hide_offensive: bool
) -> list[tuple[int, str]]:
    """The top groups, each with its label. The next most written takes the place of one that is hidden."""
    limit, hide = whole_number(limit, "limit", 0), true_or_false(hide_offensive, "hide_offensive")
    written = writers.nonzero()[0]
    waiting = written[(-writers[written]).argsort(kind="stable")]
    shown: list[tuple[int, str]] = []
    batch = limit
    while len(shown) < limit and len(waiting):
        groups, waiting = waiting[:batch], waiting[batch:]
        labels = labels_of(groups)
        rows = zip(groups.tolist(), labels, strict=True)
        shown += compress(rows, ~offensive(labels)) if hide else rows
        batch *= 2  # so that even a lobby full of abuse takes few turns
    return shown[:limit]
