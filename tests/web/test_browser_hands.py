"""Hasty thumbs and half-typed words: no tap lands on the wrong thing, and nothing typed is lost."""

import hashlib
import json
import re
from itertools import product
from random import Random

import pytest

from tests.web.browsing import MENU, expect
from tests.web.serving import NO_TIMERS, Server, start_writing, texts
from visualeyes_judge import engine

SEED = 0  # It rolls Fast Play, and then Slow Play.
ROOMS = {"visualeyes": "BBBB", "eye-to-eye": "CCCC"}
# The page taps for itself, since a busy machine would stretch the gap between two taps that a test sends.
SECOND_TAP = """(delay) => {
  window.secondTap = new Promise((resolve) => addEventListener("pointerup", ({ clientX, clientY }) => {
    setTimeout(() => {
      const under = document.elementFromPoint(clientX, clientY);
      const tap = { clientX, clientY, detail: 1, bubbles: true, cancelable: true };
      for (const type of ["pointerdown", "mousedown", "click"]) {
        under.dispatchEvent(new PointerEvent(type, tap));
      }
      resolve();
    }, delay);
  }, { once: true }));
}"""
# The server answers in order, so by then it has played whatever the taps sent.
ANSWERED = """() => new Promise((resolve) => {
  lastSocket.addEventListener("message", ({ data }) => JSON.parse(data).ref === "test" && resolve());
  lastSocket.send(JSON.stringify({ type: "Ping", ref: "test" }));
})"""
# What a tap would hit, at the moment that a ballot appears.
AT_FIRST_SIGHT = """() => {
  window.hit = new Promise((resolve) => new MutationObserver(() => {
    const box = document.querySelector(".dock .vote .yes")?.getBoundingClientRect();
    const under = box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (under) resolve(under.closest("button")?.textContent);
  }).observe(document.body, { childList: true, subtree: true }));
}"""


@pytest.fixture(scope="module")
def seeded(tmp_path_factory):
    """A waiting room of each game, whose dice and cards are known. The host's token is the word host."""
    data = tmp_path_factory.mktemp("rooms")
    for game, code in ROOMS.items():
        (data / code).mkdir()
        settings = engine.Settings(**NO_TIMERS, max_rounds=2 if game == "visualeyes" else 1)
        table = engine.Table(game, {}, now=0, seed=SEED, settings=settings, wait=True)
        table.append_to(data / code / "game-1.jsonl")
        (data / code / "room.json").write_text(json.dumps({"host": hashlib.sha256(b"host").hexdigest()}))
    with Server(data, messages_per_second=1000) as server:
        yield server


class Hasty:
    """Ann hosts from a phone, and every tap of hers lands twice. The others play over sockets."""

    def __init__(self, arrive, server, game, names):
        self.server, self.code, self._chance = server, ROOMS[game], Random(SEED)
        tokens = [server.ask(f"/rooms/{self.code}/seats", {"name": name})["seat_token"] for name in names]
        self.clients = [
            server.client(self.code, seat_token=token, host_token=None if seat else "host")
            for seat, token in enumerate(tokens)
        ]
        self.person = arrive(server.url).sit_as(self.clients[0])
        self.page = self.person.page

    def tap(self, *targets):
        for target in targets:
            self.page.evaluate(SECOND_TAP, self._chance.uniform(120, 300))
            (self.person.button(target).first if isinstance(target, str | re.Pattern) else target).tap()
            self.page.evaluate("secondTap")
            self.page.evaluate(ANSWERED)

    def add(self, *answers):
        for answer in answers:
            self.person.box.fill(answer)
            self.tap(re.compile("^(Add|Claim)$"))

    def moves(self):
        """What the game's log has from her, as a player or as the host."""
        lines = (self.server.data / self.code / "game-1.jsonl").read_text("utf-8").splitlines()[1:]
        steps = [json.loads(line)["step"] for line in lines]
        played = [step["action"] for step in steps if "action" in step and step.get("player", "p1") == "p1"]
        return ", ".join(f"{move['type']} {move.get('text', '')}".strip() for move in played if "id" in move)


def test_doubling_every_tap_changes_nothing_in_eye_to_eye(arrive, seeded):
    ann = Hasty(arrive, seeded, "eye-to-eye", ["Ann", "Di", "Ed", "Bo", "Cy"])
    bo, cy = others = ann.clients[3:]
    ann.tap("Remove Di", "Remove Ed", "+ Add a bot", "Remove Blinky", "Start Eye to Eye", "Draw a card")
    ann.tap(ann.page.locator("button.category").first)
    for player in others:
        player.choose("Accept")
    ann.tap("Play it")
    ann.add("lamp", "piano", "couch")
    ann.tap("Erase lamp", "Put back lamp", "I'm done", "Not done yet")
    for player, answers in ((bo, ["sofa", "walrus", "moon"]), (cy, ["lamp", "zebra", "tulip"])):
        for text in answers:
            player.act("Write", text=text)
        player.act("Done")
    ann.tap("I'm done")

    ann.page.evaluate(AT_FIRST_SIGHT)
    bo.act("AskSame", a="walrus", b="zebra")
    assert ann.page.evaluate("hit") is None, "A ballot takes no tap that was meant for what it replaced."
    bo.act("AskSame", a="couch", b="sofa")
    ann.tap(ann.page.locator(".dock .vote").last.get_by_role("button", name="Yes, the same", exact=True))
    cy.act("Vote", number=cy.view["votes"][0]["number"], yes=False)
    ann.tap("No, different", "Mine matches…")
    bo.until_view(lambda view: view["choosing"])
    ann.tap(ann.page.locator(".candidate", has_text="tulip"), "rule them the same")
    for player in others:
        player.choose("Accept")
    ann.tap("Looks right")

    assert bo.until_view(lambda view: view["result"])["result"]["totals"] == {"p1": 0, "p4": 2, "p5": 1}
    assert ann.moves() == (
        "Remove, Remove, Remove, StartGame, Draw, Pick, Accept, Write lamp, Write piano, Write couch, "
        "Erase lamp, Write lamp, Done, NotDone, Done, Vote, Vote, Choose, Overrule, Choose, Accept"
    )
    ann.tap("Play again")
    ann.person.is_in("waiting")
    assert (bo.view["phase"], bo.state["room"]["game_number"], len(bo.view["seats"])) == ("waiting", 2, 3)


