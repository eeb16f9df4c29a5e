"""A lesson cut at its steps, and how far a learner is with each."""

from dataclasses import dataclass
from functools import cache, cached_property

from lessons.blocks.base import Activity, Block
from lessons.blocks.reading import Step
from lessons.course.lesson import Lesson
from lessons.play.mastery import is_mastered
from lessons.play.protocol import Saved


def _was_tried(saved: Saved, block: Activity) -> bool:
    """An answer given or a move played, right or wrong. A hint or a changed setting is neither."""
    entry = saved.get(block.id)
    tried = isinstance(entry, dict) and bool(entry.get("tried") or entry.get("turns"))
    return tried or is_mastered(saved, block.id)


@dataclass(frozen=True)
class Stage:
    """A step with its blocks. Only the first has any `before` it."""

    step: Step
    blocks: tuple[Block, ...]
    before: tuple[Block, ...] = ()

    @property
    def ids(self) -> list[str]:
        return [block.id for block in (*self.before, self.step, *self.blocks)]

    @cached_property
    def _activities(self) -> list[Activity]:
        return [block for block in (*self.before, *self.blocks) if isinstance(block, Activity)]

    @cached_property
    def _questions(self) -> list[str]:
        return [block.id for block in self._activities if block.type == "quiz"]

    @cached_property
    def _passed(self) -> str:
        return f"{self.step.id}/passed"

    def awaits(self, saved: Saved) -> bool:
        """Whether something here has yet to be tried."""
        return not all(_was_tried(saved, block) for block in self._activities)

    def is_done(self, saved: Saved) -> bool:
        if questions := self._questions:
            return all(is_mastered(saved, name) for name in questions)
        return saved.get(self._passed) is True

    @property
    def passing(self) -> Saved:
        """The entries to write when the learner goes on from here."""
        return {} if self._questions else {self._passed: True}


@cache
def stages(lesson: Lesson) -> tuple[Stage, ...]:
    blocks = lesson.blocks
    starts = {rank: block for rank, block in enumerate(blocks) if isinstance(block, Step)}
    ends = [*starts, len(blocks)]
    return tuple(
        Stage(step, blocks[start + 1 : end], blocks[:start] if start == ends[0] else ())
        for (start, step), end in zip(starts.items(), ends[1:], strict=True)
    )
