"""A weekly host at the sheet page, in Chromium."""

import ast
import csv
import json
import re
from pathlib import Path

import pytest

from tests.cli.running import ROOT, run_json
from tests.web.browsing import PHONE, TELEVISION, expect

WEEK_1 = """Timestamp,Your name,A film,Something in a chip shop,A seat,Where are you joining from?
3/6/2026 9:01:00,Ann,Alien,chips,couch,Leeds
3/6/2026 9:02:00,Bo,Aliens,fries,sofa,York
3/6/2026 9:03:00,Cy,alien,cod,couch,Leeds
3/6/2026 9:04:00,@everyone,Jaws,Cod,<b>floor</b>,Hull
3/6/2026 9:05:00,Test,asdf,asdf,asdf,asdf
3/6/2026 9:06:00,Di,jawz,vinegar,<b>floor</b>,Bath
"""
WEEK_2 = """Timestamp,Your name,A film,Something in a casino
3/13/2026 9:01:00,Ann,Aliens,chips
3/13/2026 9:02:00,Bo S,Alien,fries
3/13/2026 9:03:00,Cy,Aliens,dice
"""
ROOM = "Game: Eye to Eye\nCategory: Rooms\nAnn: couch, lamp, TV\nBo: sofa, Lamps, rug\nCy: tv, couch, piano"

HANGING = "() => { fetch = (_, { signal }) => new Promise((_, reject) => (signal.onabort = reject)); }"


class Host:
    def __init__(self, person):
        self.person, self.tap = person, person.tap
        person.visit("/sheet")

    @property
    def page(self):
        return self.person.page

    def rest(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)

    def check(self):
        self.rest()
        self.person.check_layout()

    def open(self, tab):
        self.page.locator("nav").get_by_role("button", name=tab).click()

    def choose(self, label, option):
        self.page.get_by_role("combobox", name=label).select_option(label=option)

    def round(self, number):
        self.page.get_by_role("combobox", name="Round").select_option(str(number))

    def upload(self, name, content, control="Or choose files"):
        file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
        self.page.get_by_label(control).set_input_files(file)

    def paste(self, text):
        self.page.get_by_label("Paste the answers").fill(text)
        self.tap("Score it")

    def tick(self, label):
        self.page.get_by_role("checkbox", name=re.compile(f"^{label} \\d")).check()

    def download(self, button):
        with self.page.expect_download() as started:
            self.tap(button)
        return Path(started.value.path()).read_text("utf-8-sig")

    def has_groups(self, *labels):
        expect(self.page.locator(".group h3")).to_have_text([re.compile(f"^{own}$", re.I) for own in labels])

    def has_standings(self, text):
        """Such as "Ann 0, Bo 1"."""
        names, totals = zip(*(place.rsplit(" ", 1) for place in text.split(", ")), strict=True)
        expect(self.page.locator(".places bdi")).to_have_text(names)
        expect(self.page.locator(".places b")).to_have_text(totals)


@pytest.fixture
def host(arrive, server):
    return Host(arrive(server.url, TELEVISION))


