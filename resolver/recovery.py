"""The ways to regain hit points, rests included (lesson « Dégâts et soins »)."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from resolver.creature import ORDINARY
from resolver.dice import Dice, roll
from resolver.formula import Formula
from resolver.hit_points import Health, State, heal
from resolver.odds import odds
from resolver.trace import Event, Resolved, Trace

LEAST_PER_HIT_DIE = 1


class Remedy(StrEnum):
    GIVEN = "given"  # a potion or a spell, which an ally can provide
    OWN = "own"  # a feature that the wounded character must use
    SHORT_REST = "short_rest"
    LONG_REST = "long_rest"


class Hindrance(StrEnum):
    DEAD = "dead"
    CANNOT_ACT = "cannot_act"
    CANNOT_REST = "cannot_rest"
    NO_HIT_DIE = "no_hit_die"


class Patient(NamedTuple):
    health: Health
    hit_dice: int
    max_hit_dice: int


@dataclass(frozen=True, slots=True)
class Hindered(Event):
    by: Hindrance


@dataclass(frozen=True, slots=True)
class HitDieRaised(Event):
    amount: int


@dataclass(frozen=True, slots=True)
class Slept(Event):
    before: Health
    after: Health


def hindrance(patient: Patient, remedy: Remedy) -> Hindrance | None:
    """Either rest needs at least 1 hit point to start."""
    health = patient.health
    if health.state is State.DEAD:
        return Hindrance.DEAD
    if remedy is Remedy.OWN and not health.affecting(ORDINARY).can_act:
        return Hindrance.CANNOT_ACT
    if remedy in (Remedy.SHORT_REST, Remedy.LONG_REST) and not health.hp:
        return Hindrance.CANNOT_REST
    if remedy is Remedy.SHORT_REST and not patient.hit_dice:
        return Hindrance.NO_HIT_DIE
    return None


def _long_rest(patient: Patient) -> Resolved[Patient]:
    """All hit points and all hit dice come back; temporary hit points end."""
    after = replace(patient.health, hp=patient.health.max_hp, temp_hp=0)
    rested = patient._replace(health=after, hit_dice=patient.max_hit_dice)
    return Resolved(rested, (Slept(patient.health, after),))


def recover(patient: Patient, remedy: Remedy, formula: Formula, dice: Dice) -> Resolved[Patient]:
    """A short rest spends one hit die, which is `formula`; a long rest rolls nothing."""
    if hindered := hindrance(patient, remedy):
        return Resolved(patient, (Hindered(hindered),))
    if remedy is Remedy.LONG_REST:
        return _long_rest(patient)
    rolled = roll(formula, dice)
    amount = rolled.outcome
    trace: Trace = rolled.trace if formula.pools else ()
    if remedy is Remedy.SHORT_REST:
        patient = patient._replace(hit_dice=patient.hit_dice - 1)
        if amount < LEAST_PER_HIT_DIE:
            amount = LEAST_PER_HIT_DIE
            trace += (HitDieRaised(amount),)
    healed = heal(patient.health, amount)
    return Resolved(patient._replace(health=healed.outcome), trace + healed.trace)


def best_recovery(patient: Patient, remedy: Remedy, formula: Formula) -> int:
    """The hit points that the luckiest dice would leave."""
    return max(after.health.hp for after in odds(partial(recover, patient, remedy, formula)))
