"""The path « Prêt pour samedi » within the course: its order, and its fight."""

from functools import cache

from lessons.activities.grid.fight import Fight
from lessons.course.lesson import Draft
from lessons.path.script import script
from lessons.text.strings import CONTENT


def beat_ids() -> tuple[str, ...]:
    """Those of every class."""
    return tuple(beat.id for beat in script().beats)


@cache
def first_fight() -> Fight:
    blocks = Draft((CONTENT / "first-fight.yaml").read_bytes()).lesson().blocks
    return next(block for block in blocks if isinstance(block, Fight))
