"""How much the server takes on, so that one client cannot spoil the party for the rest."""

import ipaddress
import time
from collections import OrderedDict
from dataclasses import dataclass
from functools import partial


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each default is well above what people at a party do, and well below what would slow the server."""

    rooms: int = 200
    """Open rooms. Each keeps its game in memory."""
    rooms_per_address: int = 20
    """With a public address, the open rooms that one client has made."""
    players: int = 16
    """Players in a room, bots included. More would not fit on a television."""
    screens: int = 8
    """Sockets with no seat in a room. Every change is sent to each."""
    sockets_per_seat: int = 3
    """A waking phone reconnects before its old socket is found dead. One more closes the oldest."""
    message_bytes: int = 4096
    """One message to a room. It fits two answers of the greatest length in any script."""
    cards_bytes: int = 2**17
    """A request that brings cards or dice. It fits a thousand categories, or the built-in deck's JSON."""
    messages_per_second: float = 10
    """For each socket, after a first burst of `BURST_SECONDS`' worth."""
    unsent_messages: int = 200
    """A client this far behind is dropped. It loses nothing, as it is sent the whole view on its return."""
    request_bytes: int = 10 * 2**20
    """One request to the judge: a sheet of about 200,000 players. The command takes bigger ones."""
    requests_per_second: float = 200
    """For each address, after a first burst. Loading the page takes about 60."""
    wrong_codes_per_second: float = 2
    """For each address, after a first burst."""
    wrong_codes_per_hour: float = 100
    """The same in the long run, with a public address. Trying every code would take two months."""
    waiting_requests: int = 32
    """Requests to the judge that are being read, queued or judged. Each holds its body in memory."""
    waiting_requests_per_address: int = 8
    """With a public address, how many of those one client may have."""
    request_seconds: float = 60
    """How long a request may take to arrive, and how long to be judged."""
    ping_seconds: float = 10
    """A socket is pinged this often, and has this long to answer. Less drops more weak signals."""
    away_seconds: float = 15
    """How long a game waits for a player with no socket. A reload takes less."""
    host_away_seconds: float = 60
    """How long a room waits for a host with no socket, before somebody else gets the host's powers."""
    idle_seconds: float = 6 * 3600
    """A room in which nobody acts for this long is deleted. It outlasts a dinner break."""
    unused_seconds: float = 15 * 60
    """So is a room whose first game never started, once nobody has been connected for this long."""


# A longer burst forgives a page load or a flurry of taps, and gives a flood a longer run.
BURST_SECONDS = 5


class Allowance:
    """A token bucket. At a rate of 10, it lets 50 through at once and then one every 0.1 seconds."""

    def __init__(self, per_second: float, burst_seconds: float = BURST_SECONDS) -> None:
        self._rate = per_second
        self._left = self._burst = per_second * burst_seconds
        self._at = time.monotonic()

    @property
    def left(self) -> float:
        """How many could pass now."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate)
        self._at = now
        return self._left

    def spend(self) -> bool:
        """Take one, if there is one."""
        if self.left < 1:
            return False
        self._left -= 1
        return True


class Allowances:
    """An `Allowance` for each client address."""

    # Past this, the one not seen for longest is forgotten.
    _REMEMBERED = 20_000

    def __init__(self, per_second: float, burst_seconds: float = BURST_SECONDS) -> None:
        self._new = partial(Allowance, per_second, burst_seconds)
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str) -> Allowance:
        self._by_address[address] = allowance = self._by_address.pop(address, None) or self._new()
        if len(self._by_address) > self._REMEMBERED:
            self._by_address.popitem(last=False)
        return allowance


def address_of(client: tuple[str, int] | None) -> str:
    """Who a limit counts against. In IPv6 one household has a whole /64 to choose from."""
    host = client[0] if client else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
