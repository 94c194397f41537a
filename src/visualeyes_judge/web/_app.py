"""Put the page, the rooms and the judge's routes together."""

import mimetypes
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from visualeyes_judge.web._guard import Guard
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.api import JudgeRoutes
from visualeyes_judge.web.rooms import Directory, RoomRoutes

_STATIC = Path(__file__).parent / "static"
_PAGES = {"/": "game.html", "/r/{code}": "game.html", "/r/{code}/screen": "game.html", "/sheet": "sheet.html"}


def create_app(rooms: Directory, limits: Limits, address: str | None) -> Starlette:
    # Windows may have .js down as plain text, and a browser will not run such a module.
    mimetypes.add_type("text/javascript", ".js")
    return Starlette(
        routes=[
            *(Route(path, _page(name)) for path, name in _PAGES.items()),
            Mount("/static", StaticFiles(directory=_STATIC)),
            *RoomRoutes(rooms, limits, address).routes(),
            *JudgeRoutes(limits).routes(),
        ],
        middleware=[Middleware(Guard, limits)],
        exception_handlers={RefusedError: _refuse, HTTPException: _refuse},
        lifespan=lambda app: rooms.running(),
    )


def _page(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        return FileResponse(_STATIC / name)

    return page


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError):
        return error.response()
    assert isinstance(error, HTTPException)
    status = HTTPStatus(error.status_code)
    message = f"{status.phrase}. The game is at /, and /openapi.json lists the routes."
    response = RefusedError(status, status.name.lower(), message).response()
    response.headers.update(error.headers or {})
    return response
