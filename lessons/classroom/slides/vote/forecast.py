"""What a plan for one turn of a fight promises, exactly, before its dice."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from encounter.commands import END, Command
from encounter.solver import Challenge, Evaluator, Plan, Spread
from encounter.state import State
from encounter.tactics import choose
from resolver.effort import TooCostlyError, effort

_EFFORT = 7_000  # for all the plans of one vote: about a second


class Forecast(NamedTuple):
    """`None` is a number that would have taken too long."""

    damage: Fraction | None = None  # the hit points that the foes really lose, on average
    fells: Fraction | None = None  # at least one foe
    hurt: Fraction | None = None  # on the way, or if each foe then plays before any ally


def _against_the_foes(state: State) -> State:
    """A round of the hero, then of the foes as they come."""
    mine, *others = state.order[state.turn :] + state.order[: state.turn]
    foes = (entry for entry in others if not state.fighter(entry[0]).sheet.hero)
    return state._replace(order=(mine, *foes), turn=0)


def _total(shares: Iterable[Fraction]) -> Fraction:
    return sum(shares, Fraction(0))


class _Forecaster:
    def __init__(self, state: State) -> None:
        self.start = _against_the_foes(state)
        self.evaluator = Evaluator(Challenge(self.start, ()))
        self._spared: dict[tuple[State, Plan], Fraction] = {}

    def blow(self, plan: Plan) -> Forecast:
        spread: Spread = {self.start: Fraction(1)}
        for command in plan:
            spread = self.evaluator.advance(spread, command)
        foes = self.start.conscious_foes(self.start.active)
        damage = fells = Fraction(0)
        for state, share in spread.items():
            after = [state.fighter(foe.token) for foe in foes]
            left = sum(foe.health.hp for foe in after if not foe.gone)
            damage += share * (sum(foe.health.hp for foe in foes) - left)
            fells += share * any(not foe.standing for foe in after)
        return Forecast(damage, fells)

    def _unhurt_after(self, state: State, command: Command) -> Spread:
        you = self.start.active.token
        outcomes = self.evaluator.advance({state: Fraction(1)}, command).items()
        hp = state.fighter(you).health.hp
        return {after: share for after, share in outcomes if after.fighter(you).health.hp >= hp}

    def spared(self, state: State, left: Plan) -> Fraction:
        if state.round != self.start.round:
            return Fraction(1)
        if (state, left) not in self._spared:
            outcomes = self._unhurt_after(state, left[0] if left else choose(state)).items()
            self._spared[state, left] = _total(
                share * self.spared(after, left[1:]) for after, share in outcomes
            )
        return self._spared[state, left]


@lru_cache(maxsize=256)
def forecasts(state: State, plans: tuple[Plan, ...]) -> list[Forecast]:
    """A number is given for every plan or for none, since it is there to be compared."""
    forecaster, found = _Forecaster(state), [Forecast()] * len(plans)
    with suppress(TooCostlyError), effort(_EFFORT):
        found = [forecaster.blow(plan) for plan in plans]
        risks = [1 - forecaster.spared(forecaster.start, (*plan, END)) for plan in plans]
        found = [one._replace(hurt=risk) for one, risk in zip(found, risks, strict=True)]
    return found
