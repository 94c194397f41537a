"""The rooms' routes: six over HTTP to get in and set up, and a socket to play."""

import asyncio
import io
from contextlib import suppress

import segno
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from visualeyes_judge.web._http import RefusedError, decode, json_response, read_body
from visualeyes_judge.web._limits import Allowance, Allowances, Limits, address_of
from visualeyes_judge.web._site import Site
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._directory import Directory
from visualeyes_judge.web.rooms._live import NO_ROOM, Client, LiveRoom, clock, encode

# How long a new socket may stay silent, or a closing one take its last message. Enough for a poor signal.
_PATIENCE_SECONDS = 10
_POLICY_VIOLATION = 1008  # The close code of a socket that has been told why.
_TRY_AGAIN = 1013
_HOUR = 3600


class RoomRoutes:
    """`lan_url` is the address that friends can reach, if the server listens beyond this machine."""

    def __init__(self, rooms: Directory, limits: Limits, site: Site, lan_url: str | None) -> None:
        self._rooms = rooms
        self._limits = limits
        self._site = site
        self._lan_url = lan_url
        self._wrong_codes = [Allowances(limits.wrong_codes_per_second)]
        if site.is_public:
            self._wrong_codes.append(Allowances(limits.wrong_codes_per_hour / _HOUR, burst_seconds=_HOUR))

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/rooms", self._create, methods=["POST"]),
            Route("/rooms/{code}", self._summary),
            Route("/rooms/{code}/qr.svg", self._qr_code),
            Route("/rooms/{code}/seats", self._join, methods=["POST"]),
            Route("/rooms/{code}/seat-requests", self._ask_for_seat, methods=["POST"]),
            Route("/rooms/{code}/cards", self._choose_cards, methods=["POST"]),
            WebSocketRoute("/rooms/{code}/socket", self._socket),
        ]

    async def _create(self, request: Request) -> Response:
        wanted = decode(await self._body(request, has_cards=True), m.NewRoom)
        maker = address_of(request.client) if self._site.is_public else None
        return json_response(await self._rooms.create(wanted, maker), 201)

    async def _summary(self, request: Request) -> Response:
        return json_response(await self._room(request).summary(self._join_url(request)))

    async def _qr_code(self, request: Request) -> Response:
        self._room(request)
        image = io.BytesIO()
        code = await asyncio.to_thread(segno.make_qr, self._join_url(request))
        code.save(image, kind="svg", border=2, light="#fff", omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def _join(self, request: Request) -> Response:
        wanted = decode(await self._body(request), m.NewSeat)
        return json_response(await self._room(request).join(wanted), 201)

    async def _ask_for_seat(self, request: Request) -> Response:
        name = decode(await self._body(request), m.NewSeatRequest).name
        return json_response(await self._room(request).ask_for_seat(name), 201)

    async def _choose_cards(self, request: Request) -> Response:
        """Not on the socket, whose messages are kept too small for a deck."""
        room = self._room(request)
        wanted = decode(await self._body(request, has_cards=True), m.NewCards)
        return json_response(await room.choose_cards(wanted))

    async def _body(self, request: Request, *, has_cards: bool = False) -> bytes:
        most = self._limits.cards_bytes if has_cards else self._limits.message_bytes
        return await read_body(request, most, self._limits.request_seconds)

    def _room(self, connection: HTTPConnection, hello: m.Hello | None = None) -> LiveRoom:
        room = self._rooms.find(connection.path_params["code"])
        # Whoever has a token is not guessing, even if someone on the same Wi-Fi is.
        if room and hello and room.knows(hello):
            return room
        guesses = [allowances.of(address_of(connection.client)) for allowances in self._wrong_codes]
        # Right codes wait too, or a guesser could still tell them from the wrong ones.
        if any(allowance.left < 1 for allowance in guesses):
            raise RefusedError(429, "too_fast", "That is too many wrong codes. Wait a minute.")
        if room is None:
            for allowance in guesses:
                allowance.spend()
            raise RefusedError(*NO_ROOM)
        return room

    def _join_url(self, request: Request) -> str:
        # A host who opened the page at 127.0.0.1 must not pass that address on.
        at_this_machine = request.url.hostname in ("127.0.0.1", "localhost")
        address = self._site.url or (at_this_machine and self._lan_url) or str(request.base_url).rstrip("/")
        return f"{address}/r/{request.path_params['code'].upper()}"

    async def _socket(self, socket: WebSocket) -> None:
        await socket.accept()
        client = Client(asyncio.Queue(self._limits.unsent_messages))
        tasks = [
            asyncio.create_task(self._listen(socket, client)),
            asyncio.create_task(_speak(socket, client)),
            asyncio.create_task(client.dropped.wait()),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        await _close(socket, client.farewell)

    async def _listen(self, socket: WebSocket, client: Client) -> None:
        room = None
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                hello = decode(await _receive(socket), m.Hello)
            room = self._room(socket, hello)
            await room.connect(client, hello)
            allowance = Allowance(self._limits.messages_per_second)
            while True:
                data = await _receive(socket)
                if not allowance.spend():
                    raise RefusedError(429, "too_fast", "That is too many messages at once. Slow down.")
                client.send(await _answer(room, client, data))
        except RefusedError as refusal:
            client.drop(refusal)
        except (TimeoutError, WebSocketDisconnect):
            pass
        finally:
            if room:
                room.disconnect(client)


async def _answer(room: LiveRoom, client: Client, data: str | bytes) -> m.Ok | m.Refused:
    ref = None
    try:
        message: m.Command | m.Ping = decode(data, m.Command | m.Ping)  # type: ignore[arg-type]
        ref = message.ref
        if not isinstance(message, m.Ping):
            await room.play(client, message)
    except RefusedError as refusal:
        return _refused(ref, refusal)
    return m.Ok(ref, clock())


def _refused(ref: str | None, refusal: RefusedError) -> m.Refused:
    return m.Refused(ref, refusal.problem.code, refusal.problem.message)


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _speak(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # RuntimeError: the socket has closed.
        while True:
            await socket.send_text(await client.outbox.get())


async def _close(socket: WebSocket, why: RefusedError | None) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            if why:
                await socket.send_text(encode(_refused(None, why)))
            await socket.close(_POLICY_VIOLATION if why else _TRY_AGAIN)
