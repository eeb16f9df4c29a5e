"""« À la table » on a phone, its saved file with the network off, and its card on paper."""

import re

import pytest
from playwright.sync_api import expect

from printables.table_card import table_card
from printables.table_file import table_file
from tests.browsing import PHONE, STORE, TOUCH, follow, says, settle
from tests.pages import document
from tests.tabling import ODD_NAME, character_of, sheet_of

TOO_SMALL = """() => [...document.querySelectorAll('.at-table button')].filter(key => {
  const {width, height} = key.getBoundingClientRect();
  return width && Math.min(width, height) < 44;
}).map(key => key.textContent)"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"


def tap(page, names):
    """Each button is in sight without scrolling, and none is too small."""
    for name in names.split():
        key = page.locator(f'[data-do="{name}"]:visible')
        expect(key).to_be_in_viewport(ratio=1)
        key.dispatch_event("click")  # a test taps fast enough to pass for a double click
        if page.url.startswith("http"):
            settle(page)
        assert page.evaluate(TOO_SMALL) == []


def shows(page, text):
    assert text in " ".join(page.locator(".book").inner_text().replace("’", "'").split())


@pytest.fixture
def cellar(browser):
    contexts, troubles = [], []

    def opened(path, before="", **options):
        size = {"width": PHONE[0], "height": PHONE[1]}
        contexts.append(browser.new_context(viewport=size, offline=True, **TOUCH, **options))
        page = contexts[-1].new_page()
        page.add_init_script(before)
        page.on("pageerror", troubles.append)
        page.on("console", troubles.append)  # where a breach of the file's policy is told
        page.on("request", lambda asked: asked.url == path.as_uri() or troubles.append(asked.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts:
        context.close()
    assert troubles == []


def test_from_the_page_to_a_cellar(open_tab, cellar, tmp_path):
    store = document(sheet_of("barbare", name=ODD_NAME, hp=20))
    script = f"localStorage[{STORE!r}] ??= {store!r}"
    page = open_tab("table", before=lambda tab: tab.add_init_script(script), **TOUCH)
    with page.expect_download() as saving:
        page.locator("[data-do=file]").tap()
    saving.value.save_as(path := tmp_path / saving.value.suggested_filename)
    page.evaluate("scrollTo(0, 0)")
    file = cellar(path)
    for table in page, file:
        shows(table, f"{ODD_NAME}, Barbare")
        tap(table, "tick:move rage new-turn tab:woes woe:damage key:9")
        shows(table, "16 PV sur 20")
        tap(table, "woe:damage magic key:17 face:1 face:10 roll undo woe:healing key:3")
        shows(table, "Tu te réveilles")
    file.reload()
    file.get_by_role("button", name="Annuler").tap()
    file.wait_for_timeout(300)
    file.get_by_role("button", name=re.compile(r"^0\sPV")).tap()
    expect(file.locator(".failures .ticked:visible")).to_have_count(2)
    expect(file.locator(".successes .ticked:visible")).to_have_count(1)
    for hero in "brann", "ysel", "maud", "aldric":
        follow(page, "table", f"heros={hero}")
        tap(page, "option:1 new-turn")


def test_the_file_works_with_no_storage_and_reads_with_no_script(cellar, tmp_path):
    (path := tmp_path / "table.html").write_text(table_file(character_of("clerc")), "utf-8")
    page = cellar(path, NO_STORAGE)
    tap(page, "tab:woes woe:damage key:4")
    shows(page, "5 PV sur 9")
    shows(page, "Ce navigateur ne garde rien")
    still = cellar(path, java_script_enabled=False)
    for text in "Rayon traçant", "Sagesse +5", "3 échecs", "Agrippé":
        shows(still, text)
    expect(still.get_by_role("button")).to_have_count(0)


def test_the_fullest_cards_take_one_page(browser):
    page = browser.new_page()
    for calling in "magicien", "clerc", "barbare", "roublard", "paladin":
        page.set_content(table_card(character_of(calling, name="W" * 24)))
        says(page.locator("footer"), "System Reference Document")
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.close()
