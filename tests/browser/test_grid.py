import re

from playwright.sync_api import expect

from tests.browsing import TOUCH, button, card, press, says, settle


def square(table, name):
    return table.get_by_role("button", name=re.compile(rf"^{name}\b"))


def test_a_puzzle_by_taps(open_tab):
    sent = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))

    page = open_tab("defis?etape=defi-tourner-autour", before=listen, **TOUCH)
    table = card(page, "defi-tourner-autour")
    count = len(sent)
    square(table, "c1").tap()
    says(table.locator(".preview"), "c1 : 2 cases, attaque d'opportunité : Squelette")
    assert len(sent) == count

    press(table, button(table, "Aller en c1"), "tap")
    square(table, "e2").tap()
    for name in ("Aller en e2", "Épée longue → Bandit", "Valider mon plan"):
        press(table, button(table, name), "tap")
    says(table, "Ton plan réussit 45,5 fois sur 100 ; le meilleur, 70")

    press(table, button(table, "Essayer un autre plan"), "tap")
    square(table, "d4").tap()
    press(table, button(table, "Valider mon plan"), "tap")
    says(table, "Ton plan : Aller en d4.")

    press(table, button(table, "Essayer un autre plan"), "tap")
    square(table, "d4").tap()
    for name in ("Aller en d4", "Épée longue → Bandit", "Valider mon plan"):
        press(table, button(table, name), "tap")
    says(table, "c'est le meilleur")
    for scope in (table, page.locator(".contents")):
        expect(scope.get_by_role("img", name="2 étoiles sur 3")).to_be_visible()


def test_a_puzzle_by_keyboard_alone(open_tab):
    page = open_tab("defis")
    table, focused = card(page, "defi-diagonale"), page.locator(":focus")

    def tab_to(start):
        for _ in range(30):
            page.keyboard.press("Tab")
            if focused.evaluate("e => e.ariaLabel ?? e.textContent").startswith(start):
                return
        raise AssertionError(start)

    tab_to("a1")
    for key in ["ArrowRight", "ArrowDown"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    press(table, focused, "press")
    expect(focused).to_have_accessible_name(re.compile("^f6, Brann"))
    for name in ("Épée longue", "Valider"):
        tab_to(name)
        press(table, focused, "press")
    says(table.get_by_role("status"), "70 fois sur 100 : c'est le meilleur")


def test_the_whole_guided_fight_by_taps_with_a_reload_halfway(open_tab):
    page = open_tab("combat", **TOUCH)
    table, told = card(page, "combat-de-la-crypte"), []
    box = square(table, "d4").bounding_box()
    assert min(box["width"], box["height"]) >= 44
    for turn in range(60):
        told.append(table.get_by_role("status").inner_text())
        if "Victoire" in told[-1]:
            break
        if turn == 12:
            page.reload()
            settle(page)
            expect(table.get_by_role("status")).to_have_text(told[-1], use_inner_text=True)
        if button(table, "Voir le résultat").count():
            press(table, button(table, "Voir le résultat"), "tap")
            continue
        if button(table, "Un conseil").count():
            button(table, "Un conseil").tap()
            expect(button(table, "Un conseil")).to_have_count(0)
        if table.locator(".square.suggested").count():
            table.locator(".square.suggested").tap()
        press(table, table.locator(".chip.main"), "tap")
    story = " ".join(told)
    for moment in ("ta réaction peut servir", "tombe Inconscient", "Brann se relève", "Victoire"):
        assert moment in story
    expect(table.get_by_role("status").get_by_role("listitem")).to_have_count(2)


def test_real_dice_are_played_by_enter_and_a_restart_asks_first(open_tab):
    page = open_tab("combat")
    table = card(page, "combat-de-la-crypte")
    table.get_by_role("textbox").fill("18")
    press(table, table.get_by_role("textbox"), "press")
    says(table.get_by_role("status"), "18 (dé) + 1")
    before = table.locator(".track").inner_text()
    button(table, "Recommencer").click()
    button(table, "Non, je continue").click()
    expect(button(table, "Annuler")).to_be_visible()
    expect(table.locator(".track")).to_have_text(before, use_inner_text=True)
