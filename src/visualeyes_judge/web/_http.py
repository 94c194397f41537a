"""Read requests and write responses, and say no in one form."""

import asyncio
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

_T = TypeVar("_T")

# What a decoder raises for text that is not JSON, is nested too deeply, or is of the wrong shape.
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class Problem(msgspec.Struct, frozen=True):
    """Why a request was refused. `code` is for programs, and `message` for people."""

    code: str
    message: str


class Failure(msgspec.Struct, frozen=True):
    """The body of every response that is not a success."""

    error: Problem


class RefusedError(Exception):
    """A request or message that the server turns down. `status` is for one that came over HTTP."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, code, message)  # With every argument, it can leave a worker process.
        self.status = status
        self.problem = Problem(code, message)

    def response(self) -> Response:
        response = json_response(Failure(self.problem), self.status)
        if self.status in (429, 503):
            response.headers["Retry-After"] = "1"
        return response


def json_response(content: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


def malformed(error: Exception) -> RefusedError:
    # The decoder may quote anything that it was sent.
    return RefusedError(400, "malformed", f"The request cannot be read: {str(error)[:200]}.")


def decode(data: str | bytes | msgspec.Raw, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(data, type=kind)
    except UNREADABLE as error:
        raise malformed(error) from error


async def read_body(request: Request, most_bytes: int, most_seconds: float) -> bytes:
    """The body, unless it is too big or too slow. Neither is read to its end."""
    too_large = RefusedError(413, "too_large", f"A request may have {most_bytes:,} bytes. Send less at once.")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(most_seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise RefusedError(408, "too_slow", "The request did not arrive whole. Send it again.") from error
    return bytes(body)
