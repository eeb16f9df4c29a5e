"""The three things a rule may ask of dice, and the dice that show real faces.

A rule says what it needs from a throw (one kept die, a sum, a sub-rule's outcome) and not just
how many dice to throw. That is what lets `odds` merge the throws a rule cannot tell apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

from resolver.formula import Formula
from resolver.trace import Event, Resolved

Faces = tuple[int, ...]
K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
_UNSEEDED = Random()  # shared, since making one costs more than the rest of a roll


@dataclass(frozen=True, slots=True)
class Thrown(Event):
    """A formula and the faces it showed, pool by pool."""

    formula: Formula
    faces: tuple[Faces, ...]

    @property
    def total(self) -> int:
        pools = zip(self.formula.pools, self.faces, strict=True)
        return self.formula.modifier + sum(pool.sign * sum(faces) for pool, faces in pools)


class Dice(Protocol):
    def keep(self, count: int, sides: int, choose: Callable[[Faces], int]) -> tuple[int, Faces]:
        """Throw a few dice and keep one. The faces are for the trace only."""

    def total(
        self, parts: Sequence[tuple[K, Formula]], settle: Callable[[K, int], int]
    ) -> tuple[int, tuple[Thrown, ...]]:
        """Throw the parts in order, sum them by label, `settle` each sum and add the results.

        The throws are for the trace only: `odds` gives none.
        """

    def stage(self, rule: "Callable[[Dice], Resolved[T]]") -> Resolved[T]:
        """Run a sub-rule of which only the (hashable) outcome matters to what follows."""


def sums_by_label(labels: Iterable[K], throws: Iterable[Thrown]) -> dict[K, int]:
    sums: dict[K, int] = {}
    for label, thrown in zip(labels, throws, strict=True):
        sums[label] = sums.get(label, 0) + thrown.total
    return sums


def roll(formula: Formula, dice: Dice) -> Resolved[int]:
    """A bare formula; it may be negative."""
    return Resolved(*dice.total([(None, formula)], lambda _, amount: amount))


class DiceError(ValueError):
    """The faces supplied do not fit the dice that the rule throws."""


@dataclass
class OutOfDiceError(DiceError):
    count: int
    sides: int


@dataclass
class BadFaceError(DiceError):
    face: int
    sides: int


@dataclass
class SpareDiceError(DiceError):
    used: int


class RealDice(ABC):
    """Dice that show faces, and remember them so that the throw can be replayed."""

    def __init__(self) -> None:
        self.faces: Faces = ()

    @abstractmethod
    def _draw(self, count: int, sides: int) -> Faces: ...

    def _throw(self, count: int, sides: int) -> Faces:
        faces = self._draw(count, sides)
        self.faces += faces
        return faces

    def keep(self, count: int, sides: int, choose: Callable[[Faces], int]) -> tuple[int, Faces]:
        faces = self._throw(count, sides)
        return choose(faces), faces

    def total(
        self, parts: Sequence[tuple[K, Formula]], settle: Callable[[K, int], int]
    ) -> tuple[int, tuple[Thrown, ...]]:
        throws = tuple(
            Thrown(formula, tuple(self._throw(pool.number, pool.sides) for pool in formula.pools))
            for _, formula in parts
        )
        sums = sums_by_label((label for label, _ in parts), throws)
        return sum(settle(label, amount) for label, amount in sums.items()), throws

    def stage(self, rule: Callable[[Dice], Resolved[T]]) -> Resolved[T]:
        return rule(self)


class Seeded(RealDice):
    """Random dice. One seed gives the same faces on every Python version; `None` never repeats."""

    def __init__(self, seed: str | None) -> None:
        super().__init__()
        self._random = _UNSEEDED if seed is None else Random(seed)

    def _draw(self, count: int, sides: int) -> Faces:
        # `random()` is the one method whose sequence Python promises to keep.
        return tuple(int(self._random.random() * sides) + 1 for _ in range(count))


class Loaded(Seeded):
    """Every d20 shows one face, for a demonstration."""

    def __init__(self, face: int, seed: str | None) -> None:
        super().__init__(seed)
        self._face = face

    def _draw(self, count: int, sides: int) -> Faces:
        return (self._face,) * count if sides == 20 else super()._draw(count, sides)


class Scripted(RealDice):
    """Given faces, in order. Once they are all used, whole pools come from `then`, if any."""

    def __init__(self, faces: Iterable[int], then: RealDice | None = None) -> None:
        super().__init__()
        self._left = tuple(faces)
        self._then = then

    def _draw(self, count: int, sides: int) -> Faces:
        if not self._left and self._then:
            return self._then._throw(count, sides)
        faces, self._left = self._left[:count], self._left[count:]
        for face in faces:
            if not 1 <= face <= sides:
                raise BadFaceError(face, sides)
        if len(faces) < count:
            raise OutOfDiceError(count, sides)
        return faces

    def finish(self) -> None:
        if self._left:
            raise SpareDiceError(len(self.faces))
