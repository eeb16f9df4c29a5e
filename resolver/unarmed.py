"""Grappling and shoving (lesson « Attaquer »): no attack roll, the target saves."""

from dataclasses import dataclass
from enum import StrEnum

from resolver.creature import ORDINARY, Ability, Creature, DamageType
from resolver.damage import Damage, Part
from resolver.dice import Dice
from resolver.formula import Formula
from resolver.movement import SQUARE
from resolver.save import Save, roll_save, save_chance
from resolver.trace import Resolved

SHOVE_DISTANCE = SQUARE


class Size(StrEnum):
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"

    @property
    def rank(self) -> int:
        return list(Size).index(self)


class Manoeuvre(StrEnum):
    GRAPPLE = "grapple"
    PUSH = "push"
    KNOCK_DOWN = "knock_down"


class Scuffled(StrEnum):
    TOO_LARGE = "too_large"
    RESISTED = "resisted"
    GRAPPLED = "grappled"
    PUSHED = "pushed"
    PRONE = "prone"


_EFFECTS = {
    Manoeuvre.GRAPPLE: Scuffled.GRAPPLED,
    Manoeuvre.PUSH: Scuffled.PUSHED,
    Manoeuvre.KNOCK_DOWN: Scuffled.PRONE,
}


@dataclass(frozen=True, slots=True)
class Scuffle:
    """`dc` is `d20.difficulty` of the attacker's Strength; the two saves are the target's."""

    manoeuvre: Manoeuvre
    dc: int
    strength_save: int
    dexterity_save: int
    attacker_size: Size = Size.MEDIUM
    target_size: Size = Size.MEDIUM
    target: Creature = ORDINARY


def unarmed_damage(strength: int) -> Damage:
    return (Part(Formula(modifier=1 + strength), DamageType.BLUDGEONING),)


def too_large(attacker: Size, target: Size) -> bool:
    """The target may be one size larger, no more."""
    return target.rank > attacker.rank + 1


def better_save(scuffle: Scuffle) -> Save:
    """The target chooses, so it takes the better chance. Cover is no help."""
    bonuses = {Ability.STR: scuffle.strength_save, Ability.DEX: scuffle.dexterity_save}
    saves = (Save(a, bonus, scuffle.dc, target=scuffle.target) for a, bonus in bonuses.items())
    return max(saves, key=lambda save: (save_chance(save), save.bonus))


def resolve_scuffle(scuffle: Scuffle, dice: Dice) -> Resolved[Scuffled]:
    if too_large(scuffle.attacker_size, scuffle.target_size):
        return Resolved(Scuffled.TOO_LARGE)
    saved = roll_save(better_save(scuffle), dice)
    outcome = Scuffled.RESISTED if saved.outcome else _EFFECTS[scuffle.manoeuvre]
    return Resolved(outcome, saved.trace)
