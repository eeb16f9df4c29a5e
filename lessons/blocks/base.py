"""What every block of a lesson provides."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from markupsafe import Markup

from lessons.parsing.fields import Id, Unique
from lessons.parsing.problems import Fault
from lessons.play.protocol import Context, Play, Saved


class Block(Unique):
    """`type` chose the class; `id` is permanent, since progress is stored under it."""

    type: str
    id: Id

    def faults(self) -> Iterator[Fault]:
        """What is wrong beyond the shape of the data. `check` calls it; showing a page does not."""
        return iter(())

    @abstractmethod
    def html(self) -> Markup:
        """The part of the block that never changes."""


class Activity(Block):
    """A block that is played. Its `html` heads a card, and its play fills the rest."""

    look: ClassVar[str]  # the card's CSS class

    def heading(self) -> Markup | None:
        """What stands above the play, on its card."""
        return self.html()

    @abstractmethod
    def open(self, saved: Saved, context: Context) -> Play:
        """`saved` holds this block's own entries. Of the context, a view shows only the seed
        and the hero: one that has nothing saved is drawn once, for every visitor."""
