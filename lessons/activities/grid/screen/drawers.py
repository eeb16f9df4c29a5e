"""What slides over the board on demand: actions, the key, the creatures, a blow in full."""

from collections.abc import Iterator

from markupsafe import Markup

from encounter.board import Terrain
from encounter.commands import END
from encounter.state import State
from lessons.activities.grid.profile import how_it_stands, profile
from lessons.activities.grid.screen.beats import Beat
from lessons.activities.grid.screen.menus import MENUS, action_list
from lessons.activities.grid.story import sequel, story
from lessons.play.controls import button
from lessons.rendering.drawings.arena import TILES
from lessons.rendering.drawings.art import icon, token_symbol
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui

_MARKS = ("prone", "grappled", "hidden", "dying", "other")


def drawer(title: str, *children: Child, closes: bool = True, look: str = "") -> Markup:
    close = button("close", icon("icon-close"), "tool", aria_label=ui("game.close"))
    head = tag(
        "div.head", tag("b.title", title, tabindex=-1, data_first=""), close if closes else None
    )
    body = tag("div.body", children, tabindex=0, role="group", aria_label=title)
    return tag(f"div.drawer{look}", head, body, role="dialog", aria_label=title, data_key=title)


def _line(symbol: str, *words: Child) -> Markup:
    return tag("li", icon(symbol), tag("span", words))


def _key(state: State) -> Iterator[Markup]:
    yield _line("field-friend", say("game.legend.friend"))
    yield _line("field-foe", say("game.legend.foe"))
    for terrain in (one for one in Terrain if one in TILES and one in state.board.terrain.values()):
        yield _line(TILES[terrain], say(f"game.terrain.{terrain.name.lower()}"))
    yield tag("li", tag("span.sample", "•"), tag("span", say("game.legend.dot")))
    yield tag("li", tag("span.sample", "%"), tag("span", say("game.legend.odds")))
    yield from (_line(f"mark-{name}", say(f"game.legend.{name}")) for name in _MARKS)


def _creatures(state: State, you: str) -> Iterator[Markup]:
    for one in (fighter for fighter in state.fighters if not fighter.gone):
        name = ui("grid.you", name=one.sheet.name) if one.token == you else one.sheet.name
        words = tag("b", name), " ", ", ".join(how_it_stands(one)), ". ", tag("small", profile(one))
        yield _line(token_symbol(one.sheet), words)


def in_full(beat: Beat) -> Child:
    return [
        sequel(m.before, m.trace) if m.command == END else story(m.before, m.command, m.trace)
        for m in beat
    ]


def entry(do: str, symbol: str, words: str) -> Markup:
    return button(do, (icon(symbol), tag("b", words)), "action")


def key_drawer(state: State) -> Markup:
    return drawer(ui("game.legend.title"), tag("ul.listing", _key(state)))


def common_drawer(state: State, you: str, name: str) -> Markup | None:
    if name in MENUS:
        return drawer(ui(f"game.menu.{name}"), action_list(state, name))
    if name == "creatures":
        return drawer(ui("game.creatures"), tag("ul.listing", _creatures(state, you)))
    return key_drawer(state) if name == "key" else None
