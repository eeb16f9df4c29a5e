from fractions import Fraction

import pytest
from icepool import d6, d8, d20

from lessons.activities.lab.address import is_ours, read_query, write_query
from lessons.activities.lab.results import results
from lessons.activities.lab.settings import default_setup, settings
from lessons.activities.lab.trial import trial
from lessons.rendering.drawings.charts import binned
from resolver.attack import damage_odds
from tests.pages import open_page, plain, press, visit, words


def shown(query):
    setups, problems = read_query(query)
    assert not problems
    assert read_query(write_query(setups)) == (setups, [])
    return plain(results(setups, [None, None]))


def address(app):
    return {k: v if isinstance(v, str) else v[0] for k, v in app.query_params.items()}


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
    page = words(open_page("labo", **query))
    assert "est ignoré" in page
    assert "Toucher 55 %" in page


def test_a_roll_stays_and_bad_dice_are_refused():
    app = open_page("labo")
    assert "La cible subit 7 dégâts" in press(app, "labo", "roll", "10 4")
    assert "ne peut pas faire 21" in press(app, "labo", "roll", "21")
    assert "La cible subit 7 dégâts" in words(app.run())


def test_a_bad_number_blocks_the_roll_until_mended():
    app = open_page("labo", cible="libre")
    app.text_input(key="setting--labo--0-ac").set_value("abc").run()
    assert "Corrige d'abord" in press(app, "labo", "roll")
    app.text_input(key="setting--labo--0-ac").set_value(" 17").run()
    assert "Toucher 45 %" in words(app)


def test_a_comparison_goes_to_the_address_and_survives_another_page():
    app = open_page("labo", graine="3")
    press(app, "labo", "compare")
    app.selectbox(key="setting--labo--1-target").set_value("ogre").run()
    assert address(app) == {"graine": "3", "b-cible": "ogre", "comparer": "oui"}
    app.query_params.clear()
    assert "Toucher 55 % 75 %" in words(visit(visit(app, "credits"), "labo"))
