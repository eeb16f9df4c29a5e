"""The 3.5 attack: threat and confirmation, full attacks, the coup de grâce."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from resolver.dice import Dice, Thrown
from resolver.edition35.modifiers import (
    Action,
    Assault,
    Bar,
    Situation,
    armor,
    barred,
    bonuses,
    strength_on_damage,
)
from resolver.formula import Formula
from resolver.odds import odds
from resolver.trace import Event, Resolved, Trace

_MISS_CHANCE = 50  # percent, against an unseen target


class Outcome(StrEnum):
    CRITICAL = "critical"
    HIT = "hit"
    MISS = "miss"
    IMPOSSIBLE = "impossible"


class Purpose(StrEnum):
    ATTACK = "attack"
    CONFIRMATION = "confirmation"
    FORTITUDE = "fortitude"


@dataclass(frozen=True, slots=True)
class Tested(Event):
    """An attack roll or a save: on both, a natural 20 succeeds and a natural 1 fails."""

    purpose: Purpose
    natural: int
    bonus: int
    target: int

    @property
    def total(self) -> int:
        return self.natural + self.bonus

    @property
    def success(self) -> bool:
        return self.natural == 20 or (self.natural != 1 and self.total >= self.target)


@dataclass(frozen=True, slots=True)
class Barred(Event):
    by: Bar


@dataclass(frozen=True, slots=True)
class Concealed(Event):
    face: int
    missed: bool


@dataclass(frozen=True, slots=True)
class Struck(Event):
    """Closes each attack."""

    outcome: Outcome
    thrown: Thrown | None = None
    damage: int = 0


class Result(NamedTuple):
    outcomes: tuple[Outcome, ...]
    damage: int
    dies: bool | None = None  # of a coup de grâce, whatever its hit points


def _test(purpose: Purpose, bonus: int, target: int, dice: Dice) -> Tested:
    return Tested(purpose, dice.keep(1, 20, max)[0], bonus, target)


def threatens(assault: Assault, roll: Tested) -> bool:
    return roll.success and roll.natural >= assault.weapon.threat


def roll_to_hit(assault: Assault, bonus: int, dice: Dice) -> Resolved[Outcome]:
    roll = _test(Purpose.ATTACK, bonus, armor(assault), dice)
    trace: Trace = (roll,)
    if roll.success and Situation.UNSEEN_TARGET in assault.situation:
        face, _ = dice.keep(1, 100, max)
        trace += (Concealed(face, face <= _MISS_CHANCE),)
        if face <= _MISS_CHANCE:
            return Resolved(Outcome.MISS, trace)
    if not threatens(assault, roll):
        return Resolved(Outcome.HIT if roll.success else Outcome.MISS, trace)
    again = _test(Purpose.CONFIRMATION, bonus, roll.target, dice)
    return Resolved(Outcome.CRITICAL if again.success else Outcome.HIT, (*trace, again))


def damage_on(assault: Assault, outcome: Outcome) -> Formula:
    """Of an attack that hits. A critical multiplies the modifiers too."""
    times = assault.weapon.multiplier if outcome is Outcome.CRITICAL else 1
    usual = assault.weapon.damage.plus(strength_on_damage(assault))
    return Formula(usual.with_dice_times(times).pools, usual.modifier * times)


def _deal(assault: Assault, outcome: Outcome, dice: Dice) -> Resolved[int]:
    """A hit deals at least 1."""
    if outcome is Outcome.MISS:
        return Resolved(0, (Struck(outcome),))
    formula = damage_on(assault, outcome)
    damage, throws = dice.total([(None, formula)], lambda _, amount: max(1, amount))
    return Resolved(damage, tuple(Struck(outcome, thrown, damage) for thrown in throws))


def _blow(assault: Assault, bonus: int, dice: Dice) -> Resolved[tuple[Outcome, int]]:
    hit = dice.stage(partial(roll_to_hit, assault, bonus))
    dealt = _deal(assault, hit.outcome, dice)
    return Resolved((hit.outcome, dealt.outcome), hit.trace + dealt.trace)


def resolve(assault: Assault, dice: Dice) -> Resolved[Result]:
    if bar := barred(assault):
        return Resolved(Result((Outcome.IMPOSSIBLE,), 0), (Barred(bar),))
    if assault.action is Action.COUP_DE_GRACE:
        dealt = _deal(assault, Outcome.CRITICAL, dice)
        save = _test(Purpose.FORTITUDE, assault.fortitude, 10 + dealt.outcome, dice)
        result = Result((Outcome.CRITICAL,), dealt.outcome, not save.success)
        return Resolved(result, (*dealt.trace, save))
    blows = [dice.stage(partial(_blow, assault, bonus)) for bonus in bonuses(assault)]
    outcomes, damages = zip(*(blow.outcome for blow in blows), strict=True)
    return Resolved(Result(outcomes, sum(damages)), sum((blow.trace for blow in blows), ()))


def _one_by_one(assault: Assault) -> list[dict[tuple[Outcome, int], Fraction]]:
    """The attacks of an action are independent; replayed together, their branches multiply."""
    if barred(assault) or assault.action is Action.COUP_DE_GRACE:

        def alone(dice: Dice) -> Resolved[tuple[Outcome, int]]:
            (outcome,), damage, _ = resolve(assault, dice).outcome
            return Resolved((outcome, damage))

        return [odds(alone)]
    return [odds(partial(_blow, assault, bonus)) for bonus in bonuses(assault)]


class Prospects(NamedTuple):
    chance: Fraction  # that the first attack hits
    critical_chance: Fraction
    mean_damage: Fraction  # of the whole action


def prospects(assault: Assault) -> Prospects:
    attacks, none = _one_by_one(assault), Fraction(0)

    def first_is(*wanted: Outcome) -> Fraction:
        return sum((share for (outcome, _), share in attacks[0].items() if outcome in wanted), none)

    mean = sum((damage * share for one in attacks for (_, damage), share in one.items()), none)
    return Prospects(first_is(Outcome.HIT, Outcome.CRITICAL), first_is(Outcome.CRITICAL), mean)


def death_chance(assault: Assault) -> Fraction:
    fates = odds(lambda dice: Resolved(resolve(assault, dice).outcome.dies))
    return fates.get(True, Fraction(0))
