"""Who asks for the seat of a player who is away. Each asker holds a token that opens nothing yet."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.rooms._keys import new_token

# Long enough to call across the room, or to send a message. After it, somebody else can ask.
_REQUEST_SECONDS = 120


@dataclass(frozen=True)
class Request:
    number: int
    player: str
    key: str
    ends: float


class SeatRequests:
    """A restart forgets them, and the askers ask again."""

    def __init__(self) -> None:
        self.open: list[Request] = []
        # From a random start, so that a page's answer from before a restart fits no request after it.
        self._numbers = count(secrets.randbelow(10**9))

    def add(self, player: str, now: float) -> str:
        """The asker's token. One asks at a time, or the table could not tell whom it is agreeing to."""
        if any(request.player == player for request in self.open):
            message = "Somebody is already asking for that seat. If it is not you, have the table say no."
            raise RefusedError(409, "seat_in_use", message)
        token, key = new_token()
        self.open = [*self.open, Request(next(self._numbers), player, key, now + _REQUEST_SECONDS)]
        return token

    def find(self, number: int) -> Request:
        for request in self.open:
            if request.number == number:
                return request
        raise RefusedError(409, "late", "Nobody is asking for that seat any more.")

    def asked_with(self, key: str | None) -> str | None:
        return next((request.player for request in self.open if request.key == key), None)

    def close(self, request: Request) -> None:
        self.open = [other for other in self.open if other is not request]

    def keep_only(self, absent: Collection[str], now: float) -> None:
        self.open = [request for request in self.open if request.player in absent and now < request.ends]
