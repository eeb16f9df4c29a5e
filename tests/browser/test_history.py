"""Back undoes one link, and returns to where the learner was."""

import pytest
from playwright.sync_api import expect

from tests.browsing import STORE, TOUCH, go_by_menu, loosely, settle


@pytest.mark.parametrize("start", ["express?etape=samedi-zero", "labo?arme=arc-long"])
def test_one_back_undoes_a_link_that_changes_both_page_and_query(open_tab, start):
    page = open_tab(start, **TOUCH)
    address, title = page.url, page.locator("h1").inner_text()
    go_by_menu(page, "Glossaire")
    glossary = page.url
    page.locator(".glossary a").first.tap()
    expect(page.locator(".glossary")).to_have_count(0)
    settle(page)

    page.go_back()
    expect(page.locator(".glossary")).to_be_visible()
    assert page.url == glossary
    settle(page)
    page.go_back()
    expect(page.locator("h1")).to_have_text(title)
    assert page.url == address


def test_back_finds_the_step_being_read_and_a_link_starts_at_the_top(open_tab):
    page = open_tab("attaquer", **TOUCH)
    step = page.get_by_role("heading", name=loosely("Le 20, le 1"))
    step.evaluate("step => step.scrollIntoView()")
    page.wait_for_function("key => localStorage[key]?.includes('quatre-resultats')", arg=STORE)
    go_by_menu(page, "Glossaire")
    page.go_back()
    expect(step).to_be_in_viewport()

    settle(page)
    go_by_menu(page, "Glossaire")
    go_by_menu(page, "Attaquer")
    expect(page.locator("h1")).to_be_in_viewport()
