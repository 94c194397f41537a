"""Both games, played in Chromium as people play them."""

import re
from itertools import cycle

from tests.web.browsing import LONGEST_TIMERS, MENU, TELEVISION, expect
from tests.web.proxy import behind_caddy
from tests.web.serving import Server, names, start_writing

MARKUP = "<img src=x><b>Cy"
LAPTOP = {"viewport": {"width": 1100, "height": 700}}


def gather(arrive, url, game, rules):
    """Ann makes a room and starts it, with Bo, Cy and a television."""
    ann, bo, cy, television = *(arrive(url) for _ in range(3)), arrive(url, TELEVISION)
    code = ann.make_room(game, "Ann")
    bo.join(code, "Bo")
    cy.join(code, MARKUP)
    television.visit(f"/r/{code}/screen")
    television.sees(MARKUP)
    rules = {"Time to undo a vote": "No wait"} | rules
    ann.set_rules(LONGEST_TIMERS | rules)
    bo.page.get_by_text("House rules", exact=True).click()
    for label, value in (LONGEST_TIMERS | rules).items():
        expect(bo.page.get_by_label(label).locator("option:checked")).to_have_text(value)
    check(ann, television)
    ann.tap(f"Start {game}")
    return code, (ann, bo, cy), television


def check(*people):
    for person in people:
        person.check_layout()


def restart(server, people, meanwhile=lambda: None):
    server.kill()
    for person in people:
        person.sees("Reconnecting", "footer")
    meanwhile()
    server.start()
    for person in people:
        expect(person.page.locator(".banner")).to_have_count(0)


def everyone(players, label):
    for player in players:
        player.tap(label)


def test_eye_to_eye_behind_a_proxy_through_every_mishap(arrive, tmp_path):
    """A reload, a lost signal, a restart, a dead phone, and a host who pauses and leaves."""
    with behind_caddy(tmp_path) as (server, url):
        rules = {"Time to veto": "60 s", "Most rounds": "3", "Time to show each answer": "No show"}
        rules["Follow the judge unless we vote"] = "No"
        code, players, television = gather(arrive, url, "Eye to Eye", rules)
        ann, bo, cy = players
        television.sees(url.removeprefix("https://"), "aside")

        def deal(starter):
            starter.tap("Draw a card")
            starter.page.locator("button.category").first.click()

        deal(ann)
        bo.is_in("vetoing")
        check(bo)
        bo.tap("Veto")
        ann.page.locator("button.category").last.click()
        everyone([ann, cy], "Play it")
        expect(television.page.get_by_role("img", name="has a veto chip")).to_have_count(2)

        ann.write("giraffe", "couch")
        ann.box.press_sequentially("Rock S")
        bo.write("girafe", "sofa", "rockstar")
        expect(bo.button("I'm done")).to_be_focused()  # His sheet is full, so its box has gone.
        bo.page.keyboard.press("Enter")
        expect(ann.page.locator('[data-status="ready"]')).to_have_count(1)
        expect(ann.box).to_be_focused()  # The redraw kept the focus, the text and the caret.
        ann.page.keyboard.type("ta")
        ann.page.reload()
        expect(ann.box).to_have_value("Rock Sta")
        expect(ann.page.locator(".entry bdi")).to_have_text(["giraffe", "couch"])
        check(ann)

        cy.lose_signal()
        cy.box.fill("Giraffes")
        cy.tap("Add")
        expect(cy.page.locator(".entry.pending")).to_contain_text("Giraffes")
        cy.page.reload()
        expect(cy.button("Change Giraffes")).to_be_visible()

        def write_while_the_server_is_down():
            cy.box.fill("<i>piano</i>")
            cy.tap("Add")

        restart(server, [*players, television], write_while_the_server_is_down)
        expect(cy.page.locator(".entry:not(.pending) bdi")).to_have_text(["Giraffes", "<i>piano</i>"])
        expect(ann.box).to_have_value("Rock Sta")
        assert "giraffe" not in television.page.content()
        ann.box.fill("Rock Stars")
        everyone([ann, cy], "I'm done")

        television.sees("girafe")
        television.sees("<i>piano</i>")
        expect(television.page.locator("main img, main bdi i")).to_have_count(0)
        ann.sees("That's 1 block for you")
        check(ann, television)
        ann.page.keyboard.press("Tab")
        ann.page.keyboard.press("Enter")
        expect(ann.button("Looks right")).to_be_focused()
        bo.tap(re.compile("^girafe"))
        bo.sees("same as Ann's 'giraffe' (typo)", "footer")
        bo.page.locator(".own").get_by_role("button", name="Mine matches…").click()
        bo.page.locator("footer").get_by_role("button", name="couch").click()
        cy.sees("The judge suggests", "footer")
        check(cy)
        cy.tap("Yes, the same")
        ann.sees("You matched them all!")
        everyone(players, "Looks right")
        expect(television.page.locator("main").get_by_role("img", name="2 blocks")).to_be_visible()
        television.sees("Everyone missed")
        check(bo, television)

        deal(bo)
        everyone([ann, cy], "Play it")
        bo.write("moon")
        bo.context.close()
        bo = arrive(url)
        bo.try_to_join(code, "bo")
        bo.sees("Bo already has a seat here.")
        bo.tap("That's me: get my seat back")
        bo.sees("Ask Ann to give you Bo's seat.")
        ann.sees("Somebody asks for Bo's seat.", "footer")
        expect(cy.button("Give the seat")).to_have_count(0)
        check(ann)
        ann.tap("Give the seat")
        expect(bo.button("Change moon")).to_be_visible()
        bo.write("walrus")
        cy.write("moon")
        ann.write("walrus")

        ann.tap("Pause")
        ann.tap(MENU)
        ann.tap("Leave the game")
        ann.sees("You have left the game.")
        bo.tap("Resume")
        everyone([bo, cy], "I'm done")
        everyone([bo, cy], "Looks right")
        deal(cy)
        cy.tap("Play it")
        everyone([bo, cy], "I'm done")
        everyone([bo, cy], "Looks right")

        bo.sees("You win!")
        television.sees("Bo wins!")
        expect(cy.page.locator(".standings bdi")).to_have_text(["Bo", MARKUP, "Ann"])
        expect(cy.page.locator(".standings b")).to_have_text(["4 blocks", "7 blocks", "0 blocks"])
        check(bo, television)
        bo.tap("Play again")
        bo.page.get_by_role("button", name=re.compile("^VisualEyes")).click()
        cy.sees("How to play VisualEyes")


