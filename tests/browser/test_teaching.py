"""« Enseigner », as a teacher uses it before the bell."""

from playwright.sync_api import expect

from tests.browsing import LAPTOP, TOUCH, button, says, settle
from tests.checking import lesson_text, passage

WATCH_FOR_ABSENCE = """new MutationObserver(() => {
  window.shown ??= new Set();
  for (const part of ['.own-absent', '.own-coming']) {
    if (document.querySelector(part)?.checkVisibility()) shown.add(part);
  }
}).observe(document, {childList: true, subtree: true, attributes: true})"""


def test_a_choice_becomes_a_link_to_copy_enlarge_and_download(open_tab):
    page = open_tab("classe", LAPTOP, permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator(".plan-card .adapt").last).to_be_in_viewport(ratio=1)
    page.locator(".plan-card .adapt").last.click()
    button(page, "Rien").click()
    says(page.locator(".picking"), "Coche au moins une ligne")
    page.locator("[value=q-proba-arbre]").check()
    button(page, "Lien élèves").click()
    page.get_by_label("Adresse du site").fill("x.example")
    page.keyboard.press("Enter")
    button(page, "Copier le lien").click()
    says(page.locator(".sharing"), "Lien copié")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "https://x.example/seance?plan=maths&choix=q-proba-arbre&graine=1"
    with page.expect_download() as started:
        page.get_by_role("link", name="Télécharger").click()
    assert started.value.suggested_filename == "qr-maths.png"
    assert started.value.path().read_bytes().startswith(b"\x89PNG")
    button(page, "Afficher en grand").click()
    assert page.locator(".qr-wall .qr").bounding_box()["height"] == LAPTOP[1]
    button(page, "Fermer").click()
    expect(page.locator(".qr-wall")).to_be_hidden()


def test_the_pack_has_the_seed_of_a_field_that_was_never_left(open_tab):
    page = open_tab("classe", **TOUCH)
    page.get_by_label("Numéro du tirage").fill("42")
    with page.expect_download() as started:
        button(page, "Tout imprimer").dispatch_event("click")  # as on iOS, the focus stays
    assert "Tirage n° 42" in started.value.path().read_text("utf-8")


def test_an_own_lesson_is_never_said_to_be_absent_while_it_comes_back(open_tab):
    page = open_tab("classe", LAPTOP)
    page.get_by_role("link", name="Déposer un fichier").click()
    page.get_by_label("Ou colle ta leçon").fill(
        lesson_text(passage("Du texte."), title="La mienne")
    )
    button(page, "Vérifier le texte collé").click()
    page.get_by_role("link", name="La lire").click()
    page.wait_for_url("**plan=ma-lecon*")
    page.add_init_script(WATCH_FOR_ABSENCE)
    page.reload()
    says(page.locator("h1"), "La mienne")
    settle(page)
    assert page.evaluate("[...shown]") == [".own-coming"]
