"""Each limit is enforced, and costs nobody else anything."""

import asyncio
import contextlib
import dataclasses
import json
import select
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.serving import PATIENCE, Server, eventually, start_writing, unfinished_request
from visualeyes_judge.web import Limits
from visualeyes_judge.web.api._routes import _Queue
from visualeyes_judge.web.rooms._workers import Workers

COMPARE = {"a": "cat", "b": "cats"}


def crowd(players):
    return {"game": "visualeyes", "answers": {f"p{n}": [f"wrod{n} thing{n % 997}x"] for n in range(players)}}


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs/browser.md").read_text("utf-8")
    assert [field.name for field in dataclasses.fields(Limits) if f"`{field.name}`" not in page] == []


def test_a_room_takes_so_many_players_screens_and_tabs(server):
    [ann] = server.room("visualeyes", ["Ann"], start=False)
    for _ in range(Limits.players - 1):
        assert ann.send("AddBot")["type"] == "Ok"
    assert ann.send("AddBot")["code"] == "room_full"
    assert server.refusal(f"/rooms/{ann.code}/seats", {"name": "Bo"})[:2] == (409, "room_full")

    screens = [server.client(ann.code).first for _ in range(Limits.screens + 1)]
    assert [screen.get("code") for screen in screens] == [None] * Limits.screens + ["room_full"]

    tabs = [server.client(ann.code, **ann.tokens) for _ in range(Limits.sockets_per_seat)]
    assert ann.until(lambda message: message["type"] == "Refused")["code"] == "replaced"
    assert {tab.view["you"] for tab in tabs} == {"p1"}


def test_a_message_or_request_that_is_too_big_is_not_read(server):
    ann, bo, _ = server.room("visualeyes")
    bo.socket.send("x" * (Limits.message_bytes + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        bo.until(lambda message: False)
    ann.act("Roll")
    assert server.refusal("/rooms", b" " * (Limits.cards_bytes + 1))[:2] == (413, "too_large")
    seats = f"/rooms/{ann.code}/seats"
    assert server.refusal(seats, b" " * (Limits.message_bytes + 1))[:2] == (413, "too_large")
    with unfinished_request(server, Limits.request_bytes + 1) as connection:
        assert b" 413 " in connection.recv(100)


def test_rooms_rates_and_waiting_requests_are_limited(tmp_path):
    limits = {"rooms": 1, "messages_per_second": 1, "wrong_codes_per_second": 0.21, "waiting_requests": 1}
    with Server(tmp_path, requests_per_second=20, **limits) as server:
        ann, bo = server.room("visualeyes", ["Ann", "Bo"])
        assert server.refusal("/rooms", {"game": "visualeyes"})[:2] == (503, "server_full")

        with contextlib.suppress(ConnectionClosed):
            for _ in range(100):
                bo.socket.send(json.dumps({"type": "Ping"}))
        assert bo.until(lambda message: message["type"] == "Refused")["code"] == "too_fast"
        ann.act("Roll")

        with unfinished_request(server, 10):
            eventually(lambda: server.fetch("/v1/compare", COMPARE).status == 503)
        eventually(lambda: server.fetch("/v1/compare", COMPARE).status == 200)

        assert server.refusal("/rooms/AAAA")[1] == "no_room"
        eventually(lambda: "wrong codes" in server.refusal("/rooms/AAAA")[2])
        assert any(server.fetch("/static/icon.svg").status == 429 for _ in range(2000))


def test_a_request_that_takes_too_long_is_stopped(tmp_path):
    with Server(tmp_path, request_seconds=0.2) as server:
        with unfinished_request(server, 10) as connection:
            assert b" 408 " in connection.recv(100)
        assert "too much to judge" in eventually(
            lambda: (refusal := server.refusal("/v1/score", crowd(5_000)))[0] == 413 and refusal[2]
        )


def test_rooms_and_small_requests_go_on_during_a_big_request(server):
    ann, _, _ = players = server.room("eye-to-eye")
    start_writing(players)
    with ThreadPoolExecutor() as pool:
        starting = pool.submit(server.ask, "/v1/score", crowd(3_000))  # Get both workers going.
        eventually(lambda: server.ask("/v1/compare", COMPARE) and starting.done())

        big = pool.submit(server.ask, "/v1/score", crowd(20_000))
        for _ in range(10):
            ann.act("Write", text="turtle")
            ann.act("Erase", text="turtle")
            server.ask("/v1/compare", COMPARE)
        assert not big.done()
        assert len(big.result()["totals"]) == 20_000


def test_a_small_request_of_many_rounds_keeps_no_quick_one_waiting(tmp_path):
    rounds = [{"answers": {"A": [f"dog moon{n}"], "B": ["rock sun"]}} for n in range(40)]
    slow = json.dumps({"game": "visualeyes", "rounds": rounds}, separators=(",", ":")).encode()
    assert len(slow) < 10_000
    with Server(tmp_path) as server, contextlib.ExitStack() as stack:
        waiting = [stack.enter_context(unfinished_request(server, len(slow))) for _ in range(30)]
        for connection in waiting:
            connection.sendall(slow)
        server.ask("/v1/compare", COMPARE)
        server.ask("/v1/score", crowd(3))
        answered, _, _ = select.select(waiting, [], [], 0)
        assert len(answered) < len(waiting) / 2
        first, *_ = eventually(lambda: select.select(waiting, [], [], 0)[0])
        assert b" 200 " in first.recv(100)


def test_addresses_take_turns_at_the_judge():
    async def order():
        queue, served = _Queue(), []

        async def ask(address):
            async with queue.turn(address):
                await asyncio.sleep(0)
                served.append(address)

        await asyncio.gather(*map(ask, "aaaab"))
        return "".join(served)

    assert asyncio.run(order()) == "abaaa"


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(tmp_path):
    with Server(tmp_path, unsent_messages=5, messages_per_second=10_000) as server:
        [ann] = server.room("eye-to-eye", ["Ann"], start=False)
        seat = server.ask(f"/rooms/{ann.code}/seats", {"name": "Bo"})
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        stalled = server.socket(ann.code, sock=narrow, max_queue=1)
        stalled.send(json.dumps({"type": "Hello", "seat_token": seat["seat_token"]}))
        eventually(lambda: seat["player"] in ann.state["room"]["online"])

        for target in range(1, 20_000):  # Until the system's own buffers are full, and then the server's.
            ann.host("ChangeSettings", settings={"target": target})
            if seat["player"] not in ann.received[-2]["room"]["online"]:
                break
        assert ann.state["room"]["online"] == ["p1"]


def test_a_slow_step_is_passed_and_quick_steps_go_before_a_line_of_slow_ones():
    async def order():
        workers, done, release = Workers(), [], threading.Event()
        stuck = asyncio.create_task(workers.run(lambda: release.wait(PATIENCE), quick=False))
        steps = [
            workers.run(partial(done.append, name), quick=name == "quick") for name in ("a", "b", "quick")
        ]
        await asyncio.gather(*steps)
        assert not stuck.done()
        release.set()
        await stuck
        return done

    assert asyncio.run(order())[0] == "quick"
