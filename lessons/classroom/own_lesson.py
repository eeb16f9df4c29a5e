"""A teacher's own lesson: checked like ours, within limits that protect the other visitors."""

import re
from dataclasses import replace

from lessons.activities.exercises.base import Exercise
from lessons.blocks.base import Block
from lessons.checking.lesson_file import lesson_problems
from lessons.classroom.slides.act import Draw
from lessons.classroom.slides.acts import openers
from lessons.course.lesson import Draft, Lesson
from lessons.parsing.problems import ContentError, Fault, Problem, refuse_errors
from lessons.parsing.source import Source, texts
from lessons.play.protocol import Context
from lessons.text.strings import CONTENT, ui
from resolver.effort import TooCostlyError, effort

MODEL = CONTENT / "model-lesson.yaml"
MAX_BYTES = 100_000
MAX_VALUES = 10_000
MAX_BLOCKS = 100
MAX_EFFORT = 15_000
MAX_MARKS = 3_000


def _marks(text: str) -> int:
    """What Markdown is slow on. A table pays for the cells that its short rows leave out."""
    lines = text.splitlines()
    columns = max((line.count("|") for line in lines if "-" in line), default=0)
    return len(re.findall(r"[\[*_`<>&\n]", text)) + columns * len(lines)


def _limit_markdown(source: Source) -> None:
    marks = 0
    for where, text in texts(source.data):
        if (marks := marks + _marks(text)) > MAX_MARKS:
            raise ContentError(source.place(Fault(where, ui("check.too_marked", limit=MAX_MARKS))))


def _rehearse(block: Block) -> None:
    """Draw it once, and play each first move, so that what would be slow later is refused now."""
    for opener in openers(block, ""):
        _ = opener(None, Draw(1, "")).html
    if isinstance(block, Exercise):
        for move in block.moves(block.start()):
            _ = block.open({}, Context(seed=0)).press(move.name, {}).view


def read_own_lesson(raw: bytes) -> Lesson:
    """Raises `ContentError` with every error. Warnings alone let the lesson open."""
    draft = Draft(raw, MAX_BYTES, MAX_VALUES, any_encoding=True)
    if len(draft.raw_blocks) > MAX_BLOCKS:
        line = draft.source.line(("blocks", MAX_BLOCKS))
        raise ContentError(Problem(line, ui("own.too_many_blocks", limit=MAX_BLOCKS)))
    _limit_markdown(draft.source)
    with effort(MAX_EFFORT):
        warnings = refuse_errors(lesson_problems(draft, ui("own.line"), {}))
        for index, block in draft.blocks.items():
            try:
                _rehearse(block)
            except TooCostlyError:
                raise ContentError(draft.place(index, Fault((), ui("check.too_costly")))) from None
    return replace(draft.lesson(), warnings=warnings)
