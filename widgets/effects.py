"""What a page's own plays may ask of the visit."""

from dataclasses import dataclass

from lessons.course.lesson import Lesson
from lessons.play.protocol import Effect


@dataclass(frozen=True)
class Download(Effect):
    name: str
    text: str
    type: str = "text/html"


@dataclass(frozen=True)
class Adopt(Effect):
    """A teacher's own lesson, which lives in this visit and nowhere else."""

    lesson: Lesson


class Erase(Effect):
    """All progress, in every tab of this browser."""
