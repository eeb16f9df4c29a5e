"""Steps and needs that several abilities share."""

from dataclasses import dataclass

from encounter.action import Task
from encounter.commands import Illegal, Reason
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.state import Fighter, State
from resolver.checks import Check, Skill


@dataclass(frozen=True, eq=False)
class Put:
    """A mark on each target, or on the doer if it is its `own`."""

    kind: Kind
    what: str = ""
    own: bool = False
    concentration: bool = False

    def __call__(self, scene: Scene, task: Task) -> None:
        for token in (task.by,) if self.own else task.on:
            scene.mark(token, self.kind, task.by, self.what, kept=self.concentration)


@dataclass(frozen=True, eq=False)
class Drop:
    """The doer's marks of this kind."""

    kind: Kind

    def __call__(self, scene: Scene, task: Task) -> None:
        scene.unmark(task.by, self.kind)


@dataclass(frozen=True)
class Bearing:
    kind: Kind
    otherwise: Illegal
    what: str | None = None

    def __call__(self, state: State, actor: Fighter) -> Reason | None:
        return None if actor.has(self.kind, self.what) else self.otherwise


@dataclass(frozen=True)
class Without:
    kind: Kind
    otherwise: Illegal
    what: str | None = None

    def __call__(self, state: State, actor: Fighter) -> Reason | None:
        return self.otherwise if actor.has(self.kind, self.what) else None


def once_per_turn(name: str) -> tuple[Without, Put]:
    """A need, and the step after which it is no longer met."""
    return Without(Kind.DID_ONCE, Illegal.ONCE_PER_TURN, name), Put(Kind.DID_ONCE, name, own=True)


NOT_RAGING = Without(Kind.RAGING, Illegal.RAGING)
REVEAL = Drop(Kind.HIDDEN)  # the last step of every spell


def check_of(fighter: Fighter, skill: Skill, dc: int) -> Check:
    sheet = fighter.sheet
    return Check(skill, sheet.skills[skill], dc, fighter.creature, sheet.noisy_armor)
