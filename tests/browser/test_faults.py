import pytest
from playwright.sync_api import expect

from tests.browser.test_stored_progress import BRANN, answer
from tests.browsing import (
    LAPTOP,
    PREFIX,
    at,
    button,
    card,
    follow,
    go_by_menu,
    go_to,
    play_on,
    press,
    roll,
    says,
    settle,
    stored,
    tap,
    visit_of,
    wait_for_a_new_visit,
)
from tests.line import Line
from tests.server import Server

FIGHT = "combat-de-la-crypte"
NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("", "SecurityError") } })"""
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter(t => t.data.trim() && !t.parentElement.closest('style, svg'))) {
    const outer = document.createElement('font');
    outer.appendChild(document.createElement('font')).textContent = text.data;
    text.replaceWith(outer);
  }
}"""


def position(table):
    settle(table.page)
    return table.locator("form").inner_text()


def goes_on_in_a_new_session(table, session, before):
    wait_for_a_new_visit(table.page, session)
    expect(table.locator("form")).to_have_text(before, use_inner_text=True)
    expect(table.page.locator(".offline")).to_be_empty()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    play_on(table, 2)
    assert position(table) != before


@pytest.mark.parametrize("storage", ["working", "blocked"])
def test_a_fight_outlives_its_session(open_tab, host, storage):
    line = Line()

    def prepare(page):
        line.install(page)
        if storage == "blocked":
            page.add_init_script(NO_STORAGE)

    page = open_tab(f"{PREFIX}combat", before=prepare, url=host.url)
    table = card(page, FIGHT)
    play_on(table, 4)
    if storage == "blocked":
        says(page.locator(".notice"), "refuse d'enregistrer")
    session, before = visit_of(page), position(table)
    line.cut()
    says(page.locator(".offline"), "Connexion perdue")
    line.mend()
    goes_on_in_a_new_session(table, session, before)


@pytest.mark.parametrize("session", ["kept", "lost"])
def test_answers_given_offline_are_marked_once_the_line_is_back(open_tab, server, host, session):
    line, url = Line(), server.url if session == "kept" else host.url + PREFIX
    page = open_tab("attaquer?tout=1", before=line.install, url=url)
    earlier = answer(page, "q-degats", "99")
    line.cut()
    says(page.locator(".offline"), "Connexion perdue")
    critical, hit = card(page, "q-critique"), card(page, "q-toucher")
    critical.get_by_role("textbox").fill("11")
    button(critical, "Valider").click()
    button(earlier, "Un indice").click()
    hit.get_by_role("textbox").fill("1")
    line.mend()
    says(critical, "Juste")
    settle(page)
    expect(earlier.locator(".help")).to_have_count(1)
    expect(hit.get_by_role("textbox")).to_have_value("1")
    page.reload()
    says(critical, "Acquise")
    says(earlier, "Indice")


def test_a_press_repeated_on_a_slow_line_counts_once(open_tab):
    line = Line()
    page = open_tab(at("q-formule"), before=line.install)
    quiz = card(page, "q-formule")
    line.slow_down()
    for _ in range(2):
        button(quiz, "Un indice").click()
        page.wait_for_timeout(600)
    line.catch_up()
    says(quiz, "Indice.")
    settle(page)
    expect(quiz.locator(".help")).to_have_count(1)


def test_a_fight_outlives_the_server(open_tab):
    with Server() as server:
        page = open_tab("combat", url=server.url)
        table = card(page, FIGHT)
        play_on(table, 4)
        session, before = visit_of(page), position(table)
        server.stop()
        dialog = page.get_by_role("dialog")
        says(dialog, "Le serveur ne répond pas")
        assert "streamlit" not in dialog.inner_text().lower()
        server.start()
        goes_on_in_a_new_session(table, session, before)


def click_in_a_row(control, gaps):
    """Clicks on one spot, numbered as a mouse would. The server answers between any two.

    Each carries its own time, `gaps` milliseconds apart, so the machine's speed does not matter.
    """
    page = control.page
    control.scroll_into_view_if_needed()
    mouse = page.context.new_cdp_session(page)
    holder = control.locator("xpath=ancestor::*[@data-card]")
    spot = holder.locator(".chip.main")
    moment = page.evaluate("Date.now()")
    for count, gap in enumerate((0, *gaps), 1):
        target = control if control.count() else spot.first
        target.scroll_into_view_if_needed()
        box, moment = target.bounding_box(), moment + gap
        click = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send(
                "Input.dispatchMouseEvent", click | {"type": kind, "timestamp": moment / 1e3}
            )
        settle(page)


def test_a_double_click_counts_once_and_repeated_taps_all_count(open_tab):
    page = open_tab(at(BRANN))
    brann = card(page, BRANN)
    for gaps, rolls in (([120], 1), ([300, 300], 4)):
        click_in_a_row(button(brann, "Lancer l'attaque"), gaps)
        says(brann, f"au but sur {rolls},")

    quiz = go_to(page, "q-critique")
    quiz.get_by_role("textbox").fill("11")
    button(quiz, "Valider").dblclick()
    says(quiz, "Acquise")

    turn = go_to(page, "essai-tour")
    click_in_a_row(button(turn, "Un pas"), [300] * 3)
    says(turn, "2 cases sur 6")


