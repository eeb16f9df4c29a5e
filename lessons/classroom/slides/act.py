"""What happens on a slide before the next one comes: a roll, an answer, a vote."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from lessons.play.protocol import Fields


class Draw(NamedTuple):
    """The chance that a projection runs on."""

    numbers: int | None  # the seed of questions and of the order of options, which paper shares
    dice: str  # names the stream of dice: the same move rolls the same face after a reload


class Act(ABC):
    """A value. A method that refuses what was typed raises `TypingError`."""

    @property
    @abstractmethod
    def memory(self) -> Any:
        """A little JSON, kept in the address, from which the slide opens again as it stands.

        It is `None` for a slide that nobody has touched. What comes back may be anything.
        """

    @property
    @abstractmethod
    def html(self) -> Markup:
        """The whole slide above the bar, its `h1` included."""

    @property
    @abstractmethod
    def onward(self) -> str | None:
        """The words for what PageDown does here, or `None` once it should turn the slide."""

    @property
    def asks_dice(self) -> str | None:
        """If `forward` will roll, the label of the bar's field, which it gets as `DICE`."""
        return None

    @property
    def note(self) -> str | None:
        """What the bar says in place of the slide's number."""
        return None

    @abstractmethod
    def forward(self, fields: Fields) -> "Act": ...

    @abstractmethod
    def back(self) -> "Act | None":
        """Undo the last step, or `None` if there is none."""

    def keep(self, fields: Fields) -> "Act":
        """After a refusal: with what its own fields hold, so that nothing typed is lost."""
        return self

    def press(self, name: str, fields: Fields) -> "Act":
        """One of the slide's own controls."""
        return self


Opener = Callable[[Any, Draw], Act]  # from a memory
