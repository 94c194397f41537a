"""The checks that every request and socket passes first.

A player's browser also runs other sites' scripts, and those can reach this server. So:

1. `Host` must be an address, a local name or the public one. Else a site could point its own name at this
   machine, and pass for this server's own page (DNS rebinding).
2. Under /rooms, an `Origin` must be this server, or one that was allowed. Browsers always send one with a
   socket or a POST; other programs send none, and need none. The judge's routes hold no secrets, and are
   open to any page.
3. Each address has an allowance of requests.

Every response then tells the browser to run only this server's scripts, and to fetch nothing from elsewhere.
"""

from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web._limits import Allowances, Limits, address_of
from visualeyes_judge.web._site import Site


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, limits: Limits, site: Site) -> None:
        self._app = app
        self._rooms = CORSMiddleware(app, site.other_origins, ["GET", "POST"], allow_headers=["*"])
        self._site = site
        self._requests = Allowances(limits.requests_per_second)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        path = self._site.inner_path(scope["path"])
        scope = {**scope, "root_path": self._site.path, "path": self._site.path + path}
        connection, for_rooms = HTTPConnection(scope), path.startswith("/rooms")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._safety_headers(connection.headers.get("host", "")))
            await send(message)

        refusal = self._refusal(connection, for_rooms)
        if refusal is None:
            await (self._rooms if for_rooms else self._app)(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # Before it is accepted, this answers 403.
        else:
            await refusal.response()(scope, receive, send)

    def _refusal(self, connection: HTTPConnection, for_rooms: bool) -> RefusedError | None:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        if not self._site.answers_to(host):
            message = "Open this server by the address that it printed, or start it with --public-url."
            return RefusedError(403, "wrong_host", message)
        if for_rooms and origin is not None and not self._site.trusts(origin, host):
            message = "Rooms are open only to this server's own pages, and to those named by --allow-origin."
            return RefusedError(403, "wrong_origin", message)
        if not self._requests.of(address_of(connection.client)).spend():
            return RefusedError(429, "too_fast", "That is too many requests at once. Wait a moment.")
        return None

    def _safety_headers(self, host: str) -> dict[str, str]:
        # Older Safari does not count a socket to the page's own host as 'self'.
        sockets = " ".join(self._site.socket_origins(host))
        policy = f"default-src 'self'; connect-src 'self' {sockets}; frame-ancestors 'none'; base-uri 'none'"
        return {
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-cache",
        }
