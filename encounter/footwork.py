"""Where a `protect` hero walks, other than to the nearest foe. None of these moves provokes.

They stay silent in a scenario that release 4cf9992 could read, whose puzzles keep their answers.
"""

from encounter.commands import Command, Verb
from encounter.geometry import COVERS
from encounter.habits import Legal, attack_in, keeps_away, pick_a_blow
from encounter.paths import Route, routes
from encounter.sheet import SLOTS
from encounter.sight import cover
from encounter.state import Fighter, State
from encounter.turn import Resource


def _safe_ways(state: State) -> list[tuple[Route, Fighter]]:
    """The shortest first, each with the mover at its end."""
    me = state.active
    ways = routes(state, me).values() if me.budget.squares_left else ()
    return [(way, me.at(way.path[-1])) for way in ways if not way.provokes]


def _shoots_freely(state: State) -> bool:
    me = state.active
    return state.board.computes_cover and keeps_away(me) and not state.in_contact(me)


def rescue(state: State, legal: Legal) -> Command | None:
    """Wakes a fallen friend with the cheapest cure, after walking up to them if need be."""
    me = state.active
    fallen = {friend.token: friend for friend in state.friends(me) if not friend.health.hp}
    if not fallen or state.board.as_released:
        return None

    def price(command: Command) -> tuple[bool, bool]:
        cure = me.sheet.cures[command.means]
        return cure.cost is Resource.ACTION, cure.supply in SLOTS

    if cures := [c for c in legal if c.verb is Verb.CURE and c.target in fallen]:
        return min(cures, key=price)
    means = me.sheet.cures.values()
    if not any(cure.supply in me.supplies and getattr(me.budget, cure.cost) for cure in means):
        return None
    if any(friend.distance(me) == 1 for friend in fallen.values()):
        return None
    for way, there in _safe_ways(state):
        if any(friend.distance(there) == 1 for friend in fallen.values()):
            return Command(Verb.MOVE, path=way.path)
    return None


def seek_a_shot(state: State, legal: Legal) -> Command | None:
    """A caster or a rogue first steps to where its target has less cover.

    If it already has a shot, it keeps half its Speed to step back.
    """
    me = state.active
    if not me.budget.action or me.budget.spent or not _shoots_freely(state):
        return None
    blow = pick_a_blow(state, legal)
    if blow and not attack_in(state, blow):
        return None
    targets = [state.fighter(blow.target)] if blow else state.conscious_foes(me)

    def shelter(there: Fighter) -> int:
        return min(COVERS.index(cover(state, there, target)) for target in targets)

    if not (now := shelter(me)):
        return None
    stride = me.budget.speed // 2 if blow else me.budget.speed
    ways = (pair for pair in _safe_ways(state) if pair[0].cost <= stride)
    rated = [(shelter(there), way) for way, there in ways if not state.in_contact(there)]
    least, best = min(rated, key=lambda pair: pair[0], default=(now, None))
    return Command(Verb.MOVE, path=best.path) if best and least < now else None


def take_cover(state: State, legal: Legal) -> Command | None:
    """Its action spent, a caster or a rogue steps to where the archers see it worst."""
    me = state.active
    if me.budget.action or not _shoots_freely(state):
        return None
    archers = [foe for foe in state.conscious_foes(me) if foe.sheet.tactic in ("skirmish", "hold")]

    def shelter(there: Fighter) -> int:
        seen = state.having(there)
        return sum(COVERS.index(cover(seen, archer, there)) for archer in archers)

    ways = _safe_ways(state) if archers else []
    rated = [(shelter(there), way) for way, there in ways if not state.in_contact(there)]
    most, best = max(rated, key=lambda pair: pair[0], default=(0, None))
    return Command(Verb.MOVE, path=best.path) if best and most > shelter(me) else None
