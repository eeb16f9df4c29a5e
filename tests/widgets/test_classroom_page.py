from base64 import b64encode

import pytest

from lessons.classroom.own_lesson import MODEL
from printables.sheets import SHEETS, sheet
from tests.pages import buttons_of, fields_of, open_page


def upload(tab, raw):
    return tab.press("@upload", "upload", base64=b64encode(raw).decode())


def downloaded(tab):
    (file,) = tab.reply["downloads"].values()
    return file["name"], file["text"]


def test_a_seed_typed_just_before_a_download_is_the_one_printed():
    tab = open_page("classe")
    tab.send(tab.request("@seed", "change", seed=" 42"), tab.request("@printables", "fiche-a"))
    assert tab.query == {"graine": "42"}
    assert downloaded(tab) == ("fiche-a.html", sheet("fiche-a", 42))
    assert "graine=42" in tab.views["@plan/maths"]["controls"]


def test_a_bad_seed_changes_nothing():
    tab = open_page("classe", graine="7")
    assert "Il n'a pas changé" in tab.press("@seed", "change", seed="sept")
    assert tab.query == {"graine": "7"}


def test_an_own_lesson_is_played_on_scratch_progress_and_outlives_a_faulty_upload():
    tab = open_page("classe")
    tab.press("@upload", "model")
    assert downloaded(tab) == ("ma-lecon.yaml", MODEL.read_text("utf-8"))
    assert "est prête" in upload(tab, MODEL.read_bytes())
    tab.press("@upload", "key")
    assert downloaded(tab)[0] == "ma-lecon-corrige.html"
    shown = upload(tab, b"title: Essai\nblocks:\n  - type: txte\n")
    assert all(words in shown for words in ("Ligne 3.", "toujours là", "La projeter", "Corrigé"))
    assert "adopted" not in tab.reply
    question = next(
        key for key, view in tab.follow("classe?plan=ma-lecon").views.items() if "asked" in view
    )
    assert "Indice." in tab.press(question, "help")
    assert tab.saved == {}


def test_an_upload_shows_its_warnings():
    shown = upload(open_page("classe"), MODEL.read_text("utf-8").encode("cp1252", "replace"))
    assert "est prête" in shown
    assert "1 avertissement." in shown
    assert "Windows-1252" in shown


RELEASED_STEPS = ("preparer", "seances", "imprimer", "lien", "panne", "donnees", "ma-lecon")
PICKING = "@picking/maths"


@pytest.mark.parametrize("step", RELEASED_STEPS)
def test_a_released_step_is_still_on_the_page(step):
    tab = open_page("classe", plan="combat", etape=f"classe-{step}")
    assert f'data-block="classe-{step}"' in tab.html


def test_every_sheet_has_its_button():
    assert buttons_of(open_page("classe").views["@printables"]) == list(SHEETS)


def test_a_card_prints_its_plan_with_the_seed_just_typed():
    tab = open_page("classe")
    tab.send(tab.request("@seed", "change", seed="42"), tab.request("@plan/combat", "print"))
    name, text = downloaded(tab)
    assert name == "seance-combat.html"
    assert "Tirage n° 42" in text
    assert "tirage n° 42" in tab.shown("@plan/combat")


def test_a_failed_download_is_told_in_french_until_one_succeeds(monkeypatch):
    tab = open_page("classe")
    monkeypatch.setattr("widgets.pages.classroom_files.sheet", lambda *_: 1 / 0)
    with pytest.raises(AssertionError):  # a tab stops at any error that its page shows
        tab.press("@printables", "memo")
    assert "downloads" not in tab.reply
    assert "Le cours a rencontré une erreur" in tab.shown("@printables")
    assert "division" not in tab.words
    monkeypatch.undo()
    assert "memo.html est dans tes téléchargements" in tab.press("@printables", "memo")


def test_what_is_ticked_goes_into_the_link_and_comes_back_from_it():
    tab = open_page("classe", plan="maths")
    tab.press(PICKING, "change", kept="q-proba-arbre,q-proba-faces,inconnu")
    assert tab.query == {"plan": "maths", "choix": "q-proba-faces.q-proba-arbre"}
    tab.press("@seed", "change", seed="5")
    again = open_page("classe", **tab.query)
    assert fields_of(again.views[PICKING]) == {"kept": "q-proba-faces,q-proba-arbre"}
    again.press(PICKING, "all")
    assert again.query == {"plan": "maths", "graine": "5"}


def test_a_phase_is_dropped_and_put_back_whole():
    tab = open_page("classe", plan="maths")
    assert "environ 47 min" in tab.press(PICKING, "drop maths-au-choix")
    assert tab.query["choix"] == "maths-faces.maths-frequences.maths-avantage.maths-sortie"
    assert "environ 55 min" in tab.press(PICKING, "keep maths-au-choix")


@pytest.mark.parametrize(("way", "page"), [("project", "classe"), ("share", "partager")])
def test_a_way_out_takes_the_last_tick_along(way, page):
    tab = open_page("classe", plan="maths")
    tab.press(PICKING, way, kept="q-proba-arbre")
    assert (tab.page, tab.query["choix"]) == (page, "q-proba-arbre")


def test_the_pack_holds_only_what_is_ticked():
    tab = open_page("classe", plan="maths")
    tab.press(PICKING, "print", kept="q-proba-arbre")
    assert downloaded(tab)[1].count('class="item question"') == 1


def test_nothing_ticked_is_not_taken_for_the_whole_plan():
    tab = open_page("classe", plan="maths")
    assert "Coche au moins une ligne" in tab.press(PICKING, "none")
    tab.send(tab.request(PICKING, "print"))
    assert "downloads" not in tab.reply
