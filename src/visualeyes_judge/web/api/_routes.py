"""The /v1 routes: read a request, and wait for a worker process to judge it."""

from functools import partial

import anyio
import anyio.to_process
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route

from visualeyes_judge.web._http import RefusedError, json_response, read_body
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.api import _jobs
from visualeyes_judge.web.api._openapi import description

# Requests over this size queue apart, so that a comparison never waits behind a crowd's sheet. One of this
# size is judged within a second or so.
_BIG_BYTES = 50_000


class JudgeRoutes:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._waiting = 0
        # One worker for each queue. More would take a small machine's cores from the rooms.
        self._small, self._big = anyio.Semaphore(1), anyio.Semaphore(1)

    def routes(self) -> list[BaseRoute]:
        any_page = [
            Middleware(CORSMiddleware, allow_origins=["*"], allow_methods=["POST"], allow_headers=["*"])
        ]
        jobs = (_jobs.score, _jobs.compare, _jobs.usage, _jobs.pictures)
        judging = [Route(f"/{job.__name__}", partial(self._judge, job), methods=["POST"]) for job in jobs]
        return [
            Mount("/v1", routes=judging, middleware=any_page),
            Route("/openapi.json", lambda request: json_response(description()), middleware=any_page),
        ]

    async def _judge(self, job: _jobs.Job, request: Request) -> Response:
        limits = self._limits
        if self._waiting >= limits.waiting_requests:
            return RefusedError(
                503, "busy", "The judge has too much to do. Try again in a moment."
            ).response()
        self._waiting += 1
        try:
            body = await read_body(request, limits.request_bytes, limits.request_seconds)
            async with self._big if len(body) > _BIG_BYTES else self._small:
                return await self._in_worker(job, body, dict(request.query_params))
        finally:
            self._waiting -= 1

    async def _in_worker(self, job: _jobs.Job, body: bytes, query: _jobs.Query) -> Response:
        try:
            with anyio.fail_after(self._limits.request_seconds):
                # Cancelling kills the worker, and the next request starts another.
                answer = await anyio.to_process.run_sync(
                    _jobs.run, job, body, query, cancellable=True, limiter=anyio.CapacityLimiter(1)
                )
        except (TimeoutError, anyio.BrokenWorkerProcess) as error:
            message = "That is too much to judge in one request. Send less, or use the command."
            raise RefusedError(413, "too_large", message) from error
        return Response(answer, media_type="application/json")
