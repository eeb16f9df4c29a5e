"""The path without a browser. Expected numbers are those of the rules and of the heroes' sheets."""

import re

import pytest

from lessons.path.script import beats_for
from lessons.play.own_numbers import chosen_character
from lessons.reference.classes import classes
from tests.pages import Tab, buttons_of, document, open_page


def at(beat, hero="brann"):
    return open_page("express", etape=f"samedi-{beat}", heros=hero)


def press(tab, name, **fields):
    return tab.press(next(iter(tab.views)), name, **fields)


def thrown(beat, hero, *throws):
    tab = at(beat, hero)
    for faces in throws:
        press(tab, "real")
        shown = press(tab, "typed", dice=faces)
    return shown


@pytest.mark.parametrize(
    ("beat", "hero", "faces", "expected"),
    [
        ("frapper", "brann", "10", "Touché ! 15 atteint sa CA. Il suffisait d'un 10"),
        ("frapper", "maud", "10", "Raté. 14 n'atteint pas sa CA. Il fallait 11"),
        ("frapper", "aldric", "20", "Coup critique"),
        ("frapper", "runa", "1", "Un 1 au dé rate toujours"),
        ("degats", "brann", "4", "7 dégâts ! Il passe de 10 à 3 PV"),
        ("degats", "aldric", "1", "1 dégât ! Il passe de 10 à 9 PV"),
        ("degats", "runa", "12", "15 dégâts ! Il n'avait que 10 PV"),
        ("avantage", "ysel", "3 12", "17 atteint sa CA"),
        ("fuir", "brann", "14", "Il te touche. 19 atteint ta CA"),
        ("fuir", "aldric", "6", "Il te rate ! 11 n'atteint pas ta CA"),
        ("reaction", "aldric", "9", "13 n'atteint pas sa CA"),  # the dagger, never a spell
        ("second-souffle", "brann", "4", "5 PV regagnés ! Tu passes de 3 à 8 PV"),
        ("second-souffle", "brann", "10", "9 PV regagnés ! Tu remontes à 12 PV"),
        ("sape", "brann", "18 4", "9 n'atteint pas ta CA"),
        ("sournoise", "ysel", "2 4", "9 dégâts"),
        ("flamme-sacree", "maud", "11", "13 atteint ton DD, alors il ne subit rien"),
        ("flamme-sacree", "maud", "10", "Il subit 1d8 dégâts"),
        ("mot-de-guerison", "maud", "1 2", "6 PV regagnés"),
        ("mains-brulantes", "aldric", "11", "la moitié des 3d6 dégâts"),
        ("rage-degats", "runa", "1", "6 dégâts"),
        ("sauvegarde", "ysel", "7", "Tu l'évites ! 12 atteint 12"),
        ("sauvegarde", "brann", "10", "11 n'atteint pas 12"),
    ],
)
def test_a_roll_follows_the_rule_with_this_heros_numbers(beat, hero, faces, expected):
    assert expected in thrown(beat, hero, faces)


@pytest.mark.parametrize(
    ("throws", "expected"),
    [
        (["10", "9"], "Succès : 1 Échecs : 1"),
        (["1"], "Succès : 0 Échecs : 2"),
        (["10", "11", "12"], "Ton état est stable"),
        (["9", "1"], "Ton héros est mort"),
        (["9", "20"], "Tu te réveilles"),
        (["9", "1", "15"], "Succès : 1 Échecs : 0"),  # it starts again
    ],
)
def test_death_saves_add_up(throws, expected):
    assert expected in thrown("zero", "brann", *throws)


@pytest.mark.parametrize(
    ("beat", "typed", "cause"),
    [
        ("frapper", "", "Tape d'abord"),
        ("frapper", "21", "ne peut pas faire 21"),
        ("degats", "9", "ne peut pas faire 9"),
        ("avantage", "12", "2 dés"),
        ("sournoise", "3", "2 dés"),
    ],
)
def test_an_impossible_real_die_rolls_nothing(beat, typed, cause):
    shown = thrown(beat, "ysel" if beat == "sournoise" else "brann", typed)
    assert cause in shown
    assert "Passer" in shown


@pytest.mark.parametrize(
    ("beat", "hero", "right", "wrong"),
    [
        ("critique", "brann", "2d8 + 3", ["1d8 + 3", "2d8 + 6"]),
        ("critique", "aldric", "2d10", ["1d10"]),
        ("bouger", "maud", "4 cases", ["Aucune", "6 cases"]),
        ("rage", "runa", "3", ["4", "7"]),
        ("desavantage", "ysel", "6", ["17"]),
        ("desengagement", "ysel", "Désengagement", ["Pointe", "Esquive"]),
        ("egalite", "ysel", "Je le touche", ["Je le rate"]),
    ],
)
def test_only_the_right_card_lets_the_learner_continue(beat, hero, right, wrong):
    tab, outcomes = at(beat, hero), {}
    cards = re.findall('data-do="(touch .)">(.*?)</button>', tab.markup)
    for name, label in cards:
        words = " ".join(re.sub("<.*?>", " ", label).replace("?", "").split())
        outcomes[words] = "Continuer" in press(at(beat, hero), name)
    assert outcomes == {right: True} | dict.fromkeys(wrong, False)


