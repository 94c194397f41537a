"""`visualeyes-judge serve` as a user meets it, and the promises about the code behind it."""

import ast
import importlib
import re
import signal
import socket
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest
import segno
import uvicorn
from click.testing import CliRunner

from tests.web.serving import PATIENCE, Server
from visualeyes_judge import web
from visualeyes_judge.cli import main
from visualeyes_judge.web import _adapters

WEB = Path(web.__file__).parent
PUBLIC = ("visualeyes_judge", *(f"visualeyes_judge.{name}" for name in ("engine", "sheets", "documents")))


def test_it_prints_an_address_and_its_qr_code_and_stops_cleanly(tmp_path):
    with Server(tmp_path) as server:
        assert f"Play at {server.url}\n" in server.greeting
        assert "add --lan" in server.greeting
        # Each character is two rows of the code, and the light ones are drawn.
        lines = [line for line in server.greeting.splitlines() if "█" in line]
        drawn = [[char not in light for char in line] for line in lines for light in ("█▀", "█▄")]
        expected = [list(map(bool, row)) for row in segno.make_qr(server.url).matrix_iter(border=2)]
        assert drawn[: len(expected) - 1] == expected[:-1]

        server.room("visualeyes")
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE), server.errors()) == (0, "")


def pretend_network(monkeypatch, adapters, default):
    """`default` is the address that the default route leaves from. The socket that asks is a mock."""
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    probe = Mock(spec=["connect", "getsockname"])
    probe.connect.side_effect = None if default else OSError("Network is unreachable")
    probe.getsockname.return_value = (default, 50000)
    kinds = {"AF_INET": socket.AF_INET, "SOCK_DGRAM": socket.SOCK_DGRAM}
    monkeypatch.setattr(_adapters, "socket", SimpleNamespace(socket=lambda *_: nullcontext(probe), **kinds))


@pytest.mark.parametrize(
    ("other", "default"),
    [
        ("Ethernet 2", "10.0.0.7"),
        ("VMware Virtual Ethernet Adapter for VMnet8", None),
        ("WireGuard Tunnel", "192.168.56.1"),
    ],
)
def test_the_qr_code_is_for_the_adapter_that_phones_can_reach(monkeypatch, other, default):
    pretend_network(monkeypatch, {other: "192.168.56.1", "Wi-Fi": "10.0.0.7"}, default)
    assert _adapters.lan_addresses() == ["10.0.0.7", "192.168.56.1"]


@pytest.mark.parametrize(
    ("flags", "listens_on", "printed"),
    [([], "127.0.0.1", "127.0.0.1"), (["--lan"], "0.0.0.0", "192.168.1.7")],
)
def test_only_lan_listens_beyond_this_machine(tmp_path, monkeypatch, flags, listens_on, printed):
    """The network is made up, and no port is opened to a real one."""
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.7"}
    pretend_network(monkeypatch, adapters, default=None)
    asked = []

    class Listener(SimpleNamespace):
        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

    def create_server(address):
        asked.append(address)
        return Listener(getsockname=lambda: address, setsockopt=lambda *_: None)

    async def start(self, sockets=None):
        self.started = self.should_exit = True

    async def stop(self, sockets=None):
        pass

    monkeypatch.setattr("socket.create_server", create_server)
    monkeypatch.setattr(uvicorn.Server, "startup", start)
    monkeypatch.setattr(uvicorn.Server, "shutdown", stop)
    done = CliRunner().invoke(main, ["serve", "--data", str(tmp_path), *flags])
    assert asked == [(listens_on, 8000)]
    assert done.output.startswith(f"Play at http://{printed}:8000\n")
    assert "169.254" not in done.output


def test_a_port_or_folder_in_use_is_named(server, tmp_path):
    for flags, remedy in [
        ([f"--port={server.port}", f"--data={tmp_path}"], "Choose another with --port"),
        (["--port=0", f"--data={server.data}"], "another server keeps its rooms here"),
        (["--port=0", f"--data={__file__}/rooms"], "Choose another with --data"),
    ]:
        done = CliRunner().invoke(main, ["serve", *flags])
        assert done.exit_code == 1
        assert remedy in done.output


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['uvicorn'] = None; from visualeyes_judge.cli import main; main()"
    helped, served = (
        subprocess.run([sys.executable, "-c", script, word], capture_output=True, text=True)
        for word in ("--help", "serve")
    )
    assert "serve" in helped.stdout
    assert (served.returncode, served.stderr.count("\n")) == (1, 1)
    assert 'pip install ".[web]"' in served.stderr


def private_uses(source):
    """What this source takes from the library, outside web/, that is not public."""
    modules = {}
    for node in ast.walk(tree := ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name.startswith("visualeyes_judge"))
        elif isinstance(node, ast.ImportFrom) and re.match(r"visualeyes_judge(?!\.web)", node.module):
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                if name in PUBLIC:
                    modules[alias.asname or alias.name] = importlib.import_module(name)
                elif (
                    node.module not in PUBLIC
                    or alias.name not in importlib.import_module(node.module).__all__
                ):
                    yield name
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.Attribute)):
        owner = ast.unparse(node.value)
        if (owner in modules and node.attr not in modules[owner].__all__) or (
            re.fullmatch(r"_[a-z]\w*", node.attr)
            and owner not in ("self", "room")
            and node.attr != "_replace"
        ):
            yield f"{owner}.{node.attr}"


def test_the_server_uses_only_public_names():
    used = [(path.name, name) for path in WEB.rglob("*.py") for name in private_uses(path.read_text("utf-8"))]
    # The description of the routes reads the declarations of their documents.
    assert [name for file, name in used if (file, name[-8:]) != ("_openapi.py", "Response")] == []
    sample = "from visualeyes_judge import engine, _files\nengine.State\ntable._state"
    assert len(list(private_uses(sample))) == 3


def test_the_page_fetches_nothing_from_elsewhere_and_writes_no_html():
    # Preact names XML namespaces by their URLs, and writes HTML only when given `dangerouslySetInnerHTML`.
    ours = set(WEB.glob("static/**/*")) - {WEB / "static/vendor/preact.js"}
    for path in (path for path in ours if path.suffix in (".js", ".css", ".html")):
        text = path.read_text("utf-8")
        assert not re.search(r"https?://|[iI]nnerHTML|outerHTML|insertAdjacentHTML", text), path
