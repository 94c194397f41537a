"""The server behind `visualeyes-judge serve`: both games in a browser, and the judge over HTTP.

It is the engine's reference frontend. It plays and judges by the library's public names alone, and holds no
game rule.

    _server   takes the port and the data folder, and runs uvicorn
    _site     the names by which it is reached. `_adapters` finds those on the local network
    _app      the list of routes, behind the checks of `_guard` and within `_limits`
    rooms/    games in progress: tokens, sockets, timers and saving
    api/      the judge's /v1 routes, and /openapi.json
    static/   the two pages, as plain modules and CSS

A phone opens /r/KQZT and gets `static/game.html`. That posts a name to /rooms/KQZT/seats, is given a token,
and shows it on the room's socket. From then on it sends the engine's actions, and draws the views that come
back. docs/http-api.md has the protocol.
"""

from importlib.util import find_spec

from visualeyes_judge import MissingExtraError

if not all(map(find_spec, ("anyio", "filelock", "ifaddr", "segno", "starlette", "uvicorn", "websockets"))):
    raise MissingExtraError(
        'Serving needs the web extra. In a clone of visualeyes-judge, run: pip install ".[web]"'
    )

from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web._server import serve

__all__ = ["Limits", "serve"]
