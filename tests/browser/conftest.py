import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browsing import PHONE, PREFIX, settle
from tests.server import Server

# The headless shell comes first: it builds no window for each test, and loads a page 40 % cheaper.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    f"--disable-{part}" for part in ("background-networking", "component-update", "quic", "gpu")
]
FRUGAL = "--js-flags=--no-maglev --no-turbofan --single-threaded"  # a tab lives for seconds


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(
            "No browser: install one (`sudo apt-get install chromium`) or set CHROMIUM to its path"
        )
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[*QUIET, FRUGAL])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def host(browser):
    """A server that forgets at once, under the path that Community Cloud uses."""
    with Server("--server.disconnectedSessionTTL=0", f"--server.baseUrlPath={PREFIX}") as running:
        yield running


@pytest.fixture
def open_tab(browser, server):
    """Opens a page in a fresh browser profile, or `beside` another tab in the same one."""
    contexts, errors = [], []

    def opened(path="", size=PHONE, *, beside=None, before=None, url=None, wait=True, **options):
        if beside is None:
            viewport = {"width": size[0], "height": size[1]}
            options |= {"viewport": viewport, "locale": "fr-FR", "reduced_motion": "reduce"}
            contexts.append(browser.new_context(**options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        if before:
            before(page)
        page.goto((url or server.url) + path)
        if wait:
            settle(page)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []
