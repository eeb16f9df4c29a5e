"""What every block of a lesson provides."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from markupsafe import Markup

from lessons.parsing.fields import Id, Model
from lessons.parsing.problems import Fault
from lessons.play.protocol import Context, Play, Saved


class Block(Model):
    """`type` chose the class; `id` is permanent, since progress is stored under it."""

    type: str
    id: Id

    # A block is itself and no other, which lets what is computed from it be cached.
    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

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
