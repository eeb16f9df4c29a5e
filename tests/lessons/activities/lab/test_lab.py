from fractions import Fraction

import pytest
from icepool import d6, d8, d20

from lessons.activities.lab.address import is_ours, read_query, write_query
from lessons.activities.lab.results import results
from lessons.activities.lab.settings import default_setup, settings
from lessons.activities.lab.trial import trial
from lessons.rendering.drawings.charts import binned
from resolver.attack import damage_odds
from tests.pages import Tab, document, fields_of, open_page, plain


def shown(query):
    setups, problems = read_query(query)
    assert not problems
    assert read_query(write_query(setups)) == (setups, [])
    return plain(results(setups, [None, None]))


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, "Toucher 55 % Coup critique 5 % Dégâts moyens 4,35"),
        ({"b-abri": "partiel"}, "Toucher 55 % 45 %"),
        ({"etats-cible": "a-terre"}, "319/400"),
        ({"arme": "arc-court"}, "11/20"),
        ({"arme": "arc-court", "distance": "1,5"}, "121/400"),
        ({"arme": "javeline", "distance": "12"}, "121/400"),
        ({"distance": "3"}, "Attaque impossible"),
        ({"arme": "pique", "distance": "3"}, "11/20"),
        ({"arme": "pique", "mod": "0", "maitrise": "5"}, "121/400"),
        ({"deux-mains": "oui"}, "1d10 + 3"),
        ({"arme": "sarbacane"}, "Dégâts moyens 0,55"),
        ({"arme": "gobelin.cimeterre", "d20": "avantage"}, "1d6 + 2 + 1d4"),
        ({"arme": "zombi.coup", "cible": "libre", "ca": "13", "etats": "empoisonne"}, "11/20"),
        ({"arme": "libre", "degats": "2d6 1"}, "2d6 + 1"),
        ({"jet": "js", "cible": "ogre", "abri": "partiel"}, "JS raté 55 %"),
        ({"jet": "js", "etats-cible": "paralyse", "degats-js": "0"}, "JS raté 100 %"),
    ],
)
def test_an_address_gives_its_odds(query, expected):
    assert expected in shown(query)


def test_damage_matches_icepool():
    (setup,), _ = read_query({"arme": "masse-d-armes", "cible": "squelette"})
    dealt = d20.map(lambda f: (2 @ d6 + 3) * 2 if f == 20 else (d6 + 3) * 2 if f >= 9 else 0)
    assert damage_odds(trial(setup)) == {n: dealt.probability(n) for n in dealt}


def test_every_option_can_be_shown_and_shared():
    for name in ("weapon", "target", "cover", "conditions", "target_conditions", "resistances"):
        for option in settings()[name].options:
            setup = default_setup() | {name: option}
            assert read_query(write_query([setup])) == ([setup], [])
            assert results([setup], [None])


def test_wide_distributions_are_binned_with_zero_apart():
    die = d8.map(lambda face: 0 if face < 3 else 20 @ d6)
    bins = binned({n: die.probability(n) for n in die})
    assert (bins[0], bins[1][:2]) == ((0, 0, Fraction(1, 4)), (1, 5))
    assert sum(found.share for found in bins) == 1


def test_the_parameters_of_the_site_are_left_alone():
    assert not any(map(is_ours, ("graine", "projection", "etape", "embed")))


@pytest.mark.parametrize("query", [{"ca": "x"}, {"arme": "laser"}, {"degats": "1d"}, {"armee": ""}])
def test_a_bad_parameter_is_ignored(query):
    page = open_page("labo", **query).words
    assert "est ignoré" in page
    assert "Toucher 55 %" in page


def test_a_roll_stays_and_bad_dice_are_refused():
    tab = open_page("labo")
    assert "La cible subit 7 dégâts" in tab.press("labo", "roll", dice="10 4")
    refused = tab.press("labo", "roll", dice="21")
    assert "ne peut pas faire 21" in refused
    assert "La cible subit 7 dégâts" in refused


def test_a_bad_number_stays_in_its_field_and_blocks_the_roll_until_mended():
    tab = open_page("labo", cible="libre")
    tab.press("labo", "change", **{"0-ac": "abc"})
    assert "Corrige d'abord" in tab.press("labo", "roll")
    assert fields_of(tab.views["labo"])["0-ac"] == "abc"
    assert "Toucher 45 %" in tab.press("labo", "change", **{"0-ac": " 17"})


def test_a_setting_typed_just_before_the_roll_counts():
    tab = open_page("labo", cible="libre")
    assert "15 < CA 16" in tab.press("labo", "roll", dice="10", **{"0-ac": "16"})
    assert tab.query == {"cible": "libre", "ca": "16"}


def test_a_box_is_ticked_and_unticked():
    tab = open_page("labo")
    assert "1d10 + 3" in tab.press("labo", "change", **{"0-two_hands": "yes"})
    assert "1d8 + 3" in tab.press("labo", "change", **{"0-two_hands": ""})
    assert tab.query == {}


def test_a_comparison_goes_to_the_address_and_survives_another_page():
    tab = open_page("labo", graine="3")
    tab.press("labo", "compare")
    tab.press("labo", "change", **{"1-target": "ogre"})
    assert tab.query == (shared := {"graine": "3", "b-cible": "ogre", "comparer": "oui"})
    assert "Toucher 55 % 75 %" in tab.follow("credits").follow("labo").words
    assert tab.query == shared
    assert tab.visit("labo").query == {}  # by Back, which must be able to go further


def test_two_open_labs_do_not_overwrite_each_other_forever():
    tab = Tab("labo", {"cible": "ogre"})
    theirs = document({"labo": {"cible": "loup"}}).replace("[1,", f"[{2**52},")
    assert tab.send(store=theirs).reply["unsaved"]["entries"] == {}
    assert "Toucher 75 %" in tab.words
