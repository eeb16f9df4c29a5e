"""The documented command, with a real nginx in front of two replicas."""

import gzip
import os
import re
import socket
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread

import brotli
import psutil
import pytest
from fontTools.ttLib import TTFont

from deploy.packing import SITE
from deploy.replicas import LOOPBACK, Address, find_nginx, main, read_arguments, running_nginx
from tests.browsing import at, card, roll, says, visit_of, wait_for_a_new_visit
from tests.pages import ROOT
from tests.server import free_port

BRANN = "attaque-de-brann"
COMMAND = [sys.executable, "-m", "deploy.replicas"]
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}

SENT = """performance.getEntriesByType("resource")
  .map(file => [new URL(file.name).pathname, file.transferSize])"""
WIDTHS = """async texts => {
  const pen = document.createElement("canvas").getContext("2d"), widths = {};
  pen.textRendering = "geometricPrecision"; // or widths are rounded by hinting
  for (const family of ["Source Sans", "Source Serif"])
    for (const look of ["400 14px", "italic 400 17px", "650 19px", "700 44px"]) {
      await document.fonts.load(pen.font = `${look} "${family}"`);
      for (const text of texts) widths[`${pen.font} ${text}`] = pen.measureText(text).width;
    }
  return widths;
}"""


class Cluster:
    def __init__(self, process, port):
        self.process, self.port, self.url = process, port, f"http://127.0.0.1:{port}/"
        lines = [process.stdout.readline() for _ in range(3)]
        assert self.url in lines[-1], lines
        found = re.findall(r":(\d+) \(processus (\d+)\)", "".join(lines))
        self.replicas = {int(port): psutil.Process(int(pid)) for port, pid in found}
        self.children = psutil.Process(process.pid).children(recursive=True)

    @contextmanager
    def get(self, path, headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path, headers=headers)
            yield connection.getresponse()

    def connections(self):
        return {
            (port, one.raddr)
            for port, replica in self.replicas.items()
            for one in replica.net_connections()
            if one.status == psutil.CONN_ESTABLISHED
        }

    def replica_of(self, cookie):
        """The port of the replica that a new websocket with this cookie reaches."""
        before = self.connections()
        with self.get("/_stcore/stream", HANDSHAKE | {"Cookie": f"replica={cookie}"}) as response:
            assert response.status == 101
            ((port, _),) = self.connections() - before
        return port


@pytest.fixture(scope="module")
def nginx():
    if find_nginx() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No nginx: install it (`sudo apt-get install nginx-light`)")


