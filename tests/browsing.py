"""A browser tab on the app, driven as a learner would."""

import re

from playwright.sync_api import expect

from lessons.course import course

PHONE, LAPTOP = (390, 664), (1280, 720)
ZOOMED = (640, 360)  # a laptop at 200 %
TOUCH = {"has_touch": True, "is_mobile": True}
PREFIX = "~/+/"
STORE = "art-de-la-guerre.progress"

expect.set_options(timeout=45_000)  # three browsers may share two cores


def loosely(text):
    """Matches whatever the typography: any space, either apostrophe."""
    return re.compile(re.escape(text).replace(r"\ ", r"\s*").replace("'", "['’]"))


def wait_for(page, selector):
    """Looks every few milliseconds, where Playwright's own wait slows down to every 500."""
    page.wait_for_function(
        "selector => !!document.querySelector(selector)", arg=selector, polling=5, timeout=45_000
    )


def settle(page):
    """Wait until the server has answered all that the page has asked."""
    wait_for(page, "#course[data-idle=true]")


def at(block_id):
    """The address of the step that holds a block of the course."""
    return course.address(course.places()[block_id].page, block_id)


def card(page, block_id):
    return page.locator(f"[data-card={block_id}]")


def visit_of(page):
    return page.locator("#course").get_attribute("data-visit")


def wait_for_a_new_visit(page, old):
    expect(page.locator("#course")).not_to_have_attribute("data-visit", old)
    settle(page)


def stored(page, key):
    return page.evaluate(
        "([store, key]) => JSON.parse(localStorage[store]).entries[key][1]", [STORE, key]
    )


def button(scope, name):
    return scope.get_by_role("button", name=loosely(name)).first


def says(scope, text):
    expect(scope).to_contain_text(loosely(text))


def dice_field(scope):
    """An exercise shows it only when asked."""
    field = scope.locator("input[name=dice]")
    field.wait_for(state="attached")
    if field.is_hidden():
        button(scope, "vrai dé").click()
    return field


def roll(scope, name, dice):
    dice_field(scope).fill(dice)
    button(scope, name).click()
    expect(scope.locator("form")).not_to_have_class(re.compile("busy"))


def go_by_menu(page, door, title=None):
    """Through one of the four doors, then by a link of its page."""
    if (menu := button(page, "Menu")).is_visible():
        menu.click()
    page.locator("#menu").get_by_role("link", name=loosely(door)).click()
    settle(page)
    if title:
        page.get_by_role("link", name=re.compile(loosely(title).pattern, re.I)).first.click()
        settle(page)


def press(table, target, how="click"):
    """Press a button of the grid, and wait for the new position."""
    form = table.locator("form")
    before = form.get_attribute("data-position")
    # A test taps faster than anyone means to, which would pass for a double click.
    table.page.evaluate("dispatchEvent(new Event('input'))")
    getattr(target, how)(*["Enter"] * (how == "press"))
    expect(form).not_to_have_attribute("data-position", before)


def follow(page, name, query=""):
    """Open a page by a link, without loading the app again."""
    page.evaluate(
        """href => {
          const link = document.querySelector('.book').appendChild(document.createElement('a'));
          Object.assign(link, {href}).dataset.go = '';
          link.click();
          link.remove();
        }""",
        f"{name or './'}?{query}",
    )
    settle(page)


def go_to(page, block_id):
    """The card of a block, after following a link to it."""
    follow(page, *at(block_id).split("?"))
    return card(page, block_id)


# Where a finger reaches the control at once. Playwright's own checks cost more than the press.
AIM = """(table, selector) => {
  dispatchEvent(new Event('input'));  // see `press`
  const control = [...table.querySelectorAll(selector)].at(-1);
  if (!control || control.disabled || window !== top) return null;
  const {x, y, width, height} = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const reached = control.contains(document.elementFromPoint(...spot));
  return reached && navigator.maxTouchPoints ? spot : null;
}"""


def tap(table, do):
    """A control of a game, by the start of what it does. It may only look, and play nothing."""
    selector = ".slot-go .main" if do == "main" else f'[data-do^="{do}"]'
    if spot := table.evaluate(AIM, selector):
        table.page.touchscreen.tap(*spot)
        settle(table.page)
        return
    control = table.locator(selector).last
    getattr(control, "tap" if table.page.evaluate("navigator.maxTouchPoints") else "click")()
    expect(table.locator("form")).not_to_have_class(re.compile("busy"))


def play_on(table, moves, after_each=lambda: None):
    """Follow the mentor's advice in a guided fight."""
    for _ in range(moves):
        offered = table.locator(":is(.slot-go, .slot-over) [data-do]").evaluate_all(
            "controls => controls.map(control => control.dataset.do)"
        )
        for do in ["skip"] if "skip" in offered else ["advice"] * ("advice" in offered) + ["main"]:
            tap(table, do)
            after_each()
