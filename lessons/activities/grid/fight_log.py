"""One learner's fight as it is stored: its commands and their dice."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any, Self

from encounter.commands import END, Command
from encounter.engine import apply
from encounter.state import Fighter
from encounter.tactics import choose
from lessons.activities.grid.fight import FINGERPRINT_VERSION, Fight, Moment, advance
from resolver.dice import Faces, Scripted, Seeded

LONGEST_FIGHT = 2_000  # commands
best_command = lru_cache(maxsize=512)(choose)


@dataclass(frozen=True)
class FightLog:
    fight: Fight
    now: Moment
    deal: int = 0
    entries: tuple[list[object], ...] = ()  # each a command, then its faces
    sum: str | None = None  # the total announced; empty when the learner skipped it
    advised: bool = False  # by the mentor, after the first round

    @classmethod
    def begin(cls, fight: Fight, deal: int = 0) -> Self:
        return cls(fight, fight.opening, deal)

    @classmethod
    def resume(cls, fight: Fight, stored: Any) -> tuple[Self, str | None]:
        """Also why what was stored could not all be resumed.

        A fingerprint with no version hashed the engine, so only its replay can vouch for it.
        """
        match stored:
            case {"scenario": str(scenario), "deal": int(deal), "log": list(written)} if (
                scenario == fight.fingerprint or not scenario.startswith(FINGERPRINT_VERSION)
            ):
                now, entries, written = fight.opening, [], written[:LONGEST_FIGHT]
            case _:
                edited = isinstance(stored, dict) and stored.get("log")
                return cls.begin(fight), "edited" if edited else None
        with suppress(ValueError, TypeError, AttributeError):
            for command, *faces in written:
                now = advance(now, command, tuple(map(int, faces)))
                entries.append([command, *faces])
        log = cls(fight, now, deal, tuple(entries), advised=stored.get("advised") is True)
        if isinstance(announced := stored.get("sum"), str) and log.attacks_made >= 2:
            log = replace(log, sum=announced)
        return log, None if len(entries) == len(written) else "shortened" if entries else "edited"

    @property
    def stored(self) -> dict[str, object]:
        known = {"scenario": self.fight.fingerprint, "deal": self.deal, "sum": self.sum}
        return {**known, "log": list(self.entries)} | ({"advised": True} if self.advised else {})

    @property
    def over(self) -> bool:
        return self.now.state.heroes_won is not None or len(self.entries) >= LONGEST_FIGHT

    @property
    def yours(self) -> bool:
        return not self.over and self.now.state.decider.token == self.fight.you

    @property
    def attacks_made(self) -> int:
        return self.now.attacks[self.fight.you]

    @property
    def you(self) -> Fighter:
        return self.now.state.fighter(self.fight.you)

    @property
    def sums_now(self) -> bool:
        """In a guided fight, the learner adds up their second attack."""
        yours = self.now.by == self.fight.you and self.now.judged is not None
        return self.fight.guided and yours and self.attacks_made == 2

    @property
    def owes_sum(self) -> bool:
        return self.sum is None and self.sums_now

    @property
    def turn_ended(self) -> bool:
        """Whether the learner has just ended a turn."""
        ends = takewhile(lambda moment: moment.command == END, self.now.history())
        return any(moment.by == self.fight.you for moment in islice(ends, len(self.entries)))

    def dice(self) -> Seeded:
        return self.fight.dice(self.now, self.deal)

    def _record(self, command: Command, faces: Faces = ()) -> Self:
        dice = Scripted(faces, then=self.dice())
        done = apply(self.now.state, command, dice)
        entries = (*self.entries, [str(command), *dice.faces])
        return replace(self, now=self.now.then(command, dice.faces, done), entries=entries)

    def play(self, command: Command, faces: Faces = ()) -> Self:
        """The command must be legal. The application throws what `faces` leave to throw."""
        log = self._record(command, faces)
        # Nobody wants a click for "the goblin ends its turn", nor to end their own from the floor.
        # One round of those at most: in a stalemate they would never stop.
        for _ in log.now.state.order:
            idle = not log.yours or not log.now.state.decider.standing
            if log.over or not idle or best_command(log.now.state) != END:
                break
            log = log._record(END)
        return log

    def others_play(self, *, hurry: bool = False) -> Self:
        """Up to the next blow or end of turn. In a `hurry`, up to the learner, a round at most."""
        log, last_round = self, self.now.state.round + 1
        while not log.over and not log.yours and log.now.state.round <= last_round:
            before = log
            log = log.play(best_command(log.now.state))
            played = log.entries[len(before.entries) :]
            if not hurry and (
                log.now.state.pending or played[1:] or played[0][1:] or played[0] == [str(END)]
            ):
                break
        return log

    def was_chosen(self, moment: Moment) -> bool:
        """The ends of turn that passed by themselves were not."""
        yours = moment.by == self.fight.you
        return moment.command != END or (yours and moment.before.active.standing)

    def undo(self) -> Self:
        log = self
        for moment in islice(self.now.history(), len(self.entries)):
            log = replace(log, now=moment.previous or moment, entries=log.entries[:-1])
            if moment.by == self.fight.you and self.was_chosen(moment):
                break
        return log if log.attacks_made >= 2 else replace(log, sum=None)
