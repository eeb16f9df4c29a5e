"""What movement costs (lesson « Ton tour »). Distances are exact, in metres."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import NamedTuple, TypeVar

from resolver.creature import Creature
from resolver.trace import Event, Resolved

SQUARE = Fraction(3, 2)
Length = TypeVar("Length", int, Fraction)


class Gait(StrEnum):
    WALK = "walk"
    DIFFICULT = "difficult"
    CRAWL = "crawl"
    CLIMB = "climb"
    SWIM = "swim"
    STAND_UP = "stand_up"


Step = frozenset[Gait]


class Spent(NamedTuple):
    cost: Fraction
    left: Fraction


@dataclass(frozen=True, slots=True)
class Allowed(Event):
    speed: Fraction
    slowed: Fraction  # the Speed after exhaustion
    dashes: int
    distance: Fraction


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    step: Step
    cost: Fraction


def current_speed(speed: Fraction, creature: Creature) -> Fraction:
    if not creature.can_move:
        return Fraction(0)
    return max(Fraction(0), speed - SQUARE * creature.exhaustion)


def allowance(speed: Length, dashes: int) -> Length:
    """Each Dash adds the Speed again; the Speed itself does not change."""
    return speed * (1 + dashes)


def squares_to_enter(step: Collection[Gait], *, dragging: bool = False) -> int:
    """Each hindrance adds one square: they add up, and never multiply."""
    return 1 + dragging + sum(gait is not Gait.WALK for gait in step)


def squares_to_stand(speed_in_squares: Length) -> int:
    """Half the Speed, in whole squares."""
    return ceil(Fraction(speed_in_squares, 2))


def move(
    speed: Fraction, creature: Creature, dashes: int, steps: Iterable[Step]
) -> Resolved[Spent]:
    slowed = current_speed(speed, creature)
    allowed = Allowed(speed, slowed, dashes, allowance(slowed, dashes))
    standing = squares_to_stand(slowed / SQUARE)
    taken = [
        Stepped(step, SQUARE * (standing if Gait.STAND_UP in step else squares_to_enter(step)))
        for step in steps
    ]
    cost = sum((stepped.cost for stepped in taken), Fraction(0))
    return Resolved(Spent(cost, allowed.distance - cost), (allowed, *taken))
