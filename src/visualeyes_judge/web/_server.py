"""Take the port and the data folder, and run the server until it is stopped."""

import gc
import ipaddress
import os
import socket
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import uvicorn

from visualeyes_judge import FileError, InputError, Judge, engine
from visualeyes_judge.web._adapters import lan_addresses
from visualeyes_judge.web._app import create_app
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web._site import Site
from visualeyes_judge.web.rooms import Box, Cards, Dice, Directory

# How long a room's thread may keep Python to itself. The event loop waits this long for each message that it
# sends meanwhile, so Python's own 5 ms is too long. Shorter turns waste more time on switching.
_THREAD_TURN_SECONDS = 0.001
# With Python's own 700, going through the rooms' logs takes a twentieth of a busy server's time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def serve(
    data: Path,
    *,
    port: int,
    lan: bool = False,
    public_url: str | None = None,
    allow_origins: Sequence[str] = (),
    proxies: Sequence[str] = (),
    cards: Cards | None = None,
    dice: Dice | None = None,
    limits: Limits | None = None,
    on_ready: Callable[[list[str]], None] = print,
) -> None:
    """Serve until interrupted. `on_ready` is given the server's addresses, the likeliest to work first.

    `public_url`, `allow_origins` and `proxies` are the command's --public-url, --allow-origin and --proxy.
    New rooms start with `cards` and `dice`, as `engine.load_cards` and `engine.load_dice` give them.
    """
    if isinstance(allow_origins, str) or isinstance(proxies, str):
        raise InputError("allow_origins and proxies each take a list. Put the one address in brackets.")
    limits, site = limits or Limits(), Site(public_url, allow_origins)
    trusted, box = _trusted(proxies, site), Box(cards, dice)
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    with _listen(port, lan) as listener, _own(data):
        hosts = lan_addresses() if lan else []
        addresses = [f"http://{host}:{listener.getsockname()[1]}" for host in (*hosts, "127.0.0.1")]
        rooms = Directory(data, _warm_judge(), limits, box)
        gc.freeze()  # The word lists never die, and going through them would pause every room.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        config = uvicorn.Config(
            create_app(rooms, limits, site, addresses[0] if hosts else None),
            ws="websockets-sansio",
            ws_max_size=limits.message_bytes,
            ws_ping_interval=limits.ping_seconds,
            ws_ping_timeout=limits.ping_seconds,
            ws_per_message_deflate=False,  # On a home network it costs more time than it saves.
            proxy_headers=bool(trusted),
            forwarded_allow_ips=trusted,
            log_level="warning",
            timeout_graceful_shutdown=2,
        )
        if site.url:
            addresses = list(dict.fromkeys([site.url, *addresses]))
        with suppress(KeyboardInterrupt):
            _Server(config, lambda: on_ready(addresses)).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"Port {port} cannot be used ({cause}). Choose another with --port.") from error
    # Accepted sockets inherit this. Without it, a second small message waits 40 ms for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _own(data: Path) -> Iterator[None]:
    """Two servers appending to one log would ruin it. The system frees the lock if this one is killed."""
    lock = filelock.FileLock(data / "server.lock", timeout=0)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except filelock.Timeout as error:
        raise FileError(
            f"{data}: another server keeps its rooms here. Choose another with --data."
        ) from error
    except OSError as error:
        raise FileError(
            f"{data}: cannot hold the rooms ({error.strerror}). Choose another with --data."
        ) from error
    try:
        yield
    finally:
        lock.release()


def _trusted(proxies: Sequence[str], site: Site) -> list[str]:
    """Whose X-Forwarded-For to believe. Anyone else could use it to dodge their allowance."""
    if proxies and not site.is_public:
        raise InputError("--proxy needs --public-url. Give the address at which the proxy is reached.")
    try:
        networks = [str(ipaddress.ip_network(proxy)) for proxy in proxies]
    except ValueError as error:
        raise InputError(f"--proxy: {error}. Give one such as 172.17.0.2 or 172.17.0.0/16.") from error
    return networks or (["127.0.0.1"] if site.is_public else [])


def _warm_judge() -> Judge:
    """The judge loads its data on first use. A round between bots makes that now, and not in a real one."""
    judge = Judge()
    for game in ("visualeyes", "eye-to-eye"):
        table = engine.Table(game, ["A", "B"], now=0, seed=1, judge=judge)
        bots = engine.Bots(table, ["A", "B"], seed=1)
        while table.last_round() is None and (due := bots.due) is not None:
            bots.tick(due)
    return judge
