"""Blocks on screen. Neighbours that never change are sent as one element."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise
from lessons.activities.quiz.attempts import Seat
from lessons.blocks.base import Block
from lessons.course.lesson import Lesson
from widgets.desk import PLAYED_HERE, place, show_desk
from widgets.exercise import show_exercise
from widgets.output import Painter, painter


def _html(block: Block) -> Markup:
    return place(block, Seat(block.id)) if block.type in PLAYED_HERE else block.html()


def painters(blocks: Sequence[Block]) -> list[Painter]:
    seating = {Seat(block.id): block for block in blocks if block.type in PLAYED_HERE}
    found: list[Painter] = []
    for still, run in groupby(blocks, lambda block: not isinstance(block, Exercise)):
        if still:
            found.append(painter(map(_html, run)))
        else:
            found += (partial(show_exercise, one) for one in run if isinstance(one, Exercise))
    if seating:
        found.append(partial(show_desk, seating))
    return found


@lru_cache(maxsize=32)
def _lesson_painters(lesson: Lesson) -> list[Painter]:
    return painters(lesson.blocks)


def show_lesson(lesson: Lesson) -> None:
    for paint in _lesson_painters(lesson):
        paint()
