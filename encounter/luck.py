"""The d20 tests of a command: who rolled each, how it went, and how it goes on average."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from encounter.action import Cue
from encounter.commands import SCUFFLES, Command
from encounter.events import Note, Noted
from encounter.state import State
from resolver.attack import Attack, AttackJudged, hit_chance
from resolver.checks import CheckJudged
from resolver.creature import Ability, Creature
from resolver.d20 import D20Rolled, Edge, Mode
from resolver.hit_points import (
    DEATH_SAVE_DC,
    FIRST_AID_DC,
    DeathRoll,
    DeathSaveRolled,
    FirstAidRolled,
)
from resolver.save import Save, SaveJudged, save_chance
from resolver.trace import Trace

_WHO_SAVES = (Note.SAVES, Note.RESISTS_TOPPLE, Note.RESISTS_HOLD, Note.CONCENTRATES, Note.CLINGS)


class Throw(NamedTuple):
    by: str
    face: int
    success: bool
    chance: Fraction


class Tally(NamedTuple):
    throws: int
    successes: int
    expected: Fraction
    variance: Fraction

    @staticmethod
    def of(throws: Iterable[Throw]) -> "Tally":
        listed = list(throws)
        return Tally(
            len(listed),
            sum(throw.success for throw in listed),
            sum((throw.chance for throw in listed), Fraction(0)),
            sum((throw.chance * (1 - throw.chance) for throw in listed), Fraction(0)),
        )


def fortune(yours: Tally, theirs: Tally) -> int:
    """From -2 to 2: half a standard deviation is some luck, and one and a half is a lot."""
    surplus = (yours.successes - yours.expected) - (theirs.successes - theirs.expected)
    variance = yours.variance + theirs.variance
    size = (4 * surplus**2 > variance) + (4 * surplus**2 > 9 * variance)
    return size if surplus > 0 else -size


@lru_cache(maxsize=512)
def _odds(bonus: int, target: int, mode: Mode, *, blessed: bool, naturals: bool) -> Fraction:
    edge, roller = Edge.of(mode), Creature(blessed=blessed)
    if naturals:
        return hit_chance(Attack(bonus, target, edge=edge, attacker=roller))
    return save_chance(Save(Ability.WIS, bonus, target, edge, target=roller))


def _throw(
    by: str, roll: D20Rolled, target: int, mode: Mode, success: bool, naturals: bool
) -> Throw:
    bonus = roll.total - roll.natural - roll.blessing
    mode = mode if len(roll.faces) > 1 else Mode.NORMAL
    chance = _odds(bonus, target, mode, blessed=bool(roll.blessing), naturals=naturals)
    return Throw(by, roll.natural, success, chance)


def throws_in(state: State, command: Command, trace: Trace) -> Iterator[Throw]:
    """`state` is the one before the command. Initiative neither succeeds nor fails."""
    actor, mode = state.decider.token, Mode.NORMAL
    attacker = state.asked.on[0] if state.cue(state.decider) is Cue.TARGETED else actor
    saver = command.target if command.verb in SCUFFLES else actor
    for event in trace:
        match event:
            case Edge():
                mode = event.mode
            case Noted(token, note) if note in _WHO_SAVES:
                saver = token
            case AttackJudged(roll, armor, _, outcome):
                yield _throw(attacker, roll, armor, mode, outcome.hits, naturals=True)
            case SaveJudged(roll, _, dc, success):
                yield _throw(saver, roll, dc, mode, success, naturals=False)
            case CheckJudged(roll, _, dc, success):
                yield _throw(actor, roll, dc, mode, success, naturals=False)
            case FirstAidRolled(roll, success):
                yield _throw(actor, roll, FIRST_AID_DC, mode, success, naturals=False)
            case DeathSaveRolled(roll, result):
                success = result in (DeathRoll.SUCCESS, DeathRoll.REVIVAL)
                yield _throw(actor, roll, DEATH_SAVE_DC, mode, success, naturals=True)
