"""Which dice a command threw, in order, and what each was for."""

from collections.abc import Iterator
from typing import NamedTuple

from resolver.attack import AttackJudged
from resolver.checks import CheckJudged
from resolver.d20 import BLESSING_DIE, FACES
from resolver.damage import DamageRolled
from resolver.dice import Thrown
from resolver.hit_points import DeathSaveRolled, FirstAidRolled
from resolver.initiative import InitiativeRolled
from resolver.save import SaveJudged
from resolver.trace import Trace

_TESTS = {
    AttackJudged: "attack",
    CheckJudged: "check",
    FirstAidRolled: "check",
    DeathSaveRolled: "death",
    InitiativeRolled: "initiative",
    SaveJudged: "save",
}


class Handful(NamedTuple):
    number: int
    sides: int
    purpose: str
    own: bool  # thrown by whoever gave the command, and not by its target or the others


def handfuls(trace: Trace) -> Iterator[Handful]:
    """The learner's creature is listed first, so the first initiative is its own."""
    first = True
    for event in trace:
        if isinstance(event, tuple(_TESTS)):
            roll, purpose = event.roll, _TESTS[type(event)]  # type: ignore[attr-defined]
            own = purpose != "save" and (first or purpose != "initiative")
            first = False
            yield Handful(len(roll.faces), len(FACES), purpose, own)
            if roll.blessing:
                yield Handful(1, BLESSING_DIE, "blessing", own)
        elif isinstance(event, DamageRolled | Thrown):
            thrown, purpose = (
                (event, "healing") if isinstance(event, Thrown) else (event.thrown, "damage")
            )
            yield from (Handful(p.number, p.sides, purpose, True) for p in thrown.formula.pools)
