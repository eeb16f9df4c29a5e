"""Repeated, independent attempts (lesson « Brann a-t-il de la chance ? »)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from resolver.dice import Dice
from resolver.formula import Formula, Pool

CONFIDENCE = Fraction(95, 100)


class Fluctuation(NamedTuple):
    """From `low` to `high` successes, both included, and the chance of landing there."""

    low: int
    high: int
    chance: Fraction

    def holds(self, successes: int) -> bool:
        return self.low <= successes <= self.high


def _binomial_weights(trials: int, chance: Fraction) -> Iterator[int]:
    """Ways to get 0, 1, 2... successes, out of `chance.denominator ** trials`."""
    good, bad = chance.numerator, chance.denominator - chance.numerator
    weight = bad**trials
    for successes in range(trials + 1):
        yield weight
        weight = weight * ((trials - successes) * good) // ((successes + 1) * bad)


@lru_cache(maxsize=64)
def fluctuation(trials: int, chance: Fraction) -> Fluctuation:
    """The range that schools define: each tail left out weighs at most 2.5 %.

    `low` is the least k with P(X ≤ k) > 2.5 %, and `high` the least with P(X ≤ k) ≥ 97.5 %.
    """
    if chance == 1:
        return Fluctuation(trials, trials, Fraction(1))
    whole = chance.denominator**trials
    tail = whole * (1 - CONFIDENCE) // 2  # weights are whole, so rounding down changes no verdict
    low = below = 0
    for high, reached in enumerate(accumulate(_binomial_weights(trials, chance))):
        if reached <= tail:
            low, below = high + 1, reached
        elif whole - reached <= tail:
            break
    return Fluctuation(low, high, Fraction(reached - below, whole))


def at_least_once(trials: int, chance: Fraction) -> Fraction:
    return 1 - (1 - chance) ** trials


def throw(count: int, sides: int, dice: Dice) -> tuple[int, ...]:
    """The faces of `count` dice, in one request."""
    _, (thrown,) = dice.total([(None, Formula((Pool(count, sides),)))], lambda _, total: total)
    return thrown.faces[0]


def running_successes(by_face: Sequence[bool], trials: int, dice: Dice) -> tuple[int, ...]:
    """The successes so far after each throw of a die, given which of its faces succeed."""
    return tuple(accumulate(int(by_face[face - 1]) for face in throw(trials, len(by_face), dice)))