def test_a_hosts_whole_week_and_the_next(arrive, server, tmp_path):
    host = Host(arrive(server.url, PHONE, permissions=["clipboard-read", "clipboard-write"]))
    host.upload("week 1.csv", WEEK_1)
    host.tap("Eye to Eye")
    host.tap("1 answer for each player")
    host.page.get_by_role("checkbox", name="Where are you joining from?").check()
    host.person.sees("4 rounds")
    host.page.get_by_role("checkbox", name="Where are you joining from?").uncheck()
    host.tap("Skip line 6")
    host.person.sees("5 players, 3 rounds")
    expect(host.page.locator("main")).not_to_contain_text("--")
    host.check()

    host.tap("Check the groups")
    host.has_groups("Alien", "Jaws")
    host.tap("Take out “Aliens”")
    host.has_groups("Alien", "Jaws", "Aliens")
    host.person.sees("Bo +1", within="footer")
    host.round(2)
    host.tap("Take out “fries”")
    host.has_groups("cod", "chips", "fries", "vinegar")
    host.tick("chips")
    host.tick("fries")
    host.tap("Join 2")
    host.has_groups("chips", "cod", "vinegar")
    host.round(3)
    expect(host.page.locator(".suggested")).to_contain_text("sofa")
    host.check()
    host.tap("Void “<b>floor</b>”")
    host.has_standings("Ann 0, Cy 0, Bo 1, @everyone 1, Di 2")
    host.tap("Void “couch”")
    host.has_standings("Ann 1, Cy 1, @everyone 1, Bo 2, Di 2")

    host.page.reload()
    host.has_groups("couch", "<b>floor</b>")
    host.tap("Undo")
    host.has_standings("Ann 0, Cy 0, Bo 1, @everyone 1, Di 2")
    host.tap("All 5")
    expect(host.page.locator(".places li").last).to_be_in_viewport()
    host.check()

    host.open("Results")
    host.tap("Copy for a chat")
    expect(host.person.button("Copied")).to_be_visible()
    post = host.page.evaluate("navigator.clipboard.readText()")
    assert "1st Ann: 0 blocks\n1st Cy: 0 blocks\n3rd Bo: 1 block" in post
    assert ("everyone" in post, "@everyone" in post, "Timestamp" in post) == (True, False, False)
    assert "| 5 | Di | 2 |" in host.download("Download Markdown")
    assert "&lt;b&gt;floor" in host.download("Download HTML")
    rows = csv.DictReader(host.download("Download CSV").splitlines())
    assert {row["player"]: row["total"] for row in rows}["'@everyone"] == "1"
    host.check()
    host.open("Rulings")
    saved = host.download("Save rulings")
    host.check()

    # The command agrees with the page.
    (tmp_path / "rulings.json").write_text(saved, "utf-8")
    (tmp_path / "week.csv").write_text(WEEK_1, "utf-8")
    flags = "--game eye-to-eye --answers-each 1 --skip-line 6 --follow-suggestions --rulings"
    totals = run_json("score", tmp_path / "week.csv", *flags.split(), tmp_path / "rulings.json")["totals"]
    assert totals == {"Ann": 0, "Bo": 1, "Cy": 0, "@everyone": 1, "Di": 2}

    # A week later, in a new tab.
    host.page.close()
    host.person.open_tab()
    host.person.visit("/sheet")
    host.tap("Add a sheet to the season")
    host.upload("week 2.csv", WEEK_2)
    host.tap("One person")
    host.choose("The judge's suggestions", "Ask me first")
    host.check()
    host.open("Groups")
    host.has_groups("Aliens", "Alien")
    host.round(5)
    host.has_groups("chips", "dice", "fries")
    host.open("Rulings")
    host.tap(re.compile("^Widen: .*fries.* are the same"))
    host.has_standings("Ann 0, Cy 1, Bo 3, @everyone 3, Di 4")
    host.open("Sheets")
    host.choose("Rank by", "Most agreement")
    host.has_standings("Ann 5, Cy 4, Bo 2, @everyone 2, Di 1")

    # The page takes the file that it saved, wherever it is given.
    host.open("Rulings")
    host.tap("Clear rulings")
    host.person.sees("0 rulings")
    host.open("Sheets")
    host.tap("Start a new season")
    host.upload("rulings.json", saved)
    host.person.sees(f"Your {len(json.loads(saved)['rulings'])} rulings will apply")


def test_the_keyboard_alone_edits_and_undoes(host):
    host.paste(ROOM)
    host.has_groups("couch", "lamp", "TV", "piano", "rug")
    expect(host.page.locator("main h2")).to_be_focused()
    keys = host.page.keyboard
    for key in ["/", *["ArrowDown"] * 4, "Space", "ArrowDown", "Space", "j"]:
        keys.press(key)
    host.has_groups("couch", "lamp", "(piano|rug)", "TV")
    expect(host.page.locator(".group :focus")).to_have_count(1)
    host.person.button("Take out “sofa”").focus()
    keys.press("Enter")
    host.has_standings("Ann 0, Cy 0, Bo 1")
    expect(host.page.get_by_role("checkbox", name="couch")).to_be_focused()
    keys.press("Control+z")
    keys.press("Control+z")
    host.has_standings("Ann 0, Bo 1, Cy 1")
    keys.press("Control+Shift+z")
    host.has_standings("Ann 0, Bo 0, Cy 0")


