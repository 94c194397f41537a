"""Rooms over real sockets: getting in, who may do what, and who is told what."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.web.serving import names, start_writing


def test_friends_join_with_a_code_and_a_name(server):
    made = server.ask("/rooms", {"game": "eye-to-eye"})
    screen = server.client(made["code"])
    server.ask(f"/rooms/{made['code'].lower()}/seats", {"name": "  Ann \n Lee\x07 "})
    assert names(screen.view) == ["Ann Lee"]
    assert server.ask(f"/rooms/{made['code']}") == {
        "code": made["code"],
        "game": "eye-to-eye",
        "phase": "waiting",
        "players": ["Ann Lee"],
        "join_url": f"{server.url}/r/{made['code']}",
    }
    assert server.fetch(f"/rooms/{made['code']}/qr.svg").headers["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "?!", "x" * 21])
def test_a_name_must_show_and_fit(server, name):
    code = server.ask("/rooms", {"game": "visualeyes"})["code"]
    assert server.refusal(f"/rooms/{code}/seats", {"name": name})[:2] == (400, "bad_name")


def test_a_wrong_code_or_setting_is_told_so(server):
    assert server.refusal("/rooms/AAAA/seats", {"name": "Ann"})[:2] == (404, "no_room")
    assert server.client("AAAA").first["code"] == "no_room"
    assert "target" in server.refusal("/rooms", {"game": "visualeyes", "settings": {"target": 0}})[2]


def test_a_seat_and_the_hosts_powers_need_their_own_tokens(server):
    ann, bo, _ = server.room("eye-to-eye")
    [stranger] = server.room("eye-to-eye", ["Di"], start=False)
    for tokens, code in [
        ({"seat_token": bo.view["you"]}, "wrong_seat_token"),
        ({"seat_token": ann.tokens["host_token"]}, "wrong_seat_token"),
        ({"seat_token": stranger.tokens["seat_token"]}, "wrong_seat_token"),
        ({"host_token": ann.tokens["seat_token"]}, "wrong_host_token"),
        ({"host_token": stranger.tokens["host_token"]}, "wrong_host_token"),
        ({"host_token": ""}, "wrong_host_token"),
    ]:
        refused = server.client(ann.code, **tokens)
        assert refused.first["code"] == code
        with pytest.raises(ConnectionClosed):
            refused.receive()

    screen = server.client(ann.code)
    assert screen.send("Act", action={"type": "Draw"})["code"] == "not_seated"
    assert bo.send("Act", action={"type": "EndGame"})["code"] == "malformed"
    for client in (bo, screen):
        assert client.send("Host", action={"type": "EndGame"})["code"] == "not_host"
        assert client.send("AddBot")["code"] == client.send("NewGame")["code"] == "not_host"
    assert ann.send("Host", action={"type": "Join", "player": "x", "name": "X"})["code"] == "not_allowed"
    assert ann.view["phase"] == "drawing"


def test_nobody_is_sent_anothers_secrets(server):
    ann, bo, cy = players = server.room("eye-to-eye")
    screen = server.client(ann.code, host_token=ann.tokens["host_token"])
    ann.choose("Draw")
    picked, hidden = ann.view["sides"]
    ann.choose("Pick")
    for player in players:
        player.choose("Accept")
    before = bo.state
    cy.act("Write", text="zeppelin")
    assert bo.state is before, "Even that Cy is writing is Cy's own business."
    bo.act("Done")
    assert cy.view["sheet"][0]["text"] == "zeppelin"

    tokens = [token for player in players for token in player.tokens.values() if token]
    for client in (ann, bo, screen, server.client(ann.code)):
        assert client.view["category"] == picked
        told = json.dumps(client.received, ensure_ascii=False)
        secrets = ["zeppelin", *tokens, *([] if client is ann else [hidden])]
        assert [secret for secret in secrets if secret in told] == []
    stored = "".join(path.read_text("utf-8") for path in (server.data / ann.code).iterdir())
    assert "zeppelin" in stored
    assert [token for token in tokens if token in stored] == []


def test_every_client_is_told_every_event_once_and_in_order(server):
    players = server.room("eye-to-eye")
    start_writing(players)
    for player in players:
        player.act("Done")
    for player in players:
        last = player.view["seq"]
        told = [told for message in player.received for told in message.get("events", ())]
        assert [each["event"]["seq"] for each in told] == list(range(1, last + 1))
        assert "Bo is done." in [each["text"] for each in told]


def test_a_bad_message_is_refused_and_the_socket_goes_on(server):
    ann, _, _ = server.room("visualeyes")
    for text in ("{", "[]", '{"type": "Dance"}', '{"type": "Hello"}', "[" * 3000, b"\xff"):
        ann.socket.send(text)
        assert ann.until(lambda message: message["type"] != "State")["code"] == "malformed"
    assert ann.send("Act", action={"type": "Draw"})["code"] == "wrong_phase"
    assert ann.send("Act", action={"type": ["Roll"]})["code"] == "malformed"
    ann.act("Roll")


def test_the_server_runs_the_timers_and_the_bots_to_a_winner_and_a_rematch(server):
    quick = dict.fromkeys(("turn_seconds", "veto_seconds", "writing_seconds", "reading_seconds"), 0.05)
    [ann] = server.room("eye-to-eye", ["Ann"], start=False, **quick)
    ann.send("AddBot")
    ann.host("StartGame")
    assert ann.until_view(lambda view: view["result"])["result"]["winners"]
    assert "Play again" in server.refusal(f"/rooms/{ann.code}/seats", {"name": "Di"})[2]
    assert ann.send("NewGame", game="visualeyes")["type"] == "Ok"
    view = ann.view
    assert (view["game"], view["phase"], names(view)) == ("visualeyes", "waiting", ["Ann", "Blinky"])
    assert ann.state["room"]["game_number"] == 2


def test_a_bot_plays_its_turn(server):
    made = server.ask("/rooms", {"game": "visualeyes", "settings": {"turn_seconds": 900}})
    screen = server.client(made["code"], host_token=made["host_token"])
    screen.send("AddBot", skill=1)
    screen.send("AddBot")
    screen.host("StartGame")
    assert len(screen.until_view(lambda view: view["pictures"])["pictures"]) == 18


def test_a_game_in_progress_is_not_thrown_away_by_a_rematch(server):
    ann, _, _ = server.room("visualeyes")
    assert ann.send("NewGame")["code"] == "wrong_phase"


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_player_loses_the_seat_and_its_token(server, start):
    ann, bo, _ = server.room("eye-to-eye", start=start)
    ann.host("Remove", player=bo.view["you"])
    assert (bo.view["you"], names(bo.view)) == (None, ["Ann", "Cy"])
    assert server.client(ann.code, **bo.tokens).first["code"] == "wrong_seat_token"


def test_a_latecomer_plays_from_the_next_round(server):
    players = server.room("eye-to-eye")
    start_writing(players)
    seat = server.ask(f"/rooms/{players[0].code}/seats", {"name": "Di"})
    di = server.client(players[0].code, seat_token=seat["seat_token"])
    assert di.view["joining"] == [seat["player"]]
    for move in ("Done", "Accept"):
        for player in players:
            player.choose(move)
    assert names(di.view) == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.parametrize("origin", ["http://localhost:1", "http://127.0.0.1", "null"])
def test_another_origin_is_refused(server, origin):
    code = server.ask("/rooms", {"game": "visualeyes"})["code"]
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(code, origin=origin)
    assert server.refusal(f"/rooms/{code}/seats", {"name": "X"}, headers={"Origin": origin})[0] == 403
    server.socket(code, origin=server.url)


def test_only_a_local_name_reaches_the_server(server):
    """These are headers alone: every request goes to the test's own server."""
    assert server.refusal("/", headers={"Host": "party.example"})[:2] == (403, "wrong_host")
    for host in ("localhost:8000", "den.local", "192.168.1.7:8000", "[::1]:8000"):
        assert (
            "default-src 'self'"
            in server.fetch("/", headers={"Host": host}).headers["Content-Security-Policy"]
        )
