"""Paths: what they cost, what stops them, and whom they provoke."""

import heapq
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import count, pairwise
from typing import NamedTuple

from encounter import turn
from encounter.board import Path, Square, Terrain
from encounter.commands import Illegal, Reason
from encounter.marks import Kind
from encounter.sight import sees
from encounter.state import Fighter, State
from encounter.turn import Resource
from resolver.attack import threatens
from resolver.movement import Gait, squares_to_enter


class Route(NamedTuple):
    path: Path
    cost: int
    provokes: tuple[str, ...]


@lru_cache(maxsize=8)
def _price(rough: bool, crawling: bool, dragging: bool) -> int:
    return squares_to_enter([Gait.DIFFICULT] * rough + [Gait.CRAWL] * crawling, dragging=dragging)


class Ground:
    """The board as one mover finds it. Its captive, if any, follows one square behind."""

    def __init__(self, state: State, mover: Fighter) -> None:
        self.state, self.mover, self.width = state, mover, mover.sheet.width
        self.captive = state.captive(mover)
        self.around = state.board.around(self.width)
        self.others = {
            square: other
            for other in state.fighters
            if other.sheet is not mover.sheet and other is not self.captive and not other.gone
            for square in other.squares
        }

    def free(self, square: Square) -> bool:
        return self.others.keys().isdisjoint(square.block(self.width))

    def step_cost(self, start: Square, end: Square) -> int | None:
        """`None` if a creature bars it. An ally is free to cross; a helpless foe hinders."""
        rough = False
        for square in (end,) if self.width == 1 else {*end.block(2)} - {*start.block(2)}:
            other = self.others.get(square)
            foe = other is not None and other.sheet.hero != self.mover.sheet.hero
            if other and (self.captive or (foe and other.creature.can_act)):
                return None
            rough = rough or foe or self.state.board.terrain[square] is Terrain.DIFFICULT
        return _price(rough, self.mover.prone, self.captive is not None)

    def cost(self, path: Path) -> int:
        return sum(self.step_cost(*step) or 0 for step in pairwise((self.mover.square, *path)))

    def refusal(self, path: Path) -> Reason | None:
        mover, captive, cost = self.mover, self.captive, 0
        if not mover.budget.speed:
            return turn.refusal(mover.budget, Resource.MOVEMENT)
        if captive and max(self.width, captive.sheet.width) > 1:
            return Illegal.CANNOT_DRAG
        behind = captive.square if captive else None
        for start, end in pairwise((mover.square, *path)):
            if end not in self.around[start]:
                open_ground = start.distance(end) == 1 and self.state.board.walkable(
                    end, self.width
                )
                return Illegal.CORNER if open_ground else Illegal.BLOCKED
            if (step := self.step_cost(start, end)) is None or end == behind:
                if captive:
                    return Illegal.DRAGGING
                return Illegal.OCCUPIED if end == path[-1] else Illegal.FOE_IN_THE_WAY
            behind, cost = start if captive else None, cost + step
        if not path or not self.free(path[-1]):
            return Illegal.OCCUPIED
        return turn.refusal(mover.budget, Resource.MOVEMENT, cost)

    def first_hop(self, path: Path) -> Path:
        return next((path[:n] for n, square in enumerate(path, 1) if self.free(square)), path)

    def hops(self) -> Iterator[Path]:
        """The shortest moves: one step, or several across creatures. Any path chains these."""
        trails: list[Path] = [(self.mover.square,)]
        for trail in trails:
            for square in self.around[trail[-1]]:
                if square in trail:
                    continue
                if self.free(square):
                    yield (*trail[1:], square)
                elif self.step_cost(trail[-1], square) is not None:
                    trails.append((*trail, square))

    def watchers(self) -> list[Fighter]:
        """The foes that could take an opportunity attack."""
        mover = self.mover
        return [
            foe
            for foe in (() if mover.has(Kind.DISENGAGED) else self.state.foes(mover))
            if foe.budget.reaction and foe.sheet.reaches and foe is not self.captive
            if threatens(foe.creature, mover.creature)
        ]

    def left_behind(self, watchers: list[Fighter], start: Square, end: Square) -> list[str]:
        here, there = self.mover.at(start), self.mover.at(end)
        return [
            foe.token
            for foe in watchers
            if any(leaves(self.state, foe, reach, here, there) for reach in foe.sheet.reaches)
        ]

    def steps(self, watchers: list[Fighter], start: Square) -> list[tuple[Square, int, list[str]]]:
        """Each square that it can step to, at what cost, and whom that provokes."""
        placed = self.mover.at(start)
        near = [foe for foe in watchers if foe.distance(placed) <= foe.sheet.reaches[-1]]
        return [
            (end, cost, self.left_behind(near, start, end) if near else [])
            for end in self.around[start]
            if (cost := self.step_cost(start, end)) is not None
        ]


def leaves(state: State, foe: Fighter, reach: int, here: Fighter, there: Fighter) -> bool:
    """Only leaving an attack's reach provokes it: entering it or circling inside does not."""
    return foe.distance(here) <= reach < foe.distance(there) and sees(state, foe, here)


@lru_cache(maxsize=128)  # the board, a tap on it and a tactic ask in turn, for a whole class
def routes(state: State, mover: Fighter) -> dict[Square, Route]:
    """To each square within reach: the path that provokes least, and then costs least."""
    ground, tiebreak, left = Ground(state, mover), count(), mover.budget.squares_left
    steps_from, captive = cache(partial(ground.steps, ground.watchers())), ground.captive
    found: dict[Square, Route] = {}
    seen: set[tuple[Square, frozenset[str]]] = set()
    queue = [((0, 0, 0), next(tiebreak), mover.square, Route((), 0, ()))]
    while queue:
        (_, _, bends), _, here, route = heapq.heappop(queue)
        if (key := (here, frozenset(route.provokes))) in seen:
            continue
        seen.add(key)
        if here != mover.square and ground.free(here):
            found.setdefault(here, route)
        for square, step, provoked in steps_from(here) if route.cost < left else ():
            cost, provokes = route.cost + step, key[1].union(provoked)
            if cost > left or (square, provokes) in seen:
                continue
            if captive and ground.refusal((*route.path, square)):
                continue
            rank = len(provokes), cost, bends + (square.x != here.x and square.y != here.y)
            longer = Route((*route.path, square), cost, tuple(sorted(provokes)))
            heapq.heappush(queue, (rank, next(tiebreak), square, longer))
    return found


def steps_to_foes(state: State, mover: Fighter) -> dict[Square, int]:
    """From each square, the steps round the terrain to a place next to a conscious foe."""
    around = state.board.around(mover.sheet.width)
    foes = state.conscious_foes(mover)
    frontier = [
        square
        for square in around
        if any(foe.distance(mover.at(square)) <= 1 for foe in foes)
        and state.board.walkable(square, mover.sheet.width)
    ]
    steps = dict.fromkeys(frontier, 0)
    for here in frontier:
        for square in around[here]:
            if square not in steps:
                steps[square] = steps[here] + 1
                frontier.append(square)
    return steps
