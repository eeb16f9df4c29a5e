"""A first visit in Chromium on a slow line: its bytes, and the wait for something to tap."""

import shutil
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Request, sync_playwright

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
_SILENCE = 1_000  # milliseconds
RUNS = 3


class Visit(NamedTuple):
    wait: float  # seconds until there is something to tap
    megabytes: float  # until the line falls silent
    scripts: float  # Streamlit's, with its stylesheet: their part of that
    fonts: float


def _bytes(file: Request) -> int:
    sizes = file.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def _visit(browser: Browser, url: str, selector: str, encodings: str) -> Visit:
    with browser.new_context(viewport={"width": 390, "height": 664}) as context:
        context.set_extra_http_headers({"Accept-Encoding": encodings})
        page, frames = context.new_page(), list[int]()
        pending, files = set[Request](), list[Request]()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", _LINE)
        page.on("request", lambda request: pending.add(request))
        page.on("requestfailed", lambda request: pending.remove(request))
        page.on("requestfinished", lambda request: pending.remove(request))
        page.on("requestfinished", lambda request: files.append(request))
        page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda data: frames.append(len(data)))
        )
        started = time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function(_SHOWN, arg=selector, polling=10, timeout=120_000)
        wait = time.perf_counter() - started
        page.wait_for_timeout(_SILENCE)
        while pending:
            page.wait_for_timeout(_SILENCE)
        sizes = {file: _bytes(file) for file in files if file.url.startswith("http")}
        fonts = sum(size for file, size in sizes.items() if file.resource_type == "font")
        scripts = sum(size for file, size in sizes.items() if file.url.endswith((".js", ".css")))
        return Visit(wait, (sum(sizes.values()) + sum(frames)) / 1e6, scripts / 1e6, fonts / 1e6)


def weight() -> Iterator[str]:
    found = defaultdict[tuple[str, str], list[Visit]](list)
    with (
        serve(FLOOR) as floor,
        serve(PRODUCT) as product,
        behind_nginx(floor) as packed_floor,
        behind_nginx(product) as packed_product,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        ways = {
            "direct": (floor.port, product.port, "gzip, br"),
            "nginx, as over HTTPS": (packed_floor, packed_product, "gzip, br"),
            "nginx, as over plain HTTP": (packed_floor, packed_product, "gzip"),
        }
        for _ in range(RUNS):
            for way, (bare, ours, encodings) in ways.items():
                for name, address, selector in (
                    ("floor", f"{bare}/", "[data-testid=stButton] button"),
                    ("home", f"{ours}/", "[data-do=roll]"),
                    ("path", f"{ours}/express", '[data-do^="class"]'),
                ):
                    found[way, name].append(
                        _visit(browser, f"http://127.0.0.1:{address}", selector, encodings)
                    )
    for (way, name), visits in found.items():
        times, sizes, scripts, fonts = zip(*visits, strict=True)
        figure = against(times, [visit.wait for visit in found[way, "floor"]])
        yield (
            f"{way}, {name}: first thing to tap {figure}; "
            f"{median(sizes):.2f} MB in all, "
            f"of which {median(scripts):.2f} of scripts and {median(fonts):.2f} of fonts"
        )
