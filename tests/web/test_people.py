"""People come and go: a seat is given back, the host's powers pass on, and a room is locked."""

import pytest

from tests.web.serving import Server, names, start_writing, texts


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"away_seconds": 0.2, "host_away_seconds": 0.5, "messages_per_second": 1000}
    with Server(tmp_path_factory.mktemp("rooms"), **limits) as server:
        yield server


def dies(client, witness):
    player = client.view["you"]
    client.socket.close()
    witness.until_state(lambda state: player not in state["room"]["online"])


def ask_for(name, witness):
    """A client that waits for that seat, and its request's number."""
    asked = witness.server.ask(f"/rooms/{witness.code}/seat-requests", {"name": name})
    [request] = witness.state["room"]["seat_requests"]
    assert request["player"] == asked["player"]
    return witness.server.client(witness.code, seat_token=asked["seat_token"]), request["number"]


def hosts(*clients):
    return [client.state["is_host"] for client in clients]


def test_a_seat_is_given_back_whole_once_the_host_agrees(server):
    ann, bo, cy = players = server.room("eye-to-eye")
    start_writing(players)
    bo.act("Write", text="turtle")
    requests = f"/rooms/{ann.code}/seat-requests"
    assert server.refusal(requests, {"name": "Bo"})[:2] == (409, "seat_in_use")
    assert server.refusal(requests, {"name": "Zed"})[:2] == (404, "no_seat")
    dies(bo, ann)

    stranger, number = ask_for("bo", ann)
    assert server.refusal(requests, {"name": "Bo"})[1] == "seat_in_use", "One asks at a time."
    assert (stranger.state["asks_for"], stranger.view["you"], texts(stranger.view)) == ("p2", None, [])
    assert stranger.send("Act", action={"type": "Done"})["code"] == "not_seated"
    for client in (stranger, cy):
        assert client.send("AnswerSeatRequest", number=number, yes=True)["code"] == "not_host"
    ann.send("AnswerSeatRequest", number=number, yes=False)
    assert (stranger.state["asks_for"], stranger.view["you"]) == (None, None)

    new_phone, second = ask_for("Bo", ann)
    assert ann.send("AnswerSeatRequest", number=number, yes=True)["code"] == "late"
    ann.send("AnswerSeatRequest", number=second, yes=True)
    view = new_phone.view
    assert (view["you"], texts(view), view["seats"][1]["away"]) == ("p2", ["turtle"], False)
    assert (names(view), stranger.view["you"]) == (["Ann", "Bo", "Cy"], None)
    for old in (bo, stranger):
        assert server.client(ann.code, **old.tokens).first["code"] == "wrong_seat_token"


def test_a_request_ends_when_the_seats_owner_comes_back(server):
    ann, bo, _ = server.room("eye-to-eye")
    dies(bo, ann)
    asker, number = ask_for("Bo", ann)
    bo.connect()
    assert asker.state["asks_for"] is None
    assert ann.send("AnswerSeatRequest", number=number, yes=True)["code"] == "late"


def test_anyone_seated_gives_the_hosts_seat_back_with_its_powers(tmp_path):
    with Server(tmp_path, host_away_seconds=900) as server:
        ann, bo, cy = server.room("eye-to-eye")
        dies(ann, cy)
        new_phone, number = ask_for("Ann", cy)
        cy.send("AnswerSeatRequest", number=number, yes=True)
        assert hosts(new_phone, bo, cy) == [True, False, False]
        new_phone.send("Lock")
        server.kill()
        server.start()
        new_phone.connect()
        assert (new_phone.view["you"], hosts(new_phone), new_phone.state["room"]["locked"]) == (
            "p1",
            [True],
            True,
        )


def test_when_the_host_pauses_and_leaves_the_longest_seated_person_there_goes_on(server):
    ann, bo, cy, di = server.room("eye-to-eye", ["Ann", "Bo", "Cy", "Di"])
    dies(bo, ann)
    ann.host("Pause")
    ann.act("Leave")
    assert (hosts(cy, di), di.state["room"]["host"]) == ([True, False], "p3")
    cy.host("Unpause")
    assert not di.view["paused"]


def test_when_the_host_leaves_the_waiting_room_somebody_else_can_start(server):
    ann, bo, cy = server.room("visualeyes", start=False)
    ann.act("Leave")
    bo.host("StartGame")
    assert (hosts(bo, cy), cy.view["phase"]) == ([True, False], "rolling")


def test_a_host_who_stays_away_is_replaced_and_the_rooms_maker_keeps_a_way_in(server):
    ann, bo, cy = server.room("eye-to-eye", start=False)
    ann.send("AddBot")
    ann.socket.close()
    bo.until_state(lambda state: state["is_host"])
    bo.host("StartGame")
    ann.connect()
    assert hosts(ann, bo, cy) == [False, True, False]
    assert hosts(server.client(ann.code, host_token=ann.tokens["host_token"])) == [True]


