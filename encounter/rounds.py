"""Initiative, and passing the turn."""

from encounter import turn
from encounter.commands import TurnBegan
from encounter.fighting import with_current_speed
from encounter.state import State
from resolver import hit_points
from resolver.dice import Dice
from resolver.initiative import Entrant, roll_initiative
from resolver.trace import Resolved


def begin(state: State, order: tuple[tuple[str, int], ...]) -> Resolved[State]:
    return _open_turn(state._replace(order=order, turn=0))


def roll_order(state: State, dice: Dice) -> Resolved[State]:
    """Creatures of one kind share a roll. Ties: heroes, then the higher bonus, then as listed."""
    sheets = [fighter.sheet for fighter in state.fighters]
    rollers = {s.kind: next(first for first in sheets if first.kind == s.kind) for s in sheets}
    rolled = roll_initiative((Entrant(s.name, s.initiative) for s in rollers.values()), dice)
    totals = {sheet.token: dict(rolled.outcome)[rollers[sheet.kind].name] for sheet in sheets}
    sheets.sort(key=lambda sheet: (-totals[sheet.token], not sheet.hero, -sheet.initiative))
    opened = begin(state, tuple((sheet.token, totals[sheet.token]) for sheet in sheets))
    return Resolved(opened.outcome, rolled.trace + opened.trace)


def _next(state: State) -> State:
    laps, position = divmod(state.turn + 1, len(state.order))
    return state._replace(turn=position, round=state.round + laps)


def _open_turn(state: State) -> Resolved[State]:
    """The dead and the stable are passed over, but what they caused still runs out."""
    for _ in state.order:
        token = state.active.token
        for other in state.fighters:
            if lapsed := {pair for pair in other.effects if pair[1] == token}:
                state = state.changed(other.token, effects=other.effects - lapsed)
                state = with_current_speed(state, other.token)
        fighter = state.active
        dying = fighter.health.state is hit_points.State.DYING
        budget = turn.start_turn(fighter.budget)
        if fighter.standing or dying:
            opened = state.changed(token, budget=budget, dodging=False, owes_death_save=dying)
            return Resolved(opened, (TurnBegan(token),))
        state = _next(state.changed(token, budget=turn.end_turn(budget)))
    return Resolved(state)


def end_turn(state: State) -> Resolved[State]:
    fighter = state.active
    budget = turn.end_turn(fighter.budget)
    closed = state.changed(fighter.token, budget=budget, disengaged=False, slot_spent=False)
    return _open_turn(_next(closed))