def test_the_same_holds_on_the_grid(open_tab):
    page = open_tab("combat")
    table = card(page, FIGHT)

    def commands():
        settle(page)
        return len(stored(page, FIGHT)["log"])

    def to_the_monsters():
        tap(table, "initiative")
        for do in ("finish", "end"):
            tap(table, do)

    to_the_monsters()
    start, onward = commands(), table.locator(".slot-go .main")
    press(table, onward)
    once = commands()
    press(table, onward)
    twice = commands()
    assert start < once < twice
    for gap, expected in ((120, once), (600, twice)):
        for do in ("open menu", "open restart", "restart"):
            tap(table, do)
        to_the_monsters()
        click_in_a_row(onward, [gap])
        assert commands() == expected


def test_back_returns_to_the_page_the_puzzle_and_the_slide(open_tab):
    page = open_tab(at(BRANN), LAPTOP)
    roll(card(page, BRANN), "Lancer l'attaque", "12")
    follow(page, "defis")
    first = card(page, "defi-diagonale")
    first.locator(".square.open").first.click()
    press(first, button(first, "Y aller"))
    planned = position(first)
    page.get_by_role("link", name="Revenir à la carte").click()
    says(page.locator("h1"), "Jouer")
    page.go_back()
    expect(first.locator("form")).to_have_text(planned, use_inner_text=True)
    press(first, button(first, "Annuler"))
    page.go_back()
    roll(card(page, BRANN), "Lancer les dégâts", "4")
    says(card(page, BRANN), "6 PV sur 13")

    follow(page, "bases", "projection=1")
    head = page.locator("[data-slide]")

    def turn(*_):
        page.keyboard.press("PageDown")

    steps = (turn, 1), (turn, 2), (page.go_back, 1), (turn, 2), (page.go_back, 1), (page.go_back, 0)
    for action, slide in steps:
        action()
        expect(head).to_have_attribute("data-slide", str(slide))
        settle(page)


def test_inside_a_hosts_frame(open_tab, host):
    outer = open_tab(f"{PREFIX}credits", LAPTOP, url=host.url)
    framed = f"""<html lang="en"><body style="margin: 0"><iframe name="app" src="/{PREFIX}"
        style="border: 0; height: 99vh; width: 100%"></iframe>"""
    outer.route(host.url, lambda route: route.fulfill(body=framed, content_type="text/html"))
    outer.goto(host.url)
    app = outer.frame("app")
    settle(app)
    for document in (outer, app):
        expect(document.locator("html")).to_have_attribute("lang", "fr")
    session = visit_of(app)
    go_by_menu(app, "Apprendre", "Attaquer")
    assert (app.url, visit_of(app)) == (f"{host.url}{PREFIX}attaquer", session)
    roll(go_to(app, BRANN), "Lancer l'attaque", "12")
    says(card(app, BRANN), "1 coup au but sur 1")

    outer.reload()
    app = outer.frame("app")
    settle(app)
    says(go_to(app, BRANN), "1 coup au but sur 1")
    app.locator(".brand").click()
    app.wait_for_url(lambda url: url.rstrip("/") == f"{host.url}{PREFIX}".rstrip("/"))
    hrefs = app.locator("a[data-go]").evaluate_all("links => links.map(a => a.href)")
    assert [href for href in hrefs if not href.startswith(host.url + PREFIX)] == []

    framed = framed.replace(PREFIX, f"{PREFIX}bases?projection=1")
    outer.reload()
    app = outer.frame("app")
    settle(app)
    outer.keyboard.press("PageDown")
    expect(app.locator("[data-slide]")).to_have_attribute("data-slide", "1")


def test_a_translated_page_still_works(open_tab):
    page = open_tab(at(BRANN))
    expect(page.locator("html")).to_have_attribute("translate", "no")
    brann = card(page, BRANN)
    for move, dice, result in (
        ("Lancer l'attaque", "12", "= 17 ≥ CA 15"),
        ("Lancer les dégâts", "4", "6 PV sur 13"),
        ("Lancer l'attaque", "2", "1 coup au but sur 2"),
    ):
        page.evaluate(TRANSLATE)
        roll(brann, move, dice)
        says(brann, result)
    go_to(page, "q-critique")
    for typed, result in (("18", "Pas tout à fait"), ("11", "Juste")):
        page.evaluate(TRANSLATE)
        says(answer(page, "q-critique", typed), result)
    page.evaluate(TRANSLATE)
    follow(page, "combat")
    for _ in range(3):
        page.evaluate(TRANSLATE)
        play_on(card(page, FIGHT), 1)
    expect(page.locator("[data-testid=stAlert], [data-testid=stException]")).to_have_count(0)