@pytest.mark.parametrize(
    ("beat", "rank", "expected"),
    [
        ("avancer", 11, "au contact ! Tu as fait 4 cases"),
        ("avancer", 10, "Pas encore"),
        ("avancer", 5, "Cette case est prise"),
        ("bonne-cible", 5, "Bien vu"),
        ("bonne-cible", 1, "Aucun allié"),
        ("fiche-ca", 2, "ce sont tes PV"),
        ("fiche-pv", 2, "Il t'en reste 9"),
        ("fiche-attaque", 4, "17 pour toucher"),
    ],
)
def test_a_touch_is_explained(beat, rank, expected):
    assert expected in press(at(beat, "ysel"), f"touch {rank}")


@pytest.mark.parametrize("calling", classes())
def test_every_beat_of_every_class_takes_any_press(calling):
    chosen = {"@hero": classes()[calling].hero, "@hero/class": calling}
    tab = Tab("express", store=document(chosen))
    for beat in beats_for(chosen_character(chosen))[1:]:
        tab.visit("express", etape=beat.id)
        for name in (*buttons_of(tab.views[beat.id])[:3], "touch 99", "touch -1", "typed", ""):
            tab.send(tab.request(beat.id, name)) if name not in ("onward", "back") else None
        assert "{" not in tab.words, beat.id


def test_another_class_gets_the_nearest_hero_and_what_differs():
    tab = open_page("express")
    press(tab, "others")
    assert "Paladin : joue comme Brann" in press(tab, "class paladin")
    tab.visit("express", etape="samedi-second-souffle")
    assert "Tu n'as pas Second souffle" in tab.words


def test_not_knowing_yet_gives_brann_and_the_first_roll():
    tab = Tab("express", store=document({"@hero": "runa"}))
    press(tab, "unsure")
    assert (tab.saved["@hero"], tab.query) == ("brann", {"etape": "samedi-frapper"})


def test_a_hero_in_the_address_is_chosen_and_can_be_changed():
    tab = open_page("express", heros="maud")
    assert "ajoute 4" in tab.words
    assert "Runa, barbare" in press(
        tab.visit("express", heros="maud", etape="samedi-heros"), "class barbare"
    )
    assert tab.saved["@hero"] == "runa"


@pytest.mark.parametrize(
    ("step", "subject"),
    [
        ("frapper", "Attaque ce gobelin"),
        ("degats", "Lance les dégâts"),
        ("ton-tour", "C'est ton tour"),
        ("bouger", "Bouge, frappe"),
        ("avantage", "deux d20"),
        ("fuir", "attaque d'opportunité"),
        ("zero", "jet de mort"),
        ("combat", "Ton premier combat"),
        ("memo", "Imprimer ma carte"),
    ],
)
def test_a_released_step_opens_the_same_subject(step, subject):
    assert subject in open_page("express", etape=f"samedi-{step}").words


@pytest.mark.parametrize(("asked", "step"), [("samedi-abri", "abri"), ("q-critique", "q-critique")])
def test_an_id_with_no_beat_opens_the_chapter(asked, step):
    tab = open_page("express", etape=asked)
    assert (tab.page, tab.query) == ("attaquer", {"etape": step})


def test_back_from_there_is_not_sent_forward_again():
    tab = open_page("express", etape="samedi-abri").visit("express", etape="samedi-abri")
    assert (tab.page, "Ouvrir le chapitre" in tab.words) == ("express", True)


def test_the_path_and_the_chapter_each_keep_their_place():
    tab = open_page("express", heros="ysel")
    press(tab, "onward")
    tab.follow("bases").follow("bases?etape=avantage")
    tab.visit("express", etape="samedi-zero")  # an old link, only opened
    assert (tab.saved["@path/at"], tab.saved["@position"]) == (
        "samedi-egalite",
        ["bases", "avantage"],
    )
    assert "ça tombe pile" in tab.follow("./").follow("express").words


@pytest.mark.parametrize(("step", "title"), [("zero", "À 0 PV"), ("abri", "Tu t'enfuis")])
def test_a_place_stored_by_the_release_is_resumed(step, title):
    tab = Tab("bases", store=document({"@position": ["express", f"samedi-{step}"]}))
    assert title in tab.follow("bases?etape=avantage").follow("express").words


def test_the_end_claims_only_what_was_done():
    tab = at("avantage")
    press(tab, "roll")
    press(tab, "onward")
    press(tab, "touch 1")
    words = tab.visit("express", etape="samedi-memo").words
    assert "Tu sais : garder le bon dé À essayer : attaquer" in words
