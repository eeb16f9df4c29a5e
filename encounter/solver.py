"""The exact odds of a plan for one turn, and the best such plan.

A plan is fixed before any die is rolled. It is built on a rehearsal, where nothing that needs a
die happens; when it is played, a command that the dice have made illegal is skipped.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import count

from encounter.commands import Command, Verb
from encounter.engine import apply, legal_commands
from encounter.goals import Goal
from encounter.state import State
from encounter.tactics import choose
from resolver.dice import Dice
from resolver.effort import charge
from resolver.odds import Memo, odds
from resolver.trace import Resolved

Plan = tuple[Command, ...]
Spread = dict[State, Fraction]
MAX_STATES = 60_000
END = Command(Verb.END)


class TooManyStatesError(Exception):
    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.limit = limit


@dataclass(frozen=True)
class Challenge:
    """The first creature of `start.order` plays, then the others, and the goals are judged."""

    start: State
    goals: tuple[Goal, ...]

    def met(self, state: State) -> bool:
        return all(goal.met(self.start, state) for goal in self.goals)

    def still_open(self, spread: Spread) -> Spread:
        """Without the states in which a goal is already lost, whatever the plan does next."""
        return {
            state: share
            for state, share in spread.items()
            if not any(goal.lost(self.start, state) for goal in self.goals)
        }


def rehearse(state: State, command: Command) -> State:
    state = apply(state, command, None).outcome
    while state.pending:
        state = apply(state, choose(state), None).outcome
    return state


def offered(rehearsal: State) -> list[Command]:
    return [command for command in legal_commands(rehearsal) if command != END]


def play_out(
    challenge: Challenge, plan: Plan, dice: Dice
) -> Iterator[tuple[State, Command, Resolved[State]]]:
    """One real run: each command with the state before it and what came of it."""
    state, left = challenge.start, [*plan, END]
    while state.round == challenge.start.round:
        command = left.pop(0) if left and not state.pending else choose(state)
        done = apply(state, command, dice)
        yield state, command, done
        state = done.outcome


class Evaluator:
    """Plays one command at a time over all its outcomes, and merges equal states after each."""

    def __init__(self, challenge: Challenge, limit: int = MAX_STATES) -> None:
        self.challenge, self.limit = challenge, limit
        self._memo: Memo = {}
        self._after: dict[tuple[State, Command], Spread] = {}
        self._worth: dict[State, Fraction] = {}
        self.states = 0

    def _outcomes(self, state: State, command: Command) -> Spread:
        """Including the reactions that it sets off."""
        if (known := self._after.get((state, command))) is None:
            direct = odds(partial(apply, state, command), self._memo)
            self.states += len(direct)
            if self.states > self.limit:
                raise TooManyStatesError(self.limit)
            known = self._after[state, command] = _merged(
                (self._outcomes(after, choose(after)) if after.pending else {after: _ONE}, share)
                for after, share in direct.items()
            )
        return known

    def advance(self, spread: Spread, command: Command) -> Spread:
        return _merged((self._outcomes(state, command), share) for state, share in spread.items())

    def _worth_of(self, state: State) -> Fraction:
        """The chance of the goals, once the learner's turn is over."""
        if state.round != self.challenge.start.round:
            return Fraction(self.challenge.met(state))
        if (known := self._worth.get(state)) is None:
            known = self._worth[state] = self._mean(self._outcomes(state, choose(state)))
        return known

    def _mean(self, spread: Spread) -> Fraction:
        return sum((share * self._worth_of(state) for state, share in spread.items()), Fraction(0))

    def chance_on_ending(self, spread: Spread) -> Fraction:
        return self._mean(self.advance(spread, END))

    def chance(self, plan: Plan) -> Fraction:
        spread = {self.challenge.start: _ONE}
        for command in plan:
            spread = self.advance(spread, command)
        return self.chance_on_ending(spread)


_ONE = Fraction(1)


def _merged(spreads: Iterable[tuple[Spread, Fraction]]) -> Spread:
    merged: defaultdict[State, Fraction] = defaultdict(Fraction)
    for spread, weight in spreads:
        for state, share in spread.items():
            merged[state] += weight if share == 1 else weight * share
    return dict(merged)


def _rested(state: State) -> State:
    fighter = state.active
    return state.changed(fighter.token, budget=fighter.budget._replace(spent=0))


def solve(challenge: Challenge, limit: int = MAX_STATES, known: Plan = ()) -> tuple[Fraction, Plan]:
    """Try every plan, those that spend the fewest squares first.

    Two plans that leave the same spread of states, squares spent aside, have the same futures,
    and the thriftier has them all: only it is continued. Nor is a plan whose open states weigh no
    more than the best so far, which starts as the `known` plan.
    """
    evaluator, start, tiebreak = Evaluator(challenge, limit), challenge.start, count()
    best = evaluator.chance(known), known
    seen = set()
    queue: list[tuple[int, int, Plan, State, Spread]] = [(0, 0, (), start, {start: _ONE})]
    while queue and best[0] < 1:
        _, _, plan, rehearsal, spread = heapq.heappop(queue)
        if plan:
            spread = challenge.still_open(evaluator.advance(spread, plan[-1]))
        if sum(spread.values()) <= best[0]:
            continue
        shares = frozenset((_rested(state), share) for state, share in spread.items())
        if (key := (_rested(rehearsal), shares)) in seen:
            continue
        seen.add(key)
        if (chance := evaluator.chance_on_ending(spread)) > best[0]:
            best = chance, plan
        for command in offered(rehearsal):
            charge()
            after = rehearse(rehearsal, command)
            entry = after.active.budget.spent, next(tiebreak) + 1, (*plan, command), after, spread
            heapq.heappush(queue, entry)
    return best
