"""Tokens, and what they prove. Only hashes are kept, so neither the disk nor a look-up's time gives one away.

The host's powers start with the host token. They pass to a seat when the host leaves, stays away or changes
phone. The token then works only for a client with no seat: the big screen or the program that made the room.
A host who gives the powers away gives that up too.
"""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from visualeyes_judge.web._http import RefusedError
from visualeyes_judge.web.rooms import _messages as m
from visualeyes_judge.web.rooms._folder import RoomFile

_REMOVED_REMEMBERED = 32


class Keys(NamedTuple):
    """The hashes of a client's tokens."""

    seat: str | None = None
    host: str | None = None

    @classmethod
    def of(cls, hello: m.Hello | m.NewCards) -> Self:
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


def identify(file: RoomFile, keys: Keys, people: Collection[str], asks_for: str | None) -> Identity:
    player = file.seats.get(keys.seat or "")
    player = player if player in people else None
    if player is not None and file.host_token_works != "always":
        return Identity(player, player == file.host_seat)
    return Identity(player, keys.host == file.host and file.host_token_works != "never", asks_for)


def require_valid(file: RoomFile, keys: Keys, identity: Identity) -> None:
    """Refuse a key that opens nothing, and say why."""
    if keys.host not in (None, file.host):
        raise RefusedError(403, "wrong_host_token", "That is not this room's host token.")
    if keys.seat in file.removed:
        raise RefusedError(403, "wrong_seat_token", "The host has removed you from this room.")
    if keys.seat and not (identity.player or identity.asks_for):
        message = "This device has no seat in the room. If yours is still there, join with its name."
        raise RefusedError(403, "wrong_seat_token", message)


def with_a_host(file: RoomFile, people: Sequence[str], here: Collection[Identity], overdue: bool) -> RoomFile:
    """Hand the powers on if the host has left, or is `overdue`. `people` are in the order that they came."""
    if file.host_seat in people and not overdue:
        return file
    if seated := next((each.player for each in here if each.is_host and each.player), None):
        return replace(file, host_seat=seated)
    online = {each.player for each in here}
    heir = next((player for player in people if player in online), None)
    return _hosted_from(file, heir) if heir and (file.host_seat or overdue) else file


def with_new_key(file: RoomFile, player: str, key: str) -> RoomFile:
    """The seat opens to this key alone. The host's takes its powers along."""
    others = {old: owner for old, owner in file.seats.items() if owner != player}
    file = replace(file, seats=others | {key: player})
    return _hosted_from(file, player) if player == file.host_seat else file


def with_removed(file: RoomFile, player: str) -> RoomFile:
    keys = [key for key, owner in file.seats.items() if owner == player]
    return replace(file, removed=(*file.removed, *keys)[-_REMOVED_REMEMBERED:])


def _hosted_from(file: RoomFile, player: str) -> RoomFile:
    works = "never" if file.host_token_works == "never" else "without a seat"
    return replace(file, host_seat=player, host_token_works=works)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
