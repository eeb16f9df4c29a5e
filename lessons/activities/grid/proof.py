"""What a puzzle's plans are worth, with Heavy and as they were before the grid applied it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from encounter.solver import MAX_STATES, Challenge, Evaluator, Plan, TooManyStatesError, solve
from encounter.state import Fighter
from resolver.d20 import Circumstance
from resolver.effort import TooCostlyError, on_reserve, uncounted


class Best(NamedTuple):
    odds: Fraction
    plan: Plan
    proved: bool = True  # if not, it is only the best of the plans given


@dataclass(frozen=True)
class Proof:
    """Each part is worked out once, when it is first asked for. `plans` are keyed by option."""

    challenge: Challenge
    plans: Mapping[int, Plan]
    limit: int = MAX_STATES

    def _evaluate(self) -> dict[int, Fraction]:
        evaluator = Evaluator(self.challenge, self.limit)
        return {index: evaluator.chance(plan) for index, plan in self.plans.items()}

    def _search(self, given: Best) -> Best:
        return Best(*solve(self.challenge, self.limit, given.plan))

    @cached_property
    def odds(self) -> dict[int, Fraction]:
        return self._evaluate()

    @cached_property
    def best(self) -> Best:
        index = max(self.odds, key=self.odds.__getitem__)
        return self._search(Best(self.odds[index], self.plans[index], proved=False))


class SecondProof(Proof):
    """Of a puzzle that pays for its proof without Heavy, so that no lesson becomes too costly.

    Disadvantage changes the weight of a roll's outcomes and not their number, so the first proof
    bounds the cost of the odds. It does not bound the search, which may therefore give up.
    """

    def _evaluate(self) -> dict[int, Fraction]:
        with uncounted():
            return super()._evaluate()

    def _search(self, given: Best) -> Best:
        try:
            with on_reserve():
                return super()._search(given)
        except (TooCostlyError, TooManyStatesError):
            return given


def hindered(challenge: Challenge) -> bool:
    """Whether anyone holds a weapon that is too heavy for them."""
    strikes = (one for f in challenge.start.fighters for one in f.sheet.strikes.values())
    return any(Circumstance.HEAVY in strike.disadvantages for strike in strikes)


def _unhindered(fighter: Fighter) -> Fighter:
    strikes = {
        name: replace(
            strike, disadvantages=tuple(s for s in strike.disadvantages if s != Circumstance.HEAVY)
        )
        for name, strike in fighter.sheet.strikes.items()
    }
    return fighter._replace(sheet=replace(fighter.sheet, strikes=strikes))


def without_heavy(challenge: Challenge) -> Challenge:
    """As release 4cf9992 played it. Teachers' files still state the odds that it gave them."""
    fighters = tuple(map(_unhindered, challenge.start.fighters))
    return replace(challenge, start=challenge.start._replace(fighters=fighters))
