"""Which dice a replay throws and why, for an author whose `dice` do not fit."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lessons.rendering.narration.rolls import source_names
from lessons.text.strings import ui
from resolver.attack import Attack, AttackJudged, Outcome, Prevented, damage_on
from resolver.d20 import FACES, Circumstance, D20Rolled, Edge, Mode
from resolver.damage import Damage, DamageRolled
from resolver.save import FailedOutright, Save, SaveJudged
from resolver.trace import Trace

_MOST_TOLD = 4


class Throw(NamedTuple):
    """Dice that a rule throws, or leaves `unused`. The words depend on earlier faces only."""

    words: str
    dice: int = 0
    unused: int = 0
    routine: bool = False  # it surprises nobody, so it is told only for want of a better cause


def _told(throws: Iterable[Throw]) -> str:
    words = [throw.words for throw in throws]
    return " ".join(["…"] * (len(words) > _MOST_TOLD) + words[-_MOST_TOLD:])


def why_spare(throws: Iterable[Throw], spare: int) -> str:
    """Why the replay ends with faces to spare."""
    made = list(throws)
    explained = sum(throw.unused for throw in made) == spare
    return _told(throw for throw in made if not (explained and throw.routine))


def why_needed(throws: Iterable[Throw], used: int) -> str:
    """Why the replay asks for dice once it has used that many faces."""
    before: list[Throw] = []
    for throw in throws:
        if (used := used - throw.dice) < 0:
            causes = [one for one in before if not one.routine]
            return _told([*(causes if causes or not throw.routine else before), throw])
        before.append(throw)
    return _told(before)


def d20_throw(edge: Edge, roll: D20Rolled, who: str) -> Throw:
    if not edge.advantages and not edge.disadvantages:
        return Throw(ui("dice.d20.plain", who=who), len(roll.faces), routine=True)
    if edge.mode is Mode.NORMAL:
        return Throw(ui("dice.d20.cancelled", who=who), len(roll.faces), unused=1)
    sources = edge.advantages or edge.disadvantages
    named = source_names(one for one in sources if one is not Circumstance.OTHER)
    words = ui(f"dice.d20.{edge.mode}", who=who, sources=f" ({named})" if named else "")
    return Throw(words, len(roll.faces))


def _count(damage: Damage) -> int:
    return sum(part.formula.dice_count for part in damage)


def _written(damage: Damage) -> str:
    return " + ".join(str(part.formula) for part in damage)


def _no_damage_dice(damage: Damage) -> Throw:
    return Throw(ui("dice.flat_damage" if damage else "dice.no_damage"), routine=True)


def _attack_damage(attack: Attack, judged: AttackJudged) -> Throw:
    roll, usual = judged.roll, _count(attack.damage)
    if not usual:
        return _no_damage_dice(attack.damage)
    key = "dice.attack.covered" if judged.cover.bonus else "dice.attack.compared"
    how = ui(key, face=roll.natural, total=roll.total, armor=judged.armor)
    if roll.natural in (FACES[0], FACES[-1]):
        how = ui("dice.attack.natural", face=roll.natural)
    elif judged.outcome is Outcome.CRITICAL:
        how = ui("dice.attack.helpless")
    if judged.outcome is Outcome.MISS:
        return Throw(ui("dice.attack.miss", how=how, n=usual), unused=usual)
    damage = damage_on(attack, judged.outcome)
    words = ui(f"dice.attack.{judged.outcome}", how=how, damage=_written(damage))
    return Throw(words, _count(damage), routine=judged.outcome is Outcome.HIT)


def attack_throws(attack: Attack, trace: Trace) -> Iterator[Throw]:
    match trace:
        case (Prevented(by), *_):
            yield Throw(ui("dice.attack.impossible", why=ui(f"dice.obstacle.{by}")))
        case (Edge() as edge, AttackJudged() as judged, *_):
            yield d20_throw(edge, judged.roll, ui("dice.who.attack"))
            yield _attack_damage(attack, judged)


def save_throws(save: Save, trace: Trace) -> Iterator[Throw]:
    verdict, saved = ui("dice.save.failed_outright"), False
    match trace:
        case (FailedOutright(because=because), *_):
            condition = ui(f"words.condition.{because}")
            yield Throw(ui("dice.save.outright", condition=condition), unused=1)
        case (Edge() as edge, SaveJudged(roll, _, dc, saved), *_):
            yield d20_throw(edge, roll, ui("dice.who.save"))
            key = "dice.save.success" if saved else "dice.save.failure"
            verdict = ui(key, face=roll.natural, total=roll.total, dc=dc)
    if not (count := _count(save.damage)):
        yield _no_damage_dice(save.damage)
    elif not any(isinstance(event, DamageRolled) for event in trace):
        yield Throw(ui("dice.save.unharmed", verdict=verdict, n=count), unused=count)
    else:
        key = "dice.save.halved" if saved else "dice.save.harmed"
        yield Throw(
            ui(key, verdict=verdict, damage=_written(save.damage)), count, routine=not saved
        )
