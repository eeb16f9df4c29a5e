"""Ways to lose a tap, a die or one's place, each tried with touch at 390×664."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_accessibility import english_on
from tests.browsing import (
    PREFIX,
    TOUCH,
    at,
    button,
    card,
    dice_field,
    follow,
    go_to,
    loosely,
    says,
    settle,
    stored,
)
from tests.line import Line
from tests.pages import ROOT
from tests.server import Server

BRANN, SHOT, FIGHT = "attaque-de-brann", "tir-sur-le-gobelin", "combat-de-la-crypte"


@pytest.fixture
def line():
    return Line()


@pytest.fixture
def phone(open_tab, line):
    return lambda path, **options: open_tab(path, before=line.install, **TOUCH, **options)


def type_in(field, text):
    """With keys, and without leaving the field."""
    field.tap()
    field.page.keyboard.type(text)


def tap_with(scope, name, dice):
    type_in(dice_field(scope), dice)
    button(scope, name).tap()
    settle(scope.page)


def faces_rolled(page, block_id):
    return [faces for _, _, faces, _ in stored(page, block_id)["turns"]]


@pytest.mark.parametrize(
    ("path", "block_id", "typed", "name", "expected"),
    [
        (at(BRANN), BRANN, "12", "Lancer l'attaque", "= 17 ≥ CA 15"),
        (at("q-critique"), "q-critique", "11", "Valider", "Juste"),
        ("labo", "labo", "10 4", "Lancer", "La cible subit 7 dégâts"),
        ("combat", FIGHT, "18", "Valider", "18 + 1 = 19"),
    ],
)
def test_typing_then_tapping_is_one_message_and_is_drawn(
    phone, line, path, block_id, typed, name, expected
):
    scope = card(phone(path), block_id)
    if block_id == FIGHT:
        button(scope, "J'ai un vrai dé").tap()
        says(scope, "Lance un d20")
        settle(scope.page)
    before = len(line.sent)
    if block_id == BRANN:
        button(scope, "vrai dé").tap()
    type_in(scope.get_by_role("textbox").last, typed)
    button(scope, name).tap()
    says(scope.get_by_role("status"), expected)
    assert len(line.sent) == before + 1


def test_on_a_slow_line_1_enter_2_enter_plays_a_1_then_a_2(phone, line):
    dying = card(phone(at("simulateur-jets-de-mort")), "simulateur-jets-de-mort")
    line.slow_down()
    type_in(dice_field(dying), "1\n2\n")
    expect(dice_field(dying)).to_have_value("")
    line.catch_up()
    settle(dying.page)
    assert faces_rolled(dying.page, "simulateur-jets-de-mort") == [[1], [2]]


def test_a_die_that_came_too_late_for_its_move_is_given_back(phone, line):
    brann = card(phone(at(BRANN)), BRANN)
    line.slow_down()
    type_in(dice_field(brann), "12\n4\n")  # the 4 is typed while the button still attacks
    line.catch_up()
    settle(brann.page)
    expect(dice_field(brann)).to_have_value("4")
    button(brann, "Lancer les dégâts").tap()
    says(brann, "6 PV sur 13")


@pytest.mark.parametrize("visit", ["kept", "lost"])
@pytest.mark.parametrize("typed", ["before", "during", "after"])
def test_a_die_typed_around_an_outage_is_played(phone, line, server, host, visit, typed):
    page = phone(at(BRANN), url=server.url if visit == "kept" else host.url + PREFIX)
    brann = card(page, BRANN)
    for moment, then in (("before", line.cut), ("during", line.mend), ("after", lambda: None)):
        expect(page.locator(".offline")).to_have_text(
            re.compile("perdue" if moment == "during" else "^$")
        )
        if moment == typed:
            type_in(dice_field(brann), "12")
        then()
    button(brann, "Lancer l'attaque").tap()
    says(brann, "= 17 ≥ CA 15")
    assert faces_rolled(page, BRANN) == [[12]]


def test_a_three_second_drop_on_a_slow_line_leaves_the_page_alive(phone, line):
    page = phone(at(BRANN))
    brann = card(page, BRANN)
    tap_with(brann, "Lancer l'attaque", "2")
    line.slow_down()
    for dice in ("3", "12"):
        type_in(dice_field(brann), dice)
        button(brann, "Lancer l'attaque").tap()
    line.cut()
    page.wait_for_timeout(3000)
    line.mend()
    says(brann, "1 coup au but sur 3")
    tap_with(brann, "Lancer les dégâts", "4")
    says(brann, "6 PV sur 13")
    follow(page, "bases")
    go_to(page, BRANN)
    says(brann, "6 PV sur 13")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert english_on(page) == []


def test_a_tap_before_stored_progress_has_arrived_adds_to_it(phone, open_tab, line):
    first = phone(at(BRANN))
    tap_with(card(first, BRANN), "Lancer l'attaque", "12")
    tap_with(card(first, BRANN), "Lancer les dégâts", "4")
    late = Line()
    late.slow_after = lambda data: b"store" in data
    page = open_tab(at(BRANN), beside=first, before=late.install, wait=False)
    brann = card(page, BRANN)
    type_in(dice_field(brann), "2")
    says(brann, "13 PV sur 13")
    button(brann, "Lancer l'attaque").tap()
    late.catch_up()
    says(brann, "1 coup au but sur 2")
    assert faces_rolled(page, BRANN) == [[12], [4], [2]]


def test_damage_is_told_in_the_situation_of_its_attack(phone):
    brann = card(phone(at(BRANN)), BRANN)
    tap_with(brann, "Lancer l'attaque", "12")
    brann.get_by_label("Désavantage").tap()
    says(brann, "Ton essai précédent")
    tap_with(brann, "Lancer les dégâts", "4")
    says(brann, "Avec 7 dégâts, on passe de 13 à 6 PV")
    says(brann, "Chances de toucher : 55 %")
    expect(brann.get_by_label("Normal")).to_be_checked()


def test_a_quick_confirmation_on_the_grid_counts(phone):
    table = card(page := phone("defis"), "defi-diagonale")
    page.evaluate("addEventListener('click', e => (window.taps ??= []).push(e.detail), true)")
    screen, moment = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1e3

    def tap(target, count):
        """Numbered as a phone numbers taps that are close together, 100 ms apart."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": count}
        for kind in ("mousePressed", "mouseReleased"):
            timed = {"type": kind, "timestamp": moment + count / 10}
            screen.send("Input.dispatchMouseEvent", spot | timed)

    tap(table.locator("[data-key=b2]"), 1)
    tap(button(table, "Y aller"), 2)
    says(table, "Ton plan : Aller en b2.")
    table.locator("[data-key=c3]").tap()
    button(table, "Y aller").tap()
    says(table, "Ton plan : Aller en b2 ; Aller en c3.")
    assert page.evaluate("taps")[:2] == [1, 2]


