"""From damage dice to the amount that a creature takes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from resolver.creature import Creature, DamageType
from resolver.dice import Dice, Thrown, sums_by_label
from resolver.formula import Formula
from resolver.trace import Event, Resolved, Trace


class Part(NamedTuple):
    formula: Formula
    type: DamageType


Damage = tuple[Part, ...]


class Adjustment(StrEnum):
    FLOOR = "floor"
    SAVED = "saved"
    IMMUNITY = "immunity"
    RESISTANCE = "resistance"
    VULNERABILITY = "vulnerability"


@dataclass(frozen=True, slots=True)
class DamageRolled(Event):
    thrown: Thrown
    type: DamageType


@dataclass(frozen=True, slots=True)
class Adjusted(Event):
    by: Adjustment
    type: DamageType
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    amount: int


def adjust(
    amount: int, damage_type: DamageType, target: Creature, *, saved: bool = False
) -> Resolved[int]:
    """Never below 0; halved for a save, then resistance, then vulnerability, rounding down."""
    steps: list[Adjusted] = []

    def step(by: Adjustment, after: int) -> int:
        steps.append(Adjusted(by, damage_type, amount, after))
        return after

    if amount < 0:
        amount = step(Adjustment.FLOOR, 0)
    if damage_type in target.immunities:
        return Resolved(step(Adjustment.IMMUNITY, 0), tuple(steps))
    if saved:
        amount = step(Adjustment.SAVED, amount // 2)
    if target.resists(damage_type):
        amount = step(Adjustment.RESISTANCE, amount // 2)
    if damage_type in target.vulnerabilities:
        amount = step(Adjustment.VULNERABILITY, amount * 2)
    return Resolved(amount, tuple(steps))


def on_critical(damage: Damage) -> Damage:
    """A critical hit doubles every die, and no modifier."""
    return tuple(Part(part.formula.with_dice_times(2), part.type) for part in damage)


def roll_damage(
    damage: Damage, target: Creature, dice: Dice, *, saved: bool = False
) -> Resolved[int]:
    """Parts of one type are summed, then each type is settled on its own."""
    amount, throws = dice.total(
        [(part.type, part.formula) for part in damage],
        lambda damage_type, rolled: adjust(rolled, damage_type, target, saved=saved).outcome,
    )
    if not throws:
        return Resolved(amount)
    types = [part.type for part in damage]
    trace: Trace = tuple(map(DamageRolled, throws, types))
    for damage_type, rolled in sums_by_label(types, throws).items():
        trace += adjust(rolled, damage_type, target, saved=saved).trace
    return Resolved(amount, (*trace, Dealt(amount)))
