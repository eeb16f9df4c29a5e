"""The shipped course: its pages, and its lessons, each read once per process."""

from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from lessons.blocks.base import Block
from lessons.blocks.reading import Step
from lessons.course.lesson import Draft, Lesson
from lessons.text.strings import CONTENT

HOME = ""
SECTIONS = ("bases", "initiative", "ton-tour", "attaquer", "degats-et-soins", "etats")
ANNEX = "edition-3-5"
GAMES = ("defis", "combat")
PLANS = ("combat", "maths")
ASSIGNMENT = "seance"  # a plan, or a part of it, as a pupil does it alone
SHARING = "partager"
PRINTED = ("probabilites", ANNEX, ASSIGNMENT)  # a class has their questions on paper too
# Each door is a page, and leads to the others behind it.
DOORS = {
    "apprendre": ("express", "fiche", *SECTIONS, "revision", ANNEX),
    "jouer": (*GAMES, "labo"),
    "table": ("glossaire",),
    "classe": ("probabilites",),
}
_BEHIND_DOORS = (page for pages in DOORS.values() for page in pages)
PAGES = (HOME, *DOORS, *_BEHIND_DOORS, SHARING, ASSIGNMENT, "credits")

LESSON_FILES: dict[str, Path] = {
    HOME: CONTENT / "home.yaml",
    **{page: CONTENT / "lessons" / f"{rank}-{page}.yaml" for rank, page in enumerate(SECTIONS)},
    "express": CONTENT / "memo.yaml",
    "defis": CONTENT / "puzzles.yaml",
    "combat": CONTENT / "fights.yaml",
    "classe": CONTENT / "classroom.yaml",
    "probabilites": CONTENT / "probability.yaml",
    ANNEX: CONTENT / "edition-3-5.yaml",
    "credits": CONTENT / "credits.yaml",
}


class Place(NamedTuple):
    page: str
    step: Step | None
    block: Block

    @property
    def href(self) -> str:
        return address(self.page, self.step.id if self.step else None)


def address(page: str, step: str | None = None) -> str:
    return (page or "./") + (f"?{urlencode({'etape': step})}" if step else "")


@cache
def lesson(page: str) -> Lesson:
    return Draft(LESSON_FILES[page].read_bytes()).lesson()


@cache
def places() -> dict[str, Place]:
    """Every block by id. This reads the whole course, so a lesson page avoids it."""
    found = {}
    for page in LESSON_FILES:
        step = None
        for block in lesson(page).blocks:
            step = block if isinstance(block, Step) else step
            found[block.id] = Place(page, step, block)
    return found


def stops_on(page: str) -> dict[str, str]:
    """The titles of a page's steps, by id."""
    return {step.id: step.title for step in lesson(page).steps}


@cache
def stops() -> dict[str, tuple[str, str]]:
    """Page and title of every step of the chapter."""
    return {name: (page, title) for page in SECTIONS for name, title in stops_on(page).items()}


def following(page: str) -> str | None:
    order = (HOME, *SECTIONS, "jouer")
    return order[order.index(page) + 1] if page in order[:-1] else None
