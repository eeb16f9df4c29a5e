"""What a puzzle's plans are worth, today and under the rules of an earlier release."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from encounter.solver import (
    MAX_STATES,
    Challenge,
    Evaluator,
    Plan,
    TooManyStatesError,
    dice_change_steps,
    solve,
)
from encounter.state import State
from resolver.effort import TooCostlyError, on_reserve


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
    """Of a puzzle that pays for its proof under the former rules, so that it stays affordable.

    It draws on the reserve. Once that is spent, the odds fall back on the lesson's own allowance,
    and the search gives up.
    """

    def _evaluate(self) -> dict[int, Fraction]:
        with suppress(TooCostlyError), on_reserve():
            return super()._evaluate()
        return super()._evaluate()

    def _search(self, given: Best) -> Best:
        try:
            with on_reserve():
                return super()._search(given)
        except (TooCostlyError, TooManyStatesError):
            return given


def fixes(start: State) -> list[str]:
    """The corrections since release 4cf9992 that may bear on a puzzle."""
    _, *later = (start.fighter(token).sheet for token, _ in start.order)
    sheets, board = [fighter.sheet for fighter in start.fighters], start.board
    obstacles = not all(map(board.walkable, board.terrain))
    found = {
        "heavy": any(one.disadvantages for sheet in sheets for one in sheet.strikes.values()),
        "detour": obstacles and any(sheet.tactic != "hold" for sheet in later),
        "reach": any(len(sheet.reaches) > 1 for sheet in sheets),
        "bite": dice_change_steps(start),
    }
    return [name for name, applies in found.items() if applies]
