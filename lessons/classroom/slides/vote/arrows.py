"""Plans drawn on the board: each in its own line, side by side where they share a way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import dist, hypot
from typing import NamedTuple

from encounter.commands import Verb
from encounter.solver import Plan
from encounter.state import Fighter, State
from lessons.classroom.slides.vote.ballot import LETTERS
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.arena import CELL, Point
from lessons.text.markup import Child, tag

_LANE = 11
_DISC = 11  # the radius of a letter's
_PAWN = 21
_LIFE = 14  # from the centre of a pawn to its hit points, across and down


class _Leg(NamedTuple):
    points: list[Point]
    short: float  # how far it stops from its last point


def _short_of(me: Fighter, target: Fighter) -> int:
    """An arrow keeps clear of the hit points, at the bottom right, and still has some length."""
    across, down = me.gaps(target)
    if across < 0 and down < 0:
        return 33
    return 9 if abs(across) + abs(down) == 1 else 20


def _legs(state: State, plan: Plan) -> Iterator[_Leg]:
    me = state.active
    for command in plan:
        here = arena.centre_of(me)
        if command.verb is Verb.MOVE:
            yield _Leg([here, *(arena.centre(s, me.sheet.width) for s in command.path)], 0)
            me = me.at(command.path[-1])
        elif command.path:
            yield _Leg([here, arena.centre(command.path[-1])], 0)
        for token in dict.fromkeys(command.targets):
            if token != me.token:
                target = state.fighter(token)
                yield _Leg([here, arena.centre_of(target)], _short_of(me, target))


def _shifted(points: Sequence[Point], by: float) -> list[Point]:
    """Sideways."""
    moved = []
    for rank, (x, y) in enumerate(points):
        (from_x, from_y), (to_x, to_y) = (
            points[max(0, rank - 1)],
            points[min(rank + 1, len(points) - 1)],
        )
        length = hypot(to_x - from_x, to_y - from_y) or 1
        moved.append((x - by * (to_y - from_y) / length, y + by * (to_x - from_x) / length))
    return moved


def _seen(leg: _Leg) -> list[Point]:
    """Points along it, a quarter of a square apart, up to its tip."""
    points = []
    for (x, y), (to_x, to_y) in pairwise(leg.points):
        steps = max(1, round(hypot(to_x - x, to_y - y) / 12))
        points += [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps)]
    end = leg.points[-1]
    return [point for point in (*points, end) if dist(point, end) >= leg.short] or [end]


def _in_lanes(legs: Sequence[list[_Leg]]) -> list[list[_Leg]]:
    """Those that share a step are moved apart."""

    def lane(rank: int, leg: _Leg) -> _Leg:
        steps = set(pairwise(leg.points))
        sharing = [
            other
            for other, theirs in enumerate(legs)
            if any(steps.intersection(pairwise(one.points)) for one in theirs)
        ]
        by = _LANE * (sharing.index(rank) - (len(sharing) - 1) / 2)
        return leg._replace(points=_shifted(leg.points, by))

    return [[lane(rank, leg) for leg in own] for rank, own in enumerate(legs)]


def _spot(state: State, own: list[_Leg], others: list[_Leg], taken: list[Point]) -> Point:
    """For a letter: on its own line, or as near as pawns, arrowheads and other letters allow."""
    line = [point for leg in own for point in _seen(leg)] or [arena.centre_of(state.active)]
    foreign = [point for leg in others for point in _seen(leg)]
    pawns = [arena.centre(s) for one in state.fighters if not one.gone for s in one.squares]
    lives = [(x + _LIFE, y + _LIFE) for x, y in pawns]
    tips = [_seen(leg)[-1] for leg in (*own, *others)]
    obstacles = (pawns, _PAWN, 6), (lives, _DISC, 6), (taken, _DISC, 9), (tips, _DISC + 2, 5)
    middle, (columns, rows) = line[2 * len(line) // 3], state.board.size

    def cost(spot: Point) -> float:
        overlap = sum(
            weight * max(0, radius + _DISC + 2 - dist(spot, point))
            for points, radius, weight in obstacles
            for point in points
        )
        astray = min(dist(spot, point) for point in line)
        nearest_other = min((dist(spot, point) for point in foreign), default=CELL)
        return (
            overlap + 2 * astray + 1.5 * max(0, 2 * _DISC - nearest_other) + dist(spot, middle) / 9
        )

    offsets = list(product(range(-36, 37, 12), repeat=2))
    near = ((x + dx, y + dy) for x, y in (line[0], middle) for dx, dy in offsets)
    inside = (
        (x, y)
        for x, y in (*line, *near)
        if _DISC < x < CELL * columns - _DISC and _DISC < y < CELL * rows - _DISC
    )
    return min(inside, key=cost)


def _look(rank: int) -> str:
    return f"plan-{LETTERS[rank].lower()}"


def plans_drawn(state: State, plans: Sequence[Plan]) -> tuple[Child, Child]:
    """What goes under the pawns, a ring for each plan that goes nowhere, and what goes over."""
    legs = _in_lanes([list(_legs(state, plan)) for plan in plans])
    x, y = arena.centre_of(state.active)
    still = (rank for rank, own in enumerate(legs) if not own)
    rings = [
        tag(f"circle.vote-ring.{_look(rank)}", cx=x, cy=y, r=27 + 6 * n)
        for n, rank in enumerate(still)
    ]
    lines: list[Child] = []
    letters: list[Child] = []
    taken: list[Point] = []
    for rank, own in enumerate(legs):
        lines += (arena.line(_look(rank), leg.points, short=leg.short) for leg in own)
        others = [leg for theirs in legs if theirs is not own for leg in theirs]
        taken.append(_spot(state, own, others, taken))
        disc = tag("circle", r=_DISC), tag("text", LETTERS[rank], y=6)
        place = "translate({:.0f} {:.0f})".format(*taken[-1])
        letters.append(tag(f"g.disc.{_look(rank)}", disc, transform=place))
    return rings, (lines, letters)
