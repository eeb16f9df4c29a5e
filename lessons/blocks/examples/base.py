"""What every rule of a worked example provides."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from lessons.blocks.examples.account import Throw
from lessons.parsing.fields import Model
from lessons.parsing.problems import Fault
from lessons.rendering.narration.narrate import Labels
from lessons.text.strings import ui
from resolver.dice import Dice, RealDice
from resolver.trace import Resolved

T = TypeVar("T")
Facts = Mapping[str, Callable[[], object]]  # lazy, since some odds are costly; None: no such value


class Rule(Model, Generic[T]):
    """The `given` of an example. It translates to the resolver's types and holds no rule."""

    ROLLED: ClassVar[tuple[str, ...]] = ()  # keys of `expect` that need `dice`
    ODDS: ClassVar[tuple[str, ...]] = ()  # keys that do not
    NEEDS_DICE: ClassVar[bool] = True  # if not, no `dice` means that none is thrown

    @abstractmethod
    def replay(self, dice: Dice) -> Resolved[T]: ...

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        """An account of every die that `replay` takes from these, in order."""
        yield Throw(ui("dice.none"))

    def warnings(self) -> Iterator[Fault]:
        """What is doubtful in a situation that plays all the same. Placed from within `given`."""
        return iter(())

    def rolled(self, resolved: Resolved[T]) -> Mapping[str, object]:
        return {}

    def compared(self, key: str, expected: Any, actual: Any) -> tuple[Any, Any]:
        """What of a fact is held against `expect`, and in which form."""
        return expected, actual

    def remarks(self, resolved: Resolved[T]) -> Iterator[str]:
        """What may explain a fact that was not expected."""
        return iter(())

    def odds(self, resolved: Callable[[], Resolved[T]]) -> Facts:
        return {}

    @abstractmethod
    def story(self, resolved: Resolved[T], labels: Labels) -> Markup:
        """The replay, drawn and told."""

    def chances(self, resolved: Resolved[T] | None, facts: Mapping[str, Any]) -> Markup:
        """What could have happened, with those of the odds that the example asks for."""
        return Markup()


def known(values: Mapping[str, object]) -> Facts:
    """Facts that cost nothing to work out."""
    return {key: partial(values.__getitem__, key) for key in values}
