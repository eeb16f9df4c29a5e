"""One short walk in Firefox 128, WebKit, and Chromium with touch: `scripts/start.py browsers`.

Its name keeps it out of the quick tests.
"""

import os
import re

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from lessons.path.script import script
from tests.browsing import at
from tests.engines.drivers import ENGINES
from tests.server import Server

ERRORS = "window.errors ??= []; onerror = message => errors.push(message); return errors"
BOX = "return arguments[0].getBoundingClientRect().toJSON()"


class Learner:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition):
        return WebDriverWait(self.driver, 60, 0.02).until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def settle(self):
        self.until(lambda: self.all("#course[data-idle=true]"))
        assert self.driver.execute_script(ERRORS) == []
        assert self.driver.execute_script(
            "return document.documentElement.scrollWidth <= innerWidth"
        )

    def open(self, address):
        self.driver.get(self.url + address)
        self.settle()

    def tap(self, *selectors):
        """The first that is on screen."""
        control = next(e for one in selectors for e in self.all(one) if e.is_displayed())
        # A test taps fast enough to pass for a double click.
        self.driver.execute_script(
            "dispatchEvent(new Event('input')); arguments[0].scrollIntoView({block: 'center'})",
            control,
        )
        control.click()
        self.settle()

    def roll(self, move, faces):
        if not self.all("[name=dice]")[0].is_displayed():
            self.tap("[data-opens=dice]")
        self.all("[name=dice]")[0].send_keys(faces)
        self.tap(f"[data-do={move}]")

    @property
    def words(self):
        text = self.driver.execute_script("return document.querySelector('.book').innerText")
        return " ".join(text.replace("’", "'").split())

    def look(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{name}.png")


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module", params=ENGINES)
def learner(request, server):
    with ENGINES[request.param]() as driver:
        yield Learner(driver, server.url)


def test_home_rolls_its_die_and_its_menu_is_no_taller_than_its_doors(learner):
    learner.open("")
    learner.tap("[data-do=roll]")
    assert re.search(r"\d+, (touché|raté|coup critique)", learner.words)
    learner.open("bases")
    learner.tap(".menu-button")
    learner.look("menu")
    menu, doors = (
        learner.driver.execute_script(BOX, learner.all(s)[0]) for s in ("#menu", "#menu .doors")
    )
    assert 100 < doors["height"] < 320
    assert menu["height"] < doors["height"] + 40


def test_a_hero_walks_the_path_and_its_fight(learner):
    learner.open("express?graine=1")
    learner.tap('[data-do="class magicien"]')
    kinds, seen = {beat.id: beat.kind for beat in script().beats}, []
    while (kind := kinds[beat := learner.all("form")[0].get_attribute("data-form")]) != "end":
        seen.append(kind)
        if kind in ("roll", "choice"):
            learner.tap("[data-do=roll]", '[data-do="touch 0"]')
        while kind == "fight" and not learner.all(".ending"):
            learner.tap("[data-do=skip]", ".slot-go .main", "[data-do=advice]")
        learner.look(beat)
        fits = "return document.documentElement.scrollHeight <= innerHeight"
        assert learner.driver.execute_script(fits), beat
        learner.tap(".onward")
    assert len(seen) >= 18
    assert "fight" in seen


def test_the_three_exercises_and_a_reload(learner):
    learner.open(at("attaque-de-brann"))
    learner.roll("attack", "10")
    assert "= 15 ≥ CA 15" in learner.words
    learner.roll("damage", "4")
    learner.look("attack")
    learner.driver.refresh()
    learner.settle()
    assert "6 PV sur 13" in learner.words

    learner.open(at("tir-sur-le-gobelin"))
    learner.tap("input[value=half]")
    learner.roll("shoot", "11")
    assert "Sans l'abri, le coup passait" in learner.words

    learner.open(at("simulateur-jets-de-mort"))
    learner.roll("save", "1")
    assert "Échecs : 2" in learner.words


def test_a_fight_is_found_again_after_a_reload(learner):
    learner.open("combat?graine=1")
    for _ in range(6):
        learner.tap("[data-do=skip]", ".slot-go .main", "[data-do=advice]")
    learner.look("fight")
    position = learner.all("form")[0].get_attribute("data-position")
    lives = [one.text for one in learner.all("text.life")]
    learner.driver.refresh()
    learner.settle()
    assert len(lives) > 2
    assert [one.text for one in learner.all("text.life")] == lives
    assert learner.all("form")[0].get_attribute("data-position") == position


def test_the_table_counts_hit_points(learner):
    learner.open("table?heros=brann")
    learner.tap('[data-do="tab:woes"]')
    learner.tap('[data-do="woe:damage"]')
    learner.tap('[data-do="key:5"]')
    learner.look("table")
    assert "7 PV sur 12" in learner.words


def test_a_deep_link_holds_its_step_while_the_page_above_it_grows(learner):
    """Fonts and stored answers come late on a busy machine, and WebKit does not anchor a scroll."""
    learner.open("attaquer?tout=1&etape=abri")
    learner.driver.execute_script("document.querySelector('h1').style.paddingTop = '3000px'")
    step = learner.all("[data-step=abri]")[0]
    learner.until(lambda: 0 <= learner.driver.execute_script(BOX, step)["top"] < 150)


def test_a_slide_turns(learner):
    learner.open("classe?plan=combat&projection=1&etape=q-toucher")
    learner.tap("[data-do=next]")
    assert "Réponse" in learner.words
