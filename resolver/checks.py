"""The ability checks of a fight: breaking free, hiding, searching, giving first aid."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

from resolver.creature import ORDINARY, Ability, Condition, Creature
from resolver.d20 import Circumstance, D20Rolled, Edge, Source, roll_d20
from resolver.dice import Dice
from resolver.effort import uncounted
from resolver.odds import chance
from resolver.trace import Event, Resolved

HIDE_DC = 15


class Skill(StrEnum):
    ATHLETICS = "athletics"
    ACROBATICS = "acrobatics"
    STEALTH = "stealth"
    PERCEPTION = "perception"
    MEDICINE = "medicine"


ABILITIES = {
    Skill.ATHLETICS: Ability.STR,
    Skill.ACROBATICS: Ability.DEX,
    Skill.STEALTH: Ability.DEX,
    Skill.PERCEPTION: Ability.WIS,
    Skill.MEDICINE: Ability.WIS,
}


@dataclass(frozen=True, slots=True)
class Check:
    skill: Skill
    bonus: int
    dc: int
    roller: Creature = ORDINARY
    noisy_armor: bool = False


@dataclass(frozen=True, slots=True)
class CheckJudged(Event):
    roll: D20Rolled
    skill: Skill
    dc: int
    success: bool


def hindrances(roller: Creature) -> tuple[Source, ...]:
    """What gives disadvantage on every ability check."""
    sun = (Circumstance.SUNLIGHT,) if roller.sunlit else ()
    return *roller.among(Condition.POISONED, Condition.FRIGHTENED), *sun


def check_edge(check: Check) -> Edge:
    rage = check.roller.raging and ABILITIES[check.skill] is Ability.STR
    noise = (Circumstance.ARMOR,) if check.noisy_armor and check.skill is Skill.STEALTH else ()
    return Edge((Circumstance.RAGE,) if rage else (), (*hindrances(check.roller), *noise))


def roll_check(check: Check, dice: Dice) -> Resolved[int | None]:
    """The total, or `None` if it falls short. A natural 1 or 20 is nothing special."""
    edge = check_edge(check)
    rolled = roll_d20(edge.mode, check.bonus, check.roller, dice)
    judged = CheckJudged(rolled, check.skill, check.dc, rolled.reaches(check.dc))
    return Resolved(rolled.total if judged.success else None, (edge, judged))


@lru_cache(maxsize=256)
def better_check(*checks: Check) -> Check:
    """The one that a creature takes when it has the choice."""

    def rank(check: Check) -> tuple[object, int]:
        return chance(partial(roll_check, check), lambda total: total is not None), check.bonus

    with uncounted():
        return max(checks, key=rank)
