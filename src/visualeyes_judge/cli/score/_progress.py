"""A progress bar that appears only on a terminal, and only once the wait is noticeable."""

import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

_PATIENCE = 0.5  # Seconds. A bar that comes sooner only flickers.


class ProgressBar:
    """Shows one step at a time on standard error, and leaves nothing behind."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None
        self._task: TaskID | None = None
        self._title = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def step(self, title: str) -> Callable[[float], None]:
        """Start a step. The bar pulses until the returned function is told the share that is done."""
        self._title = title
        if self._bar and self._task is not None:
            self._bar.remove_task(self._task)
        self._task = None
        self._advance(None)
        return self._advance

    def _advance(self, done: float | None) -> None:
        if time.monotonic() < self._due:
            return
        if self._bar is None:
            from rich.progress import BarColumn, Progress, TaskProgressColumn

            from visualeyes_judge.cli._terminal import console

            columns = ("{task.description}", BarColumn(), TaskProgressColumn())
            self._bar = Progress(*columns, console=console(stderr=True), transient=True)
            self._bar.start()
        if self._task is None:
            self._task = self._bar.add_task(self._title, total=None)
        if done == 1:
            self.step(self._title)  # The rows are done, and the step is not.
        elif done is not None:
            self._bar.update(self._task, total=1, completed=done)
