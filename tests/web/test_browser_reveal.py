"""The reveal, the votes and the claims, as a television and a phone show them."""

import re
from itertools import count
from pathlib import Path

from tests.web.browsing import MENU, expect
from tests.web.serving import eventually, start_writing
from visualeyes_judge import engine, web

FULL_HD = {"viewport": {"width": 1920, "height": 1080}}
SHEETS = {
    "Ann": ["brushing my teeth", "couch", "xyzzy"],
    "Bo": ["brush teeth", "sofa", "xyzzy"],
    "Cy": ["pizza", "girafe", "armchair"],
    "Dimitrios": ["giraffe", "brush teeth"],
    "Eleanor": ["a really long answer about the weather in Spain", "chair", "brush teeth"],
    "Fay": ["Giraffes", "stool", "table"],
    "Gus": ["coffee table", "desk", "brush teeth"],
    "Hannah-Louise Smythe": [],
}
# Each piece of text that can be seen, with its size in pixels after any zoom.
TEXT_SIZES = """() => [...document.querySelectorAll(".table *")]
  .filter((e) => e.checkVisibility() && !e.closest(".unseen"))
  .filter((e) => [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((e) => [parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom, e.textContent])"""
# Whether a tap in its middle would reach it. A new control lets taps through to its parent.
IN_VIEW = """(elements) => elements.map((e) => {
  const { x, y, width, height } = e.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  return height >= 24 && y >= 0 && y + height <= innerHeight && (e.contains(hit) || hit === e.parentElement);
})"""
COUNT_NOTES = """window.notes = 0;
OscillatorNode.prototype.start = () => window.notes++;
OscillatorNode.prototype.stop = () => {};"""
# Toasts stay, however slow the machine is.
KEEP_TOASTS = "{ const set = setTimeout; window.setTimeout = (f, ms) => set(f, ms === 3500 ? 1e6 : ms); }"


def readable(television):
    """All of it fits, and nothing is under 24 px. Returns the largest text."""
    sizes = sorted(television.page.evaluate(TEXT_SIZES))
    assert sizes[0][0] >= 23.99, sizes[:3]
    assert television.page.locator("main").evaluate("e => e.scrollHeight <= e.clientHeight + 1")
    return sizes[-1][1]


def covered_by_the_toast(person):
    person.page.locator("main").evaluate("e => e.scrollTo(0, 0)")
    toast = person.page.locator(".toast").bounding_box()
    boxes = [each.bounding_box() for each in person.page.locator(".heading :is(h1, p), .score, .gain").all()]
    return [
        box
        for box in boxes
        if all(
            box[start] < toast[start] + toast[size] and toast[start] < box[start] + box[size]
            for start, size in (("x", "width"), ("y", "height"))
        )
    ]


def stop_clock(person, at):
    """The page takes this for the server's time from now on."""
    person.page.evaluate(
        """async (at) => {
          (await import("/static/js/game/connection.js")).Connection.prototype.now = () => at;
        }""",
        at,
    )


def hears(person, notes):
    """Wait until the page has played this many notes in all."""
    eventually(lambda: person.page.evaluate("notes") == notes)


