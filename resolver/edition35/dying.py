"""3.5 hit points, which go below zero."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from resolver.dice import Dice
from resolver.odds import odds
from resolver.trace import Event, Resolved

DEATH = -10
FIRST_AID_DC = 15
STABILISING = 10  # percent


class State(StrEnum):
    FINE = "fine"
    DISABLED = "disabled"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


class Kind(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    FIRST_AID = "first_aid"
    BLEED = "bleed"
    STRAIN = "strain"


class Health(NamedTuple):
    hp: int
    max_hp: int
    stable: bool = False

    @property
    def state(self) -> State:
        if self.hp >= 0:
            return State.FINE if self.hp else State.DISABLED
        return State.DEAD if self.hp <= DEATH else State.STABLE if self.stable else State.DYING


@dataclass(frozen=True, slots=True)
class Underwent(Event):
    kind: Kind
    amount: int
    before: Health
    after: Health
    face: int = 0


def undergo(health: Health, kind: Kind, amount: int, dice: Dice) -> Resolved[Health]:
    """Healing counts from the negative total, and any of it stabilises."""
    after, face, state = health, 0, health.state
    if kind is Kind.DAMAGE and amount and state is not State.DEAD:
        after = Health(health.hp - amount, health.max_hp)
    elif kind is Kind.HEAL and amount and state is not State.DEAD:
        after = Health(min(health.max_hp, health.hp + amount), health.max_hp, stable=True)
    elif kind is Kind.STRAIN and state is State.DISABLED:
        after = Health(-1, health.max_hp)
    elif kind is Kind.FIRST_AID and state is State.DYING:
        face, _ = dice.keep(1, 20, max)
        after = health._replace(stable=face + amount >= FIRST_AID_DC)
    elif kind is Kind.BLEED and state is State.DYING:
        face, _ = dice.keep(1, 100, max)
        lucky = face <= STABILISING
        after = health._replace(stable=True) if lucky else health._replace(hp=health.hp - 1)
    return Resolved(after, (Underwent(kind, amount, health, after, face),))


def live_through(
    health: Health, events: Iterable[tuple[Kind, int]], dice: Dice
) -> Resolved[Health]:
    lived = Resolved(health)
    for kind, amount in events:
        step = undergo(lived.outcome, kind, amount, dice)
        lived = Resolved(step.outcome, lived.trace + step.trace)
    return lived


def stabilising_chance(health: Health) -> Fraction:
    if health.state is not State.DYING:
        return Fraction(health.state is not State.DEAD)
    ends = odds(partial(undergo, health, Kind.BLEED, 0)).items()
    return sum((share * stabilising_chance(after) for after, share in ends), Fraction(0))
