"""What fits in a 3.5 round, and who acts when."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from resolver.dice import Dice
from resolver.trace import Event, Resolved


class Cost(StrEnum):
    STANDARD = "standard"
    MOVE = "move"
    FULL = "full"
    STEP = "step"
    FREE = "free"


class Activity(NamedTuple):
    cost: Cost
    provokes: bool = False  # from a foe that threatens the square
    travels: bool = False


ACTIVITIES = {
    "attack": Activity(Cost.STANDARD),
    "move": Activity(Cost.MOVE, provokes=True, travels=True),
    "step": Activity(Cost.STEP),
    "full_attack": Activity(Cost.FULL),
    "ranged_attack": Activity(Cost.STANDARD, provokes=True),
    "defensive_attack": Activity(Cost.STANDARD),
    "cast": Activity(Cost.STANDARD, provokes=True),
    "potion": Activity(Cost.STANDARD, provokes=True),
    "first_aid": Activity(Cost.STANDARD, provokes=True),
    "turn_undead": Activity(Cost.STANDARD),
    "move_and_draw": Activity(Cost.MOVE, provokes=True, travels=True),
    "crawl": Activity(Cost.MOVE, provokes=True, travels=True),
    "stand_up": Activity(Cost.MOVE, provokes=True),
    "draw": Activity(Cost.MOVE),
    "sheathe": Activity(Cost.MOVE, provokes=True),
    "pick_up": Activity(Cost.MOVE, provokes=True),
    "load_light": Activity(Cost.MOVE, provokes=True),
    "charge": Activity(Cost.FULL, travels=True),
    "run": Activity(Cost.FULL, provokes=True, travels=True),
    "withdraw": Activity(Cost.FULL, travels=True),
    "coup_de_grace": Activity(Cost.FULL, provokes=True),
    "load_heavy": Activity(Cost.FULL, provokes=True),
    "minimum_move": Activity(Cost.FULL, provokes=True, travels=True),
    "speak": Activity(Cost.FREE),
}
_TIME = {Cost.STANDARD: 1, Cost.MOVE: 1, Cost.FULL: 2}
_SHORTENED = ("charge", "withdraw")  # with one action only, these shrink to it


class Moment(StrEnum):
    NORMAL = "normal"
    AWARE = "aware"  # acting in a surprise round
    SURPRISED = "surprised"


class Refusal(StrEnum):
    SURPRISED = "surprised"
    ONE_ACTION_ONLY = "one_action_only"
    NEEDS_BAB = "needs_bab"
    SECOND_STANDARD = "second_standard"
    NEEDS_WHOLE_ROUND = "needs_whole_round"
    NO_TIME = "no_time"
    STEP_TWICE = "step_twice"
    STEP_AND_TRAVEL = "step_and_travel"


@dataclass(frozen=True, slots=True)
class Attempted(Event):
    name: str
    refusal: Refusal | None


def refusal(done: Sequence[str], name: str, moment: Moment, bab: int) -> Refusal | None:
    """A round is a standard and a move action, or two moves, or one full-round action."""
    wanted, so_far = ACTIVITIES[name], [ACTIVITIES[earlier] for earlier in done]
    costs = [activity.cost for activity in so_far]
    used, needed = sum(_TIME.get(cost, 0) for cost in costs), _TIME.get(wanted.cost, 0)
    if moment is Moment.SURPRISED:
        return Refusal.SURPRISED
    if name == "move_and_draw" and bab < 1:
        return Refusal.NEEDS_BAB
    if needed and moment is Moment.AWARE and (used or (needed > 1 and name not in _SHORTENED)):
        return Refusal.ONE_ACTION_ONLY
    if wanted.cost is Cost.STANDARD and Cost.STANDARD in costs:
        return Refusal.SECOND_STANDARD
    if used + needed > 2:
        return Refusal.NEEDS_WHOLE_ROUND if wanted.cost is Cost.FULL else Refusal.NO_TIME
    if wanted.cost is Cost.STEP and Cost.STEP in costs:
        return Refusal.STEP_TWICE
    everything = [*so_far, wanted]
    stepped = any(activity.cost is Cost.STEP for activity in everything)
    return Refusal.STEP_AND_TRAVEL if stepped and any(a.travels for a in everything) else None


def attempt(names: Sequence[str], moment: Moment, bab: int) -> Resolved[tuple[str, ...]]:
    """The activities allowed, each judged against those before it."""
    done: list[str] = []
    trace = []
    for name in names:
        trace.append(Attempted(name, refusal(done, name, moment, bab)))
        done += [] if trace[-1].refusal else [name]
    return Resolved(tuple(done), tuple(trace))


class Entrant(NamedTuple):
    name: str
    bonus: int
    surprised: bool = False


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    entrant: Entrant
    natural: int

    @property
    def total(self) -> int:
        return self.natural + self.entrant.bonus


def _ranked(entrants: Sequence[Entrant], dice: Dice) -> list[InitiativeRolled]:
    """A tie goes to the higher modifier, then to a new roll."""
    rolls = [InitiativeRolled(entrant, dice.keep(1, 20, max)[0]) for entrant in entrants]
    rolls.sort(key=lambda roll: (-roll.total, -roll.entrant.bonus))
    ranked = []
    for _, same in groupby(rolls, lambda roll: (roll.total, roll.entrant.bonus)):
        tied = {roll.entrant: roll for roll in same}
        again = _ranked(list(tied), dice) if len(tied) > 1 else tied.values()
        ranked += [tied[roll.entrant] for roll in again]
    return ranked


class Opening(NamedTuple):
    order: tuple[tuple[str, int], ...]
    surprise_round: tuple[str, ...]  # there is one only when some, and not all, are surprised


def roll_initiative(entrants: Sequence[Entrant], dice: Dice) -> Resolved[Opening]:
    ranked = _ranked(entrants, dice)
    aware = tuple(roll.entrant.name for roll in ranked if not roll.entrant.surprised)
    order = tuple((roll.entrant.name, roll.total) for roll in ranked)
    return Resolved(Opening(order, aware if len(aware) < len(ranked) else ()), tuple(ranked))