def test_a_thousand_players_are_all_there(host):
    lines = (f"Player {n}: {'cat' if n < 900 else n}" for n in range(1000))
    host.choose("Answers for each player", "1")
    host.paste("Game: Eye to Eye\n" + "\n".join(lines))
    expect(host.page.locator(".places li")).to_have_count(1000)
    host.tap("Show all 900")
    host.person.sees("Player 898, Player 899")
    host.tap("Show all 101")
    expect(host.page.locator(".group")).to_have_count(101)
    host.page.get_by_label("Find an answer or a player").fill("player 999")
    host.tick("999")
    host.page.get_by_label("Find an answer or a player").fill("cat")
    host.tick("cat")
    host.tap("Join 2")
    host.page.get_by_label("Find a player").fill("999")
    host.has_standings("Player 999 0")


def test_another_sheet_starts_with_no_report_and_no_layout(host):
    host.paste(ROOM)
    host.open("Groups")
    host.open("Sheets")
    host.choose("Layout", "A name, then answers below it")
    expect(host.page.locator("main .error")).to_be_visible()
    expect(host.page.locator(".standings")).to_have_count(0)
    host.tap("Undo")
    host.has_standings("Ann 0, Bo 1, Cy 1")
    host.choose("Layout", "A line for each player")
    host.tap("Use another")
    expect(host.page.locator(".standings")).to_have_count(0)
    expect(host.person.button("Results")).to_be_disabled()
    host.paste("Game: Eye to Eye\nPlayer,Answer\nDi,cat\nDi,dog\nDi,emu\nEd,cat\nEd,dog\nEd,yak")
    host.has_standings("Di 1, Ed 1")


def test_talk_that_was_skipped_is_restored_with_a_tap(host):
    host.choose("Game", "Eye to Eye")
    host.paste("[20:00] Ann: cat, dog, emu\n[20:01] Bo: cat, dog\n[20:02] Cy: cat, dog, yak\n[20:03] Bo: lol")
    host.rest()
    host.open("Sheets")
    host.has_standings("Ann 1, Bo 1, Cy 1")
    host.page.locator(".lines").get_by_role("button", name="Restore line 4").click()
    host.open("Groups")
    host.has_groups("cat", "dog", "emu", "lol", "yak")


def test_edits_on_a_weak_signal_are_made_in_order_or_offered_again(host):
    host.paste(ROOM)
    host.has_standings("Ann 0, Bo 1, Cy 1")
    held = []
    host.page.route("**/v1/review", lambda route: held.append(route))
    for label in ("lamp", "couch"):
        host.tap(f"Void “{label}”")
    [first] = held
    first.abort()
    host.person.sees("Not done: Voided “lamp”", within="footer")
    host.page.unroute("**/v1/review")
    host.tap("Try again")
    host.has_standings("Ann 2, Cy 2, Bo 3")


def test_an_edit_on_its_way_is_made_once_can_be_called_off_and_outlasts_a_reload(host):
    host.paste(ROOM)
    host.tap("Void “couch”")
    host.has_standings("Ann 1, Bo 2, Cy 2")
    host.page.evaluate(HANGING)
    for _ in range(2):
        host.tap("Void “lamp”")
    expect(host.page.locator(".pending h3")).to_have_text("lamp")
    host.tap("Undo")
    host.rest()
    host.has_standings("Ann 1, Bo 2, Cy 2")
    host.tap("Void “lamp”")
    host.page.reload()
    host.person.sees("Not done: Voided “lamp”. The page was closed first.", within="footer")
    host.tap("Try again")
    host.has_standings("Ann 2, Cy 2, Bo 3")

    host.page.route("**/v1/review", lambda route: route.abort())
    for _ in range(2):  # The first is remembered, and needs no server.
        host.tap("Undo")
    host.person.sees("out of date", within="footer")
    host.has_standings("Ann 1, Bo 2, Cy 2")


