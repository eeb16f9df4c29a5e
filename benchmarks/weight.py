"""A first visit in Chromium on a slow line: its bytes, and the wait for something to tap."""

import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figures import against
from benchmarks.serving import FLOOR, PRODUCT, behind_nginx, serve

# Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, 150 ms a round trip.
_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 93_750,
}
_FLAGS = [f"--disable-{part}" for part in ("background-networking", "component-update", "quic")]
_SHOWN = "selector => document.querySelector(selector)?.offsetHeight > 0"
RUNS = 3


def _visit(browser: Browser, url: str, selector: str) -> tuple[float, float]:
    """Seconds and megabytes until `selector` is on screen, with an empty cache."""
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        page, sizes = context.new_page(), list[float]()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", _LINE)
        tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda data: sizes.append(len(data)))
        )
        started = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function(_SHOWN, arg=selector, polling=10, timeout=120_000)
        return time.perf_counter() - started, sum(sizes) / 1e6


def weight() -> Iterator[str]:
    found = defaultdict[tuple[str, str], list[tuple[float, float]]](list)
    with (
        serve(FLOOR) as floor,
        serve(PRODUCT) as product,
        behind_nginx(floor) as packed_floor,
        behind_nginx(product) as packed_product,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        ways = {"direct": (floor.port, product.port), "nginx": (packed_floor, packed_product)}
        for _ in range(RUNS):
            for way, (bare, ours) in ways.items():
                for name, address, selector in (
                    ("floor", f"{bare}/", "[data-testid=stButton] button"),
                    ("home", f"{ours}/", "[data-do=roll]"),
                    ("path", f"{ours}/express", '[data-do^="class"]'),
                ):
                    found[way, name].append(
                        _visit(browser, f"http://127.0.0.1:{address}", selector)
                    )
    for (way, name), visits in found.items():
        times, sizes = zip(*visits, strict=True)
        figure = against(times, [took for took, _ in found[way, "floor"]])
        yield f"first thing to tap, {way}, {name}: {figure}, {median(sizes):.2f} MB"
