"""The arithmetic of spells that is not an attack roll or a saving throw."""

from fractions import Fraction

from resolver.creature import Ability, Creature
from resolver.damage import DamageRolled, Part
from resolver.dice import Dice
from resolver.movement import SQUARE
from resolver.save import Save
from resolver.trace import Resolved, Trace

SHIELD_BONUS = 5
FROST_PENALTY = 2 * SQUARE
ROUNDS_IN_A_MINUTE = 10


def concentration_save(amount: int, bonus: int, caster: Creature) -> Save:
    """One for each instance of damage, after resistance."""
    return Save(Ability.CON, bonus, min(30, max(10, amount // 2)), target=caster)


def chilled(speed: Fraction) -> Fraction:
    """Ray of Frost. Apply it once, however many rays; it adds to Slow."""
    return max(Fraction(0), speed - FROST_PENALTY)


def roll_once(part: Part, dice: Dice) -> Resolved[int]:
    """One roll that serves every target, before any of them adjusts it."""
    amount, throws = dice.total([(part.type, part.formula)], lambda _, rolled: rolled)
    return Resolved(amount, tuple(DamageRolled(thrown, part.type) for thrown in throws))


def roll_darts(part: Part, targets: tuple[str, ...], dice: Dice) -> Resolved[tuple[int, ...]]:
    """A roll for each dart. Those at one target are one wound: a sum for each distinct target."""
    sums = dict.fromkeys(targets, 0)
    trace: Trace = ()
    for target in targets:
        dart = roll_once(part, dice)
        sums[target] += dart.outcome
        trace += dart.trace
    return Resolved(tuple(sums.values()), trace)
