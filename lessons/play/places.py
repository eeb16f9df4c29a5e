"""Where the learner stands. The chapter and the path each have their own place."""

from typing import Any

from lessons.play.mastery import POSITION, Position, position
from lessons.play.protocol import Saved

PATH_PAGE = "express"
PATH = "@path"
PATH_PLACE = f"{PATH}/at"


def chapter_place(saved: Saved) -> Position | None:
    return where if (where := position(saved)) and where.page != PATH_PAGE else None


def path_place(saved: Saved) -> str | None:
    """Release 4cf9992 kept it under the chapter's key."""
    if isinstance(beat := saved.get(PATH_PLACE), str):
        return beat
    return where.step if (where := position(saved)) and where.page == PATH_PAGE else None


def at_step(saved: Saved, page: str, step: str) -> dict[str, Any]:
    """The entries to write. They first move the path's place out of the chapter's key."""
    former = None if PATH_PLACE in saved else path_place(saved)
    return ({PATH_PLACE: former} if former else {}) | {POSITION: [page, step]}


def at_beat(beat: str) -> dict[str, Any]:
    return {PATH_PLACE: beat}
