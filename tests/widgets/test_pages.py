import tomllib

import pytest
from streamlit import config

from lessons.course import course
from tests.pages import ROOT, open_page, plain, press, visit, words

BRANN, SHOT, DYING = "attaque-de-brann", "tir-sur-le-gobelin", "simulateur-jets-de-mort"


@pytest.mark.parametrize("page", course.PAGES)
def test_every_page_opens_on_a_heading(page):
    assert sum(element.value.count("<h1") for element in open_page(page).markdown) == 1


@pytest.mark.parametrize(
    ("page", "label"),
    [("attaquer", "Lancer l'attaque"), ("attaquer", "Tirer"), ("degats-et-soins", "Jet de mort")],
)
def test_the_chapters_buttons_are_there_at_once(page, label):
    assert label in [plain(button.label) for button in open_page(page).button]


def test_the_settings_that_keep_a_class_fast_exist_and_are_set():
    settings = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    assert settings["runner"] == {"postScriptGC": False, "magicEnabled": False}
    assert settings["browser"]["gatherUsageStats"] is False
    assert "runner.postScriptGC" in config._config_options_template


def test_credits_carry_the_attribution_of_the_readme():
    statement = next(
        line for line in (ROOT / "README.md").read_text("utf-8").splitlines() if "Wizards" in line
    )
    assert plain(statement) in words(open_page("credits"))


def test_brann_hits_on_a_tie_then_wounds_the_skeleton():
    app = open_page("attaquer")
    app.text_input(key=f"field--{BRANN}--guess").set_value("11")
    assert "Tu as prédit 11 ; c'était 10." in press(app, BRANN, "attack", "10")
    assert "6 PV sur 13" in press(app, BRANN, "damage", "4")


def test_a_critical_hit_asks_for_two_damage_dice():
    app = open_page("attaquer")
    assert "tes dégâts : 2d8 + 3" in press(app, BRANN, "attack", "20")
    assert "on lance 2 dés à 8 faces" in press(app, BRANN, "damage", "6")
    assert "2 PV sur 13" in press(app, BRANN, "damage", "6 2")


@pytest.mark.parametrize(
    ("typed", "message"),
    [("0", "ne peut pas faire 0"), ("21", "faire 21"), ("dix", "en chiffres"), ("4 5", "qu'un dé")],
)
def test_an_impossible_die_is_refused_and_rolls_nothing(typed, message):
    text = press(open_page("attaquer"), BRANN, "attack", typed)
    assert message in text
    assert "Tes jets" not in text


def test_a_roll_outlives_other_widgets_and_other_pages():
    def result():
        return next(element.value for element in app.markdown if "Tes jets" in plain(element.value))

    app = open_page("attaquer")
    app.radio(key=f"pick--{BRANN}--mode").set_value("advantage").run()
    press(app, BRANN, "attack")
    before = result()
    press(app, SHOT, "shoot")
    visit(visit(app, "bases"), "attaquer")
    assert result() == before
    assert app.radio(key=f"pick--{BRANN}--mode").value == "advantage"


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
    app = open_page("degats-et-soins")
    for move, dice in moves:
        press(app, DYING, move, dice)
    assert expected in words(app)
