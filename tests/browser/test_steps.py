"""The chapter on a phone, one step at a time."""

from playwright.sync_api import expect

from lessons.course import course
from tests.browsing import PHONE, TOUCH, at, button, card, loosely, says, settle, wait_for

BRANN, SHOT = "attaque-de-brann", "tir-sur-le-gobelin"
TWO_SCREENS = 2 * PHONE[1]
GO_ON = """() => {
  const shown = [document.querySelector('h1').textContent, document.documentElement.scrollHeight];
  document.querySelector('.step-way .on').click();
  return shown;
}"""


def test_the_way_on_goes_through_every_step_and_none_is_taller_than_two_screens(open_tab):
    page, too_tall = open_tab(course.SECTIONS[0], **TOUCH), []
    page.evaluate("document.fonts.ready")
    for name in course.SECTIONS:
        for step in course.lesson(name).steps:
            title, height = page.evaluate(GO_ON)
            assert loosely(step.title).fullmatch(title)
            too_tall += [f"{name}?etape={step.id}: {height} px"] * (height > TWO_SCREENS)
            settle(page)
    says(page.locator("h1"), "Jouer")
    assert not too_tall, "\n".join(too_tall)


def test_the_list_and_the_whole_page_lead_to_a_step_and_a_link_to_a_block(open_tab):
    page = open_tab(at(SHOT), **TOUCH)
    expect(button(card(page, SHOT), "Tirer")).to_be_in_viewport()
    title = page.locator("h1").inner_text()
    page.get_by_role("link", name="Tout lire").tap()
    expect(page.get_by_role("heading", name=title, level=2, exact=True)).to_be_in_viewport()
    page.wait_for_timeout(400)  # longer than a scroll takes to be noted
    assert "@position" not in page.evaluate("JSON.stringify(localStorage)")
    page.get_by_role("link", name="Lire étape par étape").tap()
    expect(page.locator("h1")).to_have_text(title)

    page.get_by_role("link", name="Projeter").tap()
    page.get_by_role("link", name="Quitter").tap()
    wait_for(page, ".step-place")
    expect(page.locator("h1")).to_have_text(title)

    button(page, "voir toutes les étapes").tap()
    steps = page.get_by_role("navigation", name="Les étapes")
    expect(steps.get_by_role("link", name="Tu es ici")).to_be_in_viewport()
    steps.get_by_role("link").last.tap()
    says(page.locator("h1"), course.lesson("attaquer").steps[-1].title)
    expect(steps).to_be_hidden()
    expect(page.locator("h1")).to_be_focused()

    link = page.locator(".step-way .back")
    link.evaluate(f"link => link.setAttribute('href', '#{SHOT}')")
    link.tap()
    expect(button(card(page, SHOT), "Tirer")).to_be_in_viewport()


def test_the_guess_and_the_real_die_wait_behind_a_control_then_stay(open_tab):
    brann = card(page := open_tab(at(BRANN), **TOUCH), BRANN)
    fields, real = brann.get_by_role("textbox"), button(brann, "vrai dé")
    expect(fields).to_have_count(0)
    for opener, typed in ((button(brann, "Deviner"), "10"), (real, "12")):
        opener.tap()
        page.keyboard.type(typed)
    button(brann, "Lancer l'attaque").tap()
    says(brann, "= 17 ≥ CA 15")
    says(brann, "Bien vu, c'était 10.")
    expect(real).to_have_attribute("aria-expanded", "true")

    page.reload()
    settle(page)
    fields.fill("99")  # no face of a d8: it would be refused
    real.tap()
    expect(fields).to_have_count(0)
    button(brann, "Lancer les dégâts").tap()
    expect(button(brann, "Lancer l'attaque")).to_be_visible()
    expect(fields).to_have_count(1)  # the guess is back, as it was left
