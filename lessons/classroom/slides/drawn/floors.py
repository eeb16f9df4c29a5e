"""Pictures of distance: a floor with anyone on it, a walk square by square, a weapon's range."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Annotated

from markupsafe import Markup
from pydantic import Field

from encounter.board import Board, Square, Terrain
from lessons.classroom.slides.drawn.scenes import stride
from lessons.classroom.slides.drawn.troupe import YOU, Creature, Symbol, name_of, portrait, token
from lessons.parsing.fields import Flag, Many, Model, Positive, Text, Word, read_by
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.arena import CELL
from lessons.rendering.drawings.art import use
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui
from resolver.movement import Gait, squares_to_enter

_CAST = {
    "T": YOU,
    "B": "brann",
    "M": "maud",
    "Y": "ysel",
    "A": "aldric",
    "G": "gobelin",
    "S": "squelette",
    "D": "bandit",
    "K": "garde",
    "L": "loup",
    "Z": "zombi",
    "R": "ogre",
}
_WIDTHS = {"ogre": 2}
_SHORT_OF_A_TOKEN = 22


def _squares(raw: object) -> tuple[Square, ...]:
    return tuple(map(Square.named, str(raw).split()))


Squares = Annotated[tuple[Square, ...], read_by(_squares, "string")]


class Floor(Model):
    """`rows` are separated by spaces, and written as a puzzle's map, with the letters of `_CAST`.

    Each arrow lists its squares. `counted` writes the running cost along the first `walk`.
    """

    rows: Text
    walk: Many[Squares] = ()
    risk: Many[Squares] = ()
    aim: Many[Squares] = ()
    counted: Flag = False
    reach: Squares = ()  # the squares around these are shaded
    area: Squares = ()
    marks: dict[str, Symbol] = Field(default_factory=dict)

    def _costs(self, board: Board) -> Child:
        way = self.walk[0][1:]
        gaits = (
            Gait.DIFFICULT if board.terrain[s] is Terrain.DIFFICULT else Gait.WALK for s in way
        )
        costs = accumulate(squares_to_enter({gait}) for gait in gaits)
        return (stride(cost, *arena.centre(s)) for cost, s in zip(costs, way, strict=True))

    def _arrows(self) -> Iterator[Child]:
        for kind, ways in (("safe", self.walk), ("risky", self.risk), ("aim", self.aim)):
            for way in ways:
                short = _SHORT_OF_A_TOKEN if kind == "aim" else 0
                yield arena.line(kind, [arena.centre(square) for square in way], short=short)

    def _marks(self, placed: dict[Square, str]) -> Iterator[Child]:
        """On a creature, a mark sits in its corner."""
        for name, symbol in self.marks.items():
            x, y = square = Square.named(name)
            left, top, size = (26, 0, 21) if square in placed else (7, 7, 34)
            centre = {"cx": CELL * x + left + size / 2, "cy": CELL * y + top + size / 2}
            disc = tag("circle.disc", r=size / 2 + 2, **centre) if square in placed else None
            yield tag(f"g.{symbol}", disc, use(symbol, CELL * x + left, CELL * y + top, size))

    def html(self) -> Markup:
        rows = self.rows.split()
        cells = {Square(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        placed = {square: _CAST[cell] for square, cell in cells.items() if cell in _CAST}
        board = Board({s: Terrain.FLOOR if s in placed else Terrain(c) for s, c in cells.items()})
        shaded = [s for s in cells if s in self.area or 1 in map(s.distance, self.reach)]
        who = (ui("path.scene.placed", name=name_of(c), square=str(s)) for s, c in placed.items())
        return svg(
            "map.marks.floor-plan",
            (CELL * len(rows[0]), CELL * len(rows)),
            ui("path.scene.board", who=", ".join(who)),
            tag("g.layer", arena.tiles(board)),
            arena.shaded(shaded) if shaded else None,
            (
                token(c, CELL * x, CELL * y, CELL * _WIDTHS.get(c, 1))
                for (x, y), c in placed.items()
            ),
            self._arrows(),
            self._costs(board) if self.counted else None,
            self._marks(placed),
        )


class Trail(Model):
    """The reader walks these `steps` to a `goal`, on a floor as long as they need."""

    steps: Many[Word[Gait]]
    goal: Symbol
    diagonal: Flag = False
    counted: Flag = False

    def _rows(self, way: Sequence[Square]) -> str:
        rough = {s for s, gait in zip(way[1:], self.steps, strict=True) if gait is Gait.DIFFICULT}
        cells = {way[0]: "T"} | dict.fromkeys(rough, Terrain.DIFFICULT.value)
        height = len(way) if self.diagonal else 3
        return " ".join(
            "".join(cells.get(Square(x, y), ".") for x in range(len(way) + 1))
            for y in range(height)
        )

    def html(self) -> Markup:
        last = len(self.steps)
        way = tuple(Square(x, last - x if self.diagonal else 1) for x in range(last + 1))
        marks = {str(way[-1].shifted(1, 0)): self.goal}
        floor = Floor.model_construct(
            rows=self._rows(way), walk=(way,), counted=self.counted, marks=marks
        )
        return floor.html()


class Range(Model):
    """A target `at` so many squares. While it is `veiled`, the bands do not say what they do."""

    by: Creature = YOU
    target: Creature | None = None
    at: Positive | None = None
    normal: Positive
    long: Positive
    veiled: Flag = False

    def _band(self, name: str, start: int, end: int | None) -> Markup:
        target = None
        if self.target and self.at and end and start < self.at <= end:
            target = portrait(self.target), tag("b", ui("drawn.squares", n=self.at))
        return tag(
            "li" if self.veiled else f"li.{name}-range",
            tag("div", portrait(self.by) if not start else None, target),
            tag("span.band", None if self.veiled else ui(f"drawn.range.{name}")),
            tag("b.limit", ui("drawn.squares", n=end)) if end else None,
        )

    def html(self) -> Markup:
        return tag(
            "ol.ranges",
            self._band("normal", 0, self.normal),
            self._band("long", self.normal, self.long),
            self._band("beyond", self.long, None),
        )