@pytest.mark.parametrize("leaves_the_field", [True, False], ids=["Android", "iOS"])
def test_a_link_is_followed_with_the_seed_just_typed(phone, leaves_the_field):
    page = phone("classe")
    seed, link = (
        page.get_by_label("Numéro du tirage"),
        page.get_by_role("link", name="Projeter"),
    )
    seed.fill("42")
    link.first.tap() if leaves_the_field else link.first.dispatch_event("click")
    page.wait_for_selector("[data-slide]")
    assert "graine=42" in page.url


def test_a_refused_die_leaves_the_seeds_sequence_alone(phone):
    shot = card(phone(f"{at(SHOT)}&graine=42"), SHOT)
    tap_with(shot, "Tirer", "21")
    says(shot, "ne peut pas faire 21")
    expect(dice_field(shot)).to_have_value("21")
    for face in (3, 15):  # as released: see `tests/test_released.py`
        dice_field(shot).fill("")
        dice_field(shot).press("Enter")
        says(shot, f"{face} (dé)")


def test_a_reload_inside_a_frame_keeps_the_place(phone, host):
    outer = phone(f"{PREFIX}credits", url=host.url)
    framed = f"""<meta name="viewport" content="width=device-width"><body style="margin: 0">
        <iframe name="app" src="/{PREFIX}attaquer?tout=1"
        style="border: 0; height: 99vh; width: 100%">"""
    outer.route(host.url, lambda route: route.fulfill(body=framed, content_type="text/html"))
    outer.goto(host.url)
    settle(app := outer.frame("app"))
    app.locator(".contents").get_by_role("link", name=loosely("L'abri")).tap()
    app.wait_for_function("() => JSON.stringify(sessionStorage).includes('abri')")
    outer.reload()
    settle(app := outer.frame("app"))
    assert app.evaluate("performance.getEntriesByType('navigation')[0].type") == "navigate"
    expect(app.get_by_role("heading", name=loosely("L'abri"))).to_be_in_viewport()


BROKEN = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
import launcher, lessons.text.licence
from lessons.activities.exercises.attacks import D20Try
from widgets.exchange import Exchange

def fail(*_):
    raise RuntimeError("Something in English")

lessons.text.licence.open_game_license = D20Try.play = fail
opened = Exchange.open
Exchange.open = lambda self, page, query: (fail if page == "labo" else opened)(self, page, query)
launcher.main()
"""


def test_no_english_and_no_traceback_even_with_error_details_forced_on(phone, tmp_path):
    (broken := tmp_path / "broken.py").write_text(BROKEN)
    with Server("--client.showErrorDetails=full", launcher=broken) as server:
        for path in ("", "credits", "labo"):  # a play, a page, then the carrier itself
            page = phone(path, url=server.url, wait=path != "labo")
            if not path:
                button(page, "Lance le dé").tap()
            expect(page.get_by_text("recharge la page")).to_be_visible()
            assert not re.search("in English|RuntimeError|Traceback", page.content())
            assert path == "labo" or english_on(page) == []


def test_words_do_not_wait_for_their_fonts(open_tab):
    held = []
    page = open_tab(wait=False)
    page.route(re.compile(r"/Source.*woff2"), lambda route: held.append(route))
    page.reload(wait_until="commit")
    expect(page.locator("[data-do=roll]")).to_be_visible()
    waiting = "[...document.fonts].filter(f => f.status == 'loading' && /Source/.test(f.family))"
    assert page.evaluate(f"{waiting}.map(face => face.display)") == ["swap", "swap"]
    for route in held:
        route.abort()
