"""Grappling and shoving: no attack roll, the target saves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from encounter.abilities.steps import Bearing, check_of
from encounter.action import ACTION, FREE, ONE_ATTACK, Action, Rolling, Task
from encounter.aims import Creatures
from encounter.attacks import keep_raging
from encounter.commands import Illegal, Reason, Verb
from encounter.marks import Kind
from encounter.moving import knock_down, push
from encounter.scene import Scene
from encounter.sheet import Sheet, in_squares
from encounter.state import Fighter, State
from resolver.checks import Skill, better_check, roll_check
from resolver.creature import Ability
from resolver.dice import Dice
from resolver.unarmed import (
    SHOVE_DISTANCE,
    Manoeuvre,
    Scuffle,
    Scuffled,
    resolve_scuffle,
    too_large,
)


def scuffle_of(doer: Fighter, target: Fighter, manoeuvre: Manoeuvre) -> Scuffle:
    saves = target.sheet.saves[Ability.STR], target.sheet.saves[Ability.DEX]
    sizes = doer.sheet.size, target.sheet.size
    return Scuffle(manoeuvre, doer.sheet.unarmed_dc, *saves, *sizes, target.creature)


@dataclass(frozen=True)
class _Scuffling:
    manoeuvre: Manoeuvre

    def __call__(self, scene: Scene, task: Task, dice: Dice) -> None:
        (token,) = task.on
        scuffle = scuffle_of(scene[task.by], scene[token], self.manoeuvre)
        keep_raging(scene, task.by)
        match scene.told(dice.stage(partial(resolve_scuffle, scuffle))):
            case Scuffled.GRAPPLED:
                scene.mark(token, Kind.GRAPPLED, task.by, dc=scuffle.dc)
            case Scuffled.PRONE:
                knock_down(scene, token)
            case Scuffled.PUSHED:
                push(scene, task.by, token, in_squares(SHOVE_DISTANCE))


def _small_enough(actor: Fighter, target: Fighter) -> Reason | None:
    return Illegal.TOO_LARGE if too_large(actor.sheet.size, target.sheet.size) else None


_NEIGHBOUR = Creatures(foes=True, test=_small_enough)


def _step(manoeuvre: Manoeuvre) -> tuple[Rolling]:
    return (Rolling(_Scuffling(manoeuvre)),)


def shoves(sheet: Sheet) -> Iterator[Action]:
    yield Action(Verb.PUSH, ONE_ATTACK, _step(Manoeuvre.PUSH), _NEIGHBOUR, harms=True)  # a chasm
    yield Action(Verb.KNOCK_DOWN, ONE_ATTACK, _step(Manoeuvre.KNOCK_DOWN), _NEIGHBOUR)


def _holds_nobody(state: State, actor: Fighter) -> Reason | None:
    return Illegal.HOLDING if state.captive(actor) else None


def _holds_someone(state: State, actor: Fighter) -> Reason | None:
    return None if state.captive(actor) else Illegal.HOLDING_NOBODY


def _release(scene: Scene, task: Task) -> None:
    for fighter in scene.state.fighters:
        scene.unmark(fighter.token, Kind.GRAPPLED, lambda mark: mark.by == task.by)


def grapples(sheet: Sheet) -> Iterator[Action]:
    steps = _step(Manoeuvre.GRAPPLE)
    yield Action(Verb.GRAPPLE, ONE_ATTACK, steps, _NEIGHBOUR, needs=(_holds_nobody,))
    yield Action(Verb.RELEASE, FREE, (_release,), needs=(_holds_someone,), quiet=True)


@Rolling
def _break_free(scene: Scene, task: Task, dice: Dice) -> None:
    """One check, which breaks every hold whose DC it reaches."""
    held = scene[task.by]
    dc = min(mark.dc for mark in held.under(Kind.GRAPPLED))
    check = better_check(*(check_of(held, s, dc) for s in (Skill.ATHLETICS, Skill.ACROBATICS)))
    total = scene.told(dice.stage(partial(roll_check, check))) or 0
    scene.unmark(task.by, Kind.GRAPPLED, lambda mark: total >= mark.dc)


BREAK_FREE = Action(
    Verb.BREAK_FREE,
    ACTION,
    (_break_free,),
    needs=(Bearing(Kind.GRAPPLED, Illegal.NOT_GRAPPLED),),
    quiet=True,
)
