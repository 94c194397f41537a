"""People at the game page in Chromium, each in a browser profile of their own."""

import importlib.util
import json
import re
import shutil
from contextlib import contextmanager

from tests.web.proxy import NAME
from tests.web.serving import NODE_TOOLS, PATIENCE, require

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TELEVISION = {"viewport": {"width": 1280, "height": 720}}
MENU = re.compile("^Menu")
LONGEST_TIMERS = {
    "Time to write": "300 s",
    "Time to read answers": "120 s",
    "Time to vote": "120 s",
    "Time for a turn": "120 s",
}
WEAK_SIGNAL = """WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.lastSocket = this;
    this.addEventListener("message", (event) => window.noSignal && event.stopImmediatePropagation());
  }
  send(data) {
    if (!window.noSignal) super.send(data);
  }
};"""


@contextmanager
def chromium():
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium on the PATH")
    require(importlib.util.find_spec("playwright"), "the browser extra")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        flags.append(f"--host-resolver-rules=MAP {NAME} 127.0.0.1")
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        yield browser
        browser.close()


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


class Person:
    """`faults` collects script errors, and any request to another host."""

    def __init__(self, browser, url, device=PHONE, **options):
        self.context = browser.new_context(
            **{"reduced_motion": "reduce", "ignore_https_errors": True} | device | options
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(WEAK_SIGNAL)
        self.faults = []
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on(
            "request", lambda request: request.url.startswith(url) or self.faults.append(request.url)
        )
        self.url = url
        self.open_tab()

    def open_tab(self):
        self.page = self.context.new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())

    def visit(self, path):
        self.page.goto(self.url + path)

    def sit_as(self, client):
        """Open the table in the seat that this client has."""
        kept = {
            f"{kind} {client.code}": json.dumps(client.tokens[f"{kind}_token"]) for kind in ("seat", "host")
        }
        self.context.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")
        self.visit(f"/r/{client.code}")
        expect(self.page.locator(".table")).to_be_visible()
        return self

    def lose_signal(self):
        """Nothing gets through either way, and nothing says so. A reload brings the signal back."""
        self.page.evaluate("() => { window.noSignal = true; }")

    def regain_signal(self):
        self.page.evaluate("() => { window.noSignal = false; window.lastSocket.close(); }")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, name):
        self.button(name).first.click()

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text)

    def is_in(self, phase):
        expect(self.page.locator(".table")).to_have_attribute("data-phase", phase)

    def make_room(self, game, name):
        self.visit("/")
        self.page.get_by_role("button", name=game).click()
        self.page.wait_for_url("**/r/*")
        self.page.get_by_label("Your name").fill(name)
        self.tap("Take a seat")
        self.is_in("waiting")
        return self.page.url[-4:]

    def try_to_join(self, code, name):
        self.visit("/")
        self.page.get_by_label("Room code").fill(code.lower())
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")

    def join(self, code, name):
        self.try_to_join(code, name)
        expect(self.page.locator(".table")).to_be_visible()

    def set_rules(self, rules):
        self.page.get_by_text("House rules", exact=True).click()
        for label, value in rules.items():
            self.page.get_by_label(label).select_option(label=value)

    @property
    def box(self):
        return self.page.locator("#answer")

    def write(self, *answers):
        for answer in answers:
            self.box.fill(answer)
            self.box.press("Enter")
            expect(self.button(f"Change {answer}")).to_be_visible()

    def claim(self, phrase, dice):
        for die in dice:
            self.page.locator(".tray .die").nth(die).click()
        self.box.fill(phrase)
        self.tap("Claim")

    def check_layout(self):
        """Nothing runs off the side, and axe finds nothing in the way of a keyboard or a screen reader."""
        overflow = (
            "[...document.querySelectorAll('html, main, footer')].some(e => e.scrollWidth > e.clientWidth)"
        )
        assert not self.page.evaluate(overflow)
        axe = NODE_TOOLS / "axe-core/axe.min.js"
        if (
            not axe.exists()
        ):  # The test of the TypeScript types says what to install, and fails CI without it.
            return
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe.read_text("utf-8") + ";null")
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        assert [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]] == []
