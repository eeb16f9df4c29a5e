"""The eight weapon masteries (lesson « Attaquer »): what sets each off, and what it does.

How long an effect lasts, and « once per turn », are for whoever keeps the turns.
"""

from dataclasses import replace
from enum import StrEnum
from fractions import Fraction

from resolver.attack import Attack, AttackResult, Outcome
from resolver.creature import ORDINARY, Ability, Creature
from resolver.d20 import Circumstance, difficulty
from resolver.movement import SQUARE
from resolver.save import Save
from resolver.unarmed import Size

PUSH_DISTANCE = 2 * SQUARE
LARGEST_PUSHED = Size.LARGE
SLOW_PENALTY = 2 * SQUARE


class Mastery(StrEnum):
    CLEAVE = "cleave"
    GRAZE = "graze"
    NICK = "nick"
    PUSH = "push"
    SAP = "sap"
    SLOW = "slow"
    TOPPLE = "topple"
    VEX = "vex"


class Trigger(StrEnum):
    HIT = "hit"
    MELEE_HIT = "melee_hit"
    DAMAGE = "damage"
    MISS = "miss"
    LIGHT_ATTACK = "light_attack"


TRIGGERS = {
    Mastery.CLEAVE: Trigger.MELEE_HIT,
    Mastery.GRAZE: Trigger.MISS,
    Mastery.NICK: Trigger.LIGHT_ATTACK,
    Mastery.PUSH: Trigger.HIT,
    Mastery.SAP: Trigger.HIT,
    Mastery.SLOW: Trigger.DAMAGE,
    Mastery.TOPPLE: Trigger.HIT,
    Mastery.VEX: Trigger.DAMAGE,
}


def triggers(mastery: Mastery, result: AttackResult, *, melee: bool = True) -> bool:
    """For Nick, `result` is that of the first attack, made with another Light weapon."""
    hit = result.outcome.hits
    return {
        Trigger.HIT: hit,
        Trigger.MELEE_HIT: hit and melee,
        Trigger.DAMAGE: hit and result.damage > 0,
        Trigger.MISS: result.outcome is Outcome.MISS,
        Trigger.LIGHT_ATTACK: result.outcome is not Outcome.IMPOSSIBLE,
    }[TRIGGERS[mastery]]


def graze_damage(mastery: Mastery, modifier: int) -> int | None:
    """The value of `Attack.graze`."""
    return max(0, modifier) if mastery is Mastery.GRAZE else None


def extra_attack_modifier(modifier: int) -> int:
    """Cleave and the Light extra attack add no ability modifier to damage, unless negative."""
    return min(0, modifier)


def push_distance(target: Size) -> Fraction:
    return PUSH_DISTANCE if target.rank <= LARGEST_PUSHED.rank else Fraction(0)


def slowed(speed: Fraction) -> Fraction:
    """Apply it once, however many hits."""
    return max(Fraction(0), speed - SLOW_PENALTY)


def topple_save(modifier: int, proficiency: int, bonus: int, target: Creature = ORDINARY) -> Save:
    """On a failure the target is prone, whatever its size."""
    return Save(Ability.CON, bonus, difficulty(modifier, proficiency), target=target)


def vexing(attack: Attack) -> Attack:
    """The wielder's next attack on the same creature."""
    sources = (*attack.edge.advantages, Circumstance.VEX)
    return replace(attack, edge=replace(attack.edge, advantages=sources))


def sapped(attack: Attack) -> Attack:
    """The next attack of the creature that was hit."""
    sources = (*attack.edge.disadvantages, Circumstance.SAP)
    return replace(attack, edge=replace(attack.edge, disadvantages=sources))
