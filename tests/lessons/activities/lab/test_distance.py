"""Distance, range and cover. At +5 against CA 15, eleven faces hit: 55 %, or 30,25 % squared."""

import pytest

from lessons.activities.lab.address import our_share, read_query, write_query
from lessons.activities.lab.settings import settings
from lessons.rendering.drawings.dice import Mark, die, strip
from tests.pages import Tab, document, fields_of, open_page, plain

FREE = {"arme": "libre"}
BOW = FREE | {"tir": "oui", "portee": "24/96"}


def glance(tab):
    return plain(tab.views["labo"]["glance"])


@pytest.mark.parametrize(
    ("query", "metres", "odds", "why"),
    [
        ({}, "", "55 %", "corps à corps"),
        ({}, "3", "impossible", "l'allonge s'arrête à 1,50 m"),
        ({"arme": "javeline"}, "9", "55 %", "se lance sans gêne"),
        ({"arme": "javeline"}, "10,5", "30,25 %", "La longue portée"),
        ({"arme": "gobelin.arc-court"}, "97", "impossible", "s'arrête à 96 m"),
        (BOW, "1,5", "30,25 %", "ennemi au contact"),
        (BOW | {"etats-cible": "neutralise"}, "1,5", "55 %", "portée normale"),
        (BOW, "24", "55 %", "portée normale"),
        (BOW, "25,5", "30,25 %", "La longue portée"),
        (BOW, "96", "30,25 %", "La longue portée"),
        (BOW, "97,5", "impossible", "la portée s'arrête à 96 m"),
        (FREE | {"portee": "36"}, "36", "55 %", "portée normale"),
        (FREE | {"portee": "36"}, "37,5", "impossible", "s'arrête à 36 m"),
        (FREE | {"allonge": "3"}, "3", "55 %", "corps à corps"),
        (FREE | {"allonge": "3"}, "4,5", "impossible", "s'arrête à 3 m"),
        # As released: a free weapon that names no limit has none.
        (FREE, "30", "55 %", "toute distance"),
        (FREE | {"tir": "oui"}, "500", "55 %", "toute distance"),
        (FREE | {"tir": "oui"}, "1,5", "30,25 %", "ennemi au contact"),
    ],
)
def test_the_result_follows_the_distance(query, metres, odds, why):
    tab = Tab("labo", query)
    assert "0-distance" in fields_of({"shown at once": tab.views["labo"]["settings"]})
    tab.press("labo", "change", **{"0-distance": metres})
    assert odds in glance(tab)
    assert why in glance(tab)
    assert glance(Tab("labo", tab.query)) == glance(tab)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("24/96", "24/96"),
        ("24 m / 96 m", "24/96"),
        ("7,50/30 m", "7,5/30"),
        ("80/320 pieds", "24/96"),
        ("4/12 cases", "6/18"),
        ("36", "36"),
        ("36/36", "36"),
        ("", ""),
    ],
)
def test_a_range_is_read_as_a_profile_writes_it(typed, read):
    assert settings()["range"].read(typed) == read


@pytest.mark.parametrize("typed", ["96/24", "24/", "/96", "/", "1/2/3", "loin", "-3", "24/99999"])
def test_a_bad_range_is_refused_with_an_example(typed):
    tab = Tab("labo", BOW)
    assert "par exemple 24/96" in tab.press("labo", "change", **{"0-range": typed})
    assert tab.query == BOW


def test_a_free_weapon_picked_on_the_page_has_a_limit_until_it_is_erased():
    tab = open_page("labo", distance="30")
    assert "l'allonge s'arrête à 1,50 m" in tab.press("labo", "change", **{"0-weapon": "free"})
    assert "Toucher 30,25 %" in tab.press("labo", "change", **{"0-ranged": "yes"})
    assert tab.query == BOW | {"distance": "30"}
    assert "Toucher 55 %" in tab.press("labo", "change", **{"0-range": ""})
    assert "Toucher 55 %" in tab.press("labo", "roll")


def test_a_released_free_shot_keeps_its_address_and_its_roll():
    query = FREE | {"tir": "oui", "distance": "200"}
    assert write_query(read_query(query)[0]) == query
    store = document({"labo": query, "labo/rolls": {"0": [query, [10, 4]]}})
    assert "La cible subit 7 dégâts" in Tab("labo", store=store).words


def test_a_setting_is_found_after_any_number_of_strangers():
    strangers = {f"x{n}": "" for n in range(500)}
    assert our_share({"armee": ""} | strangers | FREE) == {"armee": ""} | FREE


@pytest.mark.parametrize(
    ("cover", "armor", "odds"),
    [("partiel", "CA 17 (15 + 2 d'abri)", "45 %"), ("superieur", "CA 20 (15 + 5 d'abri)", "30 %")],
)
def test_the_ac_is_shown_with_its_cover(cover, armor, odds):
    tab = open_page("labo", abri=cover)
    assert f"{odds} de chances de toucher la {armor}" in glance(tab)
    assert armor in plain(tab.views["labo"]["chances"])
    assert "CA 15" not in tab.words


@pytest.mark.parametrize(("ability", "bonus"), [("dex", "+4 (dont +2 d'abri)."), ("con", "+2.")])
def test_cover_is_shown_in_a_dexterity_save_only(ability, bonus):
    tab = open_page("labo", jet="js", cible="libre", abri="partiel", carac=ability)
    assert f"à {bonus}" in tab.words


def test_the_kept_die_is_drawn_and_ringed_as_in_the_lessons():
    tab = open_page("labo", d20="desavantage")
    tab.press("labo", "roll", dice="17 12")
    view = tab.views["labo"]
    assert die(17, dropped=True) + die(12) in view["report"]
    misses, hits = (Mark("bad", "raté"),) * 9, (Mark("good", "touché"),) * 10
    assert strip((*misses, *hits, Mark("best", "critique")), 12) in view["chances"]
