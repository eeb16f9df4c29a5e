"""Lines of sight, areas and the direction of a push. All exact, in whole squares."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from encounter.board import Board, Square, Terrain
from resolver.d20 import Cover

COVERS = tuple(Cover)  # from the least to the most


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _corners(square: Square) -> tuple[Square, ...]:
    """A corner is named like the square of which it is the top left."""
    return square.block(2)


def _crossed(start: Square, end: Square) -> Iterator[Square]:
    """The squares whose inside a line between two corners goes through."""
    dx, dy = end.x - start.x, end.y - start.y
    columns, rows = (range(min(pair), max(pair)) for pair in zip(start, end, strict=True))
    for square in map(Square._make, product(columns, rows)):
        sides = {_sign(dx * (y - start.y) - dy * (x - start.x)) for x, y in _corners(square)}
        if sides >= {-1, 1}:
            yield square


def _seams(start: Square, end: Square) -> Iterator[tuple[Square, Square]]:
    """The pairs of squares between which a line runs."""
    low, high = sorted((start, end))
    if low.x == high.x:
        yield from ((Square(low.x - 1, y), Square(low.x, y)) for y in range(low.y, high.y))
    elif low.y == high.y:
        yield from ((Square(x, low.y - 1), Square(x, low.y)) for x in range(low.x, high.x))


class _View(NamedTuple):
    """The four lines from one corner to those of the target's square."""

    walled: int
    crossed: frozenset[Square]


@lru_cache(maxsize=8192)
def _views(board: Board, origin: Square, target: Square) -> tuple[_View, ...]:
    def wall(square: Square) -> bool:
        return board.terrain.get(square, Terrain.WALL) is Terrain.WALL

    views = []
    for start in _corners(origin):
        walled, crossed = 0, set[Square]()
        for end in _corners(target):
            inside = set(_crossed(start, end))
            walled += any(map(wall, inside)) or any(all(map(wall, s)) for s in _seams(start, end))
            crossed |= inside
        views.append(_View(walled, frozenset(crossed)))
    return tuple(views)


@lru_cache(maxsize=2048)  # every weapon asks for the same line
def computed_cover(
    board: Board, origin: Square, target: Square, bodies: frozenset[Square]
) -> Cover:
    """From the attacker's best corner. `bodies` are the squares of third creatures."""

    def given(view: _View) -> Cover:
        if view.walled >= 3:
            return Cover.TOTAL if view.walled == 4 else Cover.THREE_QUARTERS
        low = (s in bodies or board.terrain[s] is Terrain.BARRICADE for s in view.crossed)
        return Cover.HALF if view.walled or any(low) else Cover.NONE

    return min(map(given, _views(board, origin, target)), key=COVERS.index)


def cone(origin: Square, start: Square) -> frozenset[Square]:
    """Of 4.5 m, from a neighbouring square: rows of 1, 3 and 3, or a triangle on a diagonal."""
    dx, dy = start.x - origin.x, start.y - origin.y
    if dx and dy:
        return frozenset(start.shifted(i * dx, j * dy) for i in range(3) for j in range(3 - i))
    rows = product((1, 2), (-1, 0, 1))
    return frozenset({start, *(start.shifted(n * dx + k * dy, n * dy + k * dx) for n, k in rows)})


def sphere(centre: Square, radius: int) -> frozenset[Square]:
    return frozenset(centre.shifted(-radius, -radius).block(2 * radius + 1))


def away(dx: int, dy: int) -> tuple[int, int]:
    """A push follows the larger gap between the two creatures, or the diagonal on a tie."""
    return _sign(dx) * (abs(dx) >= abs(dy)), _sign(dy) * (abs(dy) >= abs(dx))
