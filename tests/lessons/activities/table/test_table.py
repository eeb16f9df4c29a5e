"""« À la table », played as a learner would. The numbers are worked out from the rules."""

import json
from random import Random

import pytest

from lessons.activities.table.play import TablePlay
from lessons.play.protocol import Context
from lessons.reference.classes import classes
from tests.pages import Tab, buttons_of, document, plain
from tests.tabling import ODD_NAME, sheet_of


def opened(calling="guerrier", saved=(), **own):
    return TablePlay.open(
        json.loads(json.dumps(dict(saved))), Context(1, sheet=sheet_of(calling, **own))
    )


def played(taps, play):
    for tap in taps.split():
        assert tap in buttons_of(play.view), tap
        play = play.press(tap, {})
    return play


def words(play):
    return plain(" ".join(play.view.values()).replace("<span>", "").replace("</span>", ""))


HIT = "tab:woes woe:damage"
DOWN = "tab:zero fall"
HEAL = "tab:woes woe:healing"
STATE = "tab:woes woe:conditions suffer"


@pytest.mark.parametrize(
    ("calling", "taps", "expected"),
    [
        ("guerrier", "", ["d20 + 5", "1d8 + 3", "Sape", "1d10 + 1 PV", "Initiative d20 + 1"]),
        ("guerrier", "option:1", ["1d6 + 3", "9 m (6 cases)", "Ralentissement"]),
        ("roublard", "option:1", ["1d4 + 3", "+1d6", "même action (1d4 dégâts)"]),
        ("clerc", "", ["JS de Dextérité DD 13", "1d8", "Mot de guérison rend 2d4 + 3"]),
        ("clerc", "option:3", ["PV rendus 2d8 + 3"]),
        ("magicien", "", ["d20 + 5", "1d10", "ma CA à 17"]),
        ("barbare", "", ["1d12 + 3", "(1d12 dégâts"]),
        ("barbare", "rage", ["1d12 + 5", "(1d12 + 2 dégâts"]),
        ("guerrier", f"{HIT} key:7", ["5 PV sur 12", "Tu perds 7 PV"]),
        ("guerrier", f"{HIT} key:7 undo", ["12 PV sur 12"]),
        ("guerrier", f"{HIT} key:7 {HEAL} key:9", ["12 PV sur 12", "tous tes PV"]),
        ("guerrier", f"tab:woes woe:temp key:5 {HIT} key:7", ["10 PV sur 12", "encaissent 5"]),
        ("guerrier", "tab:woes woe:temp key:5 woe:temp key:3", ["+5 temp."]),
        ("guerrier", f"{HIT} more key:3", ["Tu tombes à 0 PV"]),
        ("guerrier", f"{HIT} more key:4", ["meurt sur le coup"]),
        ("guerrier", f"{HIT} more key:4 {HEAL} key:5", ["ne changent pas", "ramener un mort"]),
        ("guerrier", f"{DOWN} woe:damage key:2", ["Un échec, car"]),
        ("guerrier", f"{DOWN} woe:damage critical key:2 face:9", ["ton personnage meurt"]),
        ("guerrier", f"{DOWN} face:10 face:1 face:19 face:10", ["est stabilisé"]),
        ("guerrier", f"{DOWN} face:2 face:20", ["1 PV sur 12", "encore À terre"]),
        ("guerrier", f"{DOWN} face:2 woe:healing key:4 tab:turn", ["4 PV sur", "coûte 3 cases"]),
        ("guerrier", f"{DOWN} steady tab:zero", ["1 PV dans 1d4 heures"]),
        ("guerrier", f"{STATE}:exhaustion {DOWN} face:11", ["un échec", "12 ou plus"]),
        ("guerrier", f"{STATE}:exhaustion" + " tire:1" * 5, ["Ton personnage est mort"]),
        ("guerrier", f"{STATE}:petrified {HIT} key:9", ["8 PV sur 12"]),
        ("guerrier", "tab:woes woe:saves woe:con", ["JS de Constitution", "d20 + 4"]),
        ("guerrier", f"{STATE}:stunned woe:saves woe:dex", ["Étourdi : tu rates ce jet"]),
        ("guerrier", f"{STATE}:restrained woe:saves woe:dex", ["garde le pire"]),
        ("barbare", f"rage {HIT} key:7", ["11 PV sur 14"]),
        ("barbare", f"rage {HIT} magic key:7", ["7 PV sur 14"]),
        ("barbare", f"rage {HIT} more key:8", ["Tu tombes à 0 PV", "Ta Rage prend fin"]),
        ("barbare", f"rage {STATE}:stunned {HIT} key:7", ["7 PV sur 14"]),
        ("barbare", "rage tab:woes woe:saves woe:str", ["garde le meilleur"]),
        ("clerc", f"{HIT} key:3", ["(d20 + 1) : il te faut 10"]),
        ("rodeur", f"{HIT} key:3", ["Tu te concentres"]),
    ],
)
def test_what_the_table_says(calling, taps, expected):
    shown = words(played(taps, opened(calling)))
    assert [text for text in expected if text not in shown] == [], shown


