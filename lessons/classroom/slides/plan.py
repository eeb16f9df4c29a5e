"""A class plan as the teacher reads it, on screen or on paper: its phases and what each holds."""

from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.blocks.base import Block
from lessons.blocks.reading import Cards, Passage
from lessons.classroom.slides.drawn import catalogue as drawn
from lessons.course import course
from lessons.course.route import Route, Screen
from lessons.rendering.prose import inline, label, prose, say
from lessons.text.french import typeset
from lessons.text.markup import join, tag
from lessons.text.strings import catalogue, ui

ASKED = ("quiz", "puzzle")  # the types of block that have an answer in the key


class Phase(NamedTuple):
    screen: Screen
    start: int  # in minutes since the bell

    @property
    def blocks(self) -> list[Block]:
        return [course.places()[name].block for name in self.screen.blocks]

    @property
    def timing(self) -> str:
        return ui("classroom.timing", start=self.start, end=self.start + self.screen.minutes)

    @property
    def advice(self) -> Markup:
        taught = self.screen.curriculum
        line = tag("p.story", say("classroom.curriculum"), " ", inline(taught)) if taught else None
        return join(prose(self.screen.notes or ""), line)


def phases(plan: Route) -> list[Phase]:
    minutes = [screen.minutes for screen in plan.screens]
    return [Phase(screen, sum(minutes[:rank])) for rank, screen in enumerate(plan.screens)]


def duration(plan: Route) -> int:
    return sum(screen.minutes for screen in plan.screens)


def kind_of(block: Block) -> str:
    kind = block.type if f"classroom.block.{block.type}" in catalogue("classroom") else "exercise"
    return ui(f"classroom.block.{kind}")


def name_of(block: Block, seed: int) -> Markup:
    """A question goes by what it asks, and a block with no title by its slide, or its step."""
    if isinstance(block, Quiz):
        return label(block.question(0, seed).text)
    if isinstance(block, Cards | Passage) and (slide := drawn.catalogue().rules.get(block.id)):
        return join(typeset(slide.title))
    if isinstance(block, Cards):
        return join(", ".join(card.words[0] for card in block.items))
    place = course.places()[block.id]
    around = place.step or course.lesson(place.page)
    return join(typeset(getattr(block, "title", None) or around.title))
