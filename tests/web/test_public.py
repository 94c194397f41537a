"""A server with a public address. Names and addresses are only headers: all goes to the test's own server."""

import io
import json
import re

import pytest
import segno
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from tests.web.serving import Server, eventually, unfinished_request
from visualeyes_judge.cli import main

PUBLIC = {"Host": "games.example", "Origin": "https://games.example"}
FRONTEND = "http://localhost:5173"
ROOM = {"game": "visualeyes"}
COMPARE = {"a": "cat", "b": "cats"}
AS_A_BROWSER = {"Accept": "text/html,*/*;q=0.8"}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    flags = ["--public-url=https://Games.example:443/party/", f"--allow-origin={FRONTEND}/"]
    with Server(tmp_path_factory.mktemp("rooms"), *flags) as server:
        yield server


def coming_from(address):
    return {"headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize("path", ["/party", ""], ids=["path passed on", "path stripped"])
def test_the_public_address_is_allowed_and_sets_every_link(public, path):
    assert "Play at https://games.example/party\n" in public.greeting
    code = public.ask(f"{path}/rooms", ROOM, headers=PUBLIC)["code"]
    link = f"https://games.example/party/r/{code}"
    assert public.ask(f"{path}/rooms/{code}")["join_url"] == link
    expected = io.BytesIO()
    segno.make_qr(link).save(expected, kind="svg", border=2, light="#fff", omitsize=True)
    assert public.fetch(f"{path}/rooms/{code}/qr.svg").body == expected.getvalue()
    assert public.ask(f"{path}/openapi.json")["servers"] == [{"url": "/party"}]
    assert public.refusal(f"{path}/v1/score")[1] == "method_not_allowed"

    for page in (path or "/", f"{path}/r/{code}", f"{path}/sheet", f"{path}/static/nothing"):
        response = public.fetch(page, headers=PUBLIC | AS_A_BROWSER)
        assert "wss://games.example;" in response.headers["Content-Security-Policy"]
        links = re.findall(r'(?:href|src)="(.*?)"', response.body.decode())
        assert {(link[:7], public.fetch(link).status) for link in links} == {("/party/", 200)}


def test_other_names_and_origins_are_still_refused(public):
    assert public.refusal("/party/", headers={"Host": "other.example"})[:2] == (403, "wrong_host")
    for origin in ("https://other.example", "http://games.example", "http://localhost:5174"):
        for path in ("/party/rooms", "/rooms"):
            assert public.refusal(path, ROOM, headers=PUBLIC | {"Origin": origin})[:2] == (
                403,
                "wrong_origin",
            )
        with pytest.raises(InvalidStatus, match="403"):
            public.socket("AAAA", origin=origin)


def test_an_allowed_origin_can_use_the_rooms(public):
    origin = {"Origin": FRONTEND}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    responses = [
        public.fetch("/party/rooms", method="OPTIONS", headers=origin | asking),
        public.fetch("/party/rooms", ROOM, headers=origin),
        public.fetch("/party/rooms/AAAA", headers=origin),
    ]
    assert [response.status for response in responses] == [200, 201, 404]
    assert {response.headers["Access-Control-Allow-Origin"] for response in responses} == {FRONTEND}
    socket = public.socket(json.loads(responses[1].body)["code"], origin=FRONTEND)
    socket.send('{"type": "Hello"}')
    assert json.loads(socket.recv())["type"] == "State"


def test_limits_count_each_client_behind_the_proxy(tmp_path):
    limits = {"rooms_per_address": 1, "wrong_codes_per_hour": 3, "waiting_requests_per_address": 1}
    with Server(tmp_path, public_url="https://games.example", **limits) as server:
        stranger, friend = coming_from("2001:db8:1::1"), coming_from("203.0.113.7")
        made = server.ask("/rooms", ROOM, **stranger)
        # Neither another address of the same household nor a made-up first hop is a new client.
        for disguise in ("2001:db8:1::2", "203.0.113.9, 2001:db8:1::1"):
            assert server.refusal("/rooms", ROOM, **coming_from(disguise))[:2] == (429, "too_many_rooms")
        server.ask("/rooms", ROOM, **friend)

        assert [server.fetch("/rooms/AAAA", **stranger).status for _ in range(4)] == [404, 404, 404, 429]
        assert server.fetch(f"/rooms/{made['code']}", **stranger).status == 429
        assert server.fetch(f"/rooms/{made['code']}", **friend).status == 200
        for token, answer in ((made["host_token"], None), ("guess", "too_fast")):
            socket = server.socket(made["code"], additional_headers=stranger["headers"])
            socket.send(json.dumps({"type": "Hello", "host_token": token}))
            assert json.loads(socket.recv()).get("code") == answer

        with unfinished_request(server, 10):
            eventually(lambda: server.fetch("/v1/compare", b"{").status == 503)
            assert server.fetch("/v1/compare", COMPARE, **friend).status == 200


def test_only_the_proxy_may_name_the_client(tmp_path):
    for flags in ([], ["--public-url=https://games.example", "--proxy=127.0.0.2"]):
        with Server(tmp_path, *flags) as server:
            guesses = (server.fetch("/rooms/AAAA", **coming_from(f"10.0.0.{n}")) for n in range(250))
            assert any(guess.status == 429 for guess in guesses)


def test_a_mistyped_address_gets_a_page_and_a_program_gets_json(server):
    for path in ("/KQZT", "/r", "/r/KQZT/tv"):
        response = server.fetch(path, headers=AS_A_BROWSER)
        assert (response.status, response.headers.get_content_type()) == (404, "text/html")
        assert b'href="/"' in response.body
        assert server.refusal(path, headers={"Accept": "*/*"})[:2] == (404, "not_found")


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        ("--public-url=games.example", "such as https://games.example.com"),
        ("--public-url=https://games.example:port", "Give a whole address"),
        ("--public-url=https://games.example/?a=1", "Give a whole address"),
        ('--public-url=https://games.example/"><b', "Keep its path to letters"),
        ("--public-url=https://games.example/rooms", "uses /rooms itself"),
        ("--allow-origin=*", "--allow-origin is '*'"),
        ("--allow-origin=https://app.example/play", "give https://app.example."),
        ("--proxy=10.0.0.2", "needs --public-url"),
        ("--public-url=https://games.example --proxy=caddy", "such as 172.17.0.2"),
    ],
)
def test_a_bad_address_is_told_its_remedy(tmp_path, flags, remedy):
    done = CliRunner().invoke(main, ["serve", "--port=0", f"--data={tmp_path / 'rooms'}", *flags.split()])
    assert (done.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert remedy in done.output
