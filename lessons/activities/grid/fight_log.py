"""One learner's fight as it is stored: its commands and their dice."""

from contextlib import suppress
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from encounter.commands import Command
from encounter.engine import apply
from encounter.solver import END
from encounter.tactics import choose
from lessons.activities.grid.fight import FINGERPRINT_VERSION, Fight, Moment, advance
from lessons.play import mastery
from lessons.play.store import Progress
from lessons.text.typed import with_typed_dice

LONGEST_FIGHT = 2_000  # commands
Log = list[list[object]]
# Where each learner's log led, for as long as their visit lasts, so that a click replays nothing.
# One bounded cache for everybody would overflow once a class is a few rounds in.
_REACHED: WeakKeyDictionary[Progress, dict[Fight, tuple[Log, Moment]]] = WeakKeyDictionary()
best_command = lru_cache(maxsize=512)(choose)


class FightLog:
    def __init__(self, fight: Fight, progress: Progress) -> None:
        self.fight, self.progress, self.you = fight, progress, fight.you
        self.deal = 0
        self.restart()
        self.lost: str | None = None  # why what was stored could not all be resumed
        if isinstance(stored := progress.get(fight.id), dict) and not self._resume(stored):
            self.lost = "shortened" if self.log else "edited" if stored.get("log") else None

    def restart(self) -> None:
        self.now = self.fight.opening
        self.log: Log = []
        self.sum: str | None = None  # the total announced; empty when the learner skipped it

    def _resume(self, stored: dict[str, object]) -> bool:
        """A fingerprint with no version hashed the engine, so only its replay can vouch for it."""
        match stored:
            case {"scenario": str(scenario), "deal": int(deal), "log": list(log)} if (
                scenario == self.fight.fingerprint or not scenario.startswith(FINGERPRINT_VERSION)
            ):
                self.deal = deal
            case _:
                return False
        reached = _REACHED.get(self.progress, {}).get(self.fight)
        if reached and reached[0] == log:
            self.log, self.now = list(log), reached[1]
        with suppress(ValueError, TypeError, AttributeError):
            for written, *faces in log[len(self.log) : LONGEST_FIGHT]:
                self.now = advance(self.now, written, tuple(map(int, faces)))
                self.log.append([written, *faces])
        if isinstance(announced := stored.get("sum"), str) and self.attacks_made >= 2:
            self.sum = announced
        self._remember()
        return len(self.log) == min(len(log), LONGEST_FIGHT)

    def _remember(self) -> None:
        _REACHED.setdefault(self.progress, {})[self.fight] = list(self.log), self.now

    def save(self) -> None:
        stored = {"scenario": self.fight.fingerprint, "deal": self.deal, "sum": self.sum}
        self.progress.put(self.fight.id, stored | {"log": list(self.log)})
        self._remember()
        if self.now.state.heroes_won:
            mastery.master(self.progress, self.fight.id)

    @property
    def over(self) -> bool:
        return self.now.state.heroes_won is not None or len(self.log) >= LONGEST_FIGHT

    @property
    def yours(self) -> bool:
        return not self.over and self.now.state.decider.token == self.you

    @property
    def attacks_made(self) -> int:
        return self.now.attacks[self.you]

    def _record(self, command: Command, typed: str = "") -> None:
        rolled = self.fight.dice(self.now, self.deal)
        done, faces = with_typed_dice(partial(apply, self.now.state, command), typed, rolled)
        self.now = self.now.then(command, faces, done)
        self.log.append([str(command), *faces])

    def play(self, command: Command, typed: str) -> None:
        """The command must be legal."""
        self._record(command, typed)
        # Nobody wants a click for "the goblin ends its turn", nor to end their own from the floor.
        # One round of those at most: in a stalemate they would never stop.
        for _ in self.now.state.order:
            idle = not self.yours or not self.now.state.decider.standing
            if self.over or not idle or best_command(self.now.state) != END:
                break
            self._record(END)

    def was_chosen(self, moment: Moment) -> bool:
        """The ends of turn that passed by themselves were not."""
        return moment.command != END or (moment.by == self.you and moment.before.active.standing)

    def undo(self) -> None:
        for moment in self.now.history():
            self.log.pop()
            self.now = moment.previous or moment
            if moment.by == self.you and self.was_chosen(moment):
                break
        if self.attacks_made < 2:
            self.sum = None
