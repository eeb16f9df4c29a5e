"""One situation settled twice, side by side."""

from collections.abc import Iterator
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import BeforeValidator

from lessons.blocks.base import Block
from lessons.blocks.example import Example
from lessons.parsing.fields import Text, Title
from lessons.parsing.problems import Fault
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, tag
from lessons.text.strings import ui


def _as_example(raw: Any) -> Any:
    return {"type": "example", "id": "side", **raw} if isinstance(raw, dict) else raw


Side = Annotated[Example, BeforeValidator(_as_example, json_schema_input_type=dict[str, Any])]


class Comparison(Block):
    title: Title
    text: Text | None = None
    old: Side
    new: Side

    @property
    def sides(self) -> dict[str, Example]:
        return {"old": self.old, "new": self.new}

    def faults(self) -> Iterator[Fault]:
        for name, side in self.sides.items():
            yield from (fault._replace(where=(name, *fault.where)) for fault in side.faults())

    def opening(self) -> Markup:
        return join(tag("h3", typeset(self.title)), prose(self.text or ""))

    def columns(self, *, with_odds: bool = True) -> dict[Markup, Markup]:
        """What each side shows, by its label."""
        return {
            tag("div.kicker", ui(f"ogc.side.{name}")): join(
                prose(side.text or ""), side.working()[: 1 + with_odds]
            )
            for name, side in self.sides.items()
        }

    def html(self, *, with_odds: bool = True) -> Markup:
        sides = (tag("div.example", side) for side in self.columns(with_odds=with_odds).items())
        return tag("div.comparison", self.opening(), tag("div.sides", sides))
