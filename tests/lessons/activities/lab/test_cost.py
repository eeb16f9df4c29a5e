"""Any dice roll; exact damage odds are given only where they cost little."""

import pytest

from lessons.activities.lab import results
from resolver.effort import effort
from tests.pages import Tab, document, open_page

SAID = "trop de totaux différents"
CHART = "tous jets confondus"
HUGE = {"arme": "libre", "degats": "100d100"}
# The widest charted attack has 301 sums on a hit and 601 on a critical: about 1,000 units.
ONE_CHART = 1_200


@pytest.fixture(autouse=True)
def _nothing_remembered():
    results.study.cache_clear()
    results._damage.cache_clear()


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (HUGE, "Toucher 55 % Coup critique 5 %"),
        (HUGE | {"d20": "avantage", "resiste": "tranchants"}, "79,75 % Coup critique 9,75 %"),
        (HUGE | {"etats-cible": "paralyse"}, "Coup critique 79,75 %"),
        (HUGE | {"immunite": "tranchants"}, "Toucher 55 %"),
        (HUGE | {"degats": "50d100-50d99"}, "Toucher 55 %"),
        (HUGE | {"degats": "60d6+1d2"}, "Toucher 55 %"),
        (HUGE | {"b-arme": "libre", "b-degats": "99d100"}, "Toucher 55 % 55 %"),
        ({"jet": "js", "degats-js": "100d100", "cible": "libre"}, "JS raté 50 %"),
    ],
)
def test_wide_dice_keep_the_odds_of_the_d20_by_address_and_after_a_reload(query, expected):
    with effort(400):
        tabs = Tab("labo", query), Tab("labo", store=document({"labo": query}))
    for tab in tabs:
        assert expected in tab.words
        assert SAID in tab.words
        assert CHART not in tab.words
        assert "Dégâts moyens" not in tab.words


def test_a_critical_hit_still_rolls_two_hundred_dice():
    with effort(400):
        tab = open_page("labo", arme="libre")
        assert SAID in tab.press("labo", "change", **{"0-damage": "100d100"})
        assert "(200d100)" in tab.press("labo", "roll", dice="20")
        tab = Tab("labo", store=document({**tab.saved}))
    assert "(200d100)" in tab.words


@pytest.mark.parametrize(
    ("dice", "mean"),
    # Ten faces hit and one doubles the dice: 12/20 of the dice's mean, 11/20 of the modifier.
    [
        ("60d6", "126"),
        ("100d4", "150"),
        ("3d100", "90,9"),
        ("100d1+1000", "610"),
        ("2d6+1d4+1d6-1d4+20", "17,3"),
    ],
)
def test_the_widest_charted_dice_cost_little(dice, mean):
    with effort(ONE_CHART):
        words = Tab("labo", HUGE | {"degats": dice}).words
    assert f"Dégâts moyens {mean} " in words
    assert CHART in words
    assert SAID not in words


def test_the_other_side_of_a_comparison_keeps_its_chart():
    words = Tab("labo", HUGE | {"comparer": "oui"}).words
    assert "Dégâts moyens — 4,35" in words
    assert (words.count(SAID), words.count(CHART)) == (1, 1)


def test_an_impossible_attack_has_nothing_to_count():
    words = Tab("labo", HUGE | {"abri": "total"}).words
    assert "Dégâts moyens 0" in words
    assert SAID not in words
