"""The board of a game, in layers that a press redraws apart: ground, tokens, and marks on top."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot

from markupsafe import Markup

from encounter.board import Board, Path, Square, Terrain
from encounter.marks import Kind
from encounter.state import Fighter, State
from lessons.rendering.drawings.art import token_symbol, use
from lessons.text.markup import Child, svg, tag

CELL = 48
TILES = {
    Terrain.DIFFICULT: "tile-rubble",
    Terrain.WALL: "tile-wall",
    Terrain.BARRICADE: "tile-barricade",
    Terrain.CHASM: "tile-pit",
    Terrain.EXIT: "tile-exit",
}
_MARKS = {Kind.GRAPPLED: "mark-grappled", Kind.HIDDEN: "mark-hidden"}
_BURST = (
    "M0-19 5-12 13-15 12-6 20-3 14 3 18 11 9 11 6 19 0 13"
    "-7 19-9 10-18 10-13 3-20-4-12-6-13-15-4-12z"
)
_RIM = 17
Point = tuple[float, float]


def layer(name: str, board: Board, *children: Child) -> Markup:
    columns, rows = board.size
    return svg(f"layer.{name}", (CELL * columns, CELL * rows), None, *children)


def centre(square: Square, width: int = 1) -> Point:
    return CELL * (square.x + width / 2), CELL * (square.y + width / 2)


def centre_of(fighter: Fighter) -> Point:
    return centre(fighter.square, fighter.sheet.width)


def _tile(board: Board, square: Square) -> str:
    """A chasm shows its far wall only along its top edge."""
    terrain, above = board.terrain[square], board.terrain.get(square.shifted(0, -1))
    return (
        "tile-pit-deep"
        if terrain is above is Terrain.CHASM
        else TILES.get(terrain, "tile-floor-worn")
    )


def tiles(board: Board) -> Child:
    columns, rows = board.size
    lines = [f"M{CELL * x} 0v{CELL * rows}" for x in range(1, columns)]
    lines += (f"M0 {CELL * y}h{CELL * columns}" for y in range(1, rows))
    return (
        tag("rect.floor", width=CELL * columns, height=CELL * rows),
        tag("path.joints", d="".join(lines)),
        [
            use(_tile(board, Square(x, y)), CELL * x, CELL * y, CELL)
            for (x, y), terrain in board.terrain.items()
            if terrain in TILES or (3 * x + 5 * y) % 11 == 4
        ],
    )


@lru_cache(maxsize=256)
def ground(board: Board) -> Markup:
    columns, rows = board.size

    def axis(square: Square, name: str, x: int, y: int) -> Markup:
        dark = board.terrain[square] in (Terrain.WALL, Terrain.CHASM)
        return tag("text.on-dark" if dark else "text", name, x=x, y=y)

    bottom, left = (
        (Square(x, rows - 1) for x in range(columns)),
        (Square(0, y) for y in range(rows)),
    )
    letters = (axis(s, str(s)[0], CELL * s.x + 6, CELL * rows - 3) for s in bottom)
    numbers = (axis(s, str(s)[1:], 5, CELL * s.y + 11) for s in left)
    edge = tag("rect.edge", width=CELL * columns, height=CELL * rows)
    return layer("ground", board, tiles(board), tag("g.axes", letters, numbers), edge)


def mark_of(fighter: Fighter) -> str | None:
    """The one that matters most. A tap on the token tells them all."""
    if not fighter.standing:
        return "mark-dying"
    if own := next((symbol for kind, symbol in _MARKS.items() if fighter.has(kind)), None):
        return own
    if fighter.prone:
        return "mark-prone"
    return "mark-other" if fighter.afflicted else None


@lru_cache(maxsize=1024)
def _pawn(fighter: Fighter, active: bool, initials: str, trail: Path) -> Markup:
    side, (x, y), mark = CELL * fighter.sheet.width, fighter.square, mark_of(fighter)
    symbol = token_symbol(fighter.sheet)
    letter = tag("circle", cx=8, cy=side - 8, r=7.5), tag("text", initials, x=8, y=side - 4)
    return tag(
        "g.piece" if fighter.standing else "g.piece.fallen",
        tag("rect.halo", x=1.5, y=1.5, width=side - 3, height=side - 3, rx=5) if active else None,
        use(symbol, 2, 2, side - 4),
        tag("rect.life", x=side - 21, y=side - 16, width=21, height=16, rx=5),
        tag("text.life", fighter.health.hp, x=side - 10.5, y=side - 3.5),
        use(mark, -1, -1, 20) if mark else None,
        tag("g.initial", letter) if initials else None,
        style=f"transform:translate({CELL * x}px,{CELL * y}px)",
        data_key=fighter.token,
        data_trail=" ".join(f"{CELL * s.x},{CELL * s.y}" for s in trail) or None,
    )


def _initials(state: State, fighter: Fighter) -> str:
    """To tell it from those drawn like it: the start of the last word of its name, if that does."""
    alike = [
        one for one in state.fighters if token_symbol(one.sheet) == token_symbol(fighter.sheet)
    ]
    if len(alike) == 1 and not token_symbol(fighter.sheet).startswith("field"):
        return ""
    for length in (1, 2):
        starts = {one.token: one.sheet.name.split()[-1][:length].capitalize() for one in alike}
        if len(set(starts.values())) == len(alike):
            return starts[fighter.token]
    return fighter.token


def pawns(state: State, active: str, trails: Mapping[str, Path]) -> Markup:
    """`trails` are the squares by which each has just come, for the browser to walk it along."""
    drawn = (
        _pawn(one, one.token == active, _initials(state, one), trails.get(one.token, ()))
        for one in state.fighters
        if not one.gone
    )
    return layer("pawns", state.board, drawn)


def tokens(state: State) -> Child:
    return (
        use(token_symbol(f.sheet), CELL * f.square.x, CELL * f.square.y, CELL * f.sheet.width)
        for f in state.fighters
    )


def thumbnail(state: State) -> Markup:
    return layer("thumbnail", state.board, tiles(state.board), tokens(state))


def line(kind: str, points: Sequence[Point], *, short: float = 0, head: bool = True) -> Child:
    """It starts at the rim of a token, and stops `short` of its last point."""
    (x, y), (next_x, next_y) = points[:2]
    rim = _RIM / (hypot(next_x - x, next_y - y) or 1)
    points = [(x + rim * (next_x - x), y + rim * (next_y - y)), *points[1:]]
    (from_x, from_y), (x, y) = points[-2:]
    length = hypot(x - from_x, y - from_y) or 1
    dx, dy = (x - from_x) / length, (y - from_y) / length
    x, y = x - dx * short, y - dy * short
    base_x, base_y = (x - 11 * dx, y - 11 * dy) if head else (x, y)
    shaft = " ".join(f"{a:.0f},{b:.0f}" for a, b in (*points[:-1], (base_x, base_y)))
    tip = ((x, y), (base_x - 7 * dy, base_y + 7 * dx), (base_x + 7 * dy, base_y - 7 * dx))
    arrow = tag("polygon", points=" ".join(f"{a:.0f},{b:.0f}" for a, b in tip)) if head else None
    return tag(f"g.line.{kind}", tag("polyline", points=shaft), arrow)


def shaded(squares: Sequence[Square]) -> Child:
    return tag("path.area", d="".join(f"M{CELL * x} {CELL * y}h48v48h-48z" for x, y in squares))


def ghost(fighter: Fighter, square: Square) -> Child:
    side = CELL * fighter.sheet.width
    return tag(
        "g.ghost",
        use(token_symbol(fighter.sheet), CELL * square.x + 2, CELL * square.y + 2, side - 4),
    )


def brackets(fighter: Fighter) -> Child:
    side, (x, y) = CELL * fighter.sheet.width - 4, fighter.square
    corners = f"m0 11v-11h11m{side - 22} 0h11v11m{11 - side} {side - 11}h-11v-11"
    return tag("path.brackets", d=f"M{CELL * x + 2} {CELL * y + 2}{corners}")


def tag_on(fighter: Fighter, words: str, kind: str) -> Child:
    """Over its head, and never off the board."""
    x, top = centre_of(fighter)[0], max(1, CELL * fighter.square.y - 11)
    width = min(47, 8 + 7 * len(words))
    plate = tag("rect", x=x - width / 2, y=top, width=width, height=17, rx=5)
    return tag(f"g.plate.{kind}", plate, tag("text", words, x=x, y=top + 13))


def burst(fighter: Fighter, words: str, tone: str, key: str) -> Child:
    """`key` tells one blow from the next, so that the browser plays each."""
    x, y = centre_of(fighter)
    shape = tag("g.pop", tag("path", d=_BURST), tag("text", words, y=5))
    place = f"translate({max(20, x - 16):.0f} {max(20, y - 16):.0f})"
    return tag(f"g.burst.{tone}", shape, transform=place, data_key=key + fighter.token)
