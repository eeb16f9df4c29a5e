"""The slides of a lesson and of a route, in order."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from lessons.blocks.reading import Step
from lessons.classroom.slides.act import Opener
from lessons.classroom.slides.acts import openers
from lessons.classroom.slides.drawn.catalogue import NOTHING_DRAWN, Catalogue, catalogue
from lessons.classroom.slides.layout import LONGEST_TITLE, text_pages
from lessons.classroom.slides.sequence import still
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.course.route import Route
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import tag


class Slide(NamedTuple):
    name: str  # its `etape`: the id of its block or of its phase, or none on the cover
    phase: str  # the id of a route's phase, or of a lesson's step
    heading: str  # what the bar says
    open: Opener


def _opening(title: str, text: str | None, drawn: Catalogue, name: str) -> list[Opener]:
    if rule := drawn.rules.get(name):
        return [still(rule.html())]
    whole = tag("h2", typeset(title)) if len(title) > LONGEST_TITLE else None
    return [still(page) for page in text_pages(title, whole, prose(text or ""))]


def lesson_deck(lesson: Lesson, page: str | None = None) -> Iterator[Slide]:
    """A lesson that is no `page` of the course has no drawings of ours, whatever its ids."""
    title, drawn = lesson.title, NOTHING_DRAWN if page is None else catalogue()
    for opener in _opening(title, lesson.intro, drawn, f"page-{page}"):
        yield Slide("", "", lesson.title, opener)
    step = ""
    for block, following in zip_longest(lesson.blocks, lesson.blocks[1:]):
        if isinstance(block, Step):
            title, step = block.title, block.id
            # A bare title heads the next slide, and needs none of its own.
            heads = following and not isinstance(following, Step) and len(title) <= LONGEST_TITLE
            if heads and not block.text:
                continue
        for opener in openers(block, title, drawn):
            yield Slide(block.id, step, title, opener)


def route_deck(route: Route, name: str) -> Iterator[Slide]:
    drawn = catalogue()
    for opener in _opening(route.title, route.intro, drawn, f"plan-{name}"):
        yield Slide("", "", route.title, opener)
    for screen in route.screens:
        for opener in _opening(screen.title, screen.text, drawn, screen.id) if screen.text else ():
            yield Slide(screen.id, screen.id, screen.title, opener)
        for block_id in screen.blocks:
            for opener in openers(course.places()[block_id].block, screen.title, drawn):
                yield Slide(block_id, screen.id, screen.title, opener)
