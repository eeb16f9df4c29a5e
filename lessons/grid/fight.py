"""The `fight` block, and a fight as the chain of its commands and dice."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from encounter.commands import Command, Refused
from encounter.engine import apply
from encounter.solver import END
from encounter.state import Fighter, State
from lessons.grid.scenario import Scenario
from lessons.quiz.question import digest
from lessons.reading.fields import Amount, Flag
from resolver.dice import Faces, Scripted, Seeded
from resolver.trace import Trace


@dataclass(frozen=True, eq=False)
class Moment:
    """The fight after one more command. The opening moment has no `previous`."""

    state: State
    previous: "Moment | None" = None
    command: Command = END
    faces: Faces = ()
    trace: Trace = ()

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


@lru_cache(maxsize=1024)  # a long fight is replayed on every click, by look-ups alone
def advance(moment: Moment, written: str, faces: Faces) -> Moment:
    """Raises `ValueError` unless the command is legal and throws exactly these faces."""
    command, dice = Command.parse(written), Scripted(faces)
    done = apply(moment.state, command, dice)
    dice.finish()
    if any(isinstance(event, Refused) for event in done.trace):
        raise ValueError(written)
    return Moment(done.outcome, moment, command, faces, done.trace)


def _essentials(fighter: Fighter) -> list[object]:
    sheet, health = fighter.sheet, fighter.health
    return [
        (fighter.token, *fighter.square, health.hp, health.max_hp, fighter.prone, fighter.supplies),
        (sheet.ac, sheet.initiative, fighter.budget.speed, sheet.tactic, sheet.shove_dc),
        [(k, s.bonus, str(s.damage[0].formula), str(s.mastery)) for k, s in sheet.strikes.items()],
        [(key, str(cure.heals)) for key, cure in sheet.cures.items()],
    ]


class Fight(Scenario):
    guided: Flag = False
    seed: Amount = 0

    @cached_property
    def opening(self) -> Moment:
        return Moment(self.setting)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with whatever decides the fight, monster data included, but not with its texts."""
        board = self.setting.board
        zones = [
            sorted(f"{a}{b}{z.cover}" for a in z.origins for b in z.targets) for z in board.zones
        ]
        creatures = [_essentials(fighter) for fighter in self.setting.fighters]
        return digest("".join(board.terrain.values()), zones, creatures)[:8]

    def dice(self, moment: Moment, deal: int) -> Seeded:
        """Each creature has its own run of dice, so undoing or restarting meets the same ones."""
        token = moment.state.decider.token
        thrown = sum(bool(past.faces) and past.by == token for past in moment.history())
        return Seeded(f"{self.seed}:{deal}:{token}:{thrown}")
