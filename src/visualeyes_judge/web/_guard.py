"""The checks that every request and socket passes first.

A player's browser also runs other sites' scripts, and those can reach this server. So:

1. `Host` must be an address or a local name. Else a site could point its own name at this machine, and pass
   for this server's own page (DNS rebinding).
2. Under /rooms, an `Origin` must be this server. Browsers always send one with a socket or a POST; other
   programs send none, and need none. The judge's routes hold no secrets, and are open to any page.
3. Each address has an allowance of requests.

Every response then tells the browser to run only this server's scripts, and to fetch nothing from elsewhere.
"""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Allowances, Limits

# Nobody can register a public name with one of these endings.
_LOCAL_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._requests = Allowances(limits.requests_per_second)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_safety_headers(connection.headers.get("host", "")))
            await send(message)

        refusal = self._refusal(connection)
        if refusal is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # Before it is accepted, this answers 403.
        else:
            await refusal.response()(scope, receive, send)

    def _refusal(self, connection: HTTPConnection) -> RefusedError | None:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        if not _is_local(host):
            return RefusedError(403, "wrong_host", "Open this server by the address that it printed.")
        foreign = origin is not None and origin.partition("://")[2].lower() != host.lower()
        if foreign and connection.scope["path"].startswith("/rooms"):
            return RefusedError(403, "wrong_origin", "Rooms are open only to this server's own pages.")
        if not self._requests.of(connection.client).spend():
            return RefusedError(429, "too_fast", "That is too many requests at once. Wait a moment.")
        return None


def _is_local(host: str) -> bool:
    """True of "192.168.1.7:8000", "localhost" and "den.local", and not of "example.com"."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if "." in name and not name.endswith(_LOCAL_ENDINGS):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return bool(name)


def _safety_headers(host: str) -> dict[str, str]:
    # Older Safari does not count a socket to the page's own host as 'self'.
    policy = f"default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'; base-uri 'none'"
    return {
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
    }
