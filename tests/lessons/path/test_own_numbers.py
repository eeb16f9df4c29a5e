"""A learner's own numbers: typed once, then used by the path, the table and the open fights."""

import pytest

from lessons.course import course
from lessons.course.path import first_fight
from lessons.play.own_numbers import chosen_character
from lessons.play.protocol import Context
from tests.pages import Tab, document, fields_of, open_page

NAME = "<i>*Zoé*</i> {ac} [[CA]]"
SHEET = {
    "name": NAME,
    "ac": "17",
    "hp": "15",
    "initiative": "4",
    "squares": "10,5",
    "weapon-0": "rapiere",
    "bonus-0": "+6",
    "damage-0": "1d8+4",
    "save-dex": "6",
}


def copied(hero="ysel", **fields):
    tab = open_page("fiche", heros=hero)
    tab.press("@sheet", "save", **fields)
    return tab


def fields(tab):
    return fields_of(tab.views["@sheet"])


def test_they_reach_the_path_as_text():
    tab = copied(**SHEET)
    for beat, expected in {
        "frapper": "ajoute 6",
        "degats": "Rapière : 1d8 + 4",
        "fiche-ca": f"{NAME} Initiative +4 CA 17 PV 15 Vitesse 10,50 m",
        "avancer": "10,50 m (7 cases)",
        "sauvegarde": "ajoute 6",
    }.items():
        assert expected in tab.follow(f"express?etape=samedi-{beat}").words
        assert "<i>*" not in tab.markup


def test_they_reach_the_table():
    words = copied(**SHEET).follow("table").words
    assert [
        part for part in ("Rapière", "d20 + 6", "1d8 + 4", "7 cases") if part not in words
    ] == []


@pytest.mark.parametrize("name", ["premier-combat", "donjon-la-cour"])
def test_they_reach_a_fight_that_leaves_its_hero_open(name):
    fight = first_fight() if name == "premier-combat" else course.places()[name].block
    saved = copied(**SHEET).saved
    you = fight.open({}, Context(sheet=saved)).log.you
    strike = you.sheet.strikes["rapiere"]
    assert (you.sheet.name, you.ac, you.health.hp, you.sheet.initiative) == (NAME, 17, 15, 4)
    assert (you.budget.speed, strike.bonus, str(strike.damage[0].formula)) == (7, 6, "1d8 + 4")
    assert fight.for_hero("ysel").setting.fighter(fight.you).ac == 14


def test_a_fight_on_screen_uses_them_and_keeps_the_log_of_our_hero():
    tab = open_page("combat", etape="donjon-la-cour", heros="aldric")
    tab.press("donjon-la-cour", "initiative")
    tab.follow("fiche").press("@sheet", "save", name=NAME, spell_dc="15", spell_attack="7")
    tab.follow("combat?etape=donjon-la-cour").press("donjon-la-cour", "initiative")
    assert NAME in tab.words
    assert {"donjon-la-cour/aldric", "donjon-la-cour/aldric/own"} <= tab.saved.keys()
    sheet = first_fight().open({}, Context(sheet=tab.saved)).log.you.sheet
    assert (sheet.spell_dc, sheet.readiable["trait-de-feu"].bonus) == (15, 7)


def test_a_fight_written_for_brann_keeps_his_numbers():
    crypt = course.places()["combat-de-la-crypte"].block
    assert crypt.open({}, Context(sheet=copied("brann", ac="11").saved)).log.you.ac == 19


@pytest.mark.parametrize(
    ("field", "typed", "kept"),
    [
        ("ac", " CA 16 ", "16"),
        ("hp", "11 PV", "11"),
        ("initiative", "-1", "−1"),
        ("squares", "30 pieds", "9 m"),
        ("squares", "5 cases", "7,50 m"),
        ("damage-0", "1D6 +2 perforants", "1d6 + 2"),
        ("damage-0", "d8", "1d8"),
        ("ac", "", "14"),
    ],
)
def test_a_number_is_read_as_people_write_it(field, typed, kept):
    tab = copied(**{field: typed})
    assert fields(tab)[field].replace("\u00a0", " ") == kept
    assert "?" not in tab.shown("@sheet")


@pytest.mark.parametrize(
    ("field", "typed", "value"),
    [("ac", "45", 45), ("hp", "120", 120), ("initiative", "16", 16), ("squares", "30", 20)],
)
def test_an_odd_number_is_kept_with_a_question(field, typed, value):
    tab = copied(**{field: typed})
    assert "vraiment ?" in tab.shown("@sheet")
    assert getattr(chosen_character(tab.saved), field) == value


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("ac", "beaucoup", "nombre entier, de 1 à 99"),
        ("ac", "0", "nombre entier, de 1 à 99"),
        ("squares", "900", "de 1,50 m à 60 m"),
        ("damage-0", "100d100", "6 dés au plus"),
        ("damage-0", "1d20 + 5", "du d4 au d12"),
        ("name", "x" * 25, "24 caractères"),
    ],
)
def test_what_cannot_be_read_stays_in_its_field_and_loses_no_other(field, typed, cause):
    tab = copied(hp="13", **{field: typed})
    assert cause in tab.shown("@sheet")
    assert fields(tab)[field] == typed
    me = chosen_character(tab.saved)
    assert (me.hp, me.ac, me.squares, me.name) == (13, 14, 6, "Ysel")


def test_a_new_weapon_comes_with_its_usual_numbers():
    tab = open_page("fiche", heros="brann")
    tab.press("@sheet", "change", **{"weapon-2": "arc-long"})
    assert [fields(tab)[name] for name in ("bonus-2", "damage-2")] == ["+3", "1d8\u00a0+\u00a01"]


def test_each_hero_keeps_their_own_and_a_reset_can_be_undone():
    tab = copied(ac="17")
    assert fields(tab.follow("fiche?heros=runa"))["ac"] == "14"
    tab.follow("fiche?heros=ysel").press("@sheet", "reset")
    assert fields(tab)["ac"] == "14"
    tab.press("@sheet", "undo")
    assert fields(tab)["ac"] == "17"


@pytest.mark.parametrize("stored", [3, {"ac": 12}, {"attacks": [["laser", 1, "1d6"]]}, []])
def test_numbers_that_we_did_not_write_give_our_hero(stored):
    tab = Tab("fiche", store=document({"@hero": "maud", "@hero/own/maud": stored}))
    assert fields(tab)["ac"] == "16"
