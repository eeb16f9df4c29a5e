from playwright.sync_api import expect

from tests.browsing import at, button, card, says


def test_a_hint_keeps_a_half_given_answer_and_a_retry_clears_it(open_tab):
    page = open_tab("bases?tout=1")
    number, several = card(page, "q-formule"), card(page, "q-sauvegarde")
    number.get_by_role("textbox").fill("9")
    several.get_by_role("checkbox").first.check()
    for quiz in (number, several):
        button(quiz, "Un indice").click()
        says(quiz, "Indice.")
    expect(number.get_by_role("textbox")).to_have_value("9")
    expect(several.get_by_role("checkbox").first).to_be_checked()

    button(number, "Valider").click()
    button(number, "D'autres nombres").click()
    expect(number.get_by_role("textbox")).to_have_value("")
    expect(number.locator(".asked")).to_be_focused()


def test_an_order_is_tapped_taken_back_and_restored(open_tab):
    page = open_tab(at("q-rounds"))
    quiz = card(page, "q-rounds")
    # Initiatives: Ysel 18, the goblin 14, Brann 9, Maud 5. The goblin has just played.
    for name in ("Ysel", "Le gobelin", "Brann", "Maud", "Valider"):
        button(quiz, name).click()
    says(quiz, "Pas tout à fait")
    for name in ("Ysel", "Brann", "Ysel", "Maud", "Ysel", "Le gobelin"):
        button(quiz, name).click()
    button(quiz, "Valider").click()
    says(quiz, "Juste")
    page.reload()
    for rank, name in enumerate(("Brann", "Maud", "Ysel", "Le gobelin"), 1):
        expect(button(quiz, name).locator(".rank")).to_have_text(str(rank))