def test_eight_players_reveal_vote_and_undo(arrive, server):
    players = server.room("eye-to-eye", list(SHEETS), show_seconds=900, undo_seconds=900)
    host, bo, cy = players[:3]
    ann, television = arrive(server.url), arrive(server.url, FULL_HD)
    for person in (ann, television):
        person.context.add_init_script(COUNT_NOTES + KEEP_TOASTS)
    ann.sit_as(host)
    television.visit(f"/r/{host.code}/screen")
    television.tap("Sound")
    start_writing(players)
    television.is_in("writing")
    hears(television, 2)  # Time to write.
    stop_clock(television, host.view["deadline"] - 3)
    hears(television, 3)  # One of the last seconds.
    for player, sheet in zip(players, SHEETS.values(), strict=True):
        for text in sheet:
            player.act("Write", text=text)
        player.act("Done")

    # The show, in reading order.
    spotlight = television.page.locator(".spotlight")
    expect(spotlight.locator(".name")).to_have_text(["Ann", "Bo", "Dimitrios", "Eleanor", "Gus"])
    assert readable(television) == "brushing my teeth"
    assert "couch" not in television.page.locator("main").inner_text()
    expect(television.page.locator(".score .total").first).to_have_text("0")
    expect(ann.page.locator(".own small")).to_have_text([re.compile("^with"), *["Wait for it…"] * 2])
    assert spotlight.locator("h2").evaluate("e => getComputedStyle(e).animationName") == "none"
    hears(television, 7)  # A match.
    television.tap("Sound")
    stop_clock(television, host.view["deadline"] - 13.5 * 900)  # In the second of 15 steps.
    expect(spotlight).to_contain_text("couch")
    expect(spotlight.locator(".blocks i")).to_have_count(1)
    expect(television.page.locator(".score .total").first).to_have_text("1")
    assert television.page.evaluate("notes") == 7
    ann.check_layout()

    # The summary. The phone has its own three answers and the likeliest doubt in view.
    host.host("EndPhase", phase_number=host.view["phase_number"])
    expect(television.page.locator("main .sheets .gain")).to_have_text(
        [re.compile(rf"^\+{blocks} ") for blocks in (1, 1, 2, 1, 2, 2, 2, 3)]
    )
    readable(television)
    own = ann.page.locator(".own button:not(.answer)")
    expect(own).to_have_text(["Doesn't fit?", "Mine matches…", "Doesn't fit?"])
    assert own.evaluate_all(IN_VIEW) == [True] * 3
    doubts = host.view["doubts"]
    ann.sees(f"1 of {len(doubts)} doubts{doubts[0]['prompt']}")
    ann.tap("Dismiss")
    ann.sees(doubts[1]["prompt"])
    ann.tap("Dismiss all" if len(doubts) > 2 else "Dismiss")  # The card that is drawn decides how many.
    expect(ann.page.locator(".doubt")).to_have_count(0)

    # A vote, while the timer waits.
    ann.tap("Mine matches…")
    television.sees("The timer waits for Ann to choose")
    ann.check_layout()
    ann.tap("Close")
    host.until_view(lambda view: view["waits_for"] is None)
    cy.act("AskSame", a="pizza", b="brush teeth")
    television.sees("It takes 5 of 8 to say yes. Silence counts as no.")
    assert readable(television) == "Are 'pizza' and 'brush teeth' the same answer?"
    ann.tap("Yes, the same")
    for player in players[3:6]:
        player.choose("Vote")
    for person in (ann, television):
        person.sees("The vote is over", ".toast")
        assert covered_by_the_toast(person) == []
    readable(television)

    def outcome(text):
        return next(answer["outcome"] for answer in bo.view["answers"] if answer["text"] == text)

    assert outcome("pizza") == "shared"
    ann.tap(re.compile("^pizza"))
    ann.tap("take it out of its group")
    ann.sees("The host: 'pizza' is taken out of its group", "footer")
    assert (outcome("pizza"), outcome("brushing my teeth")) == ("unique", "shared")
    ann.page.locator("footer").get_by_role("button", name="Undo").click()
    ann.sees("The table: 'pizza' and 'brush teeth' are the same answer", "footer")
    assert outcome("pizza") == "shared"

    own.last.click()
    television.sees("Does 'xyzzy' fit the category?")
    ann.tap("rule no")
    ann.sees("That's 2 blocks for you")

    # Ending the game counts what is on show, and the last round keeps its answers.
    television.tap("Sound")
    ann.tap(MENU)
    ann.tap("End the game")
    television.sees("Cy and Dimitrios share the win!")
    hears(television, 14)
    ann.tap(MENU)
    ann.page.get_by_text("Last round", exact=True).click()
    expect(ann.page.locator('dialog [data-outcome="rejected"]')).to_have_text(["xyzzy"] * 2)


def test_every_claim_is_in_view_and_a_tie_breaks_voter_is_told(arrive, server):
    players = host, bo, cy = server.room("visualeyes", max_rounds=1)

    def skip():
        host.host("EndPhase", phase_number=host.view["phase_number"])

    # Bo and Cy tie on one point each, and a tie-break is always Fast Play.
    skip()
    kind = "Claim" if host.view["pace"] == "fast" else "Write"
    bo.act(kind, text="hot dog", dice=[0, 1])
    cy.act(kind, text="rainbow", dice=[2, 3])
    while not host.view["tied"]:
        skip()
    skip()
    ann, phone = (arrive(server.url).sit_as(player) for player in players[:2])
    ann.sees("Only Bo and Cy can claim. You only challenge and vote.")
    expect(phone.page.locator(".tray .picture")).to_have_count(18)

    dice = count()
    for text in [
        "tree house",
        "rock star",
        "football",
        "starfish",
        "carpool",
        "teapot",
        "doorbell",
        "sunset",
    ]:
        cy.act("Claim", text=text, dice=[next(dice), next(dice)])
    buttons = phone.page.locator(".claim .danger")
    expect(buttons).to_have_count(16)
    eventually(lambda: buttons.evaluate_all(IN_VIEW) == [True] * 16)
    phone.box.focus()
    phone.page.set_viewport_size({"width": 360, "height": 340})
    expect(phone.page.locator("html")).to_have_class("cramped")
    eventually(lambda: buttons.evaluate_all(IN_VIEW) == [True] * 16)
    assert phone.box.evaluate_all(IN_VIEW) == [True]

    for player in (host, bo):
        player.choose("Accept")
    ann.tap(MENU)
    ann.tap("Take back “tree house”")
    cy.until_view(lambda view: view["decisions"])
    bo.act("Claim", text="tree house", dice=[0, 1])


def test_only_eye_to_eye_rooms_made_on_the_page_follow_the_judge(arrive, server):
    ann = arrive(server.url)
    watcher = server.client(ann.make_room("Eye to Eye", "Ann"))
    settings = watcher.view["settings"]
    assert (settings["follow_suggestions"], settings["show_seconds"], settings["undo_seconds"]) == (
        True,
        2.5,
        5,
    )
    expect(ann.button("Start Eye to Eye")).to_have_count(0)  # Alone, she would be refused.
    ann.tap(re.compile("^VisualEyes"))
    watcher.until_view(
        lambda view: view["game"] == "visualeyes" and not view["settings"]["follow_suggestions"]
    )
    made = server.ask("/rooms", {"game": "eye-to-eye"})
    assert server.client(made["code"]).view["settings"] == engine.Settings().to_dict()


def test_the_page_has_a_picture_for_every_face_of_the_dice(server):
    shipped = (Path(web.__file__).parent / "static/js/shipped-pictures.js").read_text("utf-8").split('"')[1]
    assert sorted(shipped.split()) == sorted({face.emoji for die in engine.load_dice() for face in die})
    assert server.fetch("/static/pictures/dice.webp").getheader("Content-Type") == "image/webp"
