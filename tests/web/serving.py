"""A real server in its own process, on 127.0.0.1, and clients for it."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
from websockets.sync.client import connect

# No test waits this long unless it fails. It is long so that a busy machine fails none.
PATIENCE = 90
# With these, a game moves only when a player does.
NO_TIMERS = dict.fromkeys(
    (f"{timer}_seconds" for timer in ("turn", "veto", "writing", "reading", "claim", "idle", "vote")), 900
)
NODE_TOOLS = Path(__file__).parent / "node/node_modules"

WITH_LIMITS = """
import json, pathlib, sys
from visualeyes_judge import web
data, port, limits = sys.argv[1:]
limits = json.loads(limits)
web.serve(pathlib.Path(data), port=int(port), public_url=limits.pop("public_url", None),
          limits=web.Limits(**limits),
          on_ready=lambda addresses: print(*addresses, "Ctrl+C", flush=True))
"""


def require(found, what):
    """Skip a test whose tool is absent, except in CI, where it must run."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"This needs {what}.")
    return found


def node():
    return require(shutil.which("node"), "Node.js")


def node_tool(path):
    require((NODE_TOOLS / path).exists(), "npm install --prefix tests/web/node --no-package-lock")
    return NODE_TOOLS / path


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


@contextmanager
def unfinished_request(server, length):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(
            f"POST /v1/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()
        )
        yield connection


class Server:
    """With no `limits`, this is the command as a user runs it."""

    def __init__(self, data, *flags, **limits):
        self.data, self.flags, self.limits, self.port = data, flags, limits, 0
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._refs = count()
        self._clients = []
        self.start()

    def start(self):
        if self.limits:
            arguments = ["-c", WITH_LIMITS, self.data, str(self.port), json.dumps(self.limits)]
        else:
            arguments = ["-m", "visualeyes_judge", "serve", f"--port={self.port}", f"--data={self.data}"]
        self.process = subprocess.Popen(
            [sys.executable, "-X", "utf8", *arguments, *self.flags],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        self.greeting = ""
        while "Ctrl+C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.errors()
            self.greeting += line
        self.port = int(re.findall(r"http://127\.0\.0\.1:(\d+)", self.greeting)[-1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def hang_up(self):
        while self._clients:
            self._clients.pop().close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()
        with self._errors:
            assert "Traceback" not in self.errors()

    def fetch(self, path, body=None, headers=None, method=None):
        """The response, with its body as `.body`. A body that is not bytes is sent as JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, data, headers or {})
            response = connection.getresponse()
            response.body = response.read()
        finally:
            connection.close()
        return response

    def ask(self, path, body=None, **options):
        response = self.fetch(path, body, **options)
        assert response.status in (200, 201), response.body
        return json.loads(response.body)

    def refusal(self, path, body=None, **options):
        response = self.fetch(path, body, **options)
        error = json.loads(response.body)["error"]
        return response.status, error["code"], error["message"]

    def socket(self, code, **options):
        url = f"ws://127.0.0.1:{self.port}/rooms/{code}/socket"
        options = {"max_queue": None, "close_timeout": 0.1, "open_timeout": PATIENCE} | options
        self._clients.append(connect(url, proxy=None, **options).__enter__())
        return self._clients[-1]

    def client(self, code, **tokens):
        return Client(self, code, tokens)

    def room(self, game, names=("Ann", "Bo", "Cy"), start=True, **settings):
        """The players' clients. The first is also the host's."""
        made = self.ask("/rooms", {"game": game, "settings": NO_TIMERS | settings})
        players = []
        for name in names:
            token = self.ask(f"/rooms/{made['code']}/seats", {"name": name})["seat_token"]
            host_token = None if players else made["host_token"]
            players.append(self.client(made["code"], seat_token=token, host_token=host_token))
        if start:
            players[0].host("StartGame")
        return players


class Client:
    """One socket. `received` keeps every message."""

    def __init__(self, server, code, tokens):
        self.server, self.code, self.tokens = server, code, tokens
        self.received = []
        self.connect()

    def connect(self):
        self.socket = self.server.socket(self.code)
        self.socket.send(json.dumps({"type": "Hello", **self.tokens}))
        self.first = self.receive()

    def receive(self):
        self.received.append(json.loads(self.socket.recv(PATIENCE)))
        return self.received[-1]

    def send(self, kind, **fields):
        """The server's answer to this message."""
        ref = str(next(self.server._refs))
        self.socket.send(json.dumps({"type": kind, "ref": ref, **fields}))
        while (message := self.receive()).get("ref") != ref:
            assert message["type"] == "State", message
        return message

    def act(self, kind, **fields):
        answer = self.send("Act", action={"type": kind, **fields})
        assert answer["type"] == "Ok", answer

    def host(self, kind, **fields):
        answer = self.send("Host", action={"type": kind, **fields})
        assert answer["type"] == "Ok", answer

    def choose(self, kind):
        choice = dict(next(choice for choice in self.view["choices"] if choice["type"] == kind))
        self.act(choice.pop("type"), **choice)

    @property
    def state(self):
        """The latest. A ping's answer comes after everything that was already on its way."""
        self.send("Ping")
        return next(message for message in reversed(self.received) if message["type"] == "State")

    @property
    def view(self):
        return self.state["view"]

    def until(self, check):
        """Wait for a message that passes."""
        while not check(message := self.receive()):
            pass
        return message

    def until_state(self, check):
        state = self.state
        return state if check(state) else self.until(lambda message: "view" in message and check(message))

    def until_view(self, check):
        return self.until_state(lambda state: check(state["view"]))["view"]


def start_writing(players):
    """Take a new game of Eye to Eye as far as its answers."""
    players[0].choose("Draw")
    players[0].choose("Pick")
    for player in players:
        player.choose("Accept")


def texts(view):
    return [entry["text"] for entry in view["sheet"]]


def names(view):
    return [seat["name"] for seat in view["seats"] if not seat["left"]]
