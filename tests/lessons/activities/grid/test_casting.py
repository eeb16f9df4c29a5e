"""A fight written once for the five heroes."""

import re

import pytest

from encounter.board import Square, Terrain
from lessons.text.strings import ROOT
from tests.checking import assert_problem, clean_lesson, problems, write
from tests.own_lesson import everywhere
from tests.scenarios import scenario

GUIDE = (ROOT / "docs" / "defis-et-combats.md").read_text("utf-8")
EXAMPLE = next(block for block in re.findall("(?s)```yaml\n(.*?)```", GUIDE) if "variants" in block)
LESSON = f"title: Essai\nblocks:\n{EXAMPLE}"


@pytest.fixture
def ford(tmp_path):
    return clean_lesson(write(tmp_path, LESSON)).blocks[0]


def edited(tmp_path, old, new):
    assert old in LESSON
    return write(tmp_path, LESSON.replace(old, new, 1))


def cast(fight):
    return {f.token: (f.sheet.name, f.health.hp) for f in fight.setting.fighters}


def test_each_hero_meets_their_own_variant(ford):
    assert ford.heroes == ("brann", "ysel", "maud", "aldric", "runa")
    foes = {"X": ("Bandit", 11), "Z": ("Loup", 11)}
    assert cast(ford.for_hero("ysel")) == {"H": ("Ysel", 12), "A": ("Maud", 9), **foes}
    assert cast(ford.for_hero("maud")) == {"H": ("Maud", 9), "A": ("Brann", 12), **foes}
    aldric = ford.for_hero("aldric")
    assert cast(aldric) == {"H": ("Aldric", 7), "A": ("Maud", 9), "X": ("Bandit", 5)}
    assert aldric.setting.board.terrain[Square.named("a2")] is Terrain.FLOOR


def test_an_open_fight_is_its_brann_variant(ford):
    assert ford is ford.for_hero("brann") is ford.for_hero("villageoise") is ford.for_hero("")
    assert (ford.hero, ford.stored_under) == ("brann", "le-gue/brann")


def test_a_variant_keeps_the_id_and_leads_to_the_others(ford):
    runa = ford.for_hero("runa")
    assert (runa.id, runa.stored_under, runa.heroes) == ("le-gue", "le-gue/runa", ford.heroes)
    assert runa.for_hero("maud") is ford.for_hero("maud")


def test_screen_slides_and_paper_show_brann():
    for place, html in everywhere(LESSON).items():
        assert "Brann" in html, place


def test_a_fixed_fight_stays_itself():
    fixed = scenario("BX")
    assert (fixed.heroes, fixed.for_hero("maud"), fixed.stored_under) == ((), fixed, fixed.id)


def test_what_the_open_hero_lists_adds_to_each_kit(ford):
    maud = ford.for_hero("maud").setting.fighter("H")
    assert list(maud.sheet.cures) == ["soins", "mot-de-guerison", "potion"]
    assert sorted(maud.supplies) == ["potion", "slot", "slot"]


def test_editing_one_variant_restarts_only_that_hero(ford, tmp_path):
    other = clean_lesson(edited(tmp_path, "hp: 5", "hp: 6")).blocks[0]
    changed = [
        h for h in ford.heroes if ford.for_hero(h).fingerprint != other.for_hero(h).fingerprint
    ]
    assert changed == ["aldric"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hero: any", "Hero: ANY"),
        ("aldric:", "Aldric:"),
        ("absent", "Absent"),
        ("variants", "Variants"),
    ],
)
def test_case_does_not_matter(ford, tmp_path, old, new):
    other = clean_lesson(edited(tmp_path, old, new)).blocks[0]
    assert cast(other.for_hero("aldric")) == cast(ford.for_hero("aldric"))


# fmt: off
FAULTS = {
    "an unknown hero": ("aldric:", "aldrik:", 17, "aldrik"),
    "an unknown letter": ("X: {hp", "Q: {hp", 18, "H, A, X, Z"),
    "an unknown key": ("hp: 5", "pv: 5", 18, "pv"),
    "neither keys nor absent": ("absent", "non", 19, "absent"),
    "an absent learner": ("Z: absent", "H: absent", 19, "ni absent"),
    "a replaced learner": ("Z: absent", "H: {hero: runa}", 19, "ni absent"),
    "a companion left as it is": ("      maud:", "      runa:", 11, "Maud ne peut pas"),
    "a renamed double": ("hero: brann,", "hero: maud, name: Sosie,", 16, "Maud ne peut pas"),
    "too many hit points for a foe": ("hp: 5", "hp: 50", 18, "(avec Aldric"),
    "too many for one hero": ("any,", "any, hp: 8,", 10, "(avec Aldric"),
    "too many weapons for one hero": ("any,", "any, weapons: [lance, poing],", 10, "(avec Ysel"),
    "no foe left": ("X: {hp: 5}", "X: absent", 3, "(avec Aldric"),
    "the learner alone": (
        "X: {hp: 5}", "X: absent\n        A: absent", 9, "au moins un monstre"),
    "a fault of every variant, said once": ("    title: Le gué\n", "", 3, "title"),
    "variants of a fixed hero": ("hero: any", "hero: runa", 3, "héros au choix"),
    "an open companion": ("hero: maud", "hero: any", 11, "première créature"),
}
# fmt: on


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_explained_once_on_its_line(tmp_path, old, new, line, cause):
    path = edited(tmp_path, old, new)
    assert_problem(path, line, cause)
    assert len(problems(path)) == 1
