import re

import pytest
import yaml
from playwright.sync_api import expect

from lessons.course import course, trail
from lessons.reference.heroes import playable
from tests.browsing import LAPTOP, PHONE, TOUCH, button, card, play_on, press, says, settle, tap

CRYPT = "combat-de-la-crypte"
ROOMS = [game for game in trail.trail() if getattr(game, "heroes", ())]
MISFITS = """() => {
  const faults = [], all = selector => [...document.querySelectorAll(selector)];
  const said = document.querySelector('.panel').textContent.slice(0, 200);
  for (const e of all('html, .panel, .mission, .slot-over .body')) {
    if (e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1) {
      faults.push(`${e.className || 'the page'} scrolls: ${said}`);
    }
  }
  for (const e of all('.grid :is(button:not(.term), a, input)').filter(e => e.checkVisibility())) {
    const box = e.getBoundingClientRect(), name = e.ariaLabel || e.textContent;
    if (box.bottom > innerHeight || box.right > innerWidth + 1) faults.push(`lost: ${name}`);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name}`);
    const cornered = box.right > innerWidth - 140 && box.bottom > innerHeight - 48;
    if (window !== top && cornered) faults.push(`under the badge: ${name}`);
  }
  const full = document.querySelector('.whole, .dying, .ending');
  if (!full && all('.keys button').length !== 5) faults.push(`not five buttons: ${said}`);
  return faults;
}"""


def square(table, name):
    return table.get_by_role("button", name=re.compile(rf"^{name}\b"))


class Game:
    """Played by touch, and measured after every tap."""

    def __init__(self, page, game_id, frame=None):
        self.screen = frame or page
        self.table, self.told = card(self.screen, game_id), []
        self.measure()

    def measure(self):
        assert self.screen.evaluate(MISFITS) == []
        self.told.append(self.table.locator(".panel").inner_text())

    def tap(self, *names):
        for name in names:
            tap(self.table, name)
            self.measure()

    def fight(self):
        for _ in range(120):
            if self.table.locator(".ending").count():
                return " ".join(self.told)
            play_on(self.table, 1, self.measure)
        raise AssertionError("the fight does not end")

    def plan(self, puzzle):
        """Its best plan, through the five buttons and the board."""
        where = {one.token: one.square for one in puzzle.setting.fighters}
        for command in puzzle.best.plan:
            if command.verb == "move":
                for step in command.path:
                    self.tap(f"at {step}", "main")
                continue
            for menu in ("attack", "magic", "bonus", "other"):
                self.tap(f"open {menu}")
                entry = f"pick {command.verb} {command.means}".strip()
                if self.table.locator(f'[data-do="{entry}"]').count():
                    self.table.locator(f'[data-do="{entry}"]').tap()
                    settle(self.screen)
                    break
                if self.table.locator(f'.slot-go [data-do^="{command.verb}"]').count():
                    break
            if not self.table.locator(f'.slot-go [data-do="{command}"]').count():
                self.tap(*(f"at {s}" for s in command.path or map(where.get, command.targets)))
            self.tap("main")
        self.tap("finish")
        if self.table.locator(".drawer [data-do=grade]").count():
            self.tap("grade")


@pytest.mark.parametrize(("hero", "room"), [*zip(playable(), ROOMS, strict=True)], ids=playable())
def test_each_hero_plays_a_whole_fight_and_a_puzzle_on_one_screen(open_tab, hero, room):
    page = open_tab(f"{trail.href(room)}&heros={hero}", **TOUCH)
    game = Game(page, room.id)
    game.tap("open key", "close", "open menu", "open creatures", "close")
    game.fight()
    says(game.table, "Victoire")

    puzzles = (one for one in trail.trail() if one.type == "puzzle")
    puzzle = next(one for one in puzzles if one.creatures[one.you].hero == hero)
    game = Game(open_tab(trail.href(puzzle), **TOUCH), puzzle.id)
    game.plan(puzzle)
    expect(game.table.get_by_role("img", name="3 étoiles sur 3")).to_be_visible()
    game.tap("roll")
    while game.table.locator("[data-do=next]").count():
        game.tap("next")
    says(game.table, "Ta note ne dépend pas de ces dés")


def test_the_guided_fight_in_a_frame_leaves_the_badge_its_corner(open_tab, server):
    page = open_tab("credits", **TOUCH)
    page.evaluate(
        """url => {
          const frame = Object.assign(document.createElement('iframe'), {src: url});
          frame.style = 'position:fixed;inset:0;width:100%;height:100%;border:0;z-index:999';
          document.body.append(frame);
        }""",
        f"{server.url}combat",
    )
    frame = page.wait_for_selector("body > iframe").content_frame()
    settle(frame)
    story = " ".join(Game(page, CRYPT, frame).fight().split())
    for moment in ("quitte ton allonge", "Tu es à 0 PV", "Brann se relève", "hors de combat"):
        assert moment in story


