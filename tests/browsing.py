"""A browser tab on the app, driven as a learner would."""

import re

from playwright.sync_api import expect

PHONE, LAPTOP = (390, 844), (1280, 720)
IDLE = '[data-test-script-state="notRunning"][data-test-connection-state="CONNECTED"]'

expect.set_options(timeout=45_000)  # three browsers may share two cores


def loosely(text):
    """Matches whatever the typography: any space, either apostrophe."""
    return re.compile(re.escape(text).replace(r"\ ", r"\s*").replace("'", "['’]"))


def settle(page):
    """Wait until the app has been idle for a moment: a first load runs twice."""
    page.wait_for_function(
        """idle => {
          const now = performance.now(), busy = '[data-testid=stSkeleton]';
          const { loaded, projection } = window.artDeLaGuerre?.data ?? {};
          if (!document.querySelector(idle) || document.querySelector(busy) || !window.calm
              || !(loaded || projection)) window.calm = now;
          return now - window.calm > 250 && !(window.calm = 0);
        }""",
        arg=IDLE,
    )


def card(page, block_id):
    return page.locator(f".st-key-card--{block_id}--, [data-card={block_id}]")


def button(scope, name):
    return scope.get_by_role("button", name=loosely(name)).first


def says(scope, text):
    expect(scope).to_contain_text(loosely(text))


def roll(scope, name, dice):
    """Type real dice, press the button, and wait for the field to be emptied."""
    field = scope.get_by_label(re.compile("vrai dé", re.IGNORECASE))
    field.fill(dice)
    button(scope, name).click()
    expect(field).to_have_value("")


def go_by_menu(page, title):
    button(page, "Menu").click()
    page.locator("#menu").get_by_role("link", name=loosely(title)).click()
    settle(page)


def press(table, target, how="click"):
    """Press a button of the grid, and wait for the server's answer to be drawn."""
    root = table.locator(".table")
    before = root.evaluate("root => root.version")
    # A test taps faster than anyone means to, which would pass for a double click.
    root.evaluate("() => { artDeLaGuerre.lastClick = null }")
    getattr(target, how)(*["Enter"] * (how == "press"))
    root.page.wait_for_function(
        "([root, before]) => root.version !== before", arg=[root.element_handle(), before]
    )


def follow(page, name, query=""):
    """Open a page as its link would, without loading the app again."""
    before = page.evaluate("artDeLaGuerre.data.arrivals")
    page.evaluate("go => artDeLaGuerre.trigger('message', {go})", f"{name or './'}?{query}")
    page.wait_for_function("before => artDeLaGuerre.data.arrivals > before", arg=before)
    settle(page)


def play_on(table, moves):
    """Follow the mentor's advice in the guided fight."""
    for _ in range(moves):
        if button(table, "Voir le résultat").count():
            press(table, button(table, "Voir le résultat"))
            continue
        if button(table, "Un conseil").count():
            button(table, "Un conseil").click()
            expect(button(table, "Un conseil")).to_have_count(0)
        if table.locator(".square.suggested").count():
            table.locator(".square.suggested").click()
        press(table, table.locator(".chip.main"))
