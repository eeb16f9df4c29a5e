"""Paths: what they cost, what stops them, and whom they provoke."""

import heapq
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, pairwise
from typing import NamedTuple

from encounter import turn
from encounter.board import Square, Terrain
from encounter.commands import Halted, Illegal, Provoked, Reason
from encounter.state import Fighter, Pending, State
from encounter.turn import Resource
from resolver.attack import threatens
from resolver.d20 import Cover
from resolver.movement import SQUARE, Gait, squares_to_enter
from resolver.trace import Resolved

Path = tuple[Square, ...]


class Route(NamedTuple):
    path: Path
    cost: int
    provokes: tuple[str, ...]


def _step_cost(state: State, mover: Fighter, square: Square) -> int | None:
    """`None` if a creature bars the square. An ally is free to cross; a helpless foe hinders."""
    other = state.occupant(square)
    foe = other if other and other.sheet.hero != mover.sheet.hero else None
    if foe and foe.standing:
        return None
    rough = foe or state.board.terrain[square] is Terrain.DIFFICULT
    return squares_to_enter([Gait.DIFFICULT] * bool(rough) + [Gait.CRAWL] * mover.prone)


def _free(state: State, mover: Fighter, square: Square) -> bool:
    other = state.occupant(square)
    return other is None or other.sheet is mover.sheet


def path_cost(state: State, mover: Fighter, path: Sequence[Square]) -> int:
    return sum(_step_cost(state, mover, square) or 0 for square in path)


def path_refusal(state: State, mover: Fighter, path: Path) -> Reason | None:
    for start, end in pairwise((mover.square, *path)):
        if start.distance(end) != 1 or not state.board.walkable(end):
            return Illegal.BLOCKED
        if state.board.cuts_corner(start, end):
            return Illegal.CORNER
        if _step_cost(state, mover, end) is None:
            return Illegal.OCCUPIED if end == path[-1] else Illegal.FOE_IN_THE_WAY
    if not path or not _free(state, mover, path[-1]):
        return Illegal.OCCUPIED
    return turn.refusal(mover.budget, Resource.MOVEMENT, path_cost(state, mover, path))


def _reach(fighter: Fighter) -> int:
    return int(max((s.reach or 0 for s in fighter.sheet.strikes.values()), default=0) / SQUARE)


def _watchers(state: State, mover: Fighter) -> list[tuple[Fighter, int]]:
    """The foes that could take an opportunity attack, each with its reach in squares."""
    found = []
    for foe in () if mover.disengaged else state.foes(mover):
        if foe.budget.reaction and threatens(foe.creature, mover.creature):
            found.append((foe, _reach(foe)))
    return found


def _left_behind(
    state: State, watchers: list[tuple[Fighter, int]], start: Square, end: Square
) -> list[str]:
    """Only leaving a foe's reach provokes: entering it or circling inside does not."""
    return [
        foe.token
        for foe, reach in watchers
        if foe.square.distance(start) <= reach < foe.square.distance(end)
        and state.board.cover(foe.square, start) is not Cover.TOTAL
    ]


def caught_on(state: State, reactor: Fighter, mover: Fighter) -> Square:
    """Where a blow finds the mover. In a held-up move, that is the square it is about to leave."""
    for start, end in pairwise((mover.square, *state.pending.path)) if state.pending else ():
        if _left_behind(state, [(reactor, _reach(reactor))], start, end):
            return start
    return mover.square


def hops(state: State, mover: Fighter) -> Iterator[Path]:
    """The shortest moves: one step, or several across creatures. Any path is a chain of these."""
    trails: list[Path] = [(mover.square,)]
    for trail in trails:
        for square in state.board.around[trail[-1]]:
            if square in trail:
                continue
            if _free(state, mover, square):
                yield (*trail[1:], square)
            elif _step_cost(state, mover, square) is not None:
                trails.append((*trail, square))


@lru_cache(maxsize=16)  # a tactic and the drawing of the board ask in turn
def routes(state: State, mover: Fighter) -> dict[Square, Route]:
    """To each square within reach: the path that provokes least, and then costs least."""
    watchers, tiebreak, left = _watchers(state, mover), count(), mover.budget.squares_left
    steps = {square: _step_cost(state, mover, square) for square in state.board.terrain}
    found: dict[Square, Route] = {}
    seen: set[tuple[Square, frozenset[str]]] = set()
    queue = [((0, 0, 0), next(tiebreak), mover.square, Route((), 0, ()))]
    while queue:
        (_, _, bends), _, here, route = heapq.heappop(queue)
        if (key := (here, frozenset(route.provokes))) in seen:
            continue
        seen.add(key)
        if here != mover.square and _free(state, mover, here):
            found.setdefault(here, route)
        near = [(foe, reach) for foe, reach in watchers if foe.square.distance(here) <= reach]
        for square in state.board.around[here]:
            step = steps[square]
            if step is None or (cost := route.cost + step) > left:
                continue
            provokes = key[1].union(_left_behind(state, near, here, square)) if near else key[1]
            if (square, provokes) in seen:
                continue
            rank = len(provokes), cost, bends + (square.x != here.x and square.y != here.y)
            longer = Route((*route.path, square), cost, tuple(sorted(provokes)))
            heapq.heappush(queue, (rank, next(tiebreak), square, longer))
    return found


def walk(state: State, path: Path, *, cleared: bool = False) -> Resolved[State]:
    """Go as far as the next reaction. `cleared`: those of the first hop have been settled.

    While it crosses others, the mover is still counted on its last free square, so that a blow
    which stops it never leaves two creatures on one.
    """
    while path:
        mover = state.active
        length = next(rank for rank, square in enumerate(path, 1) if _free(state, mover, square))
        hop = path[:length]
        if not mover.standing or path_refusal(state, mover, hop):
            return Resolved(state, (Halted(mover.token),))
        watchers = [] if cleared else _watchers(state, mover)
        steps = pairwise((mover.square, *hop))
        left = [token for step in steps for token in _left_behind(state, watchers, *step)]
        if reactors := tuple(dict.fromkeys(left)):
            held = state._replace(pending=Pending(reactors, path))
            return Resolved(held, (Provoked(mover.token, reactors),))
        budget = turn.spend(mover.budget, Resource.MOVEMENT, path_cost(state, mover, hop))
        state = state.changed(mover.token, square=hop[-1], budget=budget)
        path, cleared = path[length:], False
    return Resolved(state)
