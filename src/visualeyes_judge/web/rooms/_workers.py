"""Run the rooms' steps off the event loop, one at a time unless one of them is slow.

Only one thread runs Python at any moment, and NumPy offers the turn to the others at every call. So
steps that run side by side spend most of their time changing turns: with a thread each, a hundred
rooms wait twenty times as long. A second thread stands by, and passes a step that is taking long.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import TypeVar

_T = TypeVar("_T")

_SLOW_SECONDS = 0.1  # the longest that one room's step holds up the others; shorter brings more switching


class Workers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "room")
        self._turn = Lock()
        self._turn_ends = 0.0

    async def run(self, step: Callable[[], _T]) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._in_turn, step)

    def _in_turn(self, step: Callable[[], _T]) -> _T:
        while not self._turn.acquire(timeout=max(0, self._turn_ends - time.monotonic())):
            if time.monotonic() >= self._turn_ends:
                return step()
        self._turn_ends = time.monotonic() + _SLOW_SECONDS
        try:
            return step()
        finally:
            self._turn.release()
