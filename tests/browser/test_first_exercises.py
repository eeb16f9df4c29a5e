import re

import pytest
from playwright.sync_api import expect

from tests.browsing import LAPTOP, PHONE, at, button, go_to, loosely, roll, says

sizes = pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])


@sizes
def test_the_three_exercises(open_tab, size):
    page = open_tab("", size)
    expect(button(page, "Lance le dé")).to_be_in_viewport()

    brann = go_to(page, "attaque-de-brann")
    roll(brann, "Lancer l'attaque", "10")
    says(brann, "10 (dé) + 3 (Force) + 2 (maîtrise) = 15 ≥ CA 15")
    expect(brann.locator(".verdict")).to_be_in_viewport()
    roll(brann, "Lancer les dégâts", "4")
    says(brann, "6 PV sur 13")

    shot = go_to(page, "tir-sur-le-gobelin")
    for cover, odds in (
        ("Abri partiel", "45 %"),
        ("Abri supérieur", "30 %"),
        ("Aucun abri", "55 %"),
    ):
        shot.get_by_text(cover, exact=True).click()
        says(shot, f"Chances de toucher : {odds}")
    shot.get_by_text("Abri total", exact=True).click()
    button(shot, "Tirer").click()
    says(shot.get_by_role("status"), "ne peut pas être visée")

    dying = go_to(page, "simulateur-jets-de-mort")
    says(dying, "59,5 %")
    roll(dying, "Jet de mort", "1")
    says(dying, "Échecs : 2")
    button(dying, "Recommencer").click()
    says(dying, "Échecs : 0")

    says(go_to(page, "attaque-de-brann"), "6 PV sur 13")


def test_a_term_opens_in_place_without_the_server(open_tab):
    sent = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(data)))

    page = open_tab(at("ca-et-pv"), before=listen)
    count = len(sent)
    page.get_by_role("button", name=re.compile("^(CA|classe d.armure)$", re.I)).first.click()
    expect(page.locator(":popover-open")).to_contain_text(loosely("Classe d'armure"))
    assert len(sent) == count > 0
    assert page.evaluate("[document.documentElement.lang, document.documentElement.translate]") == [
        "fr",
        False,
    ]