def test_visualeyes_to_a_winner_through_a_reload_and_a_kill(arrive, tmp_path):
    with Server(tmp_path) as server:
        rules = {"Points to win": "3", "Time to challenge a claim": "60 s", "Time to find a claim": "180 s"}
        code, players, television = gather(arrive, server.url, "VisualEyes", rules)
        ann, bo, cy = players

        def fast_play():
            """Ann wins one point."""
            ann.claim("tree house", [0, 1])
            bo.sees("tree house", "footer")
            check(bo, television)
            everyone([bo, cy], "Nice one")
            expect(cy.page.get_by_role("button", name=re.compile("won by Ann$"))).to_have_count(2)
            cy.claim("walrus lamp", [2, 3])
            ann.box.fill("half a thou")
            bo.tap("Not a phrase")
            ann.sees("The judge suggests no", "footer")
            restart(server, [*players, television])
            expect(ann.box).to_have_value("half a thou")
            bo.page.reload()
            bo.sees("Is 'walrus lamp' in common usage?")
            check(ann)
            ann.tap("No, not a phrase")
            expect(cy.page.get_by_role("button", name=re.compile("claimed by"))).to_have_count(0)

        def slow_play():
            """Ann wins two points."""
            ann.write("hot dog", "starfish", "rock star", "zebra moon")
            bo.write("Rockstars")
            check(ann)

        def read_anns_sheet():
            cy.tap("rock star")
            cy.sees("same as Bo's 'Rockstars'", "footer")
            check(cy, television)
            cy.tap("zebra moon")
            cy.tap("Not a phrase")
            ann.tap("rule no")
            expect(cy.page.locator(".struck")).to_have_count(2)

        # The dice choose the pace. A pace that has been played is passed over, so the game ends after both.
        to_play = {"fast": fast_play, "slow": slow_play}
        for starter in cycle(players):
            starter.tap("Roll the dice")
            watcher = server.client(code)
            view = watcher.until_view(lambda view: view["pace"])
            watcher.socket.close()
            to_play.pop(view["pace"], lambda: None)()
            everyone(players, "Pass: I see no more" if view["pace"] == "fast" else "I'm done")
            watcher.connect()
            view = watcher.until_view(lambda view: view["phase"] not in ("racing", "writing"))
            while view["phase"] == "reading":
                television.sees(f"{view['names'][view['reader']]}'s phrases")
                if view["reader"] == "p1":
                    read_anns_sheet()
                everyone(players, "Looks right")
                view = watcher.until_view(lambda now, then=view: now["phase_number"] > then["phase_number"])
            watcher.socket.close()
            if not to_play:
                break
            television.sees("That was round")

        ann.sees("You win!")
        for person in (bo, cy, television):
            person.sees("Ann wins!")
        expect(bo.page.locator(".standings b")).to_have_text(["3 points", "0 points", "0 points"])


