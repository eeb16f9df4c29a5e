"""What any creature can do, and the cures."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from encounter import rounds, turn
from encounter.abilities.grappling import BREAK_FREE
from encounter.abilities.hiding import SEARCH
from encounter.abilities.steps import NOT_RAGING, REVEAL, Drop, Put, check_of
from encounter.action import ACTION, FREE, Action, Cost, Cue, Demands, Rolling, Task
from encounter.aims import Along, Creatures
from encounter.commands import Illegal, Reason, Verb
from encounter.marks import Kind
from encounter.moving import walk
from encounter.scene import Scene
from encounter.sheet import SLOTS, Sheet, in_squares
from encounter.state import Fighter, State
from encounter.turn import Resource
from encounter.wounds import heal
from resolver import hit_points
from resolver.checks import Skill, check_edge, roll_check
from resolver.dice import Dice
from resolver.formula import Formula
from resolver.movement import squares_to_stand


def _prone(state: State, actor: Fighter) -> Reason | None:
    return None if actor.prone else Illegal.NOT_PRONE


def _can_pay_to_stand(state: State, actor: Fighter) -> Reason | None:
    return turn.refusal(actor.budget, Resource.MOVEMENT, squares_to_stand(actor.budget.speed))


def _stand(scene: Scene, task: Task) -> None:
    budget = scene[task.by].budget
    scene.set_budget(task.by, turn.spend(budget, Resource.MOVEMENT, squares_to_stand(budget.speed)))
    scene.set_prone(task.by, False)


def dash(scene: Scene, task: Task) -> None:
    scene.set_budget(task.by, turn.dashed(scene[task.by].budget))


def _needs_aid(actor: Fighter, target: Fighter) -> Reason | None:
    dying = target.health.state is hit_points.State.DYING
    return None if dying or target.has(Kind.KNOCKED_OUT) else Illegal.NOT_DYING


@Rolling
def _first_aid(scene: Scene, task: Task, dice: Dice) -> None:
    """It stabilises the dying, and wakes the knocked out."""
    target = scene[task.on[0]]
    check = check_of(scene[task.by], Skill.MEDICINE, hit_points.FIRST_AID_DC)
    if not target.has(Kind.KNOCKED_OUT):
        aided = hit_points.first_aid(target.health, check.bonus, dice, check_edge(check))
        scene.set_health(target.token, scene.told(aided))
    elif scene.told(dice.stage(partial(roll_check, check))):
        scene.unmark(target.token, Kind.KNOCKED_OUT)


@Rolling
def _death_save(scene: Scene, task: Task, dice: Dice) -> None:
    dying = scene[task.by]
    scene.set_health(task.by, scene.told(hit_points.death_save(dying.health, dying.creature, dice)))


_ALWAYS = Demands.NOTHING
COMMON = (
    Action(Verb.INITIATIVE, FREE, (rounds.roll_order,), cue=Cue.OPENING, demands=_ALWAYS),
    Action(Verb.MOVE, FREE, (walk,), Along(), demands=Demands.WAKING),
    Action(
        Verb.STAND,
        FREE,
        (_stand,),
        needs=(_prone, _can_pay_to_stand),
        demands=Demands.WAKING,
        quiet=True,
    ),
    Action(Verb.DASH, ACTION, (dash,)),
    Action(Verb.DISENGAGE, ACTION, (Put(Kind.DISENGAGED),)),
    Action(Verb.DODGE, ACTION, (Put(Kind.DODGING),)),
    Action(Verb.HELP, ACTION, (Put(Kind.DISTRACTED),), Creatures(foes=True)),
    BREAK_FREE,
    SEARCH,
    Action(
        Verb.FIRST_AID,
        ACTION,
        (_first_aid,),
        Creatures(foes=False, test=_needs_aid, shown=lambda friend: not friend.standing),
    ),
    Action(
        Verb.DEATH_SAVE,
        FREE,
        (Drop(Kind.DEATH_SAVE_DUE), _death_save),
        cue=Cue.DYING,
        demands=_ALWAYS,
    ),
    Action(Verb.END, FREE, (rounds.end_turn,), demands=_ALWAYS),
)


@dataclass(frozen=True)
class Heal:
    formula: Formula

    def __call__(self, scene: Scene, task: Task, dice: Dice) -> None:
        heal(scene, task.on[0], self.formula, dice)


def cure_actions(sheet: Sheet) -> Iterator[Action]:
    """One that takes a slot is a spell."""
    for name, cure in sheet.cures.items():
        spell = cure.supply in SLOTS
        yield Action(
            Verb.CURE,
            Cost(cure.cost, cure.supply),
            (Rolling(Heal(cure.heals)), *[REVEAL] * spell),
            Creatures(foes=False, range=in_squares(cure.range), seen=cure.seen),
            name,
            cure.name,
            needs=(NOT_RAGING,) * spell,
        )
