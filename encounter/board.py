"""Squares and terrain. A square is named by column then row, `a1` top left."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from resolver.d20 import Cover


class Square(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.x)}{self.y + 1}"

    @staticmethod
    def named(name: str) -> "Square":
        if not re.fullmatch("[a-z][1-9][0-9]?", name):
            raise ValueError(name)
        return Square(ord(name[0]) - ord("a"), int(name[1:]) - 1)

    def distance(self, other: "Square") -> int:
        """A diagonal counts as one square."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def beyond(self, other: "Square") -> "Square":
        """The next square, straight away from this one, past its neighbour."""
        return Square(2 * other.x - self.x, 2 * other.y - self.y)


class Terrain(StrEnum):
    FLOOR = "."
    DIFFICULT = "~"
    WALL = "#"
    BARRICADE = "="
    CHASM = "O"
    EXIT = "*"


_WALKABLE = (Terrain.FLOOR, Terrain.DIFFICULT, Terrain.EXIT)


class CoverZone(NamedTuple):
    """Cover against attacks made from `origins` on a creature in `targets`."""

    origins: frozenset[Square]
    targets: frozenset[Square]
    cover: Cover


@dataclass(frozen=True, eq=False)
class Board:
    terrain: dict[Square, Terrain]
    zones: tuple[CoverZone, ...] = ()

    @cached_property
    def size(self) -> tuple[int, int]:
        corner = max(self.terrain)
        return corner.x + 1, corner.y + 1

    def walkable(self, square: Square) -> bool:
        return self.terrain.get(square) in _WALKABLE

    def cuts_corner(self, start: Square, end: Square) -> bool:
        sides = (Square(start.x, end.y), Square(end.x, start.y))
        return any(self.terrain.get(side) is Terrain.WALL for side in sides)

    @cached_property
    def around(self) -> dict[Square, tuple[Square, ...]]:
        """The squares that one step can reach, creatures aside. Straight steps come first."""
        return {square: tuple(self._steps_from(square)) for square in self.terrain}

    def _steps_from(self, square: Square) -> Iterator[Square]:
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            near = Square(square.x + dx, square.y + dy)
            if self.walkable(near) and not (dx and dy and self.cuts_corner(square, near)):
                yield near

    def cover(self, origin: Square, target: Square) -> Cover:
        """A scenario states its cover, and the first zone that fits decides."""
        zones = (z.cover for z in self.zones if origin in z.origins and target in z.targets)
        return next(zones, Cover.NONE)