def test_a_reload_shows_the_same_beat(open_tab):
    table = card(page := open_tab("combat", **TOUCH), CRYPT)
    play_on(table, 5)
    told = table.get_by_role("status").inner_text()
    page.reload()
    settle(page)
    expect(table.get_by_role("status")).to_have_text(told, use_inner_text=True)


@pytest.mark.parametrize(("motion", "animations"), [("no-preference", True), ("reduce", False)])
def test_tokens_move_and_dice_roll_unless_motion_is_reduced(open_tab, motion, animations):
    table = card(page := open_tab("combat"), CRYPT)
    page.emulate_media(reduced_motion=motion)
    page.evaluate("""() => {
      window.moved = new Set();
      addEventListener('animationstart', event => moved.add(event.animationName));
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        moved.add(how[0].transform.length);
        return animate.apply(this, how);
      };
    }""")
    for do in ("initiative", "at c3", "main", "at b2"):
        tap(table, do)
    assert set(page.evaluate("[...moved]")) == ({"tumble", 4} if animations else set())


def test_a_game_inside_a_lesson_takes_the_screen_once_it_is_touched(open_tab):
    fights = yaml.safe_load(course.LESSON_FILES["combat"].read_bytes())["blocks"]
    text = {"type": "text", "id": "avant", "text": "Une phrase avant le combat. " * 20}
    blocks = [text, *(block for block in fights if block["id"] == CRYPT)]
    page = open_tab("classe?etape=classe-ma-lecon", **TOUCH)
    page.get_by_label("Ou colle ta leçon").fill(yaml.dump({"title": "Essai", "blocks": blocks}))
    button(page, "Vérifier le texte collé").tap()
    page.get_by_role("link", name="La lire").tap()
    table = card(page, CRYPT)
    tap(table, "initiative")
    box = table.bounding_box()
    assert (round(box["y"]), round(box["height"])) == (0, PHONE[1])


def test_on_a_laptop_the_board_is_beside_its_panel(open_tab):
    table = card(page := open_tab("combat", LAPTOP), CRYPT)
    play_on(table, 2)
    board, panel = (table.locator(part).bounding_box() for part in (".squares", ".panel"))
    assert board["x"] + board["width"] <= panel["x"]
    assert page.evaluate(MISFITS) == []


class Keys:
    def __init__(self, page, game_id):
        self.page, self.table = page, card(page, game_id)
        self.focused = page.locator(":focus")

    def tab_to(self, start):
        """Round the game, as a page of its own."""
        for _ in range(40):
            name = "e => e.ariaLabel ?? e.textContent"
            if self.focused.count() and self.focused.evaluate(name).startswith(start):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(start)

    def enter(self, start=""):
        self.tab_to(start)
        self.page.keyboard.press("Enter")
        expect(self.table.locator("form")).not_to_have_class(re.compile("busy"))
        expect(self.table.locator(":focus")).to_have_count(1)


def test_a_puzzle_by_keyboard_alone(open_tab):
    keys = Keys(page := open_tab("defis"), "defi-diagonale")
    keys.tab_to("a1")
    for key in ["ArrowRight", "ArrowDown"] * 5:
        page.keyboard.press(key)
    keys.enter("f6")
    says(keys.table.get_by_role("status"), "coûte 5 cases")
    keys.enter("Y aller")
    keys.enter("Autre")
    page.keyboard.press("Escape")
    expect(keys.table.get_by_role("dialog")).to_have_count(0)
    for name in ("Attaquer", "Ajouter", "Valider"):
        keys.enter(name)
    says(keys.table.get_by_role("status"), "70 fois sur 100 : c'est le meilleur")


def test_a_whole_fight_by_keyboard_alone(open_tab):
    keys = Keys(open_tab("combat", LAPTOP), CRYPT)
    keys.enter("Lancer l")
    for _ in range(90):
        if keys.table.locator(".ending").count():
            break
        if keys.table.locator("[data-do=skip]").count():
            keys.enter("Voir le résultat")
        elif keys.table.locator("[data-do=advice]").count():
            keys.enter("Un conseil")
        else:
            keys.enter(keys.table.locator(".slot-go .main").text_content())
    expect(keys.focused).to_have_text(re.compile("Victoire"))


def test_a_real_die_is_played_by_enter_and_a_restart_asks_first(open_tab):
    table = card(page := open_tab("combat"), CRYPT)
    button(table, "J'ai un vrai dé").click()
    says(table.get_by_role("dialog"), "Lance un d20 pour l'initiative")
    expect(table.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("18")
    press(table, table.get_by_role("textbox"), "press")
    says(table.get_by_role("status"), "18 + 1 = 19")
    for do in ("open menu", "open restart"):
        tap(table, do)
    button(table, "Non, je continue").click()
    says(table.get_by_role("status"), "18 + 1 = 19")
