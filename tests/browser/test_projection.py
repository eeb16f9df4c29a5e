from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from lessons.course import course
from lessons.course.route import route
from printables.sheets import sheet
from tests.browsing import LAPTOP, button, says, settle
from tests.checking import lesson_text, passage
from tests.projecting import DRAWN_FAULTS, faults, faults_of_all, screens, walk

PAGES = [page for page in course.LESSON_FILES if page not in ("classe", "credits")]
NO_ANSWER = ("step", "text", "cards", "example", "simulation_try")
BRANN = "attaquer?projection=1&etape=attaque-de-brann&diapo=2"


def walked(page):
    """What does not fit, and the blocks that have shown a « Réponse »."""
    page.add_style_tag(content="html { opacity: 0 }")  # laid out, but not painted: much quicker
    found, answered = [], set()
    for _ in walk(page):
        found += (f"{page.url}: {fault}" for fault in page.evaluate(DRAWN_FAULTS))
        if page.get_by_role("heading", name="Réponse", exact=True).count():
            answered |= set(parse_qs(page.evaluate("location.search"))["etape"])
    return found, answered


@pytest.mark.parametrize("plan", course.PLANS)
def test_page_down_alone_runs_a_plan_and_shows_every_answer(open_tab, plan):
    page = open_tab(f"classe?plan={plan}&projection=1&graine=1", LAPTOP)
    found, answered = walked(page)
    blocks = (course.places()[name].block for one in route(plan).screens for name in one.blocks)
    asking = {block.id for block in blocks if block.type not in NO_ANSWER}
    assert found == []
    assert len(asking) > 10
    assert answered == asking
    expect(page.get_by_role("link", name="Terminer")).to_be_visible()


@pytest.mark.parametrize("half", [0, 1])
def test_no_slide_of_any_page_overflows_or_has_small_text(open_tab, half):
    page = open_tab("classe?plan=combat&projection=1&etape=q-toucher", LAPTOP)
    page.add_style_tag(content="html { opacity: 0 }")
    page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
    views = [view for name in PAGES[half::2] for view in screens(name)]
    assert len(views) > 200
    assert faults_of_all(page, views) == []
    too_long = views[0] | {"slide": '<div class="slide"><h1>a</h1>' + "<p>b</p>" * 40 + "</div>"}
    assert faults_of_all(page, [too_long])


def test_the_clicker_works_from_a_field_and_a_die_is_typed_from_anywhere(open_tab):
    page = open_tab(BRANN, LAPTOP)
    slide, die = page.locator(".slide"), page.get_by_label("Vrai dé")
    page.keyboard.type("12")
    expect(die).to_be_focused()
    page.keyboard.press("PageDown")
    says(slide, "= 17")
    page.keyboard.type("4")
    page.keyboard.press("Enter")
    says(slide, "6 PV sur 13")
    expect(die).to_be_focused()
    page.reload()
    says(slide, "6 PV sur 13")
    die.press("PageUp")
    says(slide, "13 PV sur 13")

    page = open_tab("classe?plan=maths&projection=1&etape=proba-essai-classe", LAPTOP)
    page.get_by_label("Total des lancers").fill("340")
    page.get_by_label("Total des touches").fill("170")
    page.keyboard.press("PageDown")
    says(page.locator(".answer"), "170/340")


def test_arrows_turn_the_slide_after_a_click_on_a_setting_but_not_after_tab(open_tab):
    page = open_tab(BRANN, LAPTOP)
    advantage = page.get_by_role("radio", name="Avantage", exact=True)
    advantage.check()
    settle(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    expect(advantage).not_to_be_checked()
    settle(page)
    expect(page.locator(".answer")).to_have_count(0)
    advantage.check()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".answer")).to_be_visible()


def test_projection_and_the_seed_survive_a_change_of_page(open_tab):
    page = open_tab("bases?graine=5&etape=relancer-un-de", LAPTOP)
    page.get_by_role("link", name="Projeter").click()
    onward = page.get_by_role("link", name="Section suivante")
    page.wait_for_selector("[data-slide]")
    for _ in range(40):
        page.keyboard.press("PageDown")
    onward.click()
    says(page.locator("h1"), "Le combat démarre")
    assert page.url.endswith("/initiative?projection=1&graine=5")


def test_a_teachers_lesson_is_uploaded_projected_and_stays_text(open_tab, tmp_path):
    hostile = "<img src=//127.0.0.1:9/x onerror=alert(1)> ![a](//127.0.0.1:9/y) :smile:"
    long_text = "Une phrase ordinaire, assez longue pour remplir l'écran. " * 40 + "W" * 700
    quiz = (
        "  - {type: quiz, id: q, kind: choice, hint: a, reminder: b, situations: [{text: c, "
        f'options: [{{text: "{hostile}", right: true, why: d}}, {{text: e, why: f}}]}}]}}\n'
    )
    text = lesson_text(passage(f'"{hostile}"'), passage(long_text, "long"), quiz)
    (file := tmp_path / "leçon.yaml").write_bytes(text.encode("utf-16"))
    page = open_tab("classe?etape=classe-ma-lecon", LAPTOP)
    page.get_by_label("Ou colle ta leçon").fill("title: Essai\nblocks:\n  - type: txte\n")
    button(page, "Vérifier le texte collé").click()
    says(page.locator("[data-form='@upload'] .report"), "Ligne 3.")
    with page.expect_file_chooser() as chooser:
        button(page, "Choisir un fichier").click()
    chooser.value.set_files(file)
    page.get_by_role("link", name="La lire").click()
    expect(page.get_by_text(hostile[:12])).to_have_count(2)
    expect(page.locator(".book :is(img, a[href*='127.0.0.1:9'] img)")).to_have_count(0)

    page.get_by_role("link", name="Projeter").click()
    page.wait_for_selector("[data-slide]")
    page.reload()
    page.wait_for_selector("[data-slide]")
    page.add_style_tag(content="html { opacity: 0 }")  # laid out, but not painted: much quicker
    stops = [faults(page) for _ in walk(page)]
    assert len(stops) > 7
    assert not any(stops), stops
    says(open_tab("classe?plan=ma-lecon").locator(".notice").first, "Aucune leçon n'est chargée")


def test_a_faulty_upload_leaves_the_good_lesson_even_after_a_reload(open_tab):
    page = open_tab("classe?etape=classe-ma-lecon", LAPTOP)
    for text, verdict in (
        (lesson_text(passage("Du texte."), title="La bonne"), "est prête"),
        ("title: La mauvaise\nblocks:\n  - type: txte\n", "toujours là"),
    ):
        page.get_by_label("Ou colle ta leçon").fill(text)
        button(page, "Vérifier le texte collé").click()
        says(page.locator("[data-form='@upload'] .report"), verdict)
    page.reload()
    page.get_by_role("link", name="La lire").click()
    says(page.locator("h1"), "La bonne")


def test_a_printable_is_downloaded_with_the_seed_just_typed(open_tab):
    page = open_tab("classe?etape=classe-imprimer", LAPTOP)
    page.get_by_label("Numéro du tirage").fill("42")
    with page.expect_download() as started:
        page.locator("[data-do=fiche-a]").click()
    assert started.value.suggested_filename == "fiche-a.html"
    assert started.value.path().read_text("utf-8") == sheet("fiche-a", 42)
