"""Blocks that are only read: a step's opening, a text, a list of cards."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from markupsafe import Markup
from pydantic import Field, model_validator

from lessons.blocks.base import Block
from lessons.parsing.fields import Model, Positive, Text, Title, Word
from lessons.parsing.problems import Fault
from lessons.reference.glossary import find_term
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import folded, join, tag
from lessons.text.strings import ui


class Step(Block):
    """Opens a step, which runs until the next one."""

    title: Title
    text: Text | None = None

    def html(self) -> Markup:
        heading = tag("h2", typeset(self.title))
        return tag("div.step", heading, prose(self.text or ""), data_step=self.id, tabindex=-1)


class Passage(Block):
    tone: Word[Literal["plain", "mentor", "scene", "warning", "aside"]] = "plain"
    title: Title | None = None
    text: Text

    @model_validator(mode="after")
    def _aside_has_a_title(self) -> Self:
        if self.tone == "aside" and not self.title:
            raise ValueError(ui("check.aside_title"))
        return self

    @property
    def kicker(self) -> str | None:
        if self.title:
            return typeset(self.title)
        return None if self.tone == "plain" else ui(f"page.tone.{self.tone}")

    def html(self) -> Markup:
        if self.tone == "aside":
            return folded(self.kicker or "", prose(self.text))
        kicker = tag("div.kicker", self.kicker) if self.kicker else None
        return tag(f"div.passage.{self.tone}", kicker, prose(self.text))


class Card(Model):
    term: Title | None = None
    title: Title | None = None
    tag: Title | None = None
    text: Text | None = None

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not self.term and not (self.title and self.text):
            raise ValueError(ui("check.card"))
        return self

    @property
    def words(self) -> tuple[str, str]:
        """Its title and text, taken from the glossary when it names a term."""
        term = find_term(self.term) if self.term else None
        title, text = (term.term, term.text) if term else (self.term or "", "")
        return typeset(self.title or title), self.text or text

    def html(self) -> Markup:
        title, text = self.words
        label = tag("span.tag", typeset(self.tag)) if self.tag else None
        return tag("div.card", tag("div.card-title", tag("b", title), " ", label), prose(text))


class Cards(Block):
    items: Annotated[tuple[Card, ...], Field(min_length=1, max_length=100)]
    shown: Positive | None = None
    more: Title | None = None

    def faults(self) -> Iterator[Fault]:
        for index, card in enumerate(self.items):
            if card.term and not find_term(card.term):
                yield Fault(("items", index), ui("check.unknown_term", term=card.term))

    def html(self) -> Markup:
        cards = [card.html() for card in self.items]
        first, rest = cards[: self.shown], cards[self.shown or len(cards) :]
        more = typeset(self.more) if self.more else ui("page.more")
        return join(tag("div.cards", first), folded(more, tag("div.cards", rest)) if rest else None)
