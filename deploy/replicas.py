"""Several replicas of the course behind nginx: `python -m deploy.replicas --help`."""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ipaddress import AddressValueError, IPv4Address
from pathlib import Path
from typing import NamedTuple

from deploy.packing import pack
from lessons.text.strings import ROOT, ui

LOOPBACK = "127.0.0.1"
MAX_REPLICAS = 32
_MAX_FILES = 16_384  # nginx holds two connections for each learner
_START_SECONDS, _STOP_SECONDS, _POLL_SECONDS = 120, 5, 0.1
if sys.platform == "win32":  # `main` refuses to run there, but the checks read this file
    _STOP_SIGNALS: tuple[signal.Signals, ...] = ()
    _FILES_ALLOWED = 0
else:
    import resource

    _STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    _FILES_ALLOWED = resource.getrlimit(resource.RLIMIT_NOFILE)[1]

Process = subprocess.Popen[bytes]


class DeployError(Exception):
    """Its message is for the administrator, in French."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def _read_address(text: str) -> Address:
    host, colon, port = text.rpartition(":")
    try:
        if re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 2**16:
            return Address(str(IPv4Address(host if colon else LOOPBACK)), int(port))
    except AddressValueError:
        pass
    raise DeployError(ui("deploy.bad_listen", value=text))


def read_arguments(arguments: list[str]) -> tuple[int, Address]:
    options, words = {"--replicas": "2", "--listen": "8501"}, iter(arguments)
    for word in words:
        option, equals, value = word.partition("=")
        if option not in options:
            raise DeployError(ui("deploy.unknown_option", word=word))
        options[option] = value if equals else next(words, "")
    count = options["--replicas"]
    if not re.fullmatch("[0-9]{1,2}", count) or not 1 <= int(count) <= MAX_REPLICAS:
        raise DeployError(ui("deploy.bad_replicas", value=count, limit=MAX_REPLICAS))
    return int(count), _read_address(options["--listen"])


def find_nginx() -> str | None:
    """Debian keeps it in a folder that is not on an ordinary user's path."""
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin:/usr/local/sbin")


def _free_addresses(count: int, front: Address) -> list[Address]:
    """All are held at once, so that they differ from each other and from nginx's."""
    with ExitStack() as held:
        first, *probes = (held.enter_context(socket.socket()) for _ in range(count + 1))
        first.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            first.bind(front)
        except OSError:
            raise DeployError(ui("deploy.cannot_listen", address=str(front))) from None
        for probe in probes:
            probe.bind((LOOPBACK, 0))
        return [Address(*probe.getsockname()) for probe in probes]


def nginx_conf(front: Address, replicas: list[Address]) -> str:
    values = {
        "LISTEN": str(front),
        # One failed request must not move the other browsers of a live replica. The weight cuts
        # the hash's ring finer, without which shares can differ by a tenth.
        "SERVERS": " ".join(f"server {address} max_fails=0 weight=50;" for address in replicas),
        "FILES": str(_FILES_ALLOWED if 0 < _FILES_ALLOWED < _MAX_FILES else _MAX_FILES),
    }
    template = Path(__file__).with_name("nginx.conf").read_text(encoding="utf-8")
    return re.sub("@([A-Z]+)@", lambda found: values[found[1]], template)


def _replica_command(address: Address) -> list[str]:
    flags = f"--server.address={address.host} --server.port={address.port} --server.headless=true"
    flags += " --server.fileWatcherType=none --browser.gatherUsageStats=false"
    return [sys.executable, str(ROOT / "launcher.py"), *flags.split()]


@contextmanager
def _running(command: list[str], environment: dict[str, str] | None = None) -> Iterator[Process]:
    process = subprocess.Popen(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
    )
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _wait_for(process: Process, address: Address) -> None:
    host = LOOPBACK if IPv4Address(address.host).is_unspecified else address.host
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((host, address.port)) == 0:
                return
        time.sleep(_POLL_SECONDS)
    raise DeployError(ui("deploy.not_started", address=str(address)))


def _watch(nginx: Process, replicas: dict[Address, Process]) -> None:
    """A dead replica stays dead: back up, it would get the downloads of tabs that have moved."""
    live = dict(replicas)
    while live and nginx.poll() is None:
        time.sleep(_POLL_SECONDS)
        for address in [address for address in live if live[address].poll() is not None]:
            del live[address]
            print(ui("deploy.replica_died", address=str(address), n=len(live)), file=sys.stderr)
    raise DeployError(ui("deploy.nginx_died" if live else "deploy.all_died"))


@contextmanager
def running_nginx(front: Address, replicas: list[Address]) -> Iterator[Process]:
    with tempfile.TemporaryDirectory(prefix="replicas-") as prefix:
        pack(Path(prefix))
        (conf := Path(prefix) / "nginx.conf").write_text(nginx_conf(front, replicas), "utf-8")
        command = [find_nginx() or "nginx", "-p", prefix, "-c", str(conf), "-e", "stderr"]
        with _running(command) as proxy:
            _wait_for(proxy, front)
            yield proxy


def serve(count: int, front: Address) -> None:
    if os.name == "nt":
        raise DeployError(ui("deploy.not_on_windows"))
    if find_nginx() is None:
        raise DeployError(ui("deploy.no_nginx"))
    # In the environment, since any user of the machine can read a command line.
    environment = {"STREAMLIT_SERVER_COOKIE_SECRET": secrets.token_hex(32), **os.environ}
    with ExitStack() as children:
        replicas = {
            address: children.enter_context(_running(_replica_command(address), environment))
            for address in _free_addresses(count, front)
        }
        for address, process in replicas.items():
            _wait_for(process, address)
            print(ui("deploy.replica", address=str(address), pid=str(process.pid)), flush=True)
        proxy = children.enter_context(running_nginx(front, list(replicas)))
        print(ui("deploy.ready", url=f"http://{front}/"), flush=True)
        _watch(proxy, replicas)


def _stop(*_: object) -> None:
    for number in _STOP_SIGNALS:  # a second Ctrl+C must not cut the clean-up short
        signal.signal(number, signal.SIG_IGN)
    sys.exit(0)


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(ui("deploy.help", limit=MAX_REPLICAS), end="")
        return 0
    try:
        count, front = read_arguments(arguments)
    except DeployError as error:
        print(error, file=sys.stderr)
        return 2
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)
    try:
        serve(count, front)
    except DeployError as error:
        print(error, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
