"""Take the port and the data folder, and run the server until it is stopped."""

import gc
import ipaddress
import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import ifaddr
import uvicorn

from visualeyes_judge import FileError, InputError, Judge, engine
from visualeyes_judge.web._app import create_app
from visualeyes_judge.web._limits import Limits
from visualeyes_judge.web.rooms import Directory

# A socket that answers no ping for this long is closed. Sooner finds a sleeping phone faster, and drops
# more of those with a poor signal.
_PING_SECONDS = 10
# How long a room's thread may keep Python to itself. The event loop waits this long for each message that it
# sends meanwhile, so Python's own 5 ms is too long. Shorter turns waste more time on switching.
_THREAD_TURN_SECONDS = 0.001
# Adapters that lead to containers, virtual machines or a VPN, which phones cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "hyper-v", "virtualbox")


def serve(
    data: Path,
    *,
    port: int,
    lan: bool = False,
    limits: Limits | None = None,
    on_ready: Callable[[list[str]], None] = print,
) -> None:
    """Serve until interrupted. `on_ready` is given the server's addresses, the likeliest to work first."""
    limits = limits or Limits()
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    with _listen(port, lan) as listener, _own(data):
        hosts = _lan_addresses() if lan else []
        addresses = [f"http://{host}:{listener.getsockname()[1]}" for host in (*hosts, "127.0.0.1")]
        rooms = Directory(data, _warm_judge(), limits)
        gc.freeze()  # The word lists never die, and going through them would pause every room.
        config = uvicorn.Config(
            create_app(rooms, limits, addresses[0] if hosts else None),
            ws="websockets-sansio",
            ws_max_size=limits.message_bytes,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,  # On a home network it costs more time than it saves.
            proxy_headers=False,  # Else a client could name its own address, and dodge its allowance.
            log_level="warning",
            timeout_graceful_shutdown=2,
        )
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


def _lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its adapters. Those of a home network come first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (ipaddress.IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                at_home = address in ipaddress.IPv4Network("192.168.0.0/16")
                found.append(((virtual, not at_home, not address.is_private), str(address)))
    return [address for _, address in sorted(found)]


def _warm_judge() -> Judge:
    """The judge loads its data on first use. A round between bots makes that now, and not in a real one."""
    judge = Judge()
    for game in ("visualeyes", "eye-to-eye"):
        table = engine.Table(game, ["A", "B"], now=0, seed=1, judge=judge)
        bots = engine.Bots(table, ["A", "B"], seed=1)
        while table.last_round() is None and (due := bots.due) is not None:
            bots.tick(due)
    return judge
