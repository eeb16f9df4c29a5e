"""Hiding, and searching for the hidden."""

from dataclasses import replace
from functools import partial

from encounter.abilities.steps import check_of
from encounter.action import ACTION, BONUS_ACTION, Action, Rolling, Task
from encounter.commands import BONUS, Illegal, Reason, Verb
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.sight import out_of_view
from encounter.state import Fighter, State
from resolver.checks import HIDE_DC, Skill, roll_check
from resolver.dice import Dice


def _sheltered(state: State, actor: Fighter) -> Reason | None:
    return None if out_of_view(state, actor) else Illegal.IN_VIEW


@Rolling
def _hide(scene: Scene, task: Task, dice: Dice) -> None:
    check = check_of(scene[task.by], Skill.STEALTH, HIDE_DC)
    if total := scene.told(dice.stage(partial(roll_check, check))):
        scene.mark(task.by, Kind.HIDDEN, task.by, dc=total)


def _someone_hides(state: State, actor: Fighter) -> Reason | None:
    return None if any(foe.has(Kind.HIDDEN) for foe in state.foes(actor)) else Illegal.NOBODY_HIDDEN


@Rolling
def _search(scene: Scene, task: Task, dice: Dice) -> None:
    """One check, which finds every foe whose Stealth total it reaches."""
    foes = scene.state.foes(scene[task.by])
    dc = min(mark.dc for foe in foes for mark in foe.under(Kind.HIDDEN))
    check = check_of(scene[task.by], Skill.PERCEPTION, dc)
    total = scene.told(dice.stage(partial(roll_check, check))) or 0
    for foe in foes:
        scene.unmark(foe.token, Kind.HIDDEN, lambda mark: total >= mark.dc)


HIDE = Action(Verb.HIDE, ACTION, (_hide,), needs=(_sheltered,))
HIDE_AS_BONUS = replace(HIDE, cost=BONUS_ACTION, means=BONUS)
SEARCH = Action(Verb.SEARCH, ACTION, (_search,), needs=(_someone_hides,), quiet=True)
