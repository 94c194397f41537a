"""What a party does to a server: phones that sleep, and a kill in mid-round."""

import json
import os
import socket
import time

import pytest
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from tests.web.serving import PATIENCE, Server, eventually, start_writing, texts


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rooms"), away_seconds=0.3) as server:
        yield server


def test_after_a_kill_every_room_goes_on_with_each_acknowledged_answer(tmp_path):
    with Server(tmp_path) as server:
        ann, bo, cy = writing = server.room("eye-to-eye")
        start_writing(writing)
        [waiting] = server.room("visualeyes", ["Di"], start=False, target=7)
        waiting.send("AddBot")
        paused, _ = server.room("visualeyes", ["Ed", "Flo"])
        paused.host("Pause")
        [damaged] = server.room("visualeyes", ["Gus"], start=False)
        [forgotten] = server.room("visualeyes", ["Hal"], start=False)
        ann.act("Write", text="turtle", id="first")
        bo.act("Write", text="tutrle")
        cy.act("Write", text="crab")
        server.kill()

        with (tmp_path / ann.code / "game-1.jsonl").open("a") as log:
            log.write('{"at": 17')  # The kill came in mid-line.
        (tmp_path / damaged.code / "room.json").write_text("{")
        for client, hours in ((waiting, 1), (forgotten, 7)):
            for path in (tmp_path / client.code, *(tmp_path / client.code).iterdir()):
                os.utime(path, (time.time() - hours * 3600,) * 2)
        server.start()
        assert not (tmp_path / forgotten.code).exists()

        for client in (*writing, waiting, paused):
            client.connect()
        assert [texts(player.view) for player in writing] == [["turtle"], ["tutrle"], ["crab"]]
        assert 0 < ann.view["deadline"] - ann.state["now"] <= 900
        ann.act("Write", text="turtle", id="first")  # A client that missed the Ok sends it again.
        for player in writing:
            player.act("Done")
        assert [a["text"] for a in cy.view["answers"] if a["outcome"] == "shared"] == ["turtle", "tutrle"]

        waiting.host("StartGame")
        assert (waiting.view["settings"]["target"], len(waiting.state["room"]["bots"])) == (7, 1)
        assert paused.view["paused"], "Only the host lifts the host's pause."

        assert server.refusal(f"/rooms/{damaged.code}")[1] == "no_room"
        assert f"Room {damaged.code} is left closed" in server.errors()
        assert (tmp_path / damaged.code / "game-1.jsonl").exists()


def test_nothing_waits_for_a_sleeping_phone_and_it_wakes_in_its_seat(impatient):
    ann, bo, cy = players = impatient.room("eye-to-eye")
    start_writing(players)
    cy.act("Write", text="crab")
    seat = cy.view["you"]
    cy.socket.close()
    ann.act("Done")
    bo.act("Done")
    assert ann.until_view(lambda view: view["phase"] == "reading")["seats"][2]["away"]
    cy.connect()
    assert (cy.view["you"], cy.view["seats"][2]["away"]) == (seat, False)
    assert "crab" in [answer["text"] for answer in cy.view["answers"]]


def test_a_phone_that_falls_silent_without_closing_its_socket_is_found_away(tmp_path):
    with Server(tmp_path, ping_seconds=1, away_seconds=0.1) as server:
        code = server.ask("/rooms", {"game": "eye-to-eye"})["code"]
        token = server.ask(f"/rooms/{code}/seats", {"name": "Bo"})["seat_token"]
        # An ordinary client would answer the server's pings by itself. This one only says hello.
        phone = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/rooms/{code}/socket"))
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
            phone.send_request(phone.connect())
            wire.sendall(b"".join(phone.data_to_send()))
            while phone.state is not State.OPEN:
                phone.receive_data(wire.recv(1))
            phone.send_text(json.dumps({"type": "Hello", "seat_token": token}).encode())
            wire.sendall(b"".join(phone.data_to_send()))
            heard = b"".join(iter(lambda: wire.recv(4096), b""))  # until the server hangs up
            assert b'"online":["p1"]' in heard
            eventually(lambda: server.client(code).first["view"]["seats"][0]["away"] or server.hang_up())


def test_bots_do_not_play_on_while_everyone_is_away(impatient):
    [ann] = impatient.room("visualeyes", ["Ann"], start=False)
    ann.send("AddBot")
    ann.host("StartGame")
    screen = impatient.client(ann.code)
    ann.socket.close()
    assert screen.until_view(lambda view: view["paused"])["phase"] == "rolling"
    ann.connect()
    assert (ann.view["paused"], ann.view["legal"][0]) == (False, "Roll")


def test_idle_rooms_expire_and_leave_nothing_behind(tmp_path):
    (tmp_path / "PDFS").mkdir()  # Not a room, though it could be a code.
    with Server(tmp_path, idle_seconds=3, unused_seconds=0.5) as server:
        made = server.ask("/rooms", {"game": "visualeyes"})
        eventually(lambda: not (tmp_path / made["code"]).exists())
        assert server.refusal(f"/rooms/{made['code']}")[1] == "no_room"
    with Server(tmp_path, idle_seconds=3) as server:
        [ann] = server.room("visualeyes", ["Ann"], start=False)
        assert "idle" in ann.until(lambda message: message["type"] == "Refused")["message"]
        eventually(lambda: not (tmp_path / ann.code).exists())
    assert (tmp_path / "PDFS").exists()
