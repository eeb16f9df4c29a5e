"""The saving throw and the damage that it may reduce."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from resolver.creature import DEFENCELESS, ORDINARY, Ability, Condition, Creature
from resolver.d20 import (
    FACES,
    NO_EDGE,
    Circumstance,
    Cover,
    D20Rolled,
    Edge,
    read_d20,
    roll_d20,
    with_blessing,
)
from resolver.damage import Damage, Dealt, roll_damage
from resolver.dice import Dice
from resolver.odds import chance, odds
from resolver.trace import Event, Resolved


@dataclass(frozen=True, slots=True)
class Save:
    ability: Ability
    bonus: int
    dc: int
    edge: Edge = NO_EDGE
    cover: Cover = Cover.NONE
    damage: Damage = ()
    half: bool = False
    target: Creature = ORDINARY

    @property
    def cover_bonus(self) -> int:
        return self.cover.bonus if self.ability is Ability.DEX else 0


class SaveResult(NamedTuple):
    success: bool
    damage: int


@dataclass(frozen=True, slots=True)
class FailedOutright(Event):
    ability: Ability
    because: Condition


@dataclass(frozen=True, slots=True)
class SaveJudged(Event):
    roll: D20Rolled
    ability: Ability
    dc: int
    success: bool


def fails_outright(save: Save) -> Condition | None:
    if save.ability not in (Ability.STR, Ability.DEX):
        return None
    return next(iter(save.target.among(*DEFENCELESS)), None)


def save_edge(save: Save) -> Edge:
    if save.ability is Ability.STR and save.target.raging:
        return Edge((*save.edge.advantages, Circumstance.RAGE), save.edge.disadvantages)
    if save.ability is not Ability.DEX:
        return save.edge
    dodge = (Circumstance.DODGE,) if save.target.dodges else ()
    restrained = save.target.among(Condition.RESTRAINED)
    return Edge((*save.edge.advantages, *dodge), (*save.edge.disadvantages, *restrained))


def roll_save(save: Save, dice: Dice) -> Resolved[bool]:
    """Only the total counts: a natural 1 or 20 is nothing special."""
    if condition := fails_outright(save):
        return Resolved(False, (FailedOutright(save.ability, condition),))
    edge = save_edge(save)
    rolled = roll_d20(edge.mode, save.bonus, save.target, dice, save.cover_bonus)
    rolled = with_blessing(rolled, save.target, dice)
    success = rolled.reaches(save.dc)
    return Resolved(success, (edge, SaveJudged(rolled, save.ability, save.dc, success)))


def resolve_save(save: Save, dice: Dice) -> Resolved[SaveResult]:
    saved = dice.stage(partial(roll_save, save))
    if saved.outcome and not save.half:
        dealt = Resolved(0, (Dealt(0),) if save.damage else ())
    else:
        dealt = roll_damage(save.damage, save.target, dice, saved=saved.outcome)
    return Resolved(SaveResult(saved.outcome, dealt.outcome), saved.trace + dealt.trace)


def success_by_face(save: Save) -> tuple[bool, ...]:
    rolls = (read_d20(face, save.bonus, save.target, save.cover_bonus) for face in FACES)
    return tuple(not fails_outright(save) and rolled.reaches(save.dc) for rolled in rolls)


def save_chance(save: Save) -> Fraction:
    return chance(partial(roll_save, save), bool)


def save_damage_odds(save: Save) -> dict[int, Fraction]:
    return odds(lambda dice: Resolved(resolve_save(save, dice).outcome.damage))
