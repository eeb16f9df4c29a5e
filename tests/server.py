"""The real app, served on loopback for the length of a test."""

import socket
import subprocess
import sys
import time

from tests.pages import ROOT


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError(port)


class Server:
    def __init__(self, *flags, launcher=ROOT / "launcher.py"):
        self.port, self.flags, self.launcher = free_port(), flags, launcher
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        flags = "--server.address=127.0.0.1 --server.headless=true --browser.gatherUsageStats=false"
        command = [sys.executable, self.launcher, f"--server.port={self.port}"]
        self.process = subprocess.Popen(
            [*command, *flags.split(), *self.flags], stdout=subprocess.DEVNULL
        )
        wait_for_port(self.port)
        return self

    def stop(self, *_):
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, stop
