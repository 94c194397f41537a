"""How much the server takes on, so that one client cannot spoil the party for the rest."""

import time
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Each default is well above what people at a party do, and well below what would slow the server."""

    rooms: int = 200
    """Open rooms. Each keeps its game in memory."""
    players: int = 16
    """Players in a room, bots included. More would not fit on a television."""
    screens: int = 8
    """Sockets with no seat in a room. Every change is sent to each."""
    sockets_per_seat: int = 3
    """A waking phone reconnects before its old socket is found dead. One more closes the oldest."""
    message_bytes: int = 4096
    """One message to a room. It fits two answers of the greatest length in any script."""
    messages_per_second: float = 10
    """For each socket, after a first burst of `BURST_SECONDS`' worth."""
    unsent_messages: int = 200
    """A client this far behind is dropped. It loses nothing, as it is sent the whole view on its return."""
    request_bytes: int = 10 * 2**20
    """One request to the judge: a sheet of about 200,000 players. The command takes bigger ones."""
    requests_per_second: float = 200
    """For each address, after a first burst. Loading the page takes about 40."""
    wrong_codes_per_second: float = 2
    """For each address, after a first burst. Trying every code would take about a day."""
    waiting_requests: int = 32
    """Requests to the judge that are being read, queued or judged. Each holds its body in memory."""
    request_seconds: float = 60
    """How long a request may take to arrive, and how long to be judged."""
    away_seconds: float = 15
    """How long a game waits for a player with no socket. A reload takes less."""
    idle_seconds: float = 6 * 3600
    """A room in which nobody acts for this long is deleted. It outlasts a dinner break."""
    unused_seconds: float = 15 * 60
    """So is a room whose first game never started, once nobody has been connected for this long."""


# A longer burst forgives a page load or a flurry of taps, and gives a flood a longer run.
BURST_SECONDS = 5


class Allowance:
    """A token bucket. At a rate of 10, it lets 50 through at once and then one every 0.1 seconds."""

    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._left = self._burst = per_second * BURST_SECONDS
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

    # A home network has fewer addresses. Past this, the one seen first is forgotten.
    _REMEMBERED = 1024

    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._by_address: dict[str, Allowance] = {}

    def of(self, client: tuple[str, int] | None) -> Allowance:
        address = client[0] if client else ""
        if address not in self._by_address:
            if len(self._by_address) >= self._REMEMBERED:
                del self._by_address[next(iter(self._by_address))]
            self._by_address[address] = Allowance(self._rate)
        return self._by_address[address]
