"""Tokens, and what they prove. Only hashes are kept, so neither the disk nor a look-up's time gives one away.

The host's powers start with the host token. They pass to a seat when the host leaves, stays away or changes
phone. The token then works only for a client with no seat: the big screen or the program that made the room.
A host who gives the powers away gives that up too.
"""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, Self

from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._folder import RoomFile

# Long enough to call across the room, or to send a message. After it, somebody else can ask.
_REQUEST_SECONDS = 120


class Keys(NamedTuple):
    """The hashes of a client's tokens."""

    seat: str | None = None
    host: str | None = None

    @classmethod
    def of(cls, hello: m.Hello) -> Self:
        return cls(
            *(None if token is None else _hash(token) for token in (hello.seat_token, hello.host_token))
        )


class Identity(NamedTuple):
    """What a client's keys prove at the moment."""

    player: str | None = None
    is_host: bool = False
    asks_for: str | None = None


def new_token() -> tuple[str, str]:
    """A token for its owner, and the key to keep."""
    token = secrets.token_urlsafe(24)
    return token, _hash(token)


def is_host(file: RoomFile, keys: Keys, player: str | None) -> bool:
    if player is not None and file.host_token_works != "always":
        return player == file.host_seat
    return keys.host == file.host and file.host_token_works != "never"


@dataclass(frozen=True)
class Request:
    number: int
    player: str
    key: str
    ends: float


class SeatRequests:
    """Who asks for the seat of a player who is away. A restart forgets them, and they ask again."""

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


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
