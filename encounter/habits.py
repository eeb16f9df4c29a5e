"""How a creature uses its kit. Each habit gives a command, or `None` if it has nothing to say.

All of them stay silent for a sheet with no feature, no spell and no Cleave.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache

from encounter.abilities.features import RAGE, SECOND_WIND, SNEAK_ATTACK, flanked
from encounter.abilities.spells import saves_against
from encounter.attacks import Blow, attack_with
from encounter.board import DIRECTIONS
from encounter.commands import BONUS, Command, Verb
from encounter.engine import landing_of
from encounter.geometry import cone
from encounter.marks import Kind
from encounter.paths import Route, routes
from encounter.sheet import Shape, Spell
from encounter.sight import cover
from encounter.state import Fighter, State
from resolver.attack import Attack, attack_edge, damage_odds
from resolver.d20 import Cover, Mode
from resolver.damage import Part
from resolver.effort import uncounted
from resolver.odds import mean, odds
from resolver.save import Save, save_damage_odds
from resolver.spells import roll_once

Legal = tuple[Command, ...]
Habit = Callable[[State, Legal], Command | None]
_WORTH_A_SLOT = Fraction(3, 2)  # times what a free attack would deal


def first(legal: Legal, verb: Verb, means: str | None = None) -> Command | None:
    return next((c for c in legal if c.verb is verb and means in (None, c.means)), None)


def attack_in(state: State, command: Command) -> Attack | None:
    """The attack roll that a legal command would make, if any."""
    on, _, note = landing_of(state, command)
    return attack_with(state, state.decider.token, on[0], note) if isinstance(note, Blow) else None


def hindered(state: State, command: Command) -> bool:
    attack = attack_in(state, command)
    return attack is not None and attack_edge(attack).mode is Mode.DISADVANTAGE


@lru_cache(maxsize=2048)
def _expected(blow: Attack | Save | tuple[Part, int], hp: int) -> Fraction:
    """The hit points that it takes on average. Finishing a foe counts for half as much again."""
    with uncounted():  # one roll's odds, whose size no author sets
        if isinstance(blow, tuple):
            dart, count = blow
            formula = dart.formula.with_dice_times(count).plus(dart.formula.modifier * (count - 1))
            spread = odds(lambda dice: roll_once(Part(formula, dart.type), dice))
        else:
            spread = damage_odds(blow) if isinstance(blow, Attack) else save_damage_odds(blow)
    felled = sum((share for amount, share in spread.items() if amount >= hp), Fraction(0))
    lost = mean({n: share for n, share in spread.items() if n < hp}) + felled * hp * 3 / 2
    return lost + mean(spread) / 1000  # of two blows that are sure to fell, the heavier


def worth(state: State, command: Command) -> Fraction:
    """Nothing if it would strike the fallen or a friend."""
    me, (on, _, note) = state.decider, landing_of(state, command)
    targets = [state.fighter(token) for token in dict.fromkeys(on)]
    if not all(one.standing and one.sheet.hero != me.sheet.hero for one in targets):
        return Fraction(0)
    blows: Iterable[Attack | Save | tuple[Part, int]] = ()
    if attack := attack_in(state, command):
        blows = (attack,)
    elif (spell := me.sheet.spells[command.means]).save:
        blows = saves_against(state, spell, me.token, on, note)
    elif spell.damage:
        blows = [(spell.damage, on.count(target.token)) for target in targets]
    pairs = zip(blows, targets, strict=True)
    return sum((_expected(blow, target.health.hp) for blow, target in pairs), Fraction(0))


def _best(state: State, commands: Iterable[Command]) -> tuple[Fraction, Command | None]:
    rated = [(value, command) for command in commands if (value := worth(state, command))]
    return max(rated, key=lambda pair: pair[0], default=(Fraction(0), None))


def _spare(state: State, spell: Spell) -> bool:
    """The last slot is kept for Shield, or for a cure while there is a friend to wake."""
    me = state.active
    kept = [cure.supply for cure in me.sheet.cures.values() if len(state.friends(me)) > 1]
    kept += (other.slot for other in me.sheet.spells.values() if other.mark is Kind.SHIELDED)
    return me.supplies.count(spell.slot) > (spell.slot in kept)


def _casts(state: State, legal: Legal, wanted: Callable[[Spell], bool]) -> list[Command]:
    me = state.active
    casts = ((c, me.sheet.spells[c.means]) for c in legal if c.verb is Verb.CAST)
    return [c for c, spell in casts if wanted(spell) and (not spell.level or _spare(state, spell))]


def follow_up(state: State, legal: Legal) -> Command | None:
    """Cleave first, since any other command loses it."""
    cleave = _best(state, (c for c in legal if c.verb is Verb.CLEAVE))[1]
    return cleave or _best(state, (c for c in legal if c.verb is Verb.OFFHAND))[1]


def _steel_oneself(state: State, legal: Legal) -> Command | None:
    me = state.active
    if me.bloodied and (wind := first(legal, Verb.USE, SECOND_WIND)):
        return wind
    if not me.has(Kind.RAGING) and (rage := first(legal, Verb.USE, RAGE)):
        return rage
    return None if me.has(Kind.HIDDEN) else first(legal, Verb.HIDE, BONUS)


def _slip_away(state: State, legal: Legal) -> Command | None:
    """A caster in a melee teleports as far from its foes as it can."""
    me = state.active
    foes = state.conscious_foes(me)

    def room(command: Command) -> int:
        return min(foe.distance(me.at(command.path[0])) for foe in foes)

    if not state.in_contact(me):
        return None
    jumps = _casts(state, legal, lambda spell: spell.shape is Shape.SQUARE)
    return max((jump for jump in jumps if room(jump) > 1), key=room, default=None)


def _concentrate(state: State, legal: Legal) -> Command | None:
    """On the spell that reaches the most hit points, while the foes are worth it."""
    me = state.active

    def life(fighters: Iterable[Fighter]) -> int:
        return sum(fighter.health.hp for fighter in fighters if fighter.standing)

    casts = _casts(state, legal, lambda spell: spell.concentration)
    if not casts or state.concentrates(me.token) or life(state.foes(me)) < life(state.friends(me)):
        return None
    alone = [(me.token,)]
    useful = (c for c in casts if c.targets not in alone and life(map(state.fighter, c.targets)))
    return max(useful, key=lambda c: life(map(state.fighter, c.targets)), default=None)


def keeps_away(me: Fighter) -> bool:
    return bool(me.sheet.spells) or SNEAK_ATTACK in me.sheet.features


def pick_a_blow(state: State, legal: Legal) -> Command | None:
    """Casters and rogues strike from where they stand, with whatever does the most."""
    if not keeps_away(state.active):
        return None
    free = [c for c in legal if c.verb is Verb.ATTACK]
    free += _casts(state, legal, lambda spell: not spell.level and spell.damage is not None)
    slotted = _casts(state, legal, lambda spell: spell.level > 0 and spell.damage is not None)
    (usual, blow), (most, spell) = _best(state, free), _best(state, slotted)
    if spell and most >= _WORTH_A_SLOT * usual:
        return spell
    return blow if blow and not hindered(state, blow) else None


def _seize(state: State, legal: Legal) -> Command | None:
    """A monster holds a foe that a friend is fighting too."""
    me = state.active
    for command in legal if not me.sheet.hero else ():
        if command.verb is Verb.GRAPPLE:
            target = state.fighter(command.target)
            if target.standing and not target.has(Kind.GRAPPLED) and flanked(state, me, target):
                return command
    return None


def _cleaves(state: State, there: Fighter) -> bool:
    near = [foe for foe in state.conscious_foes(there) if foe.distance(there) == 1]
    return any(one.distance(other) == 1 for one in near for other in near)


def _burns_two(state: State, there: Fighter) -> bool:
    others = [one for one in state.fighters if one.sheet is not there.sheet and not one.gone]
    for way in DIRECTIONS:
        area = cone(there.square, there.square.shifted(*way))
        inside = [one for one in others if not area.isdisjoint(one.squares)]
        if len(inside) > 1 and all(f.standing and f.sheet.hero != there.sheet.hero for f in inside):
            return all(cover(state, there, foe) is not Cover.TOTAL for foe in inside)
    return False


def seek_two_foes(state: State, legal: Legal) -> Command | None:
    """With Cleave or a cone: a safe way to a square from which one action reaches two foes."""
    me = state.active
    if _casts(state, legal, lambda spell: spell.shape is Shape.CONE):
        well_placed = _burns_two
    elif me.budget.action and me.sheet.can(Verb.CLEAVE):
        well_placed = _cleaves
    else:
        return None

    def exposure(way: Route) -> tuple[int, int]:
        there = me.at(way.path[-1])
        return sum(foe.distance(there) == 1 for foe in state.foes(me)), way.cost

    ways = () if well_placed(state, me) else routes(state, me).values()
    good = (way for way in ways if not way.provokes and well_placed(state, me.at(way.path[-1])))
    best = min(good, key=exposure, default=None)
    return Command(Verb.MOVE, path=best.path) if best else None


PREPARING: tuple[Habit, ...] = (_steel_oneself, _slip_away, _concentrate)
STRIKING: tuple[Habit, ...] = (pick_a_blow, _seize)


def make_do(state: State, legal: Legal) -> Command | None:
    """With what is left once the tactic has nothing more to do."""
    me = state.active
    fading = any(mark.until and not mark.until.starts for mark in me.under(Kind.RAGING))
    cantrips = _casts(state, legal, lambda spell: not spell.level and spell.damage is not None)
    return (
        first(legal, Verb.BREAK_FREE)
        or _best(state, cantrips)[1]
        or first(legal, Verb.SEARCH)
        or (None if me.has(Kind.HIDDEN) else first(legal, Verb.HIDE))
        or first(legal, Verb.READY)
        or (first(legal, Verb.USE, RAGE) if fading else None)
    )


def answer(state: State, legal: Legal) -> Command:
    """To a cue. Shield only if it turns the blow; the sturdiest ally takes the boss's place."""
    if shield := first(legal, Verb.CAST):
        return shield if state.asked.note else legal[-1]
    if swaps := [command for command in legal if command.verb is Verb.REDIRECT]:
        return max(swaps, key=lambda command: state.fighter(command.target).health.hp)
    return legal[0]
