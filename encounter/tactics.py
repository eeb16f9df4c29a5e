"""How the creatures that the learner does not play choose their next command. No randomness."""

from collections.abc import Callable

from encounter.commands import Command, Verb
from encounter.engine import legal_in_place
from encounter.fighting import attack_of
from encounter.moving import Route, routes
from encounter.state import Fighter, State
from resolver.attack import attack_edge
from resolver.d20 import Mode

Legal = tuple[Command, ...]
Tactic = Callable[[State, Legal], Command | None]


def _first(legal: Legal, *verbs: Verb) -> Command | None:
    return next((command for verb in verbs for command in legal if command.verb is verb), None)


def _gap(state: State, fighter: Fighter, route: Route | None = None) -> int:
    """Squares to the nearest conscious foe, from here or from the end of a route."""
    square = route.path[-1] if route else fighter.square
    return min((square.distance(f.square) for f in state.foes(fighter) if f.standing), default=0)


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


def hold(state: State, legal: Legal) -> Command | None:
    """Never moves."""
    return _best_attack(state, legal)


def charge(state: State, legal: Legal) -> Command | None:
    """Closes in on the nearest foe. If that is too far, throws or shoots, or else runs."""
    me = state.active
    if (gap := _gap(state, me)) > 1 and (me.budget.action or me.budget.dashes):
        ways = routes(state, me).values()
        best = min(ways, key=lambda way: (_gap(state, me, way), way.cost), default=None)
        if best and _gap(state, me, best) < gap:
            return Command(Verb.MOVE, path=best.path)
    return _best_attack(state, legal) or (_first(legal, Verb.DASH) if gap > 1 else None)


def skirmish(state: State, legal: Legal) -> Command | None:
    """Backs out of a melee to shoot, slipping away first if it knows how."""
    me = state.active
    if me.budget.action and _gap(state, me) == 1:
        clear = [way for way in routes(state, me).values() if _gap(state, me, way) > 1]
        if best := min(clear, key=lambda way: (len(way.provokes), way.cost), default=None):
            return _first(legal, Verb.ESCAPE) or Command(Verb.MOVE, path=best.path)
    return _best_attack(state, legal, shots_first=True) or charge(state, legal)


def protect(state: State, legal: Legal) -> Command | None:
    """Wakes a fallen friend, drinks when badly hurt and has a potion, and otherwise charges."""
    me = state.active
    for command in (command for command in legal if command.verb is Verb.CURE):
        hurt = command.target == me.token and 2 * me.health.hp <= me.health.max_hp
        potion = me.sheet.cures[command.means].supply == "potion"
        if not state.fighter(command.target).standing or (hurt and potion):
            return command
    return _first(legal, Verb.FIRST_AID) or charge(state, legal)


TACTICS: dict[str, Tactic] = {
    "hold": hold,
    "charge": charge,
    "skirmish": skirmish,
    "protect": protect,
}


def choose(state: State) -> Command:
    """For the learner's own creature, this is the play that the mentor suggests."""
    legal = legal_in_place(state)
    if forced := _first(legal, Verb.INITIATIVE, Verb.REACT, Verb.PASS, Verb.DEATH_SAVE, Verb.STAND):
        return forced
    tactic = TACTICS[state.active.sheet.tactic or "protect"]
    return (tactic(state, legal) if state.active.standing else None) or Command(Verb.END)
