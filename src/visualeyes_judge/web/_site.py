"""The names by which the server is reached, and the pages that may use its rooms.

With `--public-url https://example.com/party`, the name example.com and its origin are allowed, links start
with that address, and every route is under /party as well as at the top. So it makes no difference whether
a proxy passes the path on or strips it, and phones on the same network can still come directly.
"""

import ipaddress
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from visualeyes_judge import InputError

# Nobody can register a public name with one of these endings.
_LOCAL_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")
_USUAL_PORTS = {"http": 80, "https": 443}
# Under a path that starts like one of our own, a stripped path could not be told from a whole one.
_OWN_PATHS = ("r", "rooms", "sheet", "static", "v1", "openapi.json")
_NAME = re.compile(r"[a-z0-9_.-]+|[0-9a-f:]+")
_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)


class Address(NamedTuple):
    """As a browser writes it: in lower case, and without the usual port."""

    name: str
    origin: str
    path: str


class Site:
    def __init__(self, public_url: str | None = None, allow_origins: Iterable[str] = ()) -> None:
        self._public = None if public_url is None else _address(public_url, "--public-url")
        self.url = self._public.origin + self._public.path if self._public else None
        self.path = self._public.path if self._public else ""
        if self.path and (first := self.path.split("/")[1]) in _OWN_PATHS:
            raise InputError(f"--public-url: the server uses /{first} itself. Choose a path such as /party.")
        self.other_origins = [_origin(text) for text in allow_origins]

    @property
    def is_public(self) -> bool:
        return self._public is not None

    def answers_to(self, host: str) -> bool:
        name = _name(host)
        return _is_local(name) or (self._public is not None and name == self._public.name)

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a page from this origin may use the rooms."""
        origin = origin.lower()
        if origin in self.other_origins or (self._public and origin == self._public.origin):
            return True
        return _is_local(_name(host)) and origin.partition("://")[2] == host.lower()

    def socket_origins(self, host: str) -> list[str]:
        """Where the page's socket may lead. A proxy may have changed `host`."""
        return [f"ws://{host}", *([self._public.origin.replace("http", "ws", 1)] if self._public else [])]

    def inner_path(self, path: str) -> str:
        """Gives /rooms for /party/rooms, and also for /rooms."""
        return (path.removeprefix(self.path) or "/") if f"{path}/".startswith(f"{self.path}/") else path


def _address(text: str, flag: str) -> Address:
    wrong = InputError(f"{flag} is {text!r}. Give a whole address, such as https://games.example.com.")
    try:
        parts = urlsplit(text.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise wrong from error
    extras = parts.query or parts.fragment or "@" in parts.netloc
    if parts.scheme not in _USUAL_PORTS or not _NAME.fullmatch(name) or extras:
        raise wrong
    if not _PATH.fullmatch(path := parts.path.rstrip("/")):
        raise InputError(f"{flag} is {text!r}. Keep its path to letters, digits, dots and dashes.")
    host = f"[{name}]" if ":" in name else name
    if port not in (None, _USUAL_PORTS[parts.scheme]):
        host += f":{port}"
    return Address(name, f"{parts.scheme}://{host}", path)


def _origin(text: str) -> str:
    address = _address(text, "--allow-origin")
    if address.path:
        raise InputError(f"--allow-origin is {text!r}. An origin has no path: give {address.origin}.")
    return address.origin


def _name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_local(name: str) -> bool:
    """True of "192.168.1.7", "localhost" and "den.local", and not of "example.com"."""
    try:
        if "." in name and not name.endswith(_LOCAL_ENDINGS):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return bool(name)
