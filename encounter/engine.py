"""`legal_commands` and `apply`: the buttons, the monsters and the solver all go through these.

Neither knows any action: a creature's sheet lists its own, as data.
"""

from collections.abc import Iterator
from functools import lru_cache

from encounter import turn
from encounter.action import Action, Cost, Cue, Demands, Landing, Rolling, Task
from encounter.commands import PASS, Command, Illegal, Reason, Verb
from encounter.events import Refused, Waiting
from encounter.marks import Kind
from encounter.paths import Ground
from encounter.scene import Scene
from encounter.sheet import SLOTS
from encounter.state import Fighter, State
from resolver.dice import Dice
from resolver.trace import Resolved


def action_of(state: State, command: Command) -> Action | None:
    """The deciding creature's action of that name, if it has one at this point."""
    actor = state.decider
    return actor.sheet.actions[state.cue(actor)].get((command.verb, command.means))


def landing_of(state: State, command: Command) -> Landing:
    """Whom a legal command would reach."""
    action = action_of(state, command)
    return action.aim.landing(state, state.decider, command) if action else Landing()


def _unaffordable(actor: Fighter, cost: Cost) -> Reason | None:
    under_way = cost.attack and actor.budget.attacks
    if cost.resource and not under_way and (spent := turn.refusal(actor.budget, cost.resource)):
        return spent
    if cost.supply and cost.supply not in actor.supplies:
        return Illegal.NO_SLOT if cost.supply in SLOTS else Illegal.NONE_LEFT
    return Illegal.ONE_SLOT if cost.supply in SLOTS and actor.has(Kind.SLOT_SPENT) else None


def barred(state: State, actor: Fighter, action: Action) -> Reason | None:
    """Why it cannot be done now, whatever it is aimed at."""
    if not action.demands:
        return None
    if not actor.standing:
        return Illegal.DOWN
    if action.demands is Demands.ACTING and not actor.creature.can_act:
        return Illegal.INCAPACITATED
    return _unaffordable(actor, action.cost) or action.unmet(state, actor)


def _refusal(
    state: State, actor: Fighter, action: Action | None, command: Command
) -> Reason | None:
    if action:
        return barred(state, actor, action) or action.aim.refusal(state, actor, command)
    elsewhen = actor.sheet.can(command.verb, command.means) or command.verb is Verb.REACT
    return Illegal.NOT_NOW if elsewhen or state.cue(actor) is not Cue.TURN else Illegal.UNKNOWN


def refusal(state: State, command: Command) -> Reason | None:
    return _refusal(state, state.decider, action_of(state, command), command)


def conceivable(state: State) -> Iterator[Command]:
    """What the deciding creature's sheet offers at this point, moves aside, legal or not."""
    actor = state.decider
    for action in actor.sheet.actions[state.cue(actor)].values():
        if not (action.quiet and action.needs[0](state, actor)):
            yield from action.aim.offers(state, actor, action.verb, action.means)


def _legal_in_place(state: State) -> Iterator[Command]:
    actor = state.decider
    for action in actor.sheet.actions[state.cue(actor)].values():
        if not barred(state, actor, action):
            for command in action.aim.offers(state, actor, action.verb, action.means):
                if not action.aim.refusal(state, actor, command):
                    yield command


@lru_cache(maxsize=256)  # a tactic and the buttons ask in turn, for a whole class
def legal_in_place(state: State) -> tuple[Command, ...]:
    """The legal commands, moves aside."""
    return tuple(_legal_in_place(state))


def legal_commands(state: State) -> list[Command]:
    """`apply` also takes a longer path made of these hops, and these targets in another order."""
    actor, commands = state.decider, list(legal_in_place(state))
    move = action_of(state, Command(Verb.MOVE))
    if move and actor.budget.squares_left and not barred(state, actor, move):
        ground = Ground(state, actor)
        commands += (Command(Verb.MOVE, path=h) for h in ground.hops() if not ground.refusal(h))
    return commands


def _pay(scene: Scene, actor: Fighter, cost: Cost) -> None:
    token = actor.sheet.token
    if cost.attack:
        scene.set_budget(token, turn.spend_attack(actor.budget, actor.sheet.attacks_per_action))
    elif cost.resource:
        scene.set_budget(token, turn.spend(actor.budget, cost.resource))
    if cost.supply:
        scene.use_up(token, cost.supply)
    if actor.marks:
        scene.unmark(token, Kind.CLEAVING)


def _run(scene: Scene, dice: Dice | None, *, until_dice: bool = False) -> None:
    """Until nothing is pending, or a cue finds someone with a legal answer."""
    stack = scene.stack
    while stack:
        step = stack[-1].step
        if isinstance(step, Cue):
            if any(command != PASS for command in _legal_in_place(scene.frozen())):
                scene.trace.append(Waiting(stack[-1].by, step))
                return
            stack.pop()
            continue
        if not isinstance(step, Rolling):
            step(scene, stack.pop())
        elif until_dice:
            return
        elif dice:
            step.play(scene, stack.pop(), dice)
        else:
            stack.pop()
        scene.settle()


def _begin(state: State, command: Command) -> Scene:
    actor = state.decider
    action = actor.sheet.actions[state.cue(actor)].get((command.verb, command.means))
    stack = list(state.pending)
    rest = state._replace(pending=()) if stack else state
    if (reason := _refusal(state, actor, action, command)) or not action:
        return Scene(state, [], [Refused(reason or Illegal.UNKNOWN)])
    scene, landing = Scene(rest, stack[:-1], []), action.aim.landing(state, actor, command)
    _pay(scene, actor, action.cost)
    scene.stack += [Task(step, actor.sheet.token, *landing) for step in action.steps[::-1]]
    return scene


def apply(state: State, command: Command, dice: Dice | None) -> Resolved[State]:
    """An illegal command changes nothing, and its trace is the reason.

    With no dice this is a rehearsal: costs are paid, and whatever needs a die does not happen.
    """
    scene = _begin(state, command)
    scene.rehearsal = dice is None
    _run(scene, dice)
    return Resolved(scene.frozen(), tuple(scene.trace))


class Prepared:
    """`apply` as a rule of the dice alone, for odds: what comes before the first is played once."""

    def __init__(self, state: State, command: Command) -> None:
        self._scene = _begin(state, command)
        _run(self._scene, None, until_dice=True)

    def __call__(self, dice: Dice) -> Resolved[State]:
        scene = Scene(self._scene.state, list(self._scene.stack), [])
        _run(scene, dice)
        return Resolved(scene.frozen())
