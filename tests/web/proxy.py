"""Caddy on loopback, set up as the docs say, but with a certificate of the test's own."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.web.serving import Server, eventually, require

NAME = "games.example.com"  # The tests' Chromium takes it to be 127.0.0.1.
ONLY_HERE = """{
	admin off
	auto_https off
	default_bind 127.0.0.1
}
"""


@contextmanager
def behind_caddy(folder):
    """A server, and the address of the proxy in front of it."""
    caddy, openssl = (require(shutil.which(name), f"{name} on the PATH") for name in ("caddy", "openssl"))
    page = (Path(__file__).parents[2] / "docs/internet.md").read_text("utf-8")
    site = re.search(r'title="Caddyfile"\n(.*?)```', page, re.DOTALL)[1]
    key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem -out cert.pem"
    names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
    subprocess.run([openssl, *key.split(), *names], cwd=folder, check=True, capture_output=True)

    with socket.create_server(("127.0.0.1", 0)) as held:
        port = held.getsockname()[1]
        url = re.search(r"--public-url (https\S+)", page)[1].replace(NAME, f"{NAME}:{port}")
        server = Server(folder / "rooms", f"--public-url={url}")
    site = site.replace(f"{NAME} {{", f"{NAME}:{port} {{\n\ttls cert.pem key.pem")
    (folder / "Caddyfile").write_text(ONLY_HERE + site.replace(":8000", f":{server.port}"))
    at_home = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log = folder / "caddy.txt"
    with (
        server,
        log.open("w") as output,
        subprocess.Popen([caddy, "run"], cwd=folder, env=at_home, stdout=output, stderr=output) as process,
    ):
        try:
            eventually(lambda: process.poll() or "serving initial configuration" in log.read_text("utf-8"))
            assert process.poll() is None, log.read_text("utf-8")
            yield server, url
        finally:
            process.kill()
