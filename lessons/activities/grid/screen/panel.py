"""The one thing that the screen says, with what it draws on the board and its buttons."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from encounter.board import Path
from encounter.state import Fighter
from lessons.play.controls import button
from lessons.text.markup import Child, tag

GOOD, BAD, PLAIN = "good", "bad", "plain"  # for the learner, whoever rolled


def tone_for(fighter: Fighter, lucky: bool) -> str:
    """Of something that goes this creature's way, or does not."""
    return GOOD if lucky == fighter.sheet.hero else BAD


class Panel(NamedTuple):
    words: Child
    title: Child = None
    tone: str = PLAIN
    lead: Child = None  # a die, or a chance
    foot: Child = None  # the twenty faces
    buttons: tuple[Markup, ...] = ()
    marks: Child = None
    trails: Mapping[str, Path] = {}
    actor: str = ""  # whose turn it tells, if the next has already begun
    whole: bool = False  # it also takes the room of the five buttons

    def html(self) -> Markup:
        classes = [self.tone, *["whole"] * self.whole, *["flanked"] * bool(self.buttons)]
        lead = tag("div.figure", self.lead) if self.lead else None
        title = tag("b.title", self.title, " ") if self.title else None
        said = tag("div.said", lead, title, self.words)
        return tag(f"div.panel.{'.'.join(classes)}", said, self.foot)


def main(do: str, label: Child) -> Markup:
    """It keeps one place, and with it the keyboard's focus, from one press to the next."""
    return button(do, label, "main", on_enter=True, data_key="main")


def side(do: str, label: Child) -> Markup:
    return button(do, label, "side")
