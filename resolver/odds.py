"""Exact odds, by replaying a rule over everything that its dice can tell it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import accumulate, product
from math import lcm
from typing import Any, TypeVar

from resolver.dice import Dice, Faces, K, Thrown
from resolver.effort import charge
from resolver.formula import Formula
from resolver.trace import Resolved

T = TypeVar("T")
Weights = dict[T, int]
Memo = dict[Hashable, Weights[Any]]


def odds(rule: Callable[[Dice], Resolved[T]], memo: Memo | None = None) -> dict[T, Fraction]:
    """A caller with many questions passes one `memo`, so that a stage is only explored once."""
    weights = _weights(rule, memo)
    whole = sum(weights.values())
    return {outcome: Fraction(weight, whole) for outcome, weight in weights.items()}


def chance(rule: Callable[[Dice], Resolved[T]], wanted: Callable[[T], bool]) -> Fraction:
    weights = _weights(rule)
    return Fraction(sum(w for o, w in weights.items() if wanted(o)), sum(weights.values()))


def mean(distribution: Mapping[int, Fraction]) -> Fraction:
    return sum((value * share for value, share in distribution.items()), Fraction(0))


def _weights(rule: Callable[[Dice], Resolved[T]], memo: Memo | None = None) -> Weights[T]:
    # Whole numbers, grouped by denominator: a Fraction per branch would cost more than the rule.
    groups: defaultdict[int, defaultdict[T, int]] = defaultdict(lambda: defaultdict(int))
    explorer = _Explorer(memo)
    while True:
        charge()
        outcome = rule(explorer).outcome
        groups[explorer.whole][outcome] += explorer.weight
        if not explorer.next_branch():
            break
    common = lcm(*groups)
    merged: defaultdict[T, int] = defaultdict(int)
    for whole, group in groups.items():
        for outcome, weight in group.items():
            merged[outcome] += weight * (common // whole)
    return merged


class _Explorer:
    """Dice that walk, depth first, the tree of answers to a rule's requests."""

    def __init__(self, memo: Memo | None) -> None:
        self._memo = memo
        self._forks: list[tuple[list[tuple[Any, int]], int]] = []  # branches left, total weight
        self._depth = 0
        self.weight = self.whole = 1

    def _answer(self, branches: Callable[[], Weights[T]]) -> T:
        if self._depth == len(self._forks):
            weights = branches()
            self._forks.append((list(weights.items())[::-1], sum(weights.values())))
        left, whole = self._forks[self._depth]
        answer: T
        answer, weight = left[-1]
        self._depth += 1
        self.weight *= weight
        self.whole *= whole
        return answer

    def next_branch(self) -> bool:
        self._depth = 0
        self.weight = self.whole = 1
        while self._forks:
            left, _ = self._forks[-1]
            left.pop()
            if left:
                return True
            self._forks.pop()
        return False

    def keep(self, count: int, sides: int, choose: Callable[[Faces], int]) -> tuple[int, Faces]:
        faces = range(1, sides + 1)
        return self._answer(lambda: Counter(map(choose, product(faces, repeat=count)))), ()

    def total(
        self, parts: Sequence[tuple[K, Formula]], settle: Callable[[K, int], int]
    ) -> tuple[int, tuple[Thrown, ...]]:
        return self._answer(lambda: _settled_totals(parts, settle)), ()

    def stage(self, rule: Callable[[Dice], Resolved[T]]) -> Resolved[T]:
        return Resolved(self._answer(lambda: self._staged(rule)))

    def _staged(self, rule: Callable[[Dice], Resolved[T]]) -> Weights[T]:
        if self._memo is None or not isinstance(rule, partial):
            return _weights(rule)
        key = rule.func, rule.args, *rule.keywords.items()
        if key not in self._memo:
            self._memo[key] = _weights(rule)
        return self._memo[key]


def _settled_totals(
    parts: Sequence[tuple[K, Formula]], settle: Callable[[K, int], int]
) -> Weights[int]:
    totals = {0: 1}
    for label in dict.fromkeys(label for label, _ in parts):
        settled: defaultdict[int, int] = defaultdict(int)
        for amount, weight in _sums([formula for key, formula in parts if key == label]).items():
            settled[settle(label, amount)] += weight
        totals = _add(totals, settled)
    return totals


def _sums(formulas: Sequence[Formula]) -> Weights[int]:
    """Ways to throw each sum. One more die is a sliding window over the previous counts."""
    lowest, ways = sum(formula.modifier for formula in formulas), [1]
    for number, sides, sign in (pool for formula in formulas for pool in formula.pools):
        lowest += number if sign > 0 else -number * sides
        for _ in range(number):
            charge(len(ways) // 200)
            running = [0] * sides + list(accumulate(ways + [0] * (sides - 1)))
            ways = [high - low for low, high in zip(running, running[sides:], strict=False)]
    return dict(enumerate(ways, lowest))


def _add(first: Weights[int], second: Weights[int]) -> Weights[int]:
    """Weights of the sum of two independent amounts.

    Each side is packed into one big integer, a slot per amount, so that a single multiplication
    does the work of the double loop (Kronecker substitution).
    """
    if first == {0: 1}:
        return second
    slot = (sum(first.values()) * sum(second.values())).bit_length() // 8 + 1

    def pack(weights: Weights[int]) -> int:
        amounts = range(min(weights), max(weights) + 1)
        slots = b"".join(weights.get(amount, 0).to_bytes(slot, "little") for amount in amounts)
        return int.from_bytes(slots, "little")

    lowest = min(first) + min(second)
    size = max(first) + max(second) - lowest + 1
    charge((size * slot // 1000) ** 2 // 10)
    packed = (pack(first) * pack(second)).to_bytes(size * slot, "little")
    ways = (int.from_bytes(packed[i * slot : (i + 1) * slot], "little") for i in range(size))
    return {amount: weight for amount, weight in enumerate(ways, lowest) if weight}
