"""Put the page, the rooms and the judge's routes together."""

import mimetypes
from functools import partial
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from visualeyes_judge.web._guard import Guard
from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web._site import Site
from visualeyes_judge.web.api import JudgeRoutes
from visualeyes_judge.web.rooms import Directory, RoomRoutes

_STATIC = Path(__file__).parent / "static"
_PAGES = {"/": "game.html", "/r/{code}": "game.html", "/r/{code}/screen": "game.html", "/sheet": "sheet.html"}


def create_app(rooms: Directory, limits: Limits, site: Site, lan_url: str | None) -> Starlette:
    # Windows may have .js down as plain text, and a browser will not run such a module.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/webp", ".webp")
    return Starlette(
        routes=[
            *(Route(path, partial(_page, name, site)) for path, name in _PAGES.items()),
            Mount("/static", StaticFiles(directory=_STATIC)),
            *RoomRoutes(rooms, limits, site, lan_url).routes(),
            *JudgeRoutes(limits, site).routes(),
        ],
        middleware=[Middleware(Guard, limits, site)],
        exception_handlers=dict.fromkeys((RefusedError, HTTPException), partial(_refuse, site)),
        lifespan=lambda app: rooms.running(),
    )


def _page(name: str, site: Site, request: Request, status: int = 200) -> Response:
    """A page, with its links moved under the server's path."""
    html = (_STATIC / name).read_text("utf-8")
    return HTMLResponse(html.replace('="/', f'="{site.path}/'), status)


async def _refuse(site: Site, request: Request, error: Exception) -> Response:
    if isinstance(error, RefusedError):
        return error.response()
    assert isinstance(error, HTTPException)
    status, root = HTTPStatus(error.status_code), site.path
    if status is HTTPStatus.NOT_FOUND and "text/html" in request.headers.get("accept", ""):
        return _page("not-found.html", site, request, status)
    message = f"{status.phrase}. The game is at {root}/, and {root}/openapi.json lists the routes."
    response = RefusedError(status, status.name.lower(), message).response()
    response.headers.update(error.headers or {})
    return response
