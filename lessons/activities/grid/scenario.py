"""What puzzles and fights share: a battlefield, and a hero for the learner to play."""

from typing import Self

from markupsafe import Markup
from pydantic import model_validator

from lessons.activities.grid.battlefield import Battlefield
from lessons.blocks.base import Activity
from lessons.parsing.fields import Many, Text, Title, Word
from lessons.parsing.validation import refuse_namesakes
from lessons.play.mastery import Objective
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, tag
from lessons.text.strings import ui


class Scenario(Activity, Battlefield):
    look = "grid"

    title: Title
    text: Text | None = None
    objectives: Many[Word[Objective]] = ()

    @model_validator(mode="after")
    def _two_sides(self) -> Self:
        first = self.creatures[self.you]
        if not first.hero or first.hp == 0 or all(entry.hero for entry in self.creatures.values()):
            raise ValueError(ui("grid.check.sides"))
        refuse_namesakes(entry.name or entry.base.name for entry in self.creatures.values())
        return self

    def heading(self) -> None:
        """The game's own screen says it."""

    def html(self) -> Markup:
        return join(tag("div.kicker", typeset(self.title)), prose(self.text or ""))
