from playwright.sync_api import expect

from tests.browsing import TOUCH, button, card, follow, says, settle

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) CriOS/126.0 Mobile/15E148 Safari/604.1"
)
FILL_STORAGE = """for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage["filler" + n++] = "x".repeat(size) } catch { size >>= 1 } }"""


def opened(page, name, quiz_id):
    follow(page, name, f"etape={quiz_id}")
    return card(page, quiz_id)


def marked(quiz):
    button(quiz, "Valider").click()
    expect(quiz.locator(".verdict")).to_be_visible()
    return quiz.locator(".verdict")


def test_a_verdict_and_the_erase_confirmation_go_when_the_learner_moves_on(open_tab):
    page = open_tab("revision")
    quiz = opened(page, "bases", "q-formule")
    for _ in range(2):  # the same answer again brings the same verdict back
        quiz.get_by_role("textbox").fill("99")
        verdict = marked(quiz)
        quiz.get_by_role("textbox").fill("9")
        expect(verdict).to_have_count(0)
    quiz = opened(page, "bases", "q-egalite")
    quiz.get_by_role("radio").first.check()
    verdict = marked(quiz)
    quiz.get_by_role("radio").last.check()
    expect(verdict).to_have_count(0)
    quiz = opened(page, "initiative", "q-rounds")
    for item in quiz.locator(".item").all():
        item.click()
    verdict = marked(quiz)
    quiz.locator(".item").first.click()
    expect(verdict).to_have_count(0)

    follow(page, "revision")
    expect(page.locator("p.where-erased")).to_have_css("display", "none")
    erasing = card(page, '"@erase"')
    for presses, words in ((["Effacer"], "Veux-tu"), (["Effacer", "Oui"], "est effacée")):
        for name in presses:
            button(erasing, name).click(delay=300)  # or it would pass for a double click
        says(erasing, words)
        card(page, "code").get_by_role("textbox").click()
        expect(erasing.locator(".notice")).to_have_count(0)


def test_a_full_storage_is_told_in_sight_and_leads_to_a_code_to_copy(open_tab):
    rights = ["clipboard-read", "clipboard-write"]
    page = open_tab("revision", user_agent=IPHONE, permissions=rights, **TOUCH)
    page.evaluate(FILL_STORAGE)
    quiz = opened(page, "attaquer", "q-critique")
    quiz.get_by_role("textbox").fill("11")
    marked(quiz)
    trouble = page.locator(".trouble")
    says(trouble, "est pleine")
    expect(trouble).to_be_in_viewport(ratio=1)
    follow(page, "combat")
    trouble.get_by_role("link", name="Voir mon code").tap()
    settle(page)
    expect(trouble).to_have_count(0)
    expect(page.locator("p.where-erased")).to_be_in_viewport()
    button(page, "Copier le code").tap()
    expect(button(page, "Code copié")).to_be_in_viewport()
    card(page, "code").get_by_role("textbox").fill(page.evaluate("navigator.clipboard.readText()"))
    button(page, "Reprendre ce code").tap()
    says(card(page, "code"), "Code accepté : 1")
