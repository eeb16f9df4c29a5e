"""What every block of a lesson provides."""

from abc import abstractmethod
from collections.abc import Iterator

from markupsafe import Markup

from lessons.parsing.fields import Id, Model
from lessons.parsing.problems import Fault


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
