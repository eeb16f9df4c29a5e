"""Squares and terrain. A square is named by column then row, `a1` top left."""

import re
from dataclasses import dataclass, field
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

    def shifted(self, dx: int, dy: int) -> "Square":
        return Square(self.x + dx, self.y + dy)

    def block(self, width: int) -> "tuple[Square, ...]":
        """The squares that a creature fills, when this one is its top left."""
        if width == 1:
            return (self,)
        return tuple(self.shifted(dx, dy) for dy in range(width) for dx in range(width))


Path = tuple[Square, ...]
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def gap_along(start: int, width: int, other: int, other_width: int) -> int:
    """From one span of rows or columns to another, signed. Spans that overlap are 0 apart."""
    if other >= start + width:
        return other - start - width + 1
    return min(0, other + other_width - 1 - start)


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
    """A `width` is that of a creature, in squares."""

    terrain: dict[Square, Terrain]
    zones: tuple[CoverZone, ...] = ()
    computes_cover: bool = False
    # A scenario that release 4cf9992 could read keeps two of its rulings: a held-up move goes on
    # as far as it can be paid for, and total cover hides no attacker from its neighbour or target.
    as_released: bool = False
    _around: dict[int, dict[Square, Path]] = field(default_factory=dict, repr=False)

    @cached_property
    def size(self) -> tuple[int, int]:
        corner = max(self.terrain)
        return corner.x + 1, corner.y + 1

    def walkable(self, square: Square, width: int = 1) -> bool:
        return all(self.terrain.get(part) in _WALKABLE for part in square.block(width))

    def cuts_corner(self, start: Square, end: Square, width: int = 1) -> bool:
        sides = (*Square(start.x, end.y).block(width), *Square(end.x, start.y).block(width))
        return any(self.terrain.get(side) is Terrain.WALL for side in sides)

    def around(self, width: int) -> dict[Square, Path]:
        """The squares that one step can reach, creatures aside. Straight steps come first."""
        if width not in self._around:
            self._around[width] = {
                square: tuple(
                    near
                    for near in (square.shifted(*way) for way in DIRECTIONS)
                    if self.walkable(near, width) and not self.cuts_corner(square, near, width)
                )
                for square in self.terrain
            }
        return self._around[width]

    def stated_cover(self, origin: Square, target: Square) -> Cover:
        """The first zone that fits decides."""
        zones = (z.cover for z in self.zones if origin in z.origins and target in z.targets)
        return next(zones, Cover.NONE)
