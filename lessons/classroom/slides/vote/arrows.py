"""Plans drawn on the board: each in its own line, side by side where they share a way."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import dist, hypot
from typing import NamedTuple

from encounter.commands import Verb
from encounter.solver import Plan
from encounter.state import State
from lessons.classroom.slides.vote.ballot import LETTERS
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.arena import CELL, Point
from lessons.text.markup import Child, tag

_LANE = 11
_DISC = 11  # the radius of a letter's
_PAWN = 21


class _Leg(NamedTuple):
    points: list[Point]
    short: float  # how far it stops from its last point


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
                yield _Leg([here, arena.centre_of(target)], 9 if me.distance(target) == 1 else 20)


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


def _along(leg: _Leg) -> Iterator[Point]:
    for (x, y), (to_x, to_y) in pairwise(leg.points):
        steps = max(1, round(hypot(to_x - x, to_y - y) / 12))
        yield from (
            (x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)
        )


def _spot(state: State, own: list[_Leg], others: list[_Leg], taken: list[Point]) -> Point:
    """For a letter: on its own line, or as near as pawns, arrowheads and other letters allow."""
    line = [point for leg in own for point in _along(leg)] or [arena.centre_of(state.active)]
    foreign = [point for leg in others for point in _along(leg)]
    pawns = [arena.centre(s) for one in state.fighters if not one.gone for s in one.squares]
    heads = [leg.points[-1] for leg in (*own, *others)]
    columns, rows = state.board.size

    def cost(spot: Point) -> float:
        crowded = ((pawns, _PAWN + _DISC + 2, 6), (taken, 2 * _DISC + 3, 9), (heads, 2 * _DISC, 3))
        overlap = sum(
            weight * max(0, room - dist(spot, point))
            for points, room, weight in crowded
            for point in points
        )
        astray = min(dist(spot, point) for point in line)
        misleading = max(0, 2 * _DISC - min((dist(spot, point) for point in foreign), default=CELL))
        return overlap + 2 * astray + 1.5 * misleading + dist(spot, line[-1]) / 20

    around = (-36, -24, -12, 0, 12, 24, 36)
    near = ((x + dx, y + dy) for x, y in (line[0], line[-1]) for dx, dy in product(around, around))
    inside = (
        (x, y)
        for x, y in (*line, *near)
        if _DISC < x < CELL * columns - _DISC and _DISC < y < CELL * rows - _DISC
    )
    return min(inside, key=cost)


def plans_drawn(state: State, plans: Mapping[int, Plan]) -> Child:
    """`plans` are keyed by the rank of their letter. One that goes nowhere is a ring."""
    raw = {rank: list(_legs(state, plan)) for rank, plan in plans.items()}
    legs: dict[int, list[_Leg]] = {rank: [] for rank in raw}
    for rank, leg in ((rank, leg) for rank, own in raw.items() for leg in own):
        steps = set(pairwise(leg.points))
        sharing = [
            other
            for other, theirs in raw.items()
            if any(steps.intersection(pairwise(one.points)) for one in theirs)
        ]
        lane = _LANE * (sharing.index(rank) - (len(sharing) - 1) / 2)
        legs[rank].append(leg._replace(points=_shifted(leg.points, lane)))
    lines: list[Child] = []
    letters: dict[Point, Child] = {}
    x, y = arena.centre_of(state.active)
    rings = [rank for rank, own in legs.items() if not own]
    for rank, own in legs.items():
        letter, others = LETTERS[rank], [leg for n in legs if n != rank for leg in legs[n]]
        look = f"plan-{letter.lower()}"
        lines += (arena.line(look, leg.points, short=leg.short) for leg in own)
        if not own:
            lines.append(tag(f"circle.ring.{look}", cx=x, cy=y, r=25 + 6 * rings.index(rank)))
        spot = _spot(state, own, others, [*letters])
        disc = tag("circle", r=_DISC), tag("text", letter, y=6)
        letters[spot] = tag(
            f"g.disc.{look}", disc, transform=f"translate({spot[0]:.0f} {spot[1]:.0f})"
        )
    return lines, letters.values()
