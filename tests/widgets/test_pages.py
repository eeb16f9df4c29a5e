import pytest

from lessons.course import course
from tests.pages import ROOT, Tab, fields_of, open_page, plain

BRANN, SHOT, DYING = "attaque-de-brann", "tir-sur-le-gobelin", "simulateur-jets-de-mort"


@pytest.mark.parametrize("page", course.PAGES)
def test_every_page_opens_on_a_heading(page):
    assert open_page(page).markup.count("<h1") == 1


@pytest.mark.parametrize(
    ("page", "name", "label"),
    [
        ("attaquer", BRANN, "Lancer l'attaque"),
        ("attaquer", SHOT, "Tirer"),
        ("degats-et-soins", DYING, "Jet de mort"),
    ],
)
def test_the_chapters_buttons_are_there_at_once(page, name, label):
    assert label in Tab(page, {"etape": name}, store=None).shown(name)


def test_credits_carry_the_attribution_of_the_readme():
    statement = next(
        line for line in (ROOT / "README.md").read_text("utf-8").splitlines() if "Wizards" in line
    )
    assert plain(statement) in open_page("credits").words


def test_brann_hits_on_a_tie_then_wounds_the_skeleton():
    tab = open_page("attaquer", etape=BRANN)
    assert "Tu as dit 11, mais c'était 10." in tab.press(BRANN, "attack", dice="10", guess="11")
    assert "6 PV sur 13" in tab.press(BRANN, "damage", dice="4")


def test_a_critical_hit_asks_for_two_damage_dice():
    tab = open_page("attaquer", etape=BRANN)
    assert "tes dégâts : 2d8 + 3" in tab.press(BRANN, "attack", dice="20")
    assert "on lance 2 dés à 8 faces" in tab.press(BRANN, "damage", dice="6")
    assert "2 PV sur 13" in tab.press(BRANN, "damage", dice="6 2")


@pytest.mark.parametrize(
    ("typed", "message"),
    [("0", "ne peut pas faire 0"), ("21", "faire 21"), ("dix", "en chiffres"), ("4 5", "qu'un dé")],
)
def test_an_impossible_die_is_refused_and_rolls_nothing(typed, message):
    text = open_page("attaquer", etape=BRANN).press(BRANN, "attack", dice=typed)
    assert message in text
    assert "Tes jets" not in text


def test_a_roll_outlives_other_exercises_and_other_pages():
    tab = open_page("attaquer", etape=BRANN)
    before = tab.press(BRANN, "attack", mode="advantage")
    tab.follow(f"attaquer?etape={SHOT}").press(SHOT, "shoot")
    assert tab.follow("bases").follow(f"attaquer?etape={BRANN}").shown(BRANN) == before
    assert fields_of(tab.views[BRANN])["mode"] == "advantage"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([], "survivre sans aide : 59,5 %"),
        ([("save", "10"), ("save", "1")], "survivre sans aide : 32,5 %"),
        ([("near", None)], "Touché à 1,50 m : 0 succès, 2 échecs"),
        ([("far", None)], "Touché de loin : 0 succès, 1 échec"),
        ([("massive", None)], "Coup massif : mort"),
        ([("far", None), ("heal", "1 2")], "Soins : 6 PV"),
        ([("aid", "7")], "Premiers secours : stabilisé"),
        ([("save", "20")], "Jet de mort, 20 : 1 PV"),
    ],
)
def test_death_saves(moves, expected):
    tab = open_page("degats-et-soins", etape=DYING)
    for move, dice in moves:
        tab.press(DYING, move, dice=dice or "")
    assert expected in tab.words


def test_the_glossary_keeps_its_search_for_the_visit_and_never_stores_it():
    tab = open_page("glossaire")
    assert "Esquive" not in tab.press("@glossary", "change", asked="foncer")
    assert fields_of(tab.follow("bases").follow("glossaire").views["@glossary"]) == {
        "asked": "foncer"
    }
    assert tab.saved == {}


def test_a_puzzles_stars_reach_the_map():
    tab = open_page("defis")
    for name in ("move b2 c3 d4 e5 f6", "attack X epee-longue", "grade"):
        tab.send(tab.request("defi-diagonale", name))
    assert tab.follow("jouer").markup.count("3 étoiles sur 3") == 1
