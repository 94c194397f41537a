"""A room's own cards and dice, and the packs."""

import json

from tests.web.serving import NO_TIMERS, Server
from visualeyes_judge import engine

OURS = ["Pizza toppings", "<b>Reasons</b> Sam is late", "Fruit", "Pets", "Birds", "Trees"]
FACES = [[f"word{die}x{face}" for face in range(6)] for die in range(18)]


def seated(server, **room):
    made = server.ask("/rooms", {"game": "eye-to-eye", "settings": NO_TIMERS} | room)
    code = made["code"]
    ann, bo = (server.ask(f"/rooms/{code}/seats", {"name": name})["seat_token"] for name in ("Ann", "Bo"))
    return server.client(code, seat_token=ann, host_token=made["host_token"]), server.client(
        code, seat_token=bo
    )


def first_card(ann):
    """Play as far as one card, and go back to the waiting room."""
    ann.host("StartGame")
    ann.choose("Draw")
    sides = ann.view["sides"]
    ann.host("EndGame")
    assert ann.send("NewGame")["type"] == "Ok"
    return sides


def first_roll(ann):
    assert ann.send("NewGame", game="visualeyes")["type"] == "Ok"
    ann.host("StartGame")
    ann.choose("Roll")
    pictures = {picture["name"] for picture in ann.view["pictures"]}
    ann.host("EndGame")
    return pictures


def chosen(deck):
    return [pack["name"] for pack in deck["packs"] if pack["chosen"]]


def test_a_servers_cards_and_dice_are_played_and_no_card_returns_after_a_restart(tmp_path):
    (tmp_path / "ours.txt").write_text("\n".join(OURS))
    (tmp_path / "dice.json").write_text(
        json.dumps({"format": "visualeyes-judge dice", "version": 1, "dice": FACES})
    )
    flags = (f"--cards={tmp_path / 'ours.txt'}", f"--dice={tmp_path / 'dice.json'}")
    with Server(tmp_path / "rooms", *flags) as server:
        ann, _ = seated(server)
        assert chosen(ann.state["room"]["deck"]) == ["server"]
        dealt = first_card(ann)
        server.kill()
        server.start()
        ann.connect()
        dealt += first_card(ann)
        assert all(name.startswith("word") for name in first_roll(ann))
        ann.send("NewGame", game="eye-to-eye")
        assert sorted(dealt + first_card(ann)) == sorted(OURS)


def test_a_room_is_made_with_cards_and_dice(server):
    ann, _ = seated(server, cards="1. Fruit\n2. Pets\n", dice=FACES)
    assert first_card(ann) == ["Fruit", "Pets"]
    assert all(name.startswith("word") for name in first_roll(ann))
    ann, _ = seated(server, cards=[["Fruit", {"category": "Pets", "answers": ["dog"]}]], packs=["films"])
    assert first_card(ann) == ["Fruit", "Pets"]
    assert first_card(ann) in [[a.category, b.category] for a, b in engine.load_packs("films")]


def test_bad_cards_and_dice_are_refused_with_their_place(server):
    for fields, code, words in [
        ({"cards": "Fruit\n" + "x" * 300}, "bad_cards", "line 2"),
        ({"cards": [["Fruit"]]}, "bad_cards", "card 1"),
        ({"packs": ["opera"]}, "bad_cards", "children"),
        ({"packs": []}, "bad_cards", "Choose a pack"),
        ({"dice": FACES[1:]}, "bad_dice", "18 dice"),
    ]:
        status, found, message = server.refusal("/rooms", {"game": "eye-to-eye"} | fields)
        assert (status, found) == (400, code) and words in message


def test_only_the_host_changes_the_cards_and_only_between_games(server):
    ann, bo = seated(server)
    path = f"/rooms/{ann.code}/cards"
    many = "\n".join(f"Secret category number {number}" for number in range(1000))
    assert server.refusal(path, {"cards": many} | bo.tokens)[:2] == (403, "not_host")
    deck = server.ask(path, {"cards": many} | ann.tokens)
    assert (deck["own"], chosen(deck)) == (1000, ["standard"])
    assert bo.state["room"]["deck"] == deck and "Secret" not in json.dumps(bo.received)
    assert server.ask(path, {"packs": []} | ann.tokens)["own"] == 1000
    assert all(side.startswith("Secret") for side in first_card(ann))
    ann.host("StartGame")
    assert server.refusal(path, {"packs": ["music"]} | ann.tokens)[:2] == (409, "wrong_phase")
