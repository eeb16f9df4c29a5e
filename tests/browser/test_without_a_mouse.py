"""Each job with keys alone, at 200 % zoom, and what a screen reader is told of each roll.

No screen reader runs here. It is modelled: it speaks what is added to a live region that was
already on the page, and the name of whatever takes the focus.
"""

import re

import pytest

from lessons.course.carried import Carried
from lessons.course.code import write_code
from lessons.path.script import script
from tests.browsing import ZOOMED, at, follow, says, settle

LISTEN = """
const LIVE = '[role=status], [role=alert], [aria-live=polite], [aria-live=assertive]';
const spoken = node => node.nodeType === 3 ? node.data
  : node.nodeType !== 1 || node.ariaHidden === 'true' ? ''
  : node.ariaLabel ?? [...node.childNodes].map(spoken).join(' ');
window.heard = new Map();
const hear = (source, words) => heard.set(source, `${heard.get(source) ?? ''} ${words}`);
new MutationObserver(changes => changes.forEach(({target, addedNodes, type}) => {
  const words = (type === 'characterData' ? [target] : [...addedNodes]).map(spoken).join(' ');
  const from = target.nodeType === 1 ? target : target.parentElement;
  for (let e = from?.closest(LIVE); e; e = e.parentElement?.closest(LIVE)) hear(e, words);
})).observe(document, {childList: true, characterData: true, subtree: true});
addEventListener('focusin', ({target}) => hear('focus', spoken(target)));
"""
# Whether the focus is on it; if not, whether it lies ahead.
WHERE = """selector => {
  const all = [...document.querySelectorAll(selector)].filter(e => e.checkVisibility());
  const focus = document.activeElement;
  if (!all.includes(focus)) return focus.compareDocumentPosition(all[0]) & 4 ? 'Tab' : 'Shift+Tab';
  const {left, top, width, height} = focus.getBoundingClientRect();
  const seen = [0.25, 0.5, 0.75].some(down => {
    const over = document.elementFromPoint(left + width / 2, top + height * down);
    return focus.contains(over) || focus.closest('label')?.contains(over);
  });
  return seen ? '' : 'hidden';
}"""
RESULT = re.compile("touché|raté|critique|succès|échec|20 au dé", re.IGNORECASE)


class Person:
    def __init__(self, page):
        self.page = page

    def reach(self, selector):
        for _ in range(80):
            key = self.page.evaluate(WHERE, selector)
            assert key != "hidden", f"{selector} has the focus, out of sight"
            if not key:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {selector}")

    def use(self, selector, key="Enter"):
        self.reach(selector)
        self.page.evaluate("heard.clear()")
        self.page.keyboard.press(key)
        settle(self.page)
        assert self.page.evaluate("document.activeElement !== document.body"), selector

    def write(self, selector, text):
        self.reach(selector)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def roll(self, selector):
        self.use(selector)
        told = [
            words for words in self.page.evaluate("[...heard.values()]") if RESULT.search(words)
        ]
        assert len(told) == 1, (selector, told)

    def download(self, selector):
        with self.page.expect_download() as started:
            self.use(selector)
        return started.value.suggested_filename


@pytest.fixture
def person(open_tab):
    return Person(open_tab("?graine=1", ZOOMED, before=lambda page: page.add_init_script(LISTEN)))


def test_a_learner(person):
    page = person.page
    person.roll("[data-do=roll]")
    person.use('a[href^="express"]')
    person.use('[data-do="class clerc"]')
    for beat in script().beats[1:11]:  # one of each kind but the fight
        person.use(".onward")
        if beat.kind == "roll":
            (person.roll if beat.id == "samedi-frapper" else person.use)("[data-do=roll]")
        elif beat.kind != "own":
            person.use('[data-do^="touch"]')
    assert page.locator("form").first.get_attribute("data-form") == "samedi-avancer"

    follow(page, "fiche")
    person.write("[name=name]", "Zoé")
    person.use("[data-do=save]")
    person.use(".menu-button")
    person.use('#menu a[href^="table"]')
    for key in ("tab:woes", "woe:damage", "key:17", "face:12"):
        person.use(f'[data-do="{key}"]')
    person.roll("[data-do=roll]")
    says(page.locator(".book"), "Zoé")
    assert person.download("[data-do=file]").endswith(".html")

    follow(page, "revision")
    person.write("[name=code]", write_code(Carried(missed=frozenset({"q-critique"}))))
    person.use("[data-do=take]")
    says(page.locator("[data-form=code]"), "Code accepté")


def test_every_other_roll_is_heard_once(person):
    page = person.page
    for address, move in (
        (at("attaque-de-brann"), "attack"),
        (at("tir-sur-le-gobelin"), "shoot"),
        (at("simulateur-jets-de-mort"), "save"),
        ("labo?", "roll"),
    ):
        follow(page, *address.split("?"))
        person.roll(f"[data-do={move}]")

    follow(page, "combat")
    for _ in range(12):
        if page.locator('.slot-go .main[data-do^="attack"]').count():
            break
        advised = page.locator("[data-do=advice]").count()
        person.use("[data-do=advice]" if advised else ".slot-go .main")
    person.roll(".slot-go .main")


def test_a_teacher(person):
    page = person.page
    follow(page, "classe")
    assert person.download("[data-do=print]") == "seance-combat.html"
    follow(page, "classe", "etape=classe-devoirs")
    person.write("[name=codes]", f"Zoé : {write_code(Carried(beat='samedi-memo'))}")
    person.use("[data-do=read]")
    says(page.locator(".roll-call"), "Zoé")

    follow(page, "classe", "plan=combat")
    person.use("[data-do=none]")
    for block in ("attaque-de-brann", "defi-diagonale"):
        person.use(f"[value={block}]", "Space")
    person.reach("[data-do=project]")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-slide]")
    for _ in ("the attack", "its guess"):
        person.use("[data-do=next]")
    person.roll("[data-do=next]")
    person.use("[data-do=skip]")
    person.use("[data-do=next]")
    person.use('[data-do^="vote-more"]')
    says(page.locator(".slide-bar"), "1 voix")
