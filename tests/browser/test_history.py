"""Back undoes one link, and returns to where the learner was."""

import pytest
from playwright.sync_api import expect

from tests.browsing import PREFIX, STORE, TOUCH, follow, go_by_menu, settle, wait_for


@pytest.mark.parametrize("start", ["express?etape=samedi-zero", "labo?arme=arc-long"])
def test_one_back_undoes_a_link_that_changes_both_page_and_query(open_tab, start):
    page = open_tab(start, **TOUCH)
    address, title = page.url, page.locator("h1").inner_text()
    follow(page, "glossaire")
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
    page = open_tab("attaquer?tout=1", **TOUCH)
    step = page.locator("[data-step=quatre-resultats] h2")
    step.evaluate("step => step.scrollIntoView()")
    page.wait_for_function("key => localStorage[key]?.includes('quatre-resultats')", arg=STORE)
    go_by_menu(page, "À la table")
    page.go_back()
    expect(step).to_be_in_viewport()

    settle(page)
    go_by_menu(page, "À la table")
    follow(page, "attaquer", "tout=1")
    expect(page.locator("h1")).to_be_in_viewport()


@pytest.mark.parametrize("prefix", ["", PREFIX])
def test_back_and_forward_stop_only_where_the_learner_has_been(open_tab, server, host, prefix):
    def shown():
        settle(page)
        expect(page.locator(".notice")).to_have_count(0)
        return page.url, page.locator("h1").inner_text()

    def move(act, *words):
        arrivals = page.locator("#course").get_attribute("data-arrivals")
        act(*words)
        wait_for(page, f"#course:not([data-arrivals='{arrivals}'])")
        return shown()

    page = open_tab(f"{prefix}bases?etape=avantage", url=(host if prefix else server).url)
    trail = [shown()]
    for name, query in (
        ("attaquer", "etape=quatre-resultats"),
        ("attaquer", "etape=abri"),
        ("glossaire", "terme=abri"),
        ("etats", "etape=etat-a-terre"),
        ("bases", "tout=1"),
        ("bases", ""),
        ("initiative", ""),
    ):
        trail.append(move(follow, page, name, query))
    assert [move(page.go_back) for _ in trail[1:]] == trail[-2::-1]
    assert [move(page.go_forward) for _ in trail[1:]] == trail[1:]
