from base64 import b64encode

from lessons.classroom.own_lesson import MODEL
from printables.sheets import sheet
from tests.pages import open_page


def upload(tab, raw):
    return tab.press("@upload", "upload", base64=b64encode(raw).decode())


def downloaded(tab):
    (file,) = tab.reply["downloads"].values()
    return file["name"], file["text"]


def test_a_seed_typed_just_before_a_download_is_the_one_printed():
    tab = open_page("classe")
    tab.send(tab.request("@plans", "change", seed=" 42"), tab.request("@printables", "fiche-a"))
    assert tab.query == {"graine": "42"}
    assert downloaded(tab) == ("fiche-a.html", sheet("fiche-a", 42))
    assert "graine=42" in tab.views["@plans"]["plans"]


def test_a_bad_seed_changes_nothing():
    tab = open_page("classe", graine="7")
    assert "Il n'a pas changé" in tab.press("@plans", "change", seed="sept")
    assert tab.query == {"graine": "7"}


def test_the_pupils_link_is_asked_for_on_a_local_site_and_kept():
    tab = open_page("classe")
    assert "ne marche que sur ton ordinateur" in tab.shown("@address")
    assert "https://x.example/express" in tab.press("@address", "change", address="x.example")
    assert tab.saved == {"@address": "x.example"}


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
