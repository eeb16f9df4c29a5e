"""Each hero's path on a phone, by touch, with its words, taps and scrolling measured."""

from collections import Counter

import pytest

from lessons.path.script import script
from tests.browsing import PHONE, TOUCH, button, says, settle

# The words on screen, outside drawings, and what does not fit. A number counts as a word.
MEASURE = """() => {
  const book = document.querySelector('.book');
  const texts = document.createTreeWalker(book, NodeFilter.SHOW_TEXT), bySlot = {};
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (parent.closest('svg, .unseen') || !parent.checkVisibility()) continue;
    const slot = parent.closest('[class^=slot-]')?.className ?? '';
    bySlot[slot] = `${bySlot[slot] ?? ''} ${texts.currentNode.data}`;
  }
  const words = text => text.split(/\\s+/).filter(word => /[\\p{L}\\d]/u.test(word));
  const page = document.documentElement, onward = book.querySelector('.onward');
  const inner = [...book.querySelectorAll('.panel, .body')];
  return {
    slots: Object.values(bySlot).map(words),
    scrolls: page.scrollHeight > innerHeight || page.scrollWidth > innerWidth
      || inner.some(box => box.scrollHeight > box.clientHeight + 1),
    onward: onward.disabled || onward.closest('[inert]') ? null : onward.textContent,
    beat: book.querySelector('form').dataset.form,
  };
}"""
CENTRE = """selectors => {
  dispatchEvent(new Event('input'));  // a test taps fast enough to pass for a double click
  const control = selectors.map(one => document.querySelector(one)).find(Boolean);
  const {x, y, width, height} = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2, Math.min(width, height)];
}"""
RIGHT = {  # on the sheet and the boards: the rank of what a learner who has understood touches
    "samedi-fiche-ca": 1,
    "samedi-fiche-attaque": 4,
    "samedi-fiche-pv": 2,
    "samedi-avancer": 11,
    "samedi-bonne-cible": 5,
}
IN_A_FIGHT = ("[data-do=skip]", ".slot-go .main", "[data-do=advice]")


class Walk:
    def __init__(self, page):
        self.page, self.taps, self.words, self.first_words = page, 0, 0, {}
        self.screen = {"slots": [], "beat": None}
        self._read()

    def _read(self):
        before, now = self.screen, self.page.evaluate(MEASURE)
        count = sum(map(len, now["slots"]))
        self.first_words.setdefault(now["beat"], count)
        read = before["slots"] if now["beat"] == before["beat"] else []
        self.words += sum(len(slot) for slot in now["slots"] if slot not in read)
        assert not now["scrolls"], now
        assert now["onward"] in ("Passer", "Continuer"), now
        self.screen = now

    def tap(self, *selectors):
        x, y, side = self.page.evaluate(CENTRE, selectors)
        assert side >= 44, selectors
        self.page.touchscreen.tap(x, y)
        settle(self.page)
        self.taps += 1
        self._read()

    def do(self, beat):
        if beat.kind == "roll":
            self.tap("[data-do=roll]")
        elif beat.kind == "choice":
            self.tap(f'[data-do="touch {[one.right for one in beat.options].index(True)}"]')
        elif beat.kind == "fight":
            while not self.page.evaluate("!!document.querySelector('.ending')"):
                self.tap(*IN_A_FIGHT)
                assert self.taps < 120
        else:
            self.tap(f'[data-do="touch {RIGHT[beat.id]}"]')


@pytest.mark.parametrize(
    ("calling", "trick"),
    [
        ("guerrier", "second-souffle"),
        ("roublard", "sournoise"),
        ("clerc", "flamme-sacree"),
        ("magicien", "trait-de-feu"),
        ("barbare", "rage"),
    ],
)
def test_a_path_fits_a_phone_and_twenty_minutes(open_tab, calling, trick, record_property):
    walk = Walk(open_tab("express?graine=1", PHONE, **TOUCH))
    beats = {beat.id: beat for beat in script().beats}
    walk.tap(f'[data-do="class {calling}"]')
    walk.tap(".onward")
    assert beats[walk.screen["beat"]].kind == "roll"  # the second tap after choosing throws it
    while (beat := beats[walk.screen["beat"]]).kind != "end":
        if beat.kind != "own":
            assert walk.screen["onward"] == "Passer", beat.id
            walk.do(beat)
        assert walk.screen["onward"] == "Continuer", beat.id
        walk.tap(".onward")
    first = Counter(walk.first_words)
    record_property(
        "measured", (len(first), first.most_common(1), first.total(), walk.words, walk.taps)
    )
    assert f"samedi-{trick}" in first
    assert 18 <= len(first) <= 40
    assert {name: count for name, count in first.items() if count > 40} == {}
    assert (first.total() <= 1400, walk.words <= 2000, walk.taps <= 120) == (True, True, True)
    assert walk.page.locator(".skills.known li").count() == 8


def test_own_numbers_typed_on_a_phone_reach_the_path_after_a_reload(open_tab):
    page = open_tab("fiche?heros=ysel", PHONE, **TOUCH)
    page.get_by_label("Nom du héros").fill("<b>Zoé</b>")
    page.get_by_label("Bonus").first.fill("+7")
    button(page, "Enregistrer").tap()
    page.get_by_role("link", name="Reprendre le parcours").tap()
    says(page.locator(".portrait"), "<b>Zoé</b>, roublarde")
    button(page, "Continuer").tap()
    says(page.locator(".beat"), "ajoute 7")
    page.goto(page.url.partition("?")[0])
    says(page.locator(".beat"), "ajoute 7")
