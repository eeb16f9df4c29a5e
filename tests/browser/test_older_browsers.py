"""Chromium, without what our oldest browsers lack."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import TOUCH, button, loosely, settle
from widgets.assets import assets, slide_assets

NO_POPOVER = """
delete HTMLElement.prototype.showPopover;
delete HTMLElement.prototype.hidePopover;
addEventListener('click', e => e.target.closest('[popovertarget]') && e.preventDefault());
new MutationObserver(() => {
  for (const sheet of document.querySelectorAll('style')) {
    if (!sheet.textContent.includes('position-area')) continue;
    sheet.textContent = ':where([popover]) { display: inline }'
      + sheet.textContent.replaceAll('position-area', 'unknown');
  }
}).observe(document, {childList: true, subtree: true});
"""
NO_LIGHT_DISMISS = """
new MutationObserver(() => document.querySelectorAll('[popover=auto]').forEach(
  one => (one.popover = 'manual'))).observe(document, {childList: true, subtree: true});
"""


@pytest.mark.parametrize(
    "lack", ["", NO_POPOVER, NO_LIGHT_DISMISS], ids=["none", "popover", "dismiss"]
)
def test_the_menu_and_a_definition_open_by_a_tap_and_close_by_one_outside(open_tab, lack):
    page = open_tab("attaquer?etape=abri", before=lambda page: page.add_init_script(lack), **TOUCH)
    term = page.get_by_role("button", name="CA", exact=True).first
    definition = page.locator(".definition", has_text=loosely("Classe d'armure")).first
    for opener, popover in ((term, definition), (button(page, "Menu"), page.locator("#menu"))):
        for close in (lambda: page.touchscreen.tap(3, 660), lambda: page.keyboard.press("Escape")):
            expect(popover).to_be_hidden()
            opener.tap()
            expect(popover).to_be_in_viewport(ratio=1)
            close()
        expect(popover).to_be_hidden()
    opener.tap()
    opener.tap()
    expect(popover).to_be_hidden()
    opener.tap()
    popover.get_by_role("link", name="Apprendre").tap()
    settle(page)
    expect(page.locator("h1")).to_have_text("Apprendre")


def test_the_theme_follows_the_device_without_light_dark(open_tab):
    page = open_tab(color_scheme="dark")
    expect(page.locator("h1")).to_have_css("color", "rgb(240, 231, 214)")
    page.emulate_media(color_scheme="light")
    expect(page.locator("h1")).to_have_css("color", "rgb(42, 33, 26)")


def test_the_stylesheets_use_nothing_that_needs_a_newer_browser():
    css = re.sub(r"(?s)/\*.*?\*/", "", assets()["styles"] + slide_assets()["styles"])
    assert not re.search(r"light-dark\(|:popover-open|&", css)
    assert css.count(" user-select:") == css.count("-webkit-user-select:") > 0
