"""The /v1 routes: read a request, and wait for a worker process to judge it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

import anyio
import anyio.to_process
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route

from visualeyes_judge.web._http import RefusedError, json_response, read_body
from visualeyes_judge.web._limits import Limits, address_of
from visualeyes_judge.web._site import Site
from visualeyes_judge.web.api import _jobs
from visualeyes_judge.web.api._openapi import description

# A request up to the first size may be quick, and the worker looks whether it is. Over the second it is a
# crowd's sheet, which a table's should not wait for.
_SMALL_BYTES = 10_000
_BIG_BYTES = 50_000


class _Queue:
    """The way to one worker. Addresses take turns, however many requests each has sent."""

    def __init__(self) -> None:
        self._worker = asyncio.Lock()
        self._by_address: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        own = self._by_address.setdefault(address, asyncio.Lock())
        async with own, self._worker:
            yield


class JudgeRoutes:
    def __init__(self, limits: Limits, site: Site) -> None:
        self._limits = limits
        self._most_each = limits.waiting_requests_per_address if site.is_public else limits.waiting_requests
        self._waiting: list[str] = []  # each request's address
        # One worker for each queue. More would take a small machine's cores from the rooms.
        self._quick, self._slow, self._big = _Queue(), _Queue(), _Queue()

    def routes(self) -> list[BaseRoute]:
        any_page = [
            Middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["POST"], allow_headers=["*"])
        ]
        judging = [Route(f"/{name}", partial(self._judge, name), methods=["POST"]) for name in _jobs.ROUTES]
        return [
            Mount("/v1", routes=judging, middleware=any_page),
            Route("/openapi.json", self._describe, middleware=any_page),
        ]

    def _describe(self, request: Request) -> Response:
        root = request.scope["root_path"]
        return json_response(description() | ({"servers": [{"url": root}]} if root else {}))

    async def _judge(self, route: str, request: Request) -> Response:
        limits, address = self._limits, address_of(request.client)
        if len(self._waiting) >= limits.waiting_requests or self._waiting.count(address) >= self._most_each:
            raise RefusedError(503, "busy", "The judge has too much to do. Try again in a moment.")
        self._waiting.append(address)
        try:
            body = await read_body(request, limits.request_bytes, limits.request_seconds)
            run, answer = partial(_jobs.run, route, body, request.query_params.multi_items()), None
            if len(body) <= _SMALL_BYTES:
                async with self._quick.turn(address):
                    answer = await self._in_worker(partial(run, only_if_quick=True))
            if answer is None:
                async with (self._big if len(body) > _BIG_BYTES else self._slow).turn(address):
                    answer = await self._in_worker(partial(run, only_if_quick=False))
            return Response(answer, media_type="application/json")
        finally:
            self._waiting.remove(address)

    async def _in_worker(self, run: Callable[[], bytes | None]) -> bytes | None:
        try:
            with anyio.fail_after(self._limits.request_seconds):
                # Cancelling kills the worker, and the next request starts another.
                return await anyio.to_process.run_sync(
                    run, cancellable=True, limiter=anyio.CapacityLimiter(1)
                )
        except (TimeoutError, anyio.BrokenWorkerProcess) as error:
            message = "That is too much to judge in one request. Send less, or use the command."
            raise RefusedError(413, "too_large", message) from error
