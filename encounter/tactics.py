"""How the creatures that the learner does not play choose their next command. No randomness."""

from collections.abc import Callable

from encounter import habits
from encounter.action import Cue
from encounter.attacks import attack_of
from encounter.board import Square
from encounter.commands import BONUS, END, Command, Verb
from encounter.engine import legal_in_place
from encounter.footwork import rescue, seek_a_shot, take_cover
from encounter.habits import PREPARING, STRIKING, Habit, Legal, first, seek_two_foes
from encounter.marks import Kind
from encounter.paths import routes, steps_to_foes
from encounter.state import Fighter, State
from resolver.attack import attack_edge
from resolver.d20 import Mode


def _remoteness(state: State, me: Fighter) -> Callable[[Square], int]:
    """By the way round the terrain. If there is none, a creature gets as near as it can."""
    steps = {} if me.sheet.former else steps_to_foes(state, me)
    return steps.__getitem__ if me.square in steps else lambda there: state.gap(me.at(there))


def _best_attack(state: State, legal: Legal, *, shots_first: bool = False) -> Command | None:
    """Nobody strikes the fallen. A clean blow beats a hindered one; then the weakest foe."""
    me = state.active

    def rank(command: Command) -> tuple[bool, bool, int]:
        target = state.fighter(command.target)
        attack = attack_of(state, me, target, me.sheet.strikes[command.means])
        hindered = attack_edge(attack).mode is Mode.DISADVANTAGE
        return hindered, bool(attack.range) != shots_first, target.health.hp

    attacks = [c for c in legal if c.verb is Verb.ATTACK and state.fighter(c.target).standing]
    return min(attacks, key=rank, default=None)


def _close_in(state: State, legal: Legal) -> Command | None:
    """On the nearest foe. If that is too far, it throws or shoots, or else runs."""
    me = state.active
    far = state.gap(me) > 1 and me.budget.speed > 0 and not me.has(Kind.READIED)
    eager = me.budget.action_left or me.budget.dashes
    if far and eager:
        remoteness, ways = _remoteness(state, me), routes(state, me).values()
        best = min(ways, key=lambda way: (remoteness(way.path[-1]), way.cost), default=None)
        if best and remoteness(best.path[-1]) < remoteness(me.square):
            return Command(Verb.MOVE, path=best.path)
    if attack := _best_attack(state, legal):
        return attack
    return (first(legal, Verb.DASH, BONUS) or first(legal, Verb.DASH)) if far and eager else None


def _back_out(state: State, legal: Legal) -> Command | None:
    """Of a melee, to shoot, slipping away first if it knows how."""
    me = state.active
    if me.budget.action and state.gap(me) == 1 and not state.captive(me):
        clear = [w for w in routes(state, me).values() if state.gap(me.at(w.path[-1])) > 1]
        if best := min(clear, key=lambda way: (len(way.provokes), way.cost), default=None):
            return first(legal, Verb.ESCAPE) or Command(Verb.MOVE, path=best.path)
    return None


def _shoot(state: State, legal: Legal) -> Command | None:
    return _best_attack(state, legal, shots_first=True)


def _tend(state: State, legal: Legal) -> Command | None:
    """Wakes a fallen friend, and drinks when badly hurt if it has a potion."""
    me = state.active
    for friend in state.friends(me):
        hurt = friend is me and me.bloodied
        for command in (c for c in legal if c.verb is Verb.CURE and c.target == friend.token):
            if not friend.standing or (hurt and me.sheet.cures[command.means].supply == "potion"):
                return command
    aid = first(legal, Verb.FIRST_AID)
    if aid and not state.board.as_released and _best_attack(state, legal):
        health = state.fighter(aid.target).health
        return aid if health.hp or health.failures == 2 else None  # it can wait for the last save
    return aid


# The first habit that has something to say is followed.
TACTICS: dict[str, tuple[Habit, ...]] = {
    "hold": (*PREPARING, *STRIKING, _best_attack),
    "charge": (*PREPARING, seek_two_foes, *STRIKING, _close_in),
    "skirmish": (_back_out, *PREPARING, *STRIKING, _shoot, _close_in),
    "protect": (
        *(rescue, _tend, *PREPARING, seek_two_foes, seek_a_shot),
        *(*STRIKING, _close_in, take_cover),
    ),
}


def choose(state: State) -> Command:
    """For the learner's own creature, this is the play that the mentor suggests."""
    legal, me = legal_in_place(state), state.decider
    if state.cue(me) is not Cue.TURN:
        return habits.answer(state, legal)
    if not me.standing:
        return END
    if stand := first(legal, Verb.STAND):
        return stand
    for habit in (habits.follow_up, *TACTICS[me.sheet.tactic or "protect"], habits.make_do):
        if command := habit(state, legal):
            return command
    return END
