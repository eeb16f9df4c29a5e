import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from lessons.course import course
from tests.browsing import (
    LAPTOP,
    PHONE,
    ZOOMED,
    at,
    button,
    card,
    follow,
    go_to,
    play_on,
    says,
    settle,
)
from widgets.pages.section import STEPPED

THEMES = {"light": (PHONE, LAPTOP, ZOOMED), "dark": (PHONE,)}  # a theme changes only colours
ENGLISH = re.compile(
    r"\b(open|close|clear|remove|skip|select(ed)?|choose|press|error|loading|running|results"
    r"|deploy|dismiss|help|link|icon|copy|values?|found|the|to)\b",
    re.IGNORECASE,
)
# The licences must be quoted in English, and the glossary gives each term's original name.
QUOTED = re.compile(r"Open Game|Wizards of the Coast|en anglais\s:.*")
WORDS = """() => {
  const words = [document.title], texts = document.createTreeWalker(document.body, 4);
  const ours = e => e.checkVisibility() && !e.closest('[lang=en], style');
  while (texts.nextNode()) {
    if (ours(texts.currentNode.parentElement)) words.push(texts.currentNode.data);
  }
  for (const name of ['aria-label', 'title', 'placeholder', 'alt']) {
    const named = [...document.querySelectorAll(`[${name}]`)].filter(ours);
    words.push(...named.map(e => e.getAttribute(name)));
  }
  return words;
}"""
# Contrast is nine tenths of axe's time, so a tab measures it once for each way of painting a text.
VIOLATIONS = """async () => {
  const options = {resultTypes: ['violations'], selectors: false}, measured = window.looks ??= {};
  const {violations} = await axe.run({...options, rules: {'color-contrast': {enabled: false}}});
  const look = e => {
    if (!e) return '';
    const {color, background, opacity, fontSize, fontWeight} = getComputedStyle(e);
    const own = [e.tagName, e.classList, e.matches(':disabled, [inert]'), e.ariaHidden];
    return [own, color, background, opacity, fontSize, fontWeight, look(e.parentElement)].join();
  };
  const worded = node => node.nodeType === 3 && /[\\p{L}\\d]{2}/u.test(node.data);
  const fresh = [...document.body.querySelectorAll('*')].filter(e => {
    if (!e.checkVisibility() || !e.value && ![...e.childNodes].some(n => n.data?.trim())) return;
    const key = look(e) + [...e.childNodes].some(worded);  // axe passes over a lone sign
    return !measured[key] && (measured[key] = true);
  });
  if (fresh.length) {
    const contrast = await axe.run({include: fresh}, {...options, runOnly: ['color-contrast']});
    violations.push(...contrast.violations);
  }
  return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.html.slice(0, 120)}`));
}"""
LAYOUT_FAULTS = """() => {
  const faults = [], all = selector => [...document.querySelectorAll(selector)];
  const name = e => e.ariaLabel || e.textContent.slice(0, 40) || e.outerHTML.slice(0, 80);
  const shown = e => e.checkVisibility() && e.getBoundingClientRect().width > 1;
  for (const e of all('html')) {
    if (e.scrollWidth > e.clientWidth) faults.push('sideways scroll');
  }
  for (const e of all('.book :is(p, h1, h2, li, td, svg, a, button, input)')) {
    const box = e.getBoundingClientRect();
    if (shown(e) && (box.left < -1 || box.right > innerWidth + 1)) faults.push(`lost: ${name(e)}`);
  }
  const inSentence = e => e.matches('.term') || getComputedStyle(e).display === 'inline'
    && e.parentElement.textContent.trim() !== e.textContent.trim();
  for (const e of all('.book :is(a, button, summary, input, select, textarea)')) {
    const target = e.closest('label') ?? e;
    const {width, height} = target.getBoundingClientRect();
    if (shown(target) && !inSentence(e) && Math.min(width, height) < 43.5) {
      faults.push(`${Math.round(width)}×${Math.round(height)} px: ${name(e)}`);
    }
  }
  return faults;
}"""


def english_on(page):
    texts = (QUOTED.sub("", words) for words in page.evaluate(WORDS))
    return [f"English: {words}" for words in texts if ENGLISH.search(words)]


def faults_on(page, theme):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    found = english_on(page)
    for width, height in THEMES[theme]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")
        faults = page.evaluate(LAYOUT_FAULTS)
        if (width, height) != ZOOMED:
            faults += page.evaluate(VIOLATIONS)
        found += [f"{page.url} at {width}: {fault}" for fault in dict.fromkeys(faults)]
    return found


@pytest.mark.parametrize("theme", THEMES)
def test_every_page_can_be_used_by_everyone(open_tab, server, theme):
    asked, found = [], []

    def listen(page):
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))

    page = open_tab("credits", before=listen, color_scheme=theme)
    for name in course.PAGES:
        follow(page, name, "tout=1" * (name in STEPPED))
        found += faults_on(page, theme)
    assert not found, "\n".join(found)
    assert [url for url in asked if not url.startswith((server.url, "data:", "blob:"))] == []


