"""`legal_commands` and `apply`: the buttons, the monsters and the solver all go through these."""

from collections.abc import Iterator
from functools import lru_cache

from encounter import fighting, moving, rounds, turn
from encounter.commands import Command, Illegal, Reason, Refused, Verb
from encounter.state import SPELL_SLOT, Effect, Fighter, Pending, State
from encounter.turn import Resource
from resolver import hit_points
from resolver.attack import Obstacle, obstacle
from resolver.d20 import Cover
from resolver.dice import Dice
from resolver.movement import SQUARE, squares_to_stand
from resolver.trace import Resolved
from resolver.unarmed import Manoeuvre, too_large

_SHOVES = {Verb.PUSH: Manoeuvre.PUSH, Verb.KNOCK_DOWN: Manoeuvre.KNOCK_DOWN}
_ACTIONS = (Verb.ATTACK, Verb.DASH, Verb.DISENGAGE, Verb.DODGE, Verb.HELP, Verb.FIRST_AID, *_SHOVES)
_COSTS = dict.fromkeys(_ACTIONS, Resource.ACTION) | {
    Verb.ESCAPE: Resource.BONUS_ACTION,
    Verb.REACT: Resource.REACTION,
}


def cost_of(actor: Fighter, command: Command) -> Resource | None:
    if command.verb is Verb.CURE:
        return actor.sheet.cures[command.means].cost
    return _COSTS.get(command.verb)


def conceivable(state: State) -> Iterator[Command]:
    """What the deciding creature's sheet offers at this point, moves aside, legal or not."""
    actor = state.decider
    sheet = actor.sheet
    if not state.order:
        yield Command(Verb.INITIATIVE)
    elif state.pending:
        melee = (name for name, strike in sheet.strikes.items() if strike.reach)
        yield from (Command(Verb.REACT, state.active.token, name) for name in melee)
        yield Command(Verb.PASS)
    elif actor.owes_death_save:
        yield Command(Verb.DEATH_SAVE)
    else:
        if actor.prone:
            yield Command(Verb.STAND)
        foes = [foe.token for foe in state.foes(actor)]
        yield from (Command(Verb.ATTACK, foe, name) for name in sheet.strikes for foe in foes)
        yield from map(Command, (Verb.DASH, Verb.DISENGAGE, Verb.DODGE))
        close_work = (Verb.HELP, *(_SHOVES if sheet.shove_dc else ()))
        yield from (Command(verb, foe) for verb in close_work for foe in foes)
        for friend in state.friends(actor):
            yield from (Command(Verb.CURE, friend.token, name) for name in sheet.cures)
            if not friend.standing:
                yield Command(Verb.FIRST_AID, friend.token)
        if sheet.nimble_escape:
            yield Command(Verb.ESCAPE)
        yield Command(Verb.END)


def _target_refusal(state: State, actor: Fighter, command: Command) -> Reason | None:
    target = state.fighter(command.target)
    distance = actor.square.distance(target.square)
    if command.verb in (Verb.ATTACK, Verb.REACT):
        strike = actor.sheet.strikes[command.means]
        attack = fighting.attack_of(state, actor, target, strike)
        blocked = obstacle(attack)
        if blocked is Obstacle.TOTAL_COVER:
            return Illegal.TOTAL_COVER
        thrown_in_reaction = command.verb is Verb.REACT and attack.range
        return Illegal.OUT_OF_REACH if blocked or thrown_in_reaction else None
    if distance and state.board.cover(actor.square, target.square) is Cover.TOTAL:
        return Illegal.TOTAL_COVER
    if command.verb is Verb.CURE:
        remedy = actor.sheet.cures[command.means]
        if remedy.supply not in actor.supplies:
            return Illegal.NONE_LEFT
        if remedy.supply == SPELL_SLOT and actor.slot_spent:
            return Illegal.ONE_SLOT
        return Illegal.OUT_OF_REACH if distance * SQUARE > remedy.range else None
    if distance > 1:
        return Illegal.NOT_ADJACENT
    if command.verb in _SHOVES and too_large(actor.sheet.size, target.sheet.size):
        return Illegal.TOO_LARGE
    dying = target.health.state is hit_points.State.DYING
    return Illegal.NOT_DYING if command.verb is Verb.FIRST_AID and not dying else None


def _offered_refusal(state: State, actor: Fighter, command: Command) -> Reason | None:
    if command.verb in (Verb.INITIATIVE, Verb.DEATH_SAVE, Verb.PASS, Verb.END):
        return None
    if not actor.standing:
        return Illegal.DOWN
    if command.verb is Verb.MOVE:
        return moving.path_refusal(state, actor, command.path)
    if command.verb is Verb.STAND:
        return turn.refusal(actor.budget, Resource.MOVEMENT, squares_to_stand(actor.budget.speed))
    cost = cost_of(actor, command)
    if cost and (unaffordable := turn.refusal(actor.budget, cost)):
        return unaffordable
    return _target_refusal(state, actor, command) if command.target else None