def test_the_countdown_is_the_servers_and_hands_in_what_is_half_typed(arrive, server):
    players = server.room("eye-to-eye", writing_seconds=60)
    ann = arrive(server.url)
    ann.context.add_init_script("Date.now = () => 0")  # A phone's own clock may be far out.
    ann.sit_as(players[0])
    ann.is_in("drawing")
    start_writing(players)
    ann.box.fill("turtl")
    timer = ann.page.get_by_role("timer")
    most = players[1].view["deadline"] - players[1].send("Ping")["now"]
    shown = int(timer.inner_text())
    least = players[1].view["deadline"] - players[1].send("Ping")["now"]
    assert least - 1 <= shown <= most + 5  # It moves five times a second, unless the machine is busy.

    ann.tap("Pause")
    ann.sees("Paused", "footer")
    expect(timer).to_have_text(str(-int(-players[1].view["seconds_left"] // 1)))
    ann.tap("Resume")
    expect(ann.page.locator(".banner")).to_have_count(0)
    # Rather than wait a minute, move the page's steady clock to the deadline.
    ann.page.evaluate(
        "() => { const now = performance.now.bind(performance); performance.now = () => now() + 6e4; }"
    )
    assert players[0].until_view(lambda view: view["sheet"])["sheet"][0]["text"] == "turtl"


def test_a_keyboard_is_enough_and_a_screen_reader_is_told(arrive, server):
    ann_client, bo_client = server.room("visualeyes", ["Ann", "Bo"])
    ann = arrive(server.url, LAPTOP).sit_as(ann_client)
    keys = ann.page.keyboard
    expect(ann.page.get_by_role("heading", name="Your turn to roll")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    expect(ann.box).to_be_focused()
    for key in ("Shift+Tab", "Space", "ArrowDown", "ArrowRight", "Space", "Tab"):
        keys.press(key)
    keys.type("tree house\n")
    view = ann_client.until_view(lambda view: view["claims"] or view["sheet"])
    assert [(each["text"], each["dice"]) for each in view["claims"] + view["sheet"]] == [
        ("tree house", [0, 7])
    ]
    expect(ann.box).to_be_focused()
    keys.type("Tree Houses\n")
    expect(ann.page.get_by_role("alert")).to_contain_text("tree house", ignore_case=True)
    expect(ann.box).to_have_value("Tree Houses")
    bo_client.act("Leave")
    expect(ann.page.get_by_role("log")).to_contain_text("Ann wins!")


def test_a_wrong_code_says_so_and_leaves_a_name_typed_over_the_remembered_one(arrive, server):
    person = arrive(server.url)
    person.context.add_init_script("""localStorage.name = '"Ann"'""")
    person.visit("/")
    expect(person.page.get_by_label("Your name")).to_have_value("Ann")
    person.page.get_by_label("Room code").fill("AAAA")
    person.page.get_by_label("Your name").fill("Annie")
    person.tap("Join")
    expect(person.page.get_by_role("alert")).to_contain_text("No room has that code")
    expect(person.page.get_by_label("Your name")).to_have_value("Annie")
    check(person)


def test_a_browser_keeps_its_one_seat_and_a_removed_player_is_told_and_kept_out(arrive, server):
    [client] = server.room("visualeyes", ["Ann"], start=False)
    ann, bob = arrive(server.url).sit_as(client), arrive(server.url)
    bob.join(client.code, "Bob")
    bob.join(client.code, "bob ")
    bob.try_to_join(client.code, "Robert")
    bob.tap("Go back as Bob")
    bob.is_in("waiting")
    assert names(client.view) == ["Ann", "Bob"]
    expect(bob.button(re.compile("Start|Add a bot|Remove|Lock"))).to_have_count(0)

    ann.lose_signal()
    ann.set_rules({"Points to win": "3"})
    ann.page.evaluate("dispatchEvent(new Event('resize'))")  # A redraw must not put the old value back.
    expect(ann.page.get_by_label("Points to win")).to_have_value("3")
    ann.regain_signal()
    bob.sees("The first to 3 points wins")

    ann.page.get_by_label("Change host").select_option(label="Bob")
    ann.sees("Bob will start the game", "footer")
    bob.tap("Lock the room")
    bob.tap("Remove Ann")
    ann.sees("The host has removed you from this room.")
    client.socket.close()
    stranger = arrive(server.url)
    stranger.try_to_join(client.code, "Ann")
    stranger.sees("The host has locked this room.")


def test_the_host_pastes_cards_and_starts_without_saving_them(server, arrive):
    host, _ = server.room("eye-to-eye", ("Ann", "Bo"), start=False)
    ann = arrive(server.url).sit_as(host)
    ann.page.get_by_text("Cards:").click()
    box = ann.page.get_by_label("Your own categories")
    box.fill("Fruit\n" + "x" * 300)
    ann.tap("Start Eye to Eye")
    ann.sees("line 2", within=".deck")
    box.fill("- Fruit\n- Pets")
    ann.page.get_by_label("Standard deck").uncheck()
    ann.sees("That makes 1 card. Tick a pack")
    ann.check_layout()
    box.fill("• <b>Our</b> jokes\n• Pets")
    ann.tap("Start Eye to Eye")
    ann.is_in("drawing")
    host.choose("Draw")
    ann.sees("<b>Our</b> jokes", within=".table")
