"""What is mastered, what was missed, and where the learner stands."""

from collections.abc import Iterable
from typing import NamedTuple

from lessons.play.store import Progress

POSITION = "@position"
MOST_STARS = 3


class Miss(NamedTuple):
    attempt: int
    beliefs: tuple[str, ...]


class Position(NamedTuple):
    page: str
    step: str


def is_mastered(progress: Progress, block_id: str) -> bool:
    return progress.get(f"{block_id}/mastered") is True


def master(progress: Progress, block_id: str) -> None:
    if not is_mastered(progress, block_id):
        progress.put(f"{block_id}/mastered", True)
    if last_miss(progress, block_id):
        progress.put(f"{block_id}/missed", None)


def note_success(progress: Progress, block_id: str, attempt: int, needed: int) -> None:
    """Where a guess is right half the time, it takes two successes."""
    if needed > 1 and not is_mastered(progress, block_id):
        progress.put(f"{block_id}/right/{attempt}", True)
        if len(progress.under(f"{block_id}/right/")) < needed:
            return
    master(progress, block_id)


def stars(progress: Progress, block_id: str) -> int:
    """A progress code only says that a puzzle is solved, which is worth one star."""
    earned = (n for n in range(MOST_STARS, 0, -1) if progress.get(f"{block_id}/stars/{n}"))
    return next(earned, int(is_mastered(progress, block_id)))


def award(progress: Progress, block_id: str, count: int) -> None:
    if count > stars(progress, block_id):
        progress.put(f"{block_id}/stars/{count}", True)
    master(progress, block_id)


def last_miss(progress: Progress, block_id: str) -> Miss | None:
    match progress.get(f"{block_id}/missed"):
        case [int(attempt), list(beliefs)] if attempt >= 0:
            return Miss(attempt, tuple(map(str, beliefs)))
    return None


def note_miss(progress: Progress, block_id: str, attempt: int, beliefs: Iterable[str]) -> None:
    earlier = last_miss(progress, block_id)
    named = {*beliefs, *(earlier.beliefs if earlier else ())}
    progress.put(f"{block_id}/missed", [attempt, sorted(named)])


def position(progress: Progress) -> Position | None:
    match progress.get(POSITION):
        case [str(page), str(step)]:
            return Position(page, step)
    return None
