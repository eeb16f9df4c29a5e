"""The grid with its terrain and its tokens."""

from functools import lru_cache

from markupsafe import Markup

from encounter.board import Board, Square, Terrain
from encounter.state import Fighter, State
from lessons.text.markup import Child, join, svg, tag
from lessons.text.strings import ui

CELL, MARGIN = 48, 20
_PATTERNS = {  # each terrain has its own marks, for black-and-white paper
    Terrain.DIFFICULT: "m7 17 5-8 6 8zm20 4 5-9 8 9zm-14 19 6-9 7 9zm20 0 3-5 5 5z",
    Terrain.WALL: "m0 16h48m-48 16h48m-24-32v16m-12 0v16m24-16v16m-12 0v16",
    Terrain.BARRICADE: "m0 17h48m-48 14h48m-38-22v30m14-30v30m14-30v30",
    Terrain.CHASM: "m6 6 12 14-6 6 14 16m4-36 4 14 9 8",
    Terrain.EXIT: "m8 24h30m-11-11 11 11-11 11",
}


def corner(square: Square) -> tuple[int, int]:
    return MARGIN + CELL * square.x, MARGIN + CELL * square.y


def extent(board: Board) -> tuple[int, int]:
    return corner(Square(*board.size))


def terrain_name(terrain: Terrain) -> str:
    return ui(f"grid.terrain.{terrain.name.lower()}")


@lru_cache(maxsize=64)
def _ground(board: Board) -> Markup:
    parts: list[Child] = []
    for square, terrain in board.terrain.items():
        x, y = corner(square)
        marks = tag("path", d=f"M{x} {y}{_PATTERNS[terrain]}") if terrain in _PATTERNS else None
        cell = tag("rect", x=x, y=y, width=CELL, height=CELL)
        parts.append(tag(f"g.{terrain.name.lower()}", cell, marks) if marks else cell)
        if not square.y:
            parts.append(tag("text.axis", str(square)[0], x=x + CELL // 2, y=MARGIN - 5))
        if not square.x:
            parts.append(tag("text.axis", square.y + 1, x=MARGIN // 2 - 1, y=y + 30))
    return join(parts)


@lru_cache(maxsize=256)
def _token(fighter: Fighter, active: bool) -> Markup:
    """Heroes are round and monsters angular; PV at the bottom, a mark at the top for any état."""
    x, y = corner(fighter.square)
    if fighter.sheet.hero:
        body = tag("circle", cx=x + 22, cy=y + 22, r=19)
    else:
        body = tag("polygon", points=f"{x + 3},{y + 3} {x + 41},{y + 3} {x + 41},{y + 30} "
                   f"{x + 22},{y + 44} {x + 3},{y + 30}")  # fmt: skip
    mark = (
        "m2 3h16l-8 13z" if fighter.prone else "m10 1 8 8-8 8-8-8z" if fighter.afflicted else None
    )
    classes = ["hero" if fighter.sheet.hero else "monster"] + ["active"] * active
    width = fighter.sheet.width
    return tag(
        f"g.pawn.{'.'.join(classes + ['fallen'] * (not fighter.standing))}",
        body,
        tag("text.initial", fighter.token, x=x + 21, y=y + 27),
        tag("rect.life", x=x + 25, y=y + 29, width=23, height=19, rx=6),
        tag("text.life", fighter.health.hp, x=x + 36.5, y=y + 44.5),
        tag("path.flag", d=f"M{x - 1} {y - 1}{mark}") if mark else None,
        transform=f"matrix({width} 0 0 {width} {x * (1 - width)} {y * (1 - width)})"
        if width > 1
        else None,
    )


def board_drawing(state: State, *, described: bool = True) -> Markup:
    present = [fighter for fighter in state.fighters if not fighter.gone]
    label = None
    if described:
        things = [ui("grid.at", name=f.sheet.name, square=str(f.square)) for f in present]
        for terrain in _PATTERNS:
            squares = [str(square) for square, t in state.board.terrain.items() if t is terrain]
            if squares:
                things.append(ui("grid.at", name=terrain_name(terrain), square=", ".join(squares)))
        width, height = state.board.size
        label = ui("grid.drawing", n=width, height=height, content=". ".join(things))
    active = state.active.token if state.order else None
    tokens = (_token(fighter, fighter.token == active) for fighter in present)
    return svg("board", extent(state.board), label, _ground(state.board), tokens)
