"""Blocks on screen. Neighbours that never change are sent as one element."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import groupby

from lessons.blocks.base import Block
from lessons.exercises.base import Exercise
from lessons.lesson import Lesson
from lessons.markup import join
from lessons.quiz.block import Quiz
from widgets.exercise import show_exercise
from widgets.output import show
from widgets.quiz import show_quiz

Painter = Callable[[], None]


def _widget(block: Block) -> Painter | None:
    if isinstance(block, Exercise):
        return partial(show_exercise, block)
    if isinstance(block, Quiz):
        return partial(show_quiz, block)
    if block.type in ("puzzle", "fight"):  # imported here: a lesson page need not load the grid
        from widgets.grid import show_grid

        return partial(show_grid, block)
    return None


def painters(blocks: Sequence[Block]) -> list[Painter]:
    found: list[Painter] = []
    for still, run in groupby(blocks, lambda block: _widget(block) is None):
        if still:
            found.append(partial(show, join(block.html() for block in run)))
        else:
            found += filter(None, map(_widget, run))
    return found


@lru_cache(maxsize=32)
def _lesson_painters(lesson: Lesson) -> list[Painter]:
    return painters(lesson.blocks)


def show_lesson(lesson: Lesson) -> None:
    for paint in _lesson_painters(lesson):
        paint()
