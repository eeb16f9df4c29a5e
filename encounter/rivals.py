"""The plays that a choice is compared with: stand up, walk without provoking, strike for free."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple

from encounter.action import Cue
from encounter.board import Path, Square
from encounter.commands import PASS, Command, Verb
from encounter.engine import apply, barred, refusal
from encounter.marks import Kind
from encounter.paths import Ground, routes
from encounter.sheet import Sheet, in_squares
from encounter.sight import cover, out_of_view
from encounter.state import Fighter, State
from encounter.worth import (
    FELLING,
    NOTHING,
    Impacts,
    Worth,
    follow_up_worth,
    free_blows,
    impacts_of,
    is_free_blow,
    may_follow_up,
    worth,
)

_STAND = Command(Verb.STAND)


class Option(NamedTuple):
    """A blow, with what prepares it. `worth` counts the follow-up that it opens."""

    commands: tuple[Command, ...]
    state: State  # from which the blow is struck
    impacts: Impacts
    worth: Worth
    follows_up: bool = False

    @property
    def blow(self) -> Command:
        return self.commands[-1]

    @property
    def hits(self) -> Fraction | None:
        """The chance of its attack roll, if it makes one and no boss redirects it."""
        on, spread = self.impacts[0]
        return spread.hits if on == self.blow.target else None

    @property
    def hindered(self) -> bool:
        return self.impacts[0][1].hindered


def weighed(state: State, commands: Sequence[Command]) -> Option | None:
    """Exactly. `None` if a step on the way sets off a reaction, or the blow has no number."""
    *steps, blow = commands
    for step in steps:
        state = apply(state, step, None).outcome
        if state.pending:
            return None
    if refusal(state, blow) or not (impacts := impacts_of(state, blow)):
        return None
    if (more := follow_up_worth(state, blow)) is None:
        return None
    return Option(tuple(commands), state, impacts, worth(state, impacts).plus(more), any(more))


def _limits(sheet: Sheet) -> list[int]:
    """The distances beyond which one of its blows changes."""
    found = {1, *(in_squares(spell.range) for spell in sheet.spells.values())}
    for strike in sheet.strikes.values():
        found.update((strike.melee, *map(in_squares, strike.range or ())))
    return sorted(found)


def _safe_paths(state: State, me: Fighter) -> list[Path]:
    """A cheapest one to each square, the nearest first. Quicker than `routes`, which gives all."""
    ground = Ground(state, me)
    if ground.captive:
        return [way.path for way in routes(state, me).values() if not way.provokes]
    watchers, left = ground.watchers(), me.budget.squares_left
    paths: dict[Square, Path] = {}
    queue: list[tuple[int, Square, Path]] = [(0, me.square, ())]
    costs = {me.square: 0}
    while queue:
        cost, here, path = heappop(queue)
        if here in paths:
            continue
        paths[here], placed = path, me.at(here)
        near = [foe for foe in watchers if foe.distance(placed) <= foe.sheet.reaches[-1]]
        for square in ground.around[here]:
            bound = costs.get(square, left + 1)
            step = ground.step_cost(here, square) if cost + 1 < bound else None
            if step and cost + step < bound and not ground.left_behind(near, here, square):
                costs[square] = cost + step
                heappush(queue, (cost + step, square, (*path, square)))
    return [path for path in paths.values() if path and ground.free(path[-1])]


class _Stance(NamedTuple):
    steps: tuple[Command, ...]
    state: State
    views: dict[str, Hashable]  # by foe: all that a blow at it owes to the square


def _stances(state: State, *, contact: bool) -> Iterator[_Stance]:
    """Where it stands, then the nearest safe square of each kind: same reaches, same covers."""
    lead: tuple[Command, ...] = ()
    if state.active.prone and not refusal(state, _STAND):
        lead, state = (_STAND,), apply(state, _STAND, None).outcome
    me, seen = state.active, set()
    foes, limits = state.conscious_foes(me), _limits(me.sheet)
    for path in ((), *_safe_paths(state, me)):
        there = me.at(path[-1]) if path else me
        gaps = [there.distance(foe) for foe in foes]
        if path and not contact and 1 in gaps:
            continue
        hidden = me.has(Kind.HIDDEN) and all(out_of_view(state, me.at(step)) for step in path)
        lines = tuple(
            (bisect_left(limits, gap), cover(state, there, foe), 1 in gaps, hidden)
            for gap, foe in zip(gaps, foes, strict=True)
        )
        if lines in seen:
            continue
        seen.add(lines)
        if not hidden:
            there = there._replace(marks=there.marks.difference(me.under(Kind.HIDDEN)))
        views: dict[str, Hashable] = {
            foe.token: lines if Cue.TARGETED in foe.sheet.actions else line
            for foe, line in zip(foes, lines, strict=True)
        }
        steps = (*lead, Command(Verb.MOVE, path=path)) if path else lead
        yield _Stance(steps, state.having(there), views)


class _Survey:
    """Rates blows, once for all the squares that have the same view of their target."""

    def __init__(self) -> None:
        self._blows: dict[Hashable, list[Option]] = {}
        self._rehearsed: dict[Hashable, State] = {}

    def _at(self, state: State, foe: str, key: Hashable) -> list[Option]:
        if key not in self._blows:
            found = ((blow, impacts_of(state, blow)) for blow in free_blows(state, foe))
            self._blows[key] = [Option((b,), state, i, worth(state, i)) for b, i in found if i]
        return self._blows[key]

    def follow_up(self, stance: _Stance, first: Option) -> Worth:
        """Roughly: as if the first blow had changed nothing."""
        me, blow = stance.state.active, first.blow
        cleaves = me.sheet.can(Verb.CLEAVE)
        opener = blow if cleaves else blow._replace(targets=())
        if opener not in self._rehearsed:
            after = apply(stance.state, blow, None).outcome
            while after.pending:
                after = apply(after, PASS, None).outcome
            self._rehearsed[opener] = after
        after = self._rehearsed[opener]
        after = after.having(after.active.at(me.square))
        nexts = (self._at(after, foe, (opener, foe, view)) for foe, view in stance.views.items())
        best = max((one.worth for some in nexts for one in some), key=_score, default=NOTHING)
        return NOTHING.plus(best, first.impacts[0][1].hits or 1) if cleaves else best

    def options(self, stance: _Stance) -> Iterator[Option]:
        twice = may_follow_up(stance.state.active)
        for foe, view in stance.views.items():
            for first in self._at(stance.state, foe, (foe, view)):
                more = self.follow_up(stance, first) if twice else NOTHING
                commands, follows_up = (*stance.steps, first.blow), any(more)
                rough = first.worth.plus(more) if follows_up else first.worth
                yield Option(commands, stance.state, first.impacts, rough, follows_up)


def _score(one: Worth) -> float:
    """For ranking only."""
    return float(one.damage) + FELLING * float(one.felled)


def rating(option: Option) -> Worth:
    """As `candidates` would give it."""
    state = option.state
    views: dict[str, Hashable] = {foe.token: () for foe in state.conscious_foes(state.active)}
    first = option._replace(worth=worth(state, option.impacts))
    if not option.follows_up:
        return first.worth
    return first.worth.plus(_Survey().follow_up(_Stance((), state, views), first))


def candidates(state: State, *, contact: bool) -> list[Option]:
    """Roughly rated, the most promising first. Without `contact`, none walks up to a foe."""
    me, survey, found = state.active, _Survey(), dict[tuple[Command, float], Option]()
    if all(barred(state, me, action) for action in filter(is_free_blow, me.sheet.harmful)):
        return []
    for stance in _stances(state, contact=contact):
        for option in survey.options(stance):
            found.setdefault((option.blow, _score(option.worth)), option)
    return sorted(found.values(), key=lambda option: (-_score(option.worth), len(option.commands)))
