"""An app served on loopback for the length of a measure."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from deploy.replicas import LOOPBACK, Address, running_nginx

ROOT = Path(__file__).resolve().parent.parent
PRODUCT = ROOT / "app.py"
FLOOR = ROOT / "benchmarks" / "floor.py"
_FLAGS = (
    "--server.address=127.0.0.1",
    "--server.headless=true",
    "--browser.gatherUsageStats=false",
    "--runner.postScriptGC=false",
)


class Served(NamedTuple):
    port: int
    process: psutil.Process
    started: float

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss) / 1e6

    @property
    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return float(times.user + times.system)

    @property
    def has_pandas(self) -> bool:
        return any("/pandas/" in mapping.path for mapping in self.process.memory_maps())


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _wait_for(port: int) -> None:
    for _ in range(6000):
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)) == 0:
                return
        time.sleep(0.01)


@contextmanager
def serve(script: Path, *flags: str) -> Iterator[Served]:
    port = _free_port()
    command = [sys.executable, "-m", "streamlit", "run", str(script), f"--server.port={port}"]
    command.append("--logger.level=warning")
    # pip compiled Streamlit's bytecode; the product may keep its own too.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    # From the script's folder, so that only the product reads `.streamlit/config.toml`.
    process = subprocess.Popen(
        [*command, *_FLAGS, *flags], cwd=script.parent, env=environment, stdout=subprocess.DEVNULL
    )
    try:
        _wait_for(port)
        yield Served(port, psutil.Process(process.pid), started)
    finally:
        process.kill()
        process.wait()


@contextmanager
def behind_nginx(*servers: Served) -> Iterator[int]:
    """The port of our own configuration, in front of them."""
    front = Address(LOOPBACK, _free_port())
    with running_nginx(front, [Address(LOOPBACK, one.port) for one in servers]):
        yield front.port
