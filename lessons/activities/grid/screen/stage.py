"""The slots of the screen. Each is sent only when it changes, so the board is in four layers."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from encounter.action import Cue
from encounter.board import Square, Terrain
from encounter.commands import Verb
from encounter.paths import Route, routes
from encounter.state import Fighter, State
from encounter.turn import Budget
from lessons.activities.grid.profile import how_it_stands
from lessons.activities.grid.screen.focus import Focus
from lessons.activities.grid.screen.menus import five_buttons
from lessons.activities.grid.screen.panel import Panel
from lessons.play.controls import button
from lessons.play.protocol import View
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.art import icon, token_symbol
from lessons.rendering.drawings.board import terrain_name
from lessons.rendering.drawings.health import death_boxes
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from resolver.hit_points import State as Life

_MOST_STEPS_DRAWN = 8


class Exits(NamedTuple):
    """Where a game that fills its page leads. One inside a lesson has none."""

    back: str
    onward: str
    onward_words: str
    share: str = ""


def _order(state: State, you: str, active: str) -> Markup:
    """Before initiative, as listed."""
    tokens = [token for token, _ in state.order] or [one.token for one in state.fighters]

    def item(fighter: Fighter) -> Markup:
        now = fighter.token == active
        name = ui("game.your_turn") if now and fighter.token == you else fighter.sheet.name
        words = tag("span" if now else "span.unseen", name)
        return tag(
            "li", icon(token_symbol(fighter.sheet)), words, aria_current="true" if now else None
        )

    present = (one for one in map(state.fighter, tokens) if not one.gone)
    return tag("ol.order", map(item, present), aria_label=ui("roll.order"))


def _bar(state: State, you: str, active: str, exits: Exits | None, caption: Child) -> Markup:
    back = exits and link(
        exits.back, icon("icon-close"), classes="tool", aria_label=ui("game.leave")
    )
    key = button("open key", "?", "tool", aria_label=ui("game.legend.title"))
    menu = button("open menu", icon("icon-menu"), "tool", aria_label=ui("game.more"))
    return tag(
        "div.game-bar", back, tag("div.caption", caption), _order(state, you, active), key, menu
    )


# The caches hold pieces, which come back in every round, and not whole positions, which do not.
@lru_cache(maxsize=4096)
def _square(
    square: Square, terrain: Terrain, there: str, cost: int, foes: str, yours: bool
) -> Markup:
    words = [ui("grid.route", square=str(square), n=cost) if cost else str(square)]
    words += filter(None, ["" if terrain is Terrain.FLOOR else terrain_name(terrain), there])
    words += [ui("grid.provokes", foes=foes)] * bool(foes)
    return tag(
        "button.square.open" if cost else "button.square",
        type="button",
        tabindex=0 if yours else -1,
        aria_label=", ".join(words),
        data_do=f"at {square}",
        data_key=square,
    )


@lru_cache(maxsize=1024)
def _occupant(fighter: Fighter) -> str:
    return ", ".join([fighter.sheet.name, *how_it_stands(fighter)])


@lru_cache(maxsize=256)
def _squares(state: State, you: str, moving: bool) -> Markup:
    me, nowhere = state.fighter(you), Route((), 0, ())
    ways = routes(state, me) if moving else {}
    there = {s: _occupant(one) for one in state.fighters if not one.gone for s in one.squares}
    cells = []
    for square, terrain in state.board.terrain.items():
        route = ways.get(square, nowhere)
        foes = ", ".join(state.fighter(foe).sheet.name for foe in route.provokes)
        cells.append(
            _square(square, terrain, there.get(square, ""), route.cost, foes, square == me.square)
        )
    columns = state.board.size[0]
    return tag(
        "div.layer.squares", cells, role="group", aria_label=ui("grid.board"), data_columns=columns
    )


@lru_cache(maxsize=256)
def _means(budget: Budget, hp: int, most: int) -> Markup:
    def pip(name: str, ready: bool) -> Markup:
        words = (
            ui(f"game.left.{name}"),
            tag("span.unseen", " ", ui(f"turn.token.{'ready' if ready else 'spent'}")),
        )
        return tag("span" if ready else "span.spent", icon(f"pip-{name}"), words)

    reaction = pip("reaction", budget.reaction)
    if not budget.own_turn:
        life = tag("span", icon("icon-life"), ui("health.bar", hp=hp, max=most))
        return tag("div.means", life, reaction)
    left, drawn = budget.squares_left, min(budget.squares, _MOST_STEPS_DRAWN)
    steps = tag("span.steps", [tag("i" if n < left else "i.spent") for n in range(drawn)])
    action = pip("action", budget.action_left)
    walk = tag("span", steps, ui("game.left.squares", n=left))
    return tag("div.means", walk, action, pip("bonus", budget.bonus_action), reaction)


def _controls(state: State, you: str, focus: Focus, yours: bool) -> Child:
    me = state.fighter(you)
    if me.health.state is Life.CONSCIOUS:
        return _means(me.budget, me.health.hp, me.health.max_hp), five_buttons(
            state, focus.drawer, yours=yours
        )
    boxes = death_boxes(me.health) if me.health.state is Life.DYING else None
    return tag("div.dying", tag("b", ui(f"game.down.{me.health.state}")), boxes)


def stage(
    state: State,
    you: str,
    *,
    exits: Exits | None,
    caption: Child,
    mission: Child = None,
    panel: Panel,
    focus: Focus,
    yours: bool,
    over: Child,
) -> View:
    """`yours`: the learner may give a command. `over` is a drawer, or the last screen."""
    me, (columns, rows) = state.fighter(you), state.board.size
    aiming = focus.command is not None and focus.command.verb is not Verb.MOVE
    moving = yours and me.standing and state.cue(me) is Cue.TURN and not aiming
    active = state.active.token if state.order else ""
    active = active if yours else panel.actor or active

    def sized(layer: Markup) -> Markup:
        return tag(
            "div.board-box.low" if rows < 5 else "div.board-box",
            layer,
            style=f"--columns:{columns};--rows:{rows}",
        )

    slots: dict[str, Child] = {
        "top": (_bar(state, you, active, exits, caption), mission),
        "ground": sized(arena.ground(state.board)),
        "pawns": sized(arena.pawns(state, active, panel.trails)),
        "marks": sized(arena.layer("marks", state.board, panel.marks)),
        "squares": sized(_squares(state, you, moving)),
        "report": panel.html(),
        "go": panel.buttons,
        "controls": None if panel.whole else _controls(state, you, focus, yours),
        "over": over,
    }
    return {name: join(piece) for name, piece in slots.items()}