@pytest.mark.parametrize("theme", THEMES)
def test_so_can_a_fight_a_step_its_list_an_answered_question_and_a_slide(open_tab, theme):
    page = open_tab("combat", color_scheme=theme)
    play_on(card(page, "combat-de-la-crypte"), 4)
    found = faults_on(page, theme)

    exercise = go_to(page, "essai-etats")
    button(exercise, "vrai dé").click()
    exercise.locator("summary").first.click()
    exercise.get_by_role("checkbox").first.check()
    found += faults_on(page, theme)

    quiz = go_to(page, "q-epuisement")
    quiz.get_by_role("textbox").fill("99")
    button(quiz, "Valider").click()
    expect(quiz.locator(".verdict")).to_be_visible()
    found += faults_on(page, theme)
    button(page, "voir toutes les étapes").click()
    found += faults_on(page, theme)
    page.keyboard.press("Escape")

    follow(page, "attaquer", "projection=1&etape=attaque-de-brann&diapo=2")
    button(page, "Forcer 20").click()
    says(page.locator(".deck"), "Coup critique")
    found += faults_on(page, theme)
    assert not found, "\n".join(found)


def test_so_can_each_kind_of_slide(open_tab):
    """In the dark theme, under which a slide stays light."""
    page, found = open_tab("classe?plan=combat&projection=1", LAPTOP, color_scheme="dark"), []
    for address, presses in (
        ("classe?plan=combat&etape=abri", ["start-over"]),
        ("classe?plan=combat&etape=q-egalite", ["next"]),
        ("classe?plan=combat&etape=defi-guepier", ["next", "next", "next"]),
        ("classe?plan=maths&etape=proba-essai-classe", ["next"]),
        ("etats?etape=essai-etats", ["next"]),
    ):
        follow(page, *address.split("?"))
        for name in presses:
            page.dispatch_event(f"[data-do={name}]", "click")
            settle(page)
            found += faults_on(page, "light")
    assert not found, "\n".join(found)


def test_an_unknown_address_is_explained_in_french(open_tab):
    page = open_tab("nulle-part")
    says(page.get_by_role("dialog"), "Page introuvable")
    assert english_on(page) == []


class Keyboard:
    """Plays one card with keys alone, checking the focus and the live region after each action."""

    def __init__(self, page, block_id):
        self.page, self.card = page, go_to(page, block_id)
        self.card.evaluate("card => { card.tabIndex = -1; card.focus() }")

    def tab_to(self, control):
        for _ in range(25):
            if control.evaluate("e => e === document.activeElement"):
                return
            ahead = control.evaluate("e => document.activeElement.compareDocumentPosition(e) & 4")
            self.page.keyboard.press("Tab" if ahead else "Shift+Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def use(self, control, *keys):
        self.tab_to(control)
        for key in keys:
            self.page.keyboard.press(key)
        settle(self.page)
        expect(self.card.locator(":focus")).to_have_count(1)

    def hear(self, control, *keys):
        """A region speaks only if it was on the page before its text changed."""
        report = self.card.locator("[role=status]")
        region = report.element_handle()
        before = region.text_content()
        self.use(control, *keys)
        expect(report).not_to_have_text(before)
        assert region.evaluate("e => e.isConnected")


def test_exercises_by_keyboard_alone(open_tab):
    page = open_tab(at("attaque-de-brann"), LAPTOP)
    keys = Keyboard(page, "attaque-de-brann")
    keys.use(keys.card.get_by_role("radio", checked=True), "ArrowRight")
    expect(keys.card.get_by_role("radio").first).not_to_be_checked()
    keys.use(button(keys.card, "vrai dé"), "Enter")
    keys.hear(keys.card.get_by_role("textbox"), *"18 18", "Enter")
    keys.hear(button(keys.card, "Lancer les dégâts"), "Enter")
    keys.use(keys.card.locator("[data-do=reset]"), "Enter")

    keys = Keyboard(page, "essai-bottes")
    select = keys.card.get_by_role("combobox")
    weapon = select.input_value()
    keys.use(select, "ArrowDown", "ArrowDown")
    expect(select).not_to_have_value(weapon)
    keys.hear(button(keys.card, "Attaquer"), "Space")

    keys = Keyboard(page, "essai-etats")
    keys.use(summary := keys.card.locator("summary").first, "Enter", "Tab", "Space")
    says(summary, "À terre")
    keys.hear(button(keys.card, "Attaquer"), "Enter")


def test_questions_by_keyboard_alone(open_tab):
    page = open_tab(at("q-formule"), LAPTOP)
    keys = Keyboard(page, "q-formule")
    keys.hear(keys.card.get_by_role("textbox"), *"99", "Enter")
    for _ in ("hint", "rule", "solution"):
        keys.hear(keys.card.locator("[data-do=help]"), "Enter")
    keys.use(keys.card.locator("[data-do=retry]"), "Enter")

    for block_id, role in (("q-egalite", "radio"), ("q-sauvegarde", "checkbox")):
        keys = Keyboard(page, block_id)
        keys.use(keys.card.get_by_role(role).first, "Space")
        keys.hear(button(keys.card, "Valider"), "Enter")
        expect(keys.card.locator(".verdict").first).to_be_visible()

    keys = Keyboard(page, "q-rounds")
    for item in keys.card.locator(".item").all():
        keys.use(item, "Enter")
        expect(item).to_be_focused()
    keys.hear(button(keys.card, "Valider"), "Enter")
    expect(keys.card.locator(".verdict").first).to_be_visible()