def _free_to_act(state: State) -> bool:
    return bool(state.order) and not state.pending and not state.active.owes_death_save


def refusal(state: State, command: Command) -> Reason | None:
    if (command.verb is Verb.MOVE and _free_to_act(state)) or command in conceivable(state):
        return _offered_refusal(state, state.decider, command)
    if not _free_to_act(state) or command.verb in (Verb.REACT, Verb.PASS, Verb.DEATH_SAVE):
        return Illegal.NOT_NOW
    if command.verb is Verb.STAND:
        return Illegal.NOT_PRONE
    target = state.find(command.target)
    return Illegal.NO_TARGET if command.target and (not target or target.gone) else Illegal.UNKNOWN


@lru_cache(maxsize=16)  # a tactic and the buttons ask in turn
def legal_in_place(state: State) -> tuple[Command, ...]:
    """The legal commands, moves aside."""
    actor = state.decider
    return tuple(one for one in conceivable(state) if not _offered_refusal(state, actor, one))


def legal_commands(state: State) -> list[Command]:
    """Moves are listed hop by hop; `apply` also takes a longer path made of them."""
    actor, commands = state.decider, list(legal_in_place(state))
    if _free_to_act(state) and actor.budget.squares_left:
        moves = (Command(Verb.MOVE, path=hop) for hop in moving.hops(state, actor))
        commands += (move for move in moves if not _offered_refusal(state, actor, move))
    return commands


def _pay(state: State, actor: Fighter, command: Command) -> State:
    """The cost of a command, and those of its effects that no die decides."""
    token, budget, cost = actor.token, actor.budget, cost_of(actor, command)
    if command.verb is Verb.STAND:
        budget = turn.spend(budget, Resource.MOVEMENT, squares_to_stand(budget.speed))
        return state.changed(token, budget=budget, prone=False)
    if command.verb is Verb.DASH:
        return state.changed(token, budget=turn.dash(budget))
    if cost:
        state = state.changed(token, budget=turn.spend(budget, cost))
    match command.verb:
        case Verb.DISENGAGE | Verb.ESCAPE:
            return state.changed(token, disengaged=True)
        case Verb.DODGE:
            return state.changed(token, dodging=True)
        case Verb.DEATH_SAVE:
            return state.changed(token, owes_death_save=False)
        case Verb.HELP:
            effects = state.fighter(command.target).effects | {(Effect.DISTRACTED, token)}
            return state.changed(command.target, effects=effects)
        case Verb.CURE:
            supply, left = actor.sheet.cures[command.means].supply, list(actor.supplies)
            left.remove(supply)
            slot_spent = actor.slot_spent or supply == SPELL_SLOT
            return state.changed(token, supplies=tuple(left), slot_spent=slot_spent)
    return state


def _roll(state: State, actor: Fighter, command: Command, dice: Dice) -> Resolved[State]:
    target = state.find(command.target) or actor
    match command.verb:
        case Verb.INITIATIVE:
            return rounds.roll_order(state, dice)
        case Verb.ATTACK | Verb.REACT:
            return fighting.strike(state, actor, target, actor.sheet.strikes[command.means], dice)
        case Verb.PUSH | Verb.KNOCK_DOWN:
            return fighting.shove(state, actor, target, _SHOVES[command.verb], dice)
        case Verb.CURE:
            return fighting.cure(state, target, actor.sheet.cures[command.means], dice)
        case Verb.FIRST_AID:
            changed = hit_points.first_aid(target.health, actor.sheet.medicine, dice)
        case Verb.DEATH_SAVE:
            changed = hit_points.death_save(actor.health, actor.creature, dice)
        case _:
            return Resolved(state)
    return Resolved(fighting.with_health(state, target, changed.outcome), changed.trace)


def _go_on(state: State, command: Command) -> Resolved[State]:
    if command.verb is Verb.MOVE:
        return moving.walk(state, command.path)
    if command.verb is Verb.END:
        return rounds.end_turn(state)
    if not state.pending:
        return Resolved(state)
    (_, *waiting), path = state.pending
    if waiting and state.active.standing:
        return Resolved(state._replace(pending=Pending(tuple(waiting), path)))
    return moving.walk(state._replace(pending=None), path, cleared=True)


@lru_cache(maxsize=8)  # odds apply one command to one state many times in a row
def _paid(state: State, command: Command) -> State | Reason:
    return refusal(state, command) or _pay(state, state.decider, command)


def apply(state: State, command: Command, dice: Dice | None) -> Resolved[State]:
    """An illegal command changes nothing, and its trace is the reason.

    With no dice this is a rehearsal: costs are paid, and whatever needs a die does not happen.
    """
    if not isinstance(paid := _paid(state, command), State):
        return Resolved(state, (Refused(paid),))
    rolled = _roll(paid, state.decider, command, dice) if dice else Resolved(paid)
    after = _go_on(rolled.outcome, command)
    return Resolved(after.outcome, rolled.trace + after.trace)
