"""The whole table: its tabs, the hit points that stay in sight, and the last news."""

from collections.abc import Iterator

from lessons.activities.table import kit
from lessons.activities.table.moment import TABS
from lessons.activities.table.screen import Screen, aloud
from lessons.activities.table.turn_tab import turn_tab
from lessons.activities.table.woes_tab import tiles, woes_tab
from lessons.activities.table.zero_tab import plight, zero_tab
from lessons.play.protocol import View
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import say
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.creature import Ability
from resolver.hit_points import Change, DeathRoll

# In the order in which they are told. A monster's death is none of a hero's news.
_NEWS = (
    "undone",
    "resisted",
    *DeathRoll,
    *(change for change in Change if change is not Change.SLAIN),
    "calmed",
)
_NUMBERS = ("amount", "taken", "absorbed", "points", "face", "hp", "temp")


def _top(screen: Screen, character: Character) -> Iterator[Child]:
    tabs = (screen.key(f"tab:{t}", "tab", ui(f"table.tab.{t}"), lit=f"tab:{t}") for t in TABS)
    yield tag("div.tabs", tabs)
    points = say("table.points", hp=screen.number("hp"), max=character.hp)
    temp = screen.when("temp", "span.temp", say("table.temp", temp=screen.number("temp")))
    undo = icon("icon-replay"), ui("table.undo")
    yield tag(
        "div.pulse",
        icon(character.portrait),
        tag("div.life", tag("p", tag("span", points), " ", temp), screen.gauge("hp", character.hp)),
        tag("p.armour", say("table.armour", ac=character.ac)),
        screen.key("undo", "undo", undo, when="undo"),
        screen.when("!undo", "button.undo", undo, type="button", disabled=""),
    )


def _news(screen: Screen, character: Character) -> Iterator[Child]:
    numbers = {name: screen.number(name) for name in _NUMBERS}
    for kind in _NEWS:
        words = say(f"table.news.{kind}", max=character.hp, **numbers)
        yield screen.when(f"news:{kind}", "span", words, " ")


def _report(screen: Screen, character: Character) -> Iterator[Child]:
    yield tag("p", _news(screen, character))
    yield screen.when("state:dead", "p", say("table.zero.dead.text"))
    if kit.casts(character):
        roll = kit.d20("", character.save(Ability.CON)).text
        words = say("table.concentration", dc=screen.number("dc"), roll=roll)
        yield screen.when("news:shaken", "p", words)
    yield screen.when("news:wounded", "div", aloud(say("table.aloud.hurt", hp=screen.number("hp"))))


def table_view(screen: Screen, character: Character) -> View:
    return {
        "top": join(_top(screen, character)),
        "head": join(
            screen.when("tab:woes", "div.by-three", tiles(screen)),
            screen.when("tab:zero !news", "div.plight", plight(screen, character)),
        ),
        "report": join(screen.when("news !tab:turn", "div.news", _report(screen, character))),
        "main": join(
            screen.when("tab:turn", "div.stack", turn_tab(screen, character)),
            screen.when("tab:woes", "div", woes_tab(screen, character)),
            screen.when("tab:zero", "div.stack", zero_tab(screen)),
        ),
    }
