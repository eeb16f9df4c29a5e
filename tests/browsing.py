"""A browser tab on the app, driven as a learner would."""

import re

from playwright.sync_api import expect

PHONE, LAPTOP = (390, 664), (1280, 720)
TOUCH = {"has_touch": True, "is_mobile": True}
PREFIX = "~/+/"
STORE = "art-de-la-guerre.progress"

expect.set_options(timeout=45_000)  # three browsers may share two cores


def loosely(text):
    """Matches whatever the typography: any space, either apostrophe."""
    return re.compile(re.escape(text).replace(r"\ ", r"\s*").replace("'", "['’]"))


def settle(page):
    """Wait until the server has answered all that the page has asked."""
    page.wait_for_selector("#course[data-idle=true]", state="attached", timeout=45_000)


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
    return scope.get_by_label(re.compile("vrai dé", re.IGNORECASE))


def roll(scope, name, dice):
    dice_field(scope).fill(dice)
    button(scope, name).click()
    expect(scope.locator("form")).not_to_have_class(re.compile("busy"))


def go_by_menu(page, title):
    button(page, "Menu").click()
    page.locator("#menu").get_by_role("link", name=loosely(title)).click()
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


def play_on(table, moves):
    """Follow the mentor's advice in the guided fight."""
    for _ in range(moves):
        if button(table, "Voir le résultat").count():
            press(table, button(table, "Voir le résultat"))
            continue
        if button(table, "Un conseil").count():
            button(table, "Un conseil").click()
            settle(table.page)
        if table.locator(".square.suggested").count():
            table.locator(".square.suggested").click()
        press(table, table.locator(".chip.main"))
