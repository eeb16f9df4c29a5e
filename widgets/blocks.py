"""Blocks on screen. Neighbours that never change are sent as one element."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

from lessons.blocks.base import Block
from lessons.exercises.base import Exercise
from lessons.lesson import Lesson
from lessons.quiz.sitting import Seat
from widgets.desk import PLAYED_HERE, place, show_desk
from widgets.exercise import show_exercise
from widgets.output import Painter, painter


def painters(blocks: Sequence[Block]) -> list[Painter]:
    seats = {block: Seat(block.id) for block in blocks if block.type in PLAYED_HERE}
    found: list[Painter] = []
    for still, run in groupby(blocks, lambda block: not isinstance(block, Exercise)):
        if still:
            html = (place(block, seats[block]) if block in seats else block.html() for block in run)
            found.append(painter(html))
        else:
            found += (partial(show_exercise, one) for one in run if isinstance(one, Exercise))
    if seats:
        found.append(partial(show_desk, {seat: block for block, seat in seats.items()}))
    return found


@lru_cache(maxsize=32)
def _lesson_painters(lesson: Lesson) -> list[Painter]:
    return painters(lesson.blocks)


def show_lesson(lesson: Lesson) -> None:
    for paint in _lesson_painters(lesson):
        paint()
