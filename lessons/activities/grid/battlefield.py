"""What puzzles and fights share: a map, its creatures, and its stated cover."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Any, Self

from markupsafe import Markup
from pydantic import Field, model_validator

from encounter.board import Board, CoverZone, Square, Terrain
from encounter.fighting import speed_of
from encounter.state import Fighter, State
from encounter.turn import Budget, end_turn
from lessons.activities.grid.creatures import CreatureEntry
from lessons.blocks.base import Activity
from lessons.parsing.fields import Flag, Many, Model, Text, Title, Word, excerpt, read_by
from lessons.parsing.validation import refuse_namesakes
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.d20 import Cover
from resolver.hit_points import Health

MAX_SIDE = 7  # so that a square is 44 px wide on a phone
MAX_CREATURES = 6


def _area(raw: Any) -> frozenset[Square]:
    """Squares and rectangles: `g4 a1-e5`."""
    squares: set[Square] = set()
    for word in " ".join(map(str, raw if isinstance(raw, list) else [raw])).lower().split()[:100]:
        try:
            corners = [Square.named(name) for name in word.split("-", 1)]
        except ValueError:
            raise ValueError(ui("grid.check.area", value=excerpt(word))) from None
        xs, ys = (sorted(axis) for axis in zip(*corners, strict=True))
        rows = range(ys[0], min(ys[-1] + 1, MAX_SIDE))
        squares |= {Square(x, y) for x in range(xs[0], xs[-1] + 1) for y in rows}
    return frozenset(squares)


Area = Annotated[frozenset[Square], read_by(_area, "string", "array")]


class CoverGiven(Model):
    cover: Word[Cover]
    shooter: Area | None = None
    target: Area | None = None
    both_ways: Flag = False


class Scenario(Activity):
    look = "grid"

    title: Title
    text: Text | None = None
    map: Text
    creatures: Annotated[dict[str, CreatureEntry], Field(min_length=2, max_length=MAX_CREATURES)]
    cover: Annotated[Many[CoverGiven], Field(max_length=12)] = ()

    @cached_property
    def _cells(self) -> dict[Square, str]:
        rows = ("".join(row.split()) for row in self.map.splitlines() if row.strip())
        return {Square(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}

    @model_validator(mode="after")
    def _sound_map(self) -> Self:
        width, height = (max(axis) + 1 for axis in zip(*self._cells, strict=True))
        if len(self._cells) != width * height or max(width, height) > MAX_SIDE:
            raise ValueError(ui("grid.check.map", limit=MAX_SIDE))
        placed = Counter(cell for cell in self._cells.values() if cell not in list(Terrain))
        for token in (*placed, *self.creatures):
            if placed[token] != 1 or token not in self.creatures or not token.isalpha():
                raise ValueError(ui("grid.check.token", token=excerpt(token)))
        first = next(iter(self.creatures.values()))
        if not first.hero or first.hp == 0 or all(entry.hero for entry in self.creatures.values()):
            raise ValueError(ui("grid.check.sides"))
        refuse_namesakes(entry.name or entry.base.name for entry in self.creatures.values())
        return self

    @property
    def you(self) -> str:
        """The learner plays the first creature listed."""
        return next(iter(self.creatures))

    @cached_property
    def setting(self) -> State:
        """Everyone in place, before anyone's turn."""
        terrain = {
            square: Terrain.FLOOR if cell in self.creatures else Terrain(cell)
            for square, cell in self._cells.items()
        }
        anywhere, zones = frozenset(terrain), []
        for given in self.cover:
            zone = CoverZone(given.shooter or anywhere, given.target or anywhere, given.cover)
            zones += [zone, CoverZone(zone.targets, zone.origins, zone.cover)][
                : 1 + given.both_ways
            ]
        squares = {cell: square for square, cell in self._cells.items()}
        fighters = (self._fighter(token, squares[token]) for token in self.creatures)
        return State(Board(terrain, tuple(zones)), tuple(fighters))

    def _fighter(self, token: str, square: Square) -> Fighter:
        entry = self.creatures[token]
        hp = entry.base.hp if entry.hp is None else entry.hp
        fighter = Fighter(
            entry.sheet(token, played=token == self.you),
            square,
            Health.at(hp, entry.base.hp, ticked=(0, entry.failures)),
            Budget(0),
            tuple(name for name, uses in entry.supplies.items() for _ in range(uses)),
            prone=entry.prone or not hp,
        )
        return fighter._replace(budget=end_turn(Budget(speed_of(fighter))))

    def html(self) -> Markup:
        return join(tag("div.kicker", typeset(self.title)), prose(self.text or ""))
