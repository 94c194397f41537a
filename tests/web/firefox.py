"""Firefox as Debian ships it. Playwright drives only its own build, so this speaks WebDriver BiDi itself."""

import importlib.util
import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.web.serving import PATIENCE, eventually, require

# The first that has the text, once it is ready for a tap.
PLACE = """(selector, text) => {
  const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (!found) return null;
  found.scrollIntoView({ block: "nearest" });
  const box = found.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const isStill = !document.getAnimations().some(({ effect }) => effect.target.contains(found));
  return isStill && found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
ENTER = "\ue007"


@contextmanager
def firefox(profile):
    program = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox on the PATH")
    require(importlib.util.find_spec("playwright"), "the dev extra, which switches the browser tests on")
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')  # It must not call home.
    log = profile / "output.txt"
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            address = eventually(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text("utf-8")))[1]
            with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE, max_size=None) as socket:
                tab = Tab(socket)
                yield tab
                assert tab.faults == []
        finally:
            process.terminate()


class Tab:
    def __init__(self, socket):
        self._socket, self._ids, self.faults = socket, count(), []
        self.command("session.new", capabilities={})
        self.command("session.subscribe", events=["log.entryAdded"])
        self.context = self.command("browsingContext.create", type="tab")["context"]
        self.command(
            "browsingContext.setViewport", context=self.context, viewport={"width": 360, "height": 640}
        )

    def command(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self.command("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def call(self, function, *arguments):
        expression = f"JSON.stringify(({function})(...{json.dumps(arguments)}))"
        target = {"context": self.context}
        done = self.command("script.evaluate", expression=expression, target=target, awaitPromise=False)
        return json.loads(done["result"]["value"])

    def sees(self, text):
        eventually(lambda: text in self.call("() => document.body.innerText"))

    def tap(self, text, selector="button"):
        place = eventually(lambda: self.call(PLACE, selector, text))
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._perform("pointer", [{"type": "pointerMove", **place}, *press])

    def enter(self, text, selector):
        self.tap("", selector)
        self._perform(
            "key", [{"type": way, "value": key} for key in text + ENTER for way in ("keyDown", "keyUp")]
        )

    def _perform(self, kind, actions):
        sources = [{"type": kind, "id": kind, "actions": actions}]
        self.command("input.performActions", context=self.context, actions=sources)