def test_a_big_screen_that_hosts_is_not_away(server):
    ann, bo, _ = server.room("eye-to-eye", start=False)
    server.client(ann.code, host_token=ann.tokens["host_token"])
    ann.socket.close()
    # Another room's host goes later, so once that one is replaced the time is up here too.
    ed, flo = server.room("eye-to-eye", ["Ed", "Flo"], start=False)
    ed.socket.close()
    flo.until_state(lambda state: state["is_host"])
    assert hosts(bo) == [False]


def test_a_host_gives_the_role_away(server):
    ann, bo, cy = server.room("eye-to-eye", start=False)
    screen = server.client(ann.code, host_token=ann.tokens["host_token"])
    ann.send("AddBot")
    assert ann.send("MakeHost", player="p4")["code"] == "not_seated"
    assert bo.send("MakeHost", player="p2")["code"] == "not_host"
    ann.send("MakeHost", player="p3")
    assert hosts(ann, bo, cy, screen) == [False, False, True, False]
    assert ann.send("Host", action={"type": "StartGame"})["code"] == "not_host"


def test_a_name_in_use_is_refused_or_numbered_and_opens_no_seat(server):
    ann, _, _ = server.room("eye-to-eye", start=False)
    ann.send("AddBot")
    seats = f"/rooms/{ann.code}/seats"
    assert server.refusal(seats, {"name": " bO", "unique": True}) == (
        409,
        "name_taken",
        "Bo already has a seat here.",
    )
    assert server.refusal(seats, {"name": "blinky", "unique": True})[1] == "bad_name"
    assert server.refusal(f"/rooms/{ann.code}/seat-requests", {"name": "Blinky"})[1] == "no_seat"
    second = server.ask(seats, {"name": "Bo"})
    assert (second["player"], second["name"]) == ("p5", "Bo (2)")


def test_a_removed_player_is_told_and_a_locked_room_keeps_them_out(server):
    ann, bo, cy = server.room("eye-to-eye")
    dies(bo, ann)
    ann.host("Remove", player="p2")
    assert cy.send("Lock")["code"] == "not_host"
    ann.send("Lock")
    assert "The host has removed you" in server.client(ann.code, **bo.tokens).first["message"]
    seats = f"/rooms/{ann.code}/seats"
    assert server.refusal(seats, {"name": "Bob"})[:2] == (403, "room_locked")
    assert server.refusal(f"/rooms/{ann.code}/seat-requests", {"name": "Bo"})[1] == "no_seat"
    assert server.refusal(seats, {"name": "Cy", "unique": True})[1] == "name_taken"
    ann.send("Lock", locked=False)
    assert server.ask(seats, {"name": "Bob"})["name"] == "Bob"


def test_after_a_break_the_round_waits_for_the_phones_that_slept(server):
    ann, bo, cy = players = server.room("eye-to-eye")
    start_writing(players)
    ann.act("Done")
    ann.host("Pause")
    for sleeper in (bo, cy):
        sleeper.socket.close()
    ann.until_view(lambda view: [seat["away"] for seat in view["seats"]] == [False, True, True])
    ann.host("Unpause")
    view = ann.received[-2]["view"]  # as it was at that moment
    assert (view["phase"], view["waiting_for"]) == ("writing", ["p2", "p3"])


def test_a_waiting_latecomer_is_in_the_rematch(server):
    ann, _, _ = players = server.room("eye-to-eye")
    start_writing(players)
    di = server.client(
        ann.code, seat_token=server.ask(f"/rooms/{ann.code}/seats", {"name": "Di"})["seat_token"]
    )
    ann.host("EndGame")
    assert (di.view["phase"], di.view["you"]) == ("over", "p4")
    ann.send("NewGame")
    assert (di.view["you"], names(di.view)) == ("p4", ["Ann", "Bo", "Cy", "Di"])


def test_a_latecomer_who_has_gone_is_not_waited_for(server):
    ann, _ = players = server.room("eye-to-eye", ["Ann", "Bo"])
    start_writing(players)
    server.ask(f"/rooms/{ann.code}/seats", {"name": "Di"})
    [witness] = server.room("eye-to-eye", ["Ed"], start=False)  # Flo comes later, and so is away later.
    server.ask(f"/rooms/{witness.code}/seats", {"name": "Flo"})
    witness.until_view(lambda view: view["seats"][1]["away"])
    for move in ("Done", "Accept"):
        for player in players:
            player.choose(move)
    assert [seat["away"] for seat in ann.view["seats"]] == [False, False, True]


def test_an_answer_for_one_round_is_never_played_in_another(server):
    ann, _, _ = players = server.room("eye-to-eye")
    start_writing(players)
    for game_number, round_, code in ((1, 0, "late"), (2, 1, "late"), (1, 1, None)):
        assert texts(ann.view) == []
        answer = ann.send(
            "Act", action={"type": "Write", "text": "cat"}, game_number=game_number, round=round_
        )
        assert answer.get("code") == code
