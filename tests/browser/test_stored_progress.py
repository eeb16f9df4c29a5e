import pytest
from playwright.sync_api import expect

from tests.browsing import (
    STORE,
    at,
    button,
    card,
    go_by_menu,
    go_to,
    roll,
    says,
    settle,
    visit_of,
    wait_for_a_new_visit,
)
from tests.server import Server

BRANN = "attaque-de-brann"


def answer(page, quiz_id, typed):
    quiz = card(page, quiz_id)
    quiz.get_by_role("textbox").fill(typed)
    quiz.get_by_role("textbox").press("Enter")
    expect(quiz.locator(".verdict")).to_be_visible()
    return quiz


def test_rolls_answers_and_the_step_survive_a_reload(open_tab):
    page = open_tab(at(BRANN))
    roll(card(page, BRANN), "Lancer l'attaque", "12")
    go_to(page, "q-critique")
    quiz = answer(page, "q-critique", "18")
    title = page.locator("h1").inner_text()
    page.reload()
    settle(page)
    expect(quiz).to_be_in_viewport()
    expect(quiz.get_by_role("textbox")).to_have_value("18")
    page.locator(".brand").click()
    page.get_by_role("link", name="Reprendre").click()
    expect(page.locator("h1")).to_have_text(title)
    says(go_to(page, BRANN), "= 17 ≥ CA 15")


def test_a_restarted_server_loses_nothing_and_leaves_no_dead_button(open_tab):
    with Server() as server:
        page = open_tab(at(BRANN), url=server.url)
        roll(card(page, BRANN), "Lancer l'attaque", "12")
        visit = visit_of(page)
        server.stop()
        server.start()
        wait_for_a_new_visit(page, visit)
        roll(card(page, BRANN), "Lancer les dégâts", "4")
        says(card(page, BRANN), "6 PV sur 13")


def test_a_glossary_search_outlives_the_server(open_tab):
    with Server() as server:
        page = open_tab("glossaire", url=server.url)
        terms = page.locator(".glossary .entry")
        everything = terms.count()
        page.get_by_role("textbox").fill("abri")
        expect(terms).not_to_have_count(everything)
        found, visit = terms.count(), visit_of(page)
        server.stop()
        server.start()
        wait_for_a_new_visit(page, visit)
        expect(page.get_by_role("textbox")).to_have_value("abri")
        expect(terms).to_have_count(found)


def test_a_screen_left_open_does_not_bring_back_an_erased_place(open_tab):
    first = open_tab(at(BRANN))
    roll(card(first, BRANN), "Lancer l'attaque", "12")
    second = open_tab("revision", beside=first)
    assert "@position" in second.evaluate("key => localStorage[key]", STORE)
    button(second, "Effacer ma progression").click()
    button(second, "Oui, tout effacer").click()
    settle(second)
    first.evaluate("dispatchEvent(new Event('scroll'))")  # as when its answers vanish
    first.wait_for_timeout(500)
    assert "@position" not in first.evaluate("key => localStorage[key]", STORE)


def test_two_tabs_merge_and_an_erase_wins_over_the_open_one(open_tab):
    first = open_tab(at(BRANN))
    second = open_tab(at(BRANN), beside=first)
    roll(card(first, BRANN), "Lancer l'attaque", "12")
    says(card(second, BRANN), "1 coup au but sur 1")
    roll(card(second, BRANN), "Lancer l'attaque", "2")
    says(card(first, BRANN), "1 coup au but sur 2")

    go_by_menu(first, "Apprendre", "Révision")
    button(first, "Effacer ma progression").click()
    assert BRANN in first.evaluate("key => localStorage[key]", STORE)
    button(first, "Oui, tout effacer").click()
    expect(card(second, BRANN)).not_to_contain_text("Tes jets")
    roll(card(second, BRANN), "Lancer l'attaque", "3")
    second.reload()
    says(card(second, BRANN), "0 coup au but sur 1")


def test_a_missed_belief_comes_back_and_a_code_carries_mastery(open_tab):
    page = open_tab(at("q-critique"))
    asked = answer(page, "q-critique", "18").locator(".asked").inner_text()
    go_by_menu(page, "Apprendre", "Révision")
    says(page.locator(".reminder").last, "Idée fausse")
    assert card(page, "q-critique").locator(".asked").inner_text() != asked

    page = open_tab(at("q-critique"))
    answer(page, "q-critique", "11")
    go_by_menu(page, "Apprendre", "Révision")
    code = page.locator(".code").inner_text()
    other = open_tab("revision")
    for typed, outcome in ((code[:-1], "Rien n'a changé"), (code.lower(), "Code accepté : 1")):
        card(other, "code").get_by_role("textbox").fill(typed)
        button(other, "Reprendre ce code").click()
        says(card(other, "code"), outcome)
    says(go_to(other, "q-critique"), "Acquise")


@pytest.mark.parametrize(
    ("sabotage", "words"),
    [
        pytest.param(
            """for (const name of ["getItem", "setItem"]) Storage.prototype[name] = () => {
                 throw new DOMException("", "SecurityError") }""",
            "refuse d'enregistrer",
            id="blocked",
        ),
        pytest.param(
            """for (let size = 1 << 22, n = 0; size; ) {
                 try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 } }""",
            "est pleine",
            id="full",
        ),
        pytest.param(f"localStorage['{STORE}'] = '{{oops'", "illisible", id="corrupt"),
        pytest.param(f"localStorage['{STORE}'] = '{{\"version\": 2}}'", "plus récente", id="newer"),
    ],
)
def test_a_troubled_store_leaves_a_working_app_and_one_notice(open_tab, sabotage, words):
    page = open_tab(at(BRANN), before=lambda page: page.add_init_script(sabotage))
    roll(card(page, BRANN), "Lancer l'attaque", "12")
    says(page.locator(".notice"), words)
    roll(card(page, BRANN), "Lancer les dégâts", "4")
    says(card(page, BRANN), "6 PV sur 13")
    expect(page.locator(".notice")).to_have_count(1)
