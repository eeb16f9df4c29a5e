import pytest
from playwright.sync_api import expect

from lessons.course import course
from printables.sheets import sheet
from tests.browsing import LAPTOP, button, roll, says, settle
from tests.checking import lesson_text, passage
from tests.projecting import faults, walk

PAGES = [page for page in course.LESSON_FILES if page not in ("classe", "credits")]
DECKS = [f"{page}?" for page in PAGES] + [f"classe?plan={plan}&" for plan in course.PLANS]
BRANN = "attaquer?projection=1&etape=attaque-de-brann&diapo=2"


@pytest.mark.parametrize("deck", DECKS)
def test_no_slide_overflows_or_has_small_text(open_tab, deck):
    page = open_tab(f"{deck}projection=1&graine=1", LAPTOP)
    page.add_style_tag(content="html { opacity: 0 }")  # laid out, but not painted: much quicker
    stops = [faults(page) for _ in walk(page)]
    assert len(stops) > 2
    assert [fault for found in stops for fault in found] == []


def test_clicker_keys_move_except_in_a_field(open_tab):
    page = open_tab("attaquer?projection=1", LAPTOP)
    head = page.locator("[data-slide]")
    for key in ["PageDown", "ArrowRight", "ArrowDown"] * 3 + ["PageUp", "ArrowLeft"]:
        page.keyboard.press(key)
    settle(page)
    expect(head).to_have_attribute("data-slide", "7")
    size = page.locator(".slide p").first.evaluate("p => getComputedStyle(p).fontSize")
    assert size == ("36.4px" if page.locator(".short").count() else "28px")

    page = open_tab(BRANN, LAPTOP)
    before = page.url
    page.get_by_label("Vrai dé").press("ArrowLeft")
    page.get_by_label("Vrai dé").press("PageDown")
    settle(page)
    assert page.url == before
    page.get_by_label("Vrai dé").fill("12")
    page.keyboard.press("Enter")
    says(page.locator(".sum"), "= 17")
    page.keyboard.press("PageDown")
    page.wait_for_url(lambda url: url != before)


def test_arrows_turn_the_slide_after_a_click_on_a_setting_but_not_after_tab(open_tab):
    page = open_tab(BRANN, LAPTOP)
    before, advantage = page.url, page.get_by_role("radio", name="Avantage", exact=True)
    advantage.check()
    settle(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    expect(advantage).not_to_be_checked()
    settle(page)
    assert page.url == before
    advantage.check()
    page.keyboard.press("ArrowRight")
    page.wait_for_url(lambda url: url != before)


def test_a_seed_repeats_and_projection_stores_nothing(open_tab):
    def result(page):
        button(page, "Lancer l'attaque").click()
        says(page.get_by_role("status").last, "CA 15")
        return page.locator(".sum").inner_text()

    first, second = (open_tab(f"{BRANN}&graine=42", LAPTOP) for _ in range(2))
    expected = result(first)
    assert result(second) == expected
    button(first, "Forcer 20").click()
    says(first.locator(".deck"), "Coup critique")
    says(first.locator(".deck"), "au but sur 1,")  # a forced roll is not luck
    roll(first.locator(".deck"), "Lancer les dégâts", "6 2")
    says(first.locator(".deck"), "2 PV")
    assert first.evaluate("Object.keys(localStorage).filter(k => k.startsWith('art-de'))") == []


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
    page = open_tab("classe", LAPTOP)
    page.get_by_label("Ou colle ta leçon").fill("title: Essai\nblocks:\n  - type: txte\n")
    button(page, "Vérifier le texte collé").click()
    says(page.get_by_role("status").last, "Ligne 3.")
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
    page = open_tab("classe", LAPTOP)
    for text, verdict in (
        (lesson_text(passage("Du texte."), title="La bonne"), "est prête"),
        ("title: La mauvaise\nblocks:\n  - type: txte\n", "toujours là"),
    ):
        page.get_by_label("Ou colle ta leçon").fill(text)
        button(page, "Vérifier le texte collé").click()
        says(page.get_by_role("status").last, verdict)
    page.reload()
    page.get_by_role("link", name="La lire").click()
    says(page.locator("h1"), "La bonne")


def test_a_printable_is_downloaded_with_the_seed_just_typed(open_tab):
    page = open_tab("classe", LAPTOP)
    page.get_by_label("Numéro du tirage").fill("42")
    with page.expect_download() as started:
        page.locator("[data-do=fiche-a]").click()
    assert started.value.suggested_filename == "fiche-a.html"
    assert started.value.path().read_text("utf-8") == sheet("fiche-a", 42)