@pytest.fixture
def temporary():
    """Unlike `tmp_path`, open to an nginx that root has started."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.fixture
def cluster(nginx, temporary):
    """Every test also checks that stopping leaves no process and no file."""
    port, environment = free_port(), os.environ | {"TMPDIR": str(temporary), "PYTHONUTF8": "1"}
    command = [*COMMAND, "--replicas", "2", "--listen", f"127.0.0.1:{port}"]
    with subprocess.Popen(
        command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield (running := Cluster(process, port))
        finally:
            process.terminate()
    assert process.returncode == 0
    assert [child for child in running.children if child.is_running()] == []
    assert list(temporary.glob("replicas-*")) == []


def test_a_first_visit_is_light_and_looks_the_same(cluster, open_tab):
    page = open_tab("nulle-part", url=cluster.url)
    says(page.get_by_role("dialog"), "Page introuvable")
    page.evaluate("document.fonts.ready")
    fonts = page.evaluate("[...document.fonts].map(face => [face.family, face.status])")
    assert {name for name, status in fonts if status == "loaded"} == {"Source Sans", "Source Serif"}
    used = "all => all.map(element => getComputedStyle(element).fontFamily).join()"
    assert "Material" not in page.locator("body *").evaluate_all(used)

    sent = dict(page.evaluate(SENT))
    scripts = [path for path in sent if path.endswith((".js", ".css"))]
    assert sum(sent[path] for path in scripts) < 510_000
    for path in scripts:
        whole = (SITE / path[1:]).read_bytes()
        for accepted, unpack in (("gzip, br", brotli.decompress), ("gzip", gzip.decompress)):
            with cluster.get(path, {"Accept-Encoding": accepted}) as response:
                assert unpack(response.read()) == whole
        with cluster.get(path, {}) as response:
            assert response.read() == whole

    files = [*ROOT.glob("content_fr/**/*.yaml"), *ROOT.glob("lessons/**/*.py")]
    letters = {letter for file in files for letter in file.read_text("utf-8")}
    texts = [*sorted(letters), "« L’affût d’Ysel » : 11/20, AVANTAGE"]
    cut, whole = page.evaluate(WIDTHS, texts), open_tab("").evaluate(WIDTHS, texts)
    assert {text: (cut[text], width) for text, width in whole.items() if cut[text] != width} == {}
    fonts = {path: size for path, size in page.evaluate(SENT) if "/SourceS" in path}
    assert len(fonts) == 4
    for path, size in fonts.items():
        assert size < (SITE / path[1:]).stat().st_size / 2
        with cluster.get(path, {}) as response, TTFont(BytesIO(response.read())) as font:
            assert "Source" not in font["name"].getBestFullName()
            assert "Open Font License" in font["name"].getDebugName(13)


def check_that_browsers_at_one_address_are_spread_and_each_sticks(cluster):
    cookies = []
    for _ in range(30):  # all on one replica by chance: about once in a hundred million
        with cluster.get("/", {}) as response:
            cookies += re.findall(r"replica=(\w+)", response.getheader("Set-Cookie"))
    reached = [cluster.replica_of(cookie) for cookie in cookies]
    assert set(reached) == set(cluster.replicas)
    assert [cluster.replica_of(cookie) for cookie in cookies] == reached
    with cluster.get("/", {"Cookie": f"replica={cookies[0]}"}) as response:
        assert "replica=" not in response.getheader("Set-Cookie", "")
    listening = {
        one.laddr.ip
        for child in cluster.children
        for one in child.net_connections()
        if one.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}


def test_learners_are_shared_out_and_killing_ones_replica_loses_nothing(cluster, open_tab):
    check_that_browsers_at_one_address_are_spread_and_each_sticks(cluster)
    page = open_tab(at(BRANN), url=cluster.url)
    roll(card(page, BRANN), "Lancer l'attaque", "12")
    page.wait_for_function("id => JSON.stringify(localStorage).includes(id)", arg=BRANN)
    visit = visit_of(page)
    (cookie,) = (one["value"] for one in page.context.cookies() if one["name"] == "replica")
    cluster.replicas[cluster.replica_of(cookie)].kill()
    wait_for_a_new_visit(page, visit)
    says(card(page, BRANN), "= 17 ≥ CA 15")
    roll(card(page, BRANN), "Lancer les dégâts", "4")
    says(card(page, BRANN), "6 PV sur 13")
    page.reload()
    says(card(page, BRANN), "6 PV sur 13")


class SaysItsPort(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(f"HTTP/1.0 200 OK\r\n\r\n{self.server.server_port}".encode())


def test_a_dead_replicas_browsers_alone_move_and_the_others_share_them(nginx, monkeypatch):
    monkeypatch.setattr("deploy.replicas.pack", lambda folder: None)
    servers = [HTTPServer((LOOPBACK, 0), SaysItsPort) for _ in range(4)]
    for server in servers:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    dead, *live = ports = [server.server_port for server in servers]
    front = Address(LOOPBACK, free_port())

    def reached(browser):
        with closing(HTTPConnection(*front, timeout=30)) as connection:
            connection.request("GET", "/", headers={"Cookie": f"replica={browser:032x}"})
            return int(connection.getresponse().read())

    def stop(server):
        server.shutdown()
        server.server_close()

    with running_nginx(front, [Address(LOOPBACK, port) for port in ports]):
        before = [*map(reached, range(1800))]
        stop(servers[0])
        after, again = ([*map(reached, range(1800))] for _ in range(2))
    for server in servers[1:]:
        stop(server)
    assert after == again
    assert all(old in (dead, new) for old, new in zip(before, after, strict=True))
    assert all(495 < after.count(port) < 705 for port in live)  # 600 each, within five deviations


def test_a_taken_port_is_named(nginx):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*COMMAND, f"--listen={taken.getsockname()[1]}"]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False, timeout=60)
    assert done.returncode == 1
    assert b"le port est pris" in done.stderr


def test_only_this_machine_is_served_by_default():
    assert read_arguments([]) == (2, ("127.0.0.1", 8501))


@pytest.mark.parametrize(
    "word", ["--replicas=0", "--replicas=33", "--listen", "--listen=:80", "--listen=70000", "4"]
)
def test_a_miswritten_command_starts_nothing(word, capsys):
    assert main([word]) == 2
    assert "«" in capsys.readouterr().err
