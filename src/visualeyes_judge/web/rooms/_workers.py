"""Take the rooms' steps one at a time: quick ones on the event loop, and the rest in a thread.

Only one thread runs Python at any moment, and NumPy offers the turn to the others at every call. So steps
that run side by side spend most of their time changing turns: with a thread each, a hundred rooms wait twenty
times as long. Even one thread adds about a millisecond to each step.

A step that may be slow needs a thread, so that the others can pass it once it is taking long. Such steps wait
in a line of their own first. So when fifty rooms reveal at once, a written answer waits for only one of them.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

_T = TypeVar("_T")

_SLOW_SECONDS = 0.1  # the longest that one room's step holds up the others; shorter brings more switching


class Workers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(2, "room")
        self._in_threads: set[asyncio.Future[Any]] = set()
        self._turn = asyncio.Lock()
        self._slow_line = asyncio.Lock()

    async def run(self, step: Callable[[], _T], *, quick: bool) -> _T:
        if quick:
            async with self._turn:
                if not self._in_threads:
                    return step()
                # Beside a slow step even this one is slow, and the event loop must go on.
                outcome = await self._start(step)
        else:
            async with self._slow_line, self._turn:
                outcome = await self._start(step)
        return await outcome

    async def _start(self, step: Callable[[], _T]) -> asyncio.Future[_T]:
        """Returns once the step is done, or has taken long."""
        outcome = asyncio.get_running_loop().run_in_executor(self._threads, step)
        self._in_threads.add(outcome)
        outcome.add_done_callback(self._in_threads.discard)
        await asyncio.wait([outcome], timeout=_SLOW_SECONDS)
        return outcome
