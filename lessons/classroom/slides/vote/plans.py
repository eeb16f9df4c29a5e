"""The plans that a class chooses from in a fight: the mentor's, another blow, a cautious turn."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from encounter.commands import END, Command, Verb
from encounter.engine import apply, legal_in_place, refusal
from encounter.habits import follow_up, hindered
from encounter.paths import Route, routes
from encounter.rivals import candidates
from encounter.solver import Plan, rehearse
from encounter.state import State
from encounter.tactics import choose
from encounter.worth import falls, free_blows
from resolver.dice import Seeded
from resolver.movement import SQUARE

_MOST = 3
_LONGEST = 8  # commands
_FAR_ENOUGH = 4  # squares
_HEALING = (Verb.CURE, Verb.USE)
_DODGE, _DISENGAGE = Command(Verb.DODGE), Command(Verb.DISENGAGE)


def foreseen(state: State, command: Command) -> State:
    """A rehearsal in which cures work, so that nobody plans to wake a friend twice."""
    if command.verb in _HEALING:
        return apply(state, command, Seeded("")).outcome
    return rehearse(state, command)


def mentors_plan(state: State) -> Plan:
    plan: Plan = ()
    while len(plan) < _LONGEST and (command := choose(state)) != END:
        plan, state = (*plan, command), foreseen(state, command)
    return plan


def _completed(state: State, commands: Iterable[Command]) -> Plan | None:
    """With the free blow that follows, if any. `None` if a step is illegal."""
    plan = tuple(commands)
    for command in plan:
        if refusal(state, command):
            return None
        state = foreseen(state, command)
    extra = follow_up(state, legal_in_place(state))
    return (*plan, extra) if extra else plan


def _walk(way: Route) -> Plan:
    return (Command(Verb.MOVE, path=way.path),) if way.path else ()


def _ways(state: State) -> list[Route]:
    """The safest first, then the shortest. Staying put is one."""
    ways = [Route((), 0, ()), *routes(state, state.active).values()]
    return sorted(ways, key=lambda way: (len(way.provokes), way.cost))


def _after(state: State, way: Route) -> State:
    return state.having(state.active.at(way.path[-1])) if way.path else state


def _shoves(state: State) -> Iterator[Plan]:
    """Into a chasm."""
    me = state.active
    for way in _ways(state) if me.sheet.can(Verb.PUSH) else ():
        there = _after(state, way)
        for foe in state.conscious_foes(me):
            if there.active.distance(foe) == 1 and falls(there, me.token, foe.token, SQUARE):
                yield (*_walk(way), Command(Verb.PUSH, (foe.token,)))


def _charges(state: State) -> Iterator[Plan]:
    """At each foe, even past another."""
    for foe in state.conscious_foes(state.active):
        near = (way for way in _ways(state) if _after(state, way).active.distance(foe) == 1)
        if way := next(near, None):
            there = _after(state, way)
            clean = (blow for blow in free_blows(there, foe.token) if not hindered(there, blow))
            if blow := next(clean, None):
                yield (*_walk(way), blow)


def _blows(state: State, mentors: Plan) -> list[Plan]:
    """The least like the mentor's first: another deed, another foe, then another weapon."""
    safe = candidates(state, contact=True)
    found = [*_shoves(state), *(one.commands for one in safe if not one.hindered)]
    found += (*_charges(state), *(one.commands for one in safe if one.hindered))
    foes = {token for command in mentors for token in command.targets}
    return sorted(found, key=lambda one: one[-1].verb is not Verb.PUSH and one[-1].target in foes)


def _cautious(state: State) -> list[Plan]:
    """In a melee, dodging and backing away take turns, so that the class meets both."""
    me = state.active
    if not state.in_contact(me) or state.round % 2:
        return [(_DODGE,)]

    def room(way: Route) -> int:
        return state.gap(_after(state, way).active)

    away = max(_ways(state), key=lambda way: (min(room(way), _FAR_ENOUGH), -way.cost))
    return [(_DISENGAGE, *_walk(away)), (_DODGE,)] if room(away) > 1 else [(_DODGE,)]


def _gist(plan: Plan) -> frozenset[Command]:
    """Plans that differ only by where the hero stands are one choice to a class."""
    return frozenset(command for command in plan if command.verb is not Verb.MOVE)


def plans_for(state: State) -> list[Plan]:
    """The mentor's comes first. The others get ready as it does: stand up, rage, drink."""
    plans, ready = [mentors_plan(state)], state
    opening = tuple(takewhile(lambda one: one.verb in (Verb.STAND, *_HEALING), plans[0]))
    for count, command in enumerate(opening):
        if not (after := foreseen(ready, command)).active.budget.action:
            opening = opening[:count]
            break
        ready = after
    blows = _blows(ready, plans[0])
    for kind in (blows, _cautious(ready), blows):
        whole = (_completed(state, chain(opening, rest)) for rest in kind)
        fresh = (plan for plan in whole if plan and _gist(plan) not in map(_gist, plans))
        if len(plans) < _MOST and (plan := next(fresh, None)):
            plans.append(plan)
    return plans
