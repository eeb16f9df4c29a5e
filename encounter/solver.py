"""The exact odds of a plan for one turn, and the best such plan.

A plan is fixed before any die is rolled. It is built on a rehearsal, where nothing that needs a
die happens; when it is played, a command that the dice have made illegal is skipped.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from encounter.commands import END, Command, Verb
from encounter.engine import Prepared, action_of, apply, legal_commands
from encounter.goals import Goal, may_harm
from encounter.state import State
from encounter.tactics import choose
from encounter.turn import Resource
from resolver.dice import Dice
from resolver.effort import charge
from resolver.odds import Memo, odds
from resolver.trace import Resolved

Plan = tuple[Command, ...]
Spread = dict[State, Fraction]
MAX_STATES = 60_000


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

    def won(self, state: State) -> bool:
        return all(goal.won(self.start, state) for goal in self.goals)

    def still_open(self, spread: Spread, *, striking: bool = True) -> Spread:
        """Without the states in which a goal is already lost, whatever the plan does next."""
        return {
            state: share
            for state, share in spread.items()
            if not any(goal.lost(self.start, state, striking=striking) for goal in self.goals)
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
            direct = odds(Prepared(state, command), self._memo)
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

    def settle(self, spread: Spread) -> tuple[Fraction, Spread]:
        """The chance from the states on which the plan has no more hold, and the other states."""
        banked, playing = Fraction(0), {}
        for state, share in spread.items():
            if self.challenge.won(state):
                banked += share
            elif state.active.standing:
                playing[state] = share
            else:
                banked += self.chance_on_ending({_rested(state): share})
        return banked, playing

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
    return state.having(fighter._replace(budget=fighter.budget._replace(spent=0)))


def dice_change_steps(start: State) -> bool:
    """Whether a roll can make the learner's steps cost more than in the rehearsal."""
    me = start.active
    bites = (one.knocks_down for foe in start.foes(me) for one in foe.sheet.strikes.values())
    return not me.sheet.former and (me.sheet.can(Verb.GRAPPLE) or any(bites))


def _wastes_the_blow(rehearsal: State, command: Command) -> bool:
    """Whether it takes the whole action, does no harm, and leaves no other way to do any."""
    action, me = action_of(rehearsal, command), rehearsal.active
    if not action or action.harms or action.cost.resource is not Resource.ACTION:
        return False
    if action.cost.attack and me.sheet.attacks_per_action > 1:
        return False
    return not may_harm(rehearsal, me._replace(budget=me.budget._replace(action=False)))


class _Branch(NamedTuple):
    """A plan, whose last command `banked` and `spread` have yet to go through."""

    squares: int
    tiebreak: int
    plan: Plan
    rehearsal: State
    banked: Fraction
    spread: Spread


def solve(challenge: Challenge, limit: int = MAX_STATES, known: Plan = ()) -> tuple[Fraction, Plan]:
    """Try every plan, those that spend the fewest squares first.

    Two plans that leave the same spread of states, squares spent aside, have the same futures,
    and the thriftier has them all: only it is continued. (Where the dice can leave a step unpaid,
    and so skipped, thrift proves nothing: the squares must be the same too.) Nor is a plan that
    could not beat the best so far even by winning in all its open states. The best starts as the
    `known` plan.
    """
    evaluator, start, tiebreak = Evaluator(challenge, limit), challenge.start, count(1)
    best = evaluator.chance(known), known
    seen, exact = set(), dice_change_steps(start)
    queue = [_Branch(0, 0, (), start, Fraction(0), {start: _ONE})]

    def promising(banked: Fraction, spread: Spread) -> bool:
        return sum(spread.values(), banked) > best[0]

    while queue and best[0] < 1:
        _, _, plan, rehearsal, banked, spread = heapq.heappop(queue)
        if plan:
            spread = challenge.still_open(evaluator.advance(spread, plan[-1]))
        if not promising(banked, spread):
            continue
        settled, spread = evaluator.settle(spread)
        banked += settled
        shares = frozenset((one if exact else _rested(one), n) for one, n in spread.items())
        if not promising(banked, spread) or (key := (_rested(rehearsal), banked, shares)) in seen:
            continue
        seen.add(key)
        peaceful = challenge.still_open(spread, striking=False)
        if promising(banked, peaceful):
            chance = banked + evaluator.chance_on_ending(peaceful)
            best = (chance, plan) if chance > best[0] else best
        for command in offered(rehearsal):
            left = peaceful if _wastes_the_blow(rehearsal, command) else spread
            if left is spread or promising(banked, left):
                charge()
                after = rehearse(rehearsal, command)
                rank = after.active.budget.spent, next(tiebreak)
                heapq.heappush(queue, _Branch(*rank, (*plan, command), after, banked, left))
    return best
