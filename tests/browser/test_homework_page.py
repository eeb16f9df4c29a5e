"""Pasting codes in a real field, and the files that come back."""

from playwright.sync_api import expect

from lessons.course.carried import Carried
from lessons.course.code import write_code
from printables.gift import gift
from tests.browsing import LAPTOP, button, says, settle

CODE = write_code(Carried(missed=frozenset({"q-critique"}), beat="samedi-memo"))


def downloaded(page, name):
    with page.expect_download() as waited:
        button(page, name).click()
    return waited.value.path().read_bytes()


def test_pasted_codes_stay_in_their_field_and_come_back_as_a_table_and_a_file(open_tab):
    page = open_tab("classe?etape=classe-devoirs", LAPTOP)
    box, text = page.locator("textarea[name=codes]"), f"\nZoé\t{CODE}\nMax : perdu"
    box.fill(long := "x" * 60_001)
    button(page, "Lire les codes").click()
    says(page.locator(".homework"), "dépasse 60 000")
    assert box.input_value() == long
    box.fill(text)
    button(page, "Lire les codes").click()
    says(page.locator(".remarks"), "Ligne 3")
    says(page.locator(".roll-call"), "Zoé Fini")
    assert downloaded(page, "CSV").startswith('\ufeff"Élève";'.encode())
    assert "Zoé" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, location])")

    page.locator("[name=seed]").fill("7")
    page.locator("[data-block=classe-moodle] > summary").click()
    assert downloaded(page, "pour Moodle") == gift(7).encode()
    settle(page)
    assert box.input_value() == text
    button(page, "Tout effacer").click()
    expect(box).to_have_value("")
    expect(page.locator(".roll-call")).to_have_count(0)