def test_own_numbers_reach_every_tab():
    play = opened("clerc", hp=40)
    for taps, expected in [
        ("", ["40 PV sur 40", "CA 17", "DD 14", "d20 − 1", "10,50 m (7 cases)", "2d4 + 4"]),
        ("option:4", ["Rapière", "d20 + 7", "1d8 + 4"]),
        ("tab:woes woe:saves woe:cha", ["d20 − 2"]),
        (f"{HIT} more key:5", ["15 PV sur 40", "(d20 + 2) : il te faut 12"]),
        (f"{STATE}:prone", ["coûte 4 cases"]),
    ]:
        shown = words(played(taps, play))
        assert [text for text in expected if text not in shown] == [], shown


def test_all_fifteen_conditions_are_two_taps_away():
    listed = played("tab:woes woe:conditions", opened())
    names = [name for name in buttons_of(listed.view) if name.startswith("suffer:")]
    assert len(names) == 15
    for name in names:
        assert 'class="line"' in played(name, listed).view["main"]


@pytest.mark.parametrize("calling", [name for name, one in classes().items() if one.borrows])
def test_another_class_is_not_given_the_nearest_heros_features(calling):
    first = opened(calling)
    picks = [name for name in buttons_of(first.view) if name.startswith("option:")]
    shown = " ".join(words(played(taps, first)) for taps in [*picks, "tab:woes woe:attack"])
    differs = plain(classes()[calling].text)
    assert differs in shown
    theirs = (
        "Second souffle|ournoise|Sape|Ouverture|Coup double|Flamme sacrée|Bouclier|Trait de feu"
    )
    assert [name for name in theirs.split("|") if name in shown.replace(differs, "")] == []


def test_a_new_turn_gives_back_the_action_but_not_the_spell_slot():
    play = played("tick:action tick:reaction tick:slot-1 new-turn", opened("clerc"))
    assert play.moment.now.ticks == {"slot-1"}


def test_a_button_that_is_not_on_show_does_nothing():
    play = opened()
    for name in ("key:7", "face:1", "undo", "rage", "tick:x", "suffer:x", "option:x", ""):
        assert play.press(name, {}) is play


def test_undo_goes_twenty_steps_back_and_no_further():
    play = played(f"{HIT} key:1 " * 25, opened(hp=40))
    play = played("undo " * 20, opened(saved=play.saved, hp=40))
    assert "35 PV sur 40" in words(play)
    assert "undo" not in buttons_of(play.view)


@pytest.mark.parametrize(
    ("taps", "maximum", "expected"),
    [(f"{HIT} key:7", 20, 13), (f"{HIT} key:7", 5, 1), ("tick:move", 30, 30), (DOWN, 30, 0)],
)
def test_wounds_outlast_a_new_maximum(taps, maximum, expected):
    saved = played(taps, opened()).saved
    assert f" {expected} PV sur {maximum}" in words(opened(saved=saved, hp=maximum))


def test_each_hero_has_their_own_wounds():
    saved = played(f"{HIT} key:7", opened()).saved
    saved = played(f"{HIT} key:1", opened("magicien", saved)).saved
    assert "5 PV sur 12" in words(opened(saved=saved))
    assert "6 PV sur 7" in words(opened("magicien", saved))


@pytest.mark.parametrize("junk", [3, "x", [None], [{}], {"hp": 1}, [[]], ["woes", 0, "x", 0, 1, 1]])
def test_stored_junk_opens_a_fresh_table(junk):
    saved = {"@table/brann/log": junk, "@table/brann/look": junk}
    assert opened(saved=saved).view == opened().view


@pytest.mark.parametrize("calling", ["barbare", "clerc"])
def test_a_reload_changes_nothing_but_the_news(calling):
    random, play = Random(calling), opened(calling)
    for _ in range(150):
        play = play.press(random.choice(buttons_of(play.view)), {})
        again = opened(calling, play.saved).moment
        assert (again.log, again.look) == (play.moment.log, play.moment.look)


def test_the_page_stores_wounds_and_hands_over_both_files():
    tab = Tab("table", store=document(sheet_of("magicien", name=ODD_NAME)))
    assert "&lt;/script&gt;&lt;b&gt;{x}*a*" in tab.markup
    for name in f"{HIT} key:7".split():
        tab.press("table", name)
    assert tab.saved["@table/aldric/log"][-1]["hp"] == 33
    for name, expected in ("file", "a-la-table"), ("card", "carte"):
        tab.press("take-away", name)
        *_, file = tab.reply["downloads"].values()
        assert file["name"] == f"{expected}-script-b-x-a.html"
        assert ODD_NAME not in file["text"]
        assert "<h1>&lt;/script&gt;&lt;b&gt;{x}*a*</h1>" in file["text"]


@pytest.mark.parametrize(
    ("other", "can"),
    [("grappled", False), ("restrained", False), ("paralyzed", False), ("poisoned", True)],
)
def test_nobody_stands_up_with_a_speed_of_zero(other, can):
    play = played(f"{STATE}:{other} {STATE}:prone", opened())
    assert ("end:prone" in buttons_of(play.view)) is can