def test_doubling_every_tap_changes_nothing_in_visualeyes(arrive, seeded):
    ann = Hasty(arrive, seeded, "visualeyes", ["Ann", "Bo"])
    bo, dice = ann.clients[1], ann.page.locator(".tray .die")
    ann.tap("Start VisualEyes", "Roll the dice", dice.nth(0), dice.nth(1))
    ann.add("tree house")
    assert bo.until_view(lambda view: view["claims"])["claims"][0]["dice"] == [0, 1]
    bo.choose("Accept")
    bo.act("Claim", text="hot dog", dice=[2, 3])
    ann.tap("Nice one")
    bo.act("Pass")
    ann.tap("Pass: I see no more")

    bo.choose("Roll")
    ann.add("rock star", "starfish", "moonlight")
    ann.tap("Erase moonlight", "Pause", "Resume", MENU, "Close")
    bo.act("Write", text="Rockstars")
    bo.act("Done")
    ann.tap("I'm done")
    for _ in ("Bo's sheet", "Ann's"):
        bo.choose("Accept")
        number = bo.view["phase_number"]
        ann.tap("Looks right")
        bo.until_view(lambda view, number=number: view["phase_number"] > number)

    assert bo.view["result"]["totals"] == {"p1": 2, "p2": 1}
    assert ann.moves() == (
        "StartGame, Roll, Claim tree house, Accept, Pass, Write rock star, Write starfish, Write moonlight, "
        "Erase moonlight, Pause, Unpause, Done, Accept, Accept"
    )


def next_round(players):
    for player in players:
        player.choose("Accept")
    while (view := players[0].view)["phase"] != "writing":
        players[0].host("EndPhase", phase_number=view["phase_number"])


def test_nothing_typed_is_lost(arrive, seeded):
    client, bo = players = seeded.room("eye-to-eye", ["Ann", "Bo"])
    ann = arrive(seeded.url).sit_as(client)
    start_writing(players)
    ann.write("dog house")

    # A tap on a written answer sets the box aside.
    ann.box.fill("turtle")
    ann.tap("Change dog house")
    expect(ann.box).to_have_value("dog house")
    ann.check_layout()
    ann.tap("Change dog house")
    expect(ann.box).to_have_value("turtle")

    # Typing takes Done back, so that the round cannot close early in mid-word.
    ann.tap("I'm done")
    expect(ann.button("Not done yet")).to_be_visible()
    ann.box.fill("crab")
    bo.until_view(lambda view: not view["ready"])
    bo.act("Done")
    assert bo.view["phase"] == "writing"

    # The last moment hands in a new answer, but not half of a change.
    ann.tap("Change dog house")
    ann.box.fill("do")
    ann.page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 9e5; }"
    )
    assert texts(client.until_view(lambda view: len(view["sheet"]) == 3)) == ["dog house", "turtle", "crab"]
    ann.tap(MENU)
    ann.check_layout()
    ann.tap("Skip the timer")
    ann.sees("The round closed without “do”.", "footer")
    assert [answer["text"] for answer in bo.view["answers"][:3]] == ["dog house", "turtle", "crab"]
    events = [told["event"]["type"] for message in bo.received for told in message.get("events", ())]
    assert events[-3:-1] == ["TimerRestarted", "AnswersRevealed"], "A skip brings that last moment first."
    ann.page.reload()  # This also puts the page's clock right.
    ann.sees("The round closed without “do”.", "footer")
    ann.check_layout()

    # What could not be sent for one round is shown, and is never handed in for the next.
    for come_back, answer in ((ann.regain_signal, "walrus"), (ann.page.reload, "zebra")):
        next_round(players)
        expect(ann.page.locator(".lines .blank")).to_have_count(3)
        expect(ann.page.locator(".where")).to_contain_text(f"Round {bo.view['round']}")
        ann.lose_signal()
        ann.box.fill(answer)
        ann.box.press("Enter")
        ann.box.fill("half a wo")
        expect(ann.page.locator(".entry")).to_have_text(f"{answer}sending…")
        client.host("EndPhase", phase_number=client.view["phase_number"])
        next_round(players)
        come_back()
        ann.sees(f"The round closed without “half a wo” and “{answer}”.", "footer")
        expect(ann.box).to_have_value("")
        assert texts(client.view) == []
        for player, text in product(players, ("cat", "dog", "owl")):  # No pyramid must fill yet.
            player.act("Write", text=text)
        client.host("EndPhase", phase_number=client.view["phase_number"])
