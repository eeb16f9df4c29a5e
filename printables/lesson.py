"""Any lesson on paper, block by block."""

from collections.abc import Iterator
from itertools import count

from markupsafe import Markup

from lessons.activities.exercises.attacks import Attacker
from lessons.activities.exercises.base import Exercise
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.quiz.block import Quiz
from lessons.blocks.base import Block
from lessons.course.lesson import Lesson
from lessons.rendering.prose import say
from lessons.text.french import signed, typeset
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from printables.kit import fight_summary
from printables.questions import Printed, printed_puzzle, printed_question


def _given(block: Block) -> Markup | None:
    if not isinstance(block, Attacker):
        return None
    return tag("p", say("paper.given", bonus=signed(block.plain_attack.bonus), ac=block.ac))


def _unanswered(block: Block) -> Markup:
    if isinstance(block, Fight):
        return fight_summary(block)
    if isinstance(block, Exercise):  # its text speaks of buttons, so paper only points to it
        title = typeset(block.title or "")
        if to_fill := block.on_paper():
            return tag("div.to-fill", tag("div.kicker", block.kicker), _given(block), to_fill)
        words = ui("paper.on_screen", title=title) if title else ui("paper.on_screen_untitled")
        return tag("p.on-screen", words)
    return block.html()


def printed_lesson(
    lesson: Lesson, seed: int, ranks: Iterator[int] | None = None, *, pitfalls: bool = True
) -> Printed:
    """Questions and puzzles take their numbers from `ranks`, which lessons may share."""
    ranks = ranks or count(1)
    parts = []
    for block in lesson.blocks:
        if isinstance(block, Quiz):
            parts.append(printed_question(block.question(0, seed), next(ranks), pitfalls=pitfalls))
        elif isinstance(block, Puzzle):
            parts.append(printed_puzzle(block, next(ranks), seed))
        else:
            parts.append(Printed(_unanswered(block), Markup()))
    return Printed(join(part.asked for part in parts), join(part.answer for part in parts))
