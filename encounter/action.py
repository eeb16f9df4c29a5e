"""An action as data: when it is open, what it costs, what it aims at, and its steps."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from encounter.board import Path
from encounter.commands import Command, Illegal, Reason, Verb
from encounter.turn import Resource
from resolver.dice import Dice

if TYPE_CHECKING:
    from encounter.scene import Scene
    from encounter.state import Fighter, State


class Cue(StrEnum):
    """When a creature gives a command. From `LEAVING` on, something waits for its answer."""

    OPENING = "opening"
    TURN = "turn"
    DYING = "dying"
    LEAVING = "leaving"  # before a step out of its reach
    READIED = "readied"  # after a step that it was waiting for
    TARGETED = "targeted"  # before an attack roll against it
    STRUCK = "struck"  # after a hit on it, before the damage
    FELLING = "felling"  # before its melee blow takes a creature to 0 hit points


@dataclass(frozen=True, eq=False)
class Rolling:
    """A step that throws dice, and that a rehearsal therefore skips."""

    play: Callable[[Scene, Task, Dice], None]


Step = Callable[["Scene", "Task"], None] | Rolling


class Task(NamedTuple):
    """A step yet to be played by a creature, or a cue that it has yet to answer."""

    step: Step | Cue
    by: str
    on: tuple[str, ...] = ()
    path: Path = ()
    note: Any = None  # whatever else this step needs; hashable


class Cost(NamedTuple):
    resource: Resource | None = None
    supply: str = ""
    attack: bool = False  # one attack of the Attack action


FREE = Cost()
ACTION = Cost(Resource.ACTION)
BONUS_ACTION = Cost(Resource.BONUS_ACTION)
REACTION = Cost(Resource.REACTION)
ONE_ATTACK = Cost(Resource.ACTION, attack=True)


class Demands(IntEnum):
    NOTHING = 0
    WAKING = 1  # an incapacitated creature may still move
    ACTING = 2


class Landing(NamedTuple):
    """What an action's steps are given."""

    on: tuple[str, ...] = ()
    path: Path = ()
    note: Any = None


class Aim:
    """Whom or where an action may be aimed at. This one aims at nothing but its doer."""

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterable[Command]:
        """The commands worth showing, legal or not."""
        return (Command(verb, (), means),)

    def refusal(self, state: State, actor: Fighter, command: Command) -> Reason | None:
        return Illegal.BADLY_AIMED if command.targets or command.path else None

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        return Landing(command.targets or (actor.token,), command.path)


SELF = Aim()
Need = Callable[["State", "Fighter"], Reason | None]


@dataclass(frozen=True, eq=False)
class Action:
    verb: Verb
    cost: Cost
    steps: tuple[Step, ...]
    aim: Aim = SELF
    means: str = ""
    name: str = ""  # of the weapon, spell or cure
    cue: Cue = Cue.TURN
    needs: tuple[Need, ...] = ()
    demands: Demands = Demands.ACTING
    quiet: bool = False  # not even shown while the first of its needs is unmet
    harms: bool = False  # it can cost someone hit points, at once or by a later reaction

    def unmet(self, state: State, actor: Fighter) -> Reason | None:
        for need in self.needs:
            if reason := need(state, actor):
                return reason
        return None
