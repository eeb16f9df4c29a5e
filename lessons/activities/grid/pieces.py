"""The pieces that the views of puzzles and fights are built from."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup

from encounter.board import Square, Terrain
from encounter.commands import Command
from encounter.engine import conceivable, legal_in_place
from encounter.paths import Route, routes
from encounter.state import Fighter, State
from lessons.activities.grid.profile import profile, states_of
from lessons.activities.grid.words import command_label
from lessons.play.controls import button, row
from lessons.play.protocol import View
from lessons.rendering.drawings.board import CELL, MARGIN, board_drawing, extent, terrain_name
from lessons.text.markup import Child, folded, join, tag
from lessons.text.strings import ui

PREVIEWED = "previewed"  # the field in which the browser puts the path that it has drawn
_MOST_IN_A_ROW = 5  # one for each foe; the many ways to aim a spell are folded


def slots(top: Child, board: Child, report: Child, controls: Child) -> View:
    pieces = {"top": top, "board": board, "report": report, "controls": controls}
    return {name: join(piece) for name, piece in pieces.items()}


def pressed_command(do: str) -> Command | None:
    """`None` for another kind of button, left over from an earlier position."""
    try:
        return Command.parse(do)
    except ValueError:
        return None


def command_buttons(
    state: State, suggested: Command | None = None, hidden: Collection[Command] = ()
) -> Markup:
    """Each kind of command that is illegal keeps one dimmed button, which says why when pressed."""
    chips: dict[str, list[Markup]] = {"main": [], "plain": [], "dim": []}
    allowed, folds = legal_in_place(state), []
    for _, same in groupby(conceivable(state), lambda command: (command.verb, command.means)):
        commands = [command for command in same if command not in hidden]
        legal = [command for command in commands if command in allowed]
        if legal and (len(legal) > _MOST_IN_A_ROW or any(c.path or c.targets[1:] for c in legal)):
            name = ui("grid.choices", name=command_label(state, legal[0], aimed=False))
            others = [command for command in legal if command != suggested]
            folds.append(folded(name, row(button(str(c), command_label(state, c)) for c in others)))
            legal = commands = [command for command in legal if command == suggested]
        for command in legal or commands[:1]:
            kind = "main" if command == suggested else "plain" if legal else "dim"
            label = command_label(state, command, bool(legal))
            chips[kind].append(button(str(command), label, kind, on_enter=kind == "main"))
    return join(row(*chips.values()), folds)


def _how_it_stands(fighter: Fighter) -> list[str]:
    numbers = ui("grid.numbers", ac=fighter.ac, hp=fighter.health.hp)
    return [numbers, *states_of(fighter)]


# The caches hold pieces, which come back in every round, and not whole positions, which do not.
@lru_cache(maxsize=2048)
def _square(
    square: Square,
    terrain: Terrain,
    there: Fighter | None,
    route: Route | None,
    foes: tuple[str, ...],
    *,
    unreachable: bool,
    suggested: bool,
    yours: bool,
) -> Markup:
    words = [str(square)] if terrain is Terrain.FLOOR else [str(square), terrain_name(terrain)]
    if there:
        words += there.sheet.name, *_how_it_stands(there)
    elif route:
        words[0] = ui("grid.route", square=str(square), n=route.cost)
        words += [ui("grid.provokes", foes=", ".join(foes))] if foes else []
    elif unreachable:
        words.append(ui("grid.unreachable"))
    kinds = ["risky" if foes else "open"] if route else []
    return tag(
        ".".join(["button.square", *kinds, *["suggested"] * suggested]),
        type="button",
        tabindex=0 if yours else -1,
        aria_label=", ".join(words),
        data_key=square,
        data_path=" ".join(map(str, route.path)) if route else None,
    )


def live_board(state: State, you: str, moving: bool, suggested: Square | None = None) -> Markup:
    """Each square is a named button that carries its path, so showing one needs no server."""
    me = state.fighter(you)
    ways = routes(state, me) if moving and me.standing else {}
    cells = []
    for square, terrain in state.board.terrain.items():
        route = ways.get(square)
        cells.append(
            _square(
                square,
                terrain,
                state.occupant(square),
                route,
                tuple(state.fighter(foe).sheet.name for foe in route.provokes) if route else (),
                unreachable=moving and state.board.walkable(square),
                suggested=square == suggested,
                yours=square == me.square,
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
    risky = any(way.provokes for way in ways.values())
    prompt = tag("span", ui("grid.tap_risky" if risky else "grid.tap") if ways else None)
    return join(
        tag("div.board-box", drawing, squares, style=f"max-width:{width / CELL * 3:.1f}em"),
        tag("div.preview", prompt, data_confirm=ui("grid.confirm", square="")),
    )


@lru_cache(maxsize=256)
def _roster_line(fighter: Fighter, yours: bool, gear: bool) -> Markup:
    name = tag("b", ui("grid.you", name=fighter.sheet.name) if yours else fighter.sheet.name)
    words = name, " ", ", ".join(_how_it_stands(fighter)), ". "
    return tag(
        "li",
        tag("b.letter", fighter.token),
        tag("span", words, tag("span.gear", profile(fighter)) if gear else None),
    )


def roster(state: State, you: str = "", *, gear: bool = True) -> Markup:
    lines = (_roster_line(one, one.token == you, gear) for one in state.fighters if not one.gone)
    return tag("ul.lettered.roster", lines)


def terrain_key(terrains: Iterable[Terrain]) -> Markup | None:
    names = [
        ui(f"grid.key.{t.name.lower()}")
        for t in Terrain
        if t in terrains and t is not Terrain.FLOOR
    ]
    return tag("p.terrain-key", " ".join(names)) if names else None
