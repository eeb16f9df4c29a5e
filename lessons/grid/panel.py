"""What the grid component shows, and the pieces that puzzles and fights build it from."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol

from markupsafe import Markup

from encounter.board import Square, Terrain
from encounter.commands import Command
from encounter.engine import conceivable, refusal
from encounter.moving import Route, routes
from encounter.state import State
from lessons.drawings.board import CELL, MARGIN, board_drawing, extent, terrain_name
from lessons.grid.words import command_label, profile, states_of
from lessons.markup import Child, join, tag
from lessons.strings import ui


class Panel(NamedTuple):
    top: Child
    board: Child
    report: Child  # announced to screen readers
    controls: Child


class Table(Protocol):
    """A puzzle or a fight in progress. Buttons send back the word in their `data-do`."""

    def act(self, do: str, typed: str) -> None: ...

    def panel(self) -> Panel: ...


def button(do: str, label: Child, kind: str = "plain") -> Markup:
    return tag(f"button.chip.{kind}", label, type="button", data_do=do)


def row(*buttons: Child) -> Markup:
    return tag("div.chips", buttons)


def field(label: str, submits: str | None = None) -> Markup:
    box = tag("input", type="text", autocomplete="off", data_enter=submits, data_key="typed")
    return tag("label.typed", tag("span", label), Markup(box.removesuffix("</input>")))


@lru_cache(maxsize=256)
def command_buttons(
    state: State, suggested: Command | None = None, hidden: Collection[Command] = ()
) -> Markup:
    """Each kind of command that is illegal keeps one dimmed button, which says why when pressed."""
    chips: dict[str, list[Markup]] = {"main": [], "plain": [], "dim": []}
    for _, same in groupby(conceivable(state), lambda command: (command.verb, command.means)):
        commands = [command for command in same if command not in hidden]
        legal = [command for command in commands if not refusal(state, command)]
        for command in legal or commands[:1]:
            kind = "main" if command == suggested else "plain" if legal else "dim"
            label = command_label(state, command, bool(legal))
            chips[kind].append(button(str(command), label, kind))
    return row(*chips.values())


def _square_name(state: State, square: Square, route: Route | None, moving: bool) -> str:
    terrain, parts = state.board.terrain[square], []
    if terrain is not Terrain.FLOOR:
        parts.append(terrain_name(terrain))
    if there := state.occupant(square):
        numbers = ui("grid.numbers", ac=there.sheet.ac, hp=there.health.hp)
        parts += there.sheet.name, numbers, *states_of(there)
    elif route:
        foes = ", ".join(state.fighter(token).sheet.name for token in route.provokes)
        danger = [ui("grid.provokes", foes=foes)] if foes else []
        return ", ".join([ui("grid.route", square=str(square), n=route.cost), *parts, *danger])
    elif moving and state.board.walkable(square):
        parts.append(ui("grid.unreachable"))
    return ", ".join([str(square), *parts])


@lru_cache(maxsize=256)
def live_board(state: State, you: str, moving: bool, suggested: Square | None = None) -> Markup:
    """Each square is a named button that carries its path, so showing one needs no server."""
    me = state.fighter(you)
    ways = routes(state, me) if moving and me.standing else {}
    cells = []
    for square in state.board.terrain:
        route = ways.get(square)
        kinds = ["risky" if route.provokes else "open"] if route else []
        cells.append(
            tag(
                ".".join(["button.square", *kinds, *["suggested"] * (square == suggested)]),
                type="button",
                tabindex=0 if square == me.square else -1,
                aria_label=_square_name(state, square, route, moving),
                data_key=square,
                data_path=" ".join(map(str, route.path)) if route else None,
            )
        )
    (columns, _), (width, height) = state.board.size, extent(state.board)
    inset = f"{100 * MARGIN / height:.2f}% 0 0 {100 * MARGIN / width:.2f}%"
    squares = tag(
        "div.squares-over",
        cells,
        role="group",
        aria_label=ui("grid.board"),
        data_columns=columns,
        style=f"inset:{inset};grid-template-columns:repeat({columns},1fr)",
    )
    drawing = board_drawing(state, described=False)
    prompt = tag("span", ui("grid.tap") if ways else None)
    return join(
        tag("div.board-box", drawing, squares, style=f"max-width:{width / CELL * 3:.1f}em"),
        tag("div.preview", prompt, data_confirm=ui("grid.confirm", square="")),
    )


@lru_cache(maxsize=256)
def roster(state: State, you: str) -> Markup:
    lines = []
    for fighter in (fighter for fighter in state.fighters if not fighter.gone):
        name = fighter.sheet.name
        numbers = ui("grid.numbers", ac=fighter.sheet.ac, hp=fighter.health.hp)
        lines.append(
            tag(
                "li",
                tag("b.letter", fighter.token),
                tag(
                    "span",
                    tag("b", ui("grid.you", name=name) if fighter.token == you else name),
                    " ",
                    ", ".join([numbers, *states_of(fighter)]),
                    ". ",
                    tag("span.gear", profile(fighter)),
                ),
            )
        )
    return tag("ul.lettered.roster", lines)


def terrain_key(terrains: Iterable[Terrain]) -> Markup | None:
    names = [
        ui(f"grid.key.{t.name.lower()}")
        for t in Terrain
        if t in terrains and t is not Terrain.FLOOR
    ]
    return tag("p.terrain-key", " ".join(names)) if names else None
