"""A puzzle or a fight under way. The class gives its hero's plans, and tactics give the rest."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from encounter.action import Cue
from encounter.commands import END, Command
from encounter.engine import apply, refusal
from encounter.solver import Plan
from encounter.state import State
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.screen.beats import striker
from lessons.activities.grid.throws import Handful, handfuls
from lessons.classroom.slides.act import Draw
from lessons.classroom.slides.vote.ballot import Ballot, fight_ballot, puzzle_ballot
from resolver.dice import Faces, Scripted, Seeded
from resolver.trace import Event

LAST_ROUND = 20  # after which a fight is a draw


class Roll(NamedTuple):
    """Dice that are picked up together."""

    event: Event
    pools: tuple[Handful, ...]
    start: int  # among the faces of its command

    @property
    def end(self) -> int:
        return self.start + sum(pool.number for pool in self.pools)


def rolls_of(moment: Moment) -> list[Roll]:
    rolls: list[Roll] = []
    for event in moment.trace:
        if pools := tuple(handfuls((event,))):
            rolls.append(Roll(event, pools, rolls[-1].end if rolls else 0))
    return rolls


class Verdict(NamedTuple):
    """A vote that has been held."""

    state: State
    ballot: Ballot
    hands: tuple[int, ...]
    winner: int
    tiebreak: int | None = None  # the face of the die that settled it


@dataclass(frozen=True, eq=False)
class Game:
    block: Puzzle | Fight
    draw: Draw
    now: Moment
    verdict: Verdict | None = None  # until its odds have been shown
    left: Plan = ()  # of the turn that was voted, its end included

    @classmethod
    def begin(cls, block: Puzzle | Fight, draw: Draw) -> Self:
        start = Moment(block.challenge.start) if isinstance(block, Puzzle) else block.opening
        return cls(block, draw, start)

    @property
    def state(self) -> State:
        return self.now.state

    @property
    def over(self) -> bool:
        if isinstance(self.block, Puzzle):
            return self.state.round != self.block.challenge.start.round
        decided = self.state.heroes_won is not None and not self.state.pending
        return decided or self.state.round > LAST_ROUND

    @property
    def owes_odds(self) -> bool:
        """A puzzle's wait for its last blow."""
        turn_over = isinstance(self.block, Fight) and not self.left and not self.state.pending
        return self.verdict is not None and (self.over or turn_over)

    @cached_property
    def ballot(self) -> Ballot:
        """Empty unless the class has a choice to make."""
        state, block = self.state, self.block
        if self.verdict or self.over:
            return ()
        if isinstance(block, Puzzle):
            return puzzle_ballot(block, self.draw.numbers)
        me = state.decider
        if me.token != block.you or state.cue(me) is not Cue.TURN or not me.budget.action:
            return ()
        ballot = fight_ballot(state, f"{self.draw.dice}:{block.id}") if me.standing else ()
        return ballot if len(ballot) > 1 else ()

    def decided(self, verdict: Verdict) -> Self:
        return replace(self, verdict=verdict, left=(*verdict.ballot[verdict.winner].plan, END))

    def dice(self, purpose: object) -> Seeded:
        """Going back and choosing another plan meets the same faces."""
        token = self.state.decider.token
        return Seeded(
            f"{self.draw.dice}:{self.block.id}:{token}:{self.now.throws[token]}:{purpose}"
        )

    def _next(self) -> tuple[Command, Plan]:
        """A step of the plan that the dice have made illegal is skipped."""
        if not self.state.pending:
            for rank, command in enumerate(self.left, 1):
                if not refusal(self.state, command):
                    return command, self.left[rank:]
        return choose(self.state), self.left

    def played(self, faces: Faces = ()) -> Self:
        """One command later. The application throws what `faces` leave to throw."""
        command, left = self._next()
        dice = Scripted(faces, then=self.dice(len(faces)))
        done = apply(self.state, command, dice)
        return replace(self, now=self.now.then(command, dice.faces, done), left=left)

    @cached_property
    def following(self) -> Self | None:
        """`None` where play stops for the class, or for good."""
        return None if self.over or self.owes_odds or self.ballot else self.played()

    @cached_property
    def at_the_dice(self) -> Self:
        """Once all has been played that needs none."""
        game = self
        while (after := game.following) and not after.now.faces:
            game = after
        return game

    @property
    def class_rolls(self) -> bool:
        after = self.following
        return after is not None and striker(after.now).token == self.block.you
