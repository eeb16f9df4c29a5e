"""The `fight` block, and a fight as the chain of its commands and dice."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any

from encounter.commands import Command, Refused
from encounter.engine import apply
from encounter.solver import END
from encounter.state import State
from lessons.grid.scenario import Scenario
from lessons.quiz.question import digest
from lessons.reading.fields import Amount, Flag
from resolver.attack import AttackJudged
from resolver.dice import Faces, Scripted, Seeded
from resolver.trace import Resolved, Trace


def _judged(trace: Trace) -> AttackJudged | None:
    return next((event for event in trace if isinstance(event, AttackJudged)), None)


@dataclass(frozen=True, eq=False)
class Moment:
    """The fight after one more command. The opening moment has no `previous`."""

    state: State
    previous: "Moment | None" = None
    command: Command = END
    faces: Faces = ()
    trace: Trace = ()
    # So far, by token. Carried along, so that a late round costs no more than the first.
    throws: Counter[str] = field(default_factory=Counter)
    attacks: Counter[str] = field(default_factory=Counter)

    def then(self, command: Command, faces: Faces, done: Resolved[State]) -> "Moment":
        token, throws, attacks = self.state.decider.token, self.throws.copy(), self.attacks.copy()
        throws[token] += bool(faces)
        attacks[token] += _judged(done.trace) is not None
        return Moment(done.outcome, self, command, faces, done.trace, throws, attacks)

    @property
    def judged(self) -> AttackJudged | None:
        return _judged(self.trace)

    @property
    def before(self) -> State:
        return (self.previous or self).state

    @property
    def by(self) -> str:
        return self.before.decider.token

    def history(self) -> Iterator["Moment"]:
        """The commands played, latest first."""
        moment = self
        while moment.previous:
            yield moment
            moment = moment.previous


def advance(moment: Moment, written: str, faces: Faces) -> Moment:
    """Raises `ValueError` unless the command is legal and throws exactly these faces."""
    command, dice = Command.parse(written), Scripted(faces)
    done = apply(moment.state, command, dice)
    dice.finish()
    if any(isinstance(event, Refused) for event in done.trace):
        raise ValueError(written)
    return moment.then(command, faces, done)


def _essence(value: Any) -> object:
    """Plain data, in a stable order and without the names that are only shown."""
    if is_dataclass(value):
        return [_essence(getattr(value, one.name)) for one in fields(value) if one.name != "name"]
    if isinstance(value, dict):
        return _essence(tuple(value.items()))
    if isinstance(value, frozenset):
        return sorted(str(_essence(item)) for item in value)
    return [_essence(item) for item in value] if isinstance(value, tuple) else str(value)


class Fight(Scenario):
    guided: Flag = False
    seed: Amount = 0

    @cached_property
    def opening(self) -> Moment:
        return Moment(self.setting)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with all that decides the fight, monster data included, but not its texts."""
        return digest(_essence(self.setting))[:8]

    def dice(self, moment: Moment, deal: int) -> Seeded:
        """Each creature has its own run of dice, so undoing or restarting meets the same ones."""
        token = moment.state.decider.token
        return Seeded(f"{self.seed}:{deal}:{token}:{moment.throws[token]}")