def test_a_skip_follows_its_line_and_a_round_can_be_named(host):
    lines = ["Game: Eye to Eye", "Ann: cat, dog, emu", "Test: a, b, c", "Bo: cat, dog, rat"]
    host.paste("\n".join(lines))
    host.page.get_by_label("Name this round's category").fill("Pets")
    host.page.keyboard.press("Enter")
    host.tap("Void “cat”")
    host.person.sees("in “Pets”", within="footer")
    host.open("Sheets")
    host.tap("Skip line 3")
    host.tap("Edit the text")
    host.page.get_by_label("The text of").fill("\n".join([lines[0], "Cy: cat, dog, emu", *lines[1:]]))
    host.page.reload()
    host.tap("Score it")
    host.has_standings("Cy 1, Ann 1, Bo 2")


def test_a_second_tab_takes_up_the_firsts_rulings(host):
    host.paste(ROOM)
    first = host.page
    host.has_standings("Ann 0, Bo 1, Cy 1")
    host.person.open_tab()
    host.person.visit("/sheet")
    host.open("Groups")
    host.tap("Void “lamp”")
    expect(first.get_by_role("button", name="Restore “lamp”")).to_be_visible()


def test_results_are_copied_on_plain_http_too(host):
    host.paste(ROOM)
    host.page.evaluate("delete Navigator.prototype.clipboard")
    host.open("Results")
    host.tap("Copy for a chat")
    host.open("Sheets")
    host.tap("Use another")
    host.page.keyboard.press("Control+v")
    expect(host.page.get_by_label("Paste the answers")).to_have_value(re.compile("1st Ann: 0 blocks"))


def test_a_damaged_rulings_file_changes_nothing(host):
    host.open("Rulings")
    host.upload(
        "r.json",
        '{"format": "visualeyes-judge rulings", "version": 1, "rulings": [{"merge": ["a"]}]}',
        "Load rulings",
    )
    host.person.sees("ruling 1", within="footer")
    host.person.sees("0 rulings")


STORE = """(kept) => new Promise((done) => {
  indexedDB.open("visualeyes-judge").onsuccess = ({ target }) => {
    const store = target.result.transaction("sheet page", "readwrite").objectStore("sheet page");
    (kept ? store.put(kept, "work") : store.get("work")).onsuccess = ({ target }) => done(target.result);
  };
})"""


def test_what_a_release_stored_opens_and_a_later_ones_is_left_alone(host):
    kept = json.loads((ROOT / "tests/stored/sheet-page-v1.json").read_text("utf-8"))
    host.rest()
    host.page.evaluate(STORE, kept)
    host.page.reload()
    host.has_standings("Ann 2, Bo 1, Cy 1")
    host.tap("Undo")
    host.has_standings("Ann 2, Bo 2, Cy 2")

    host.page.evaluate(STORE, kept | {"version": 2})
    host.page.reload()
    host.paste(ROOM)
    host.has_standings("Ann 0, Bo 1, Cy 1")
    host.person.sees("will not remember", within="footer")
    assert host.page.evaluate(STORE, None) == kept | {"version": 2}


def messages_with_flags():
    """Each piece of the sheet reader's messages that names a flag, with 3 for whatever is filled in."""
    for path in (ROOT / "src/visualeyes_judge/sheets").rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        for node in nodes:
            if (
                isinstance(node, ast.Constant)
                and node not in docstrings
                and re.search("--[a-z]", str(node.value))
            ):
                yield (node.value + "3" * node.value.endswith((" ", '"'))).replace(
                    "game 3", "game visualeyes"
                )


def test_no_warning_names_a_flag_and_a_players_flag_stays_text(host):
    messages = [*messages_with_flags(), "line 2: '--skip-line 4' was read as one answer."]
    assert len(messages) > 30
    drawn = host.page.evaluate(
        """async (messages) => {
          const { withControls } = await import("/static/js/sheet/remedies.js");
          const { draw } = await import("/static/js/draw.js");
          return messages.map((message) => {
            const box = document.createElement("div");
            draw(box, withControls(message, {}));
            return box.textContent;
          });
        }""",
        messages,
    )
    assert [text for text in drawn if "--" in text or "undefined" in text] == messages[-1:]
