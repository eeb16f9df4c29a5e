"""The only module that touches `st.session_state`. Keys come from block ids."""

import secrets
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from lessons.activities.exercises.play import Play
from lessons.course.display import Display
from lessons.course.lesson import Lesson
from lessons.parsing.problems import Problem
from lessons.play.controls import Table
from lessons.play.mastery import Miss
from lessons.play.store import Progress
from resolver.dice import Loaded, Seeded

OWN_PLAN = "ma-lecon"


@dataclass
class Visit:
    """What the server holds for one open tab, and forgets when it closes."""

    name: str = field(default_factory=lambda: secrets.token_hex(3))
    stored: Progress = field(default_factory=Progress)
    page: str = ""
    projection: bool = False
    seed: int | None = None
    own_lesson: Lesson | None = None
    own_problems: tuple[Problem, ...] = ()
    trouble: tuple[str, str] | None = None  # with the browser's storage, and the page it came up on
    revising: dict[str, Miss] = field(default_factory=dict)
    lab_query: dict[str, str] = field(default_factory=dict)
    heard: int = 0  # the number of the last press that the desk took
    arrivals: int = 0
    playing: tuple[object, Play[Any]] | None = None  # as stored, and as replayed
    # From a callback to the run that follows it:
    notices: dict[str, str] = field(default_factory=dict)
    pressed: dict[str, tuple[Table, object]] = field(default_factory=dict)  # and what it stored
    whole_desk: bool = False
    used_fields: set[str] = field(default_factory=set)
    going_to: str | None = None
    wanted_slide: int | None = None

    _scratch_name: str = ""
    _scratch: dict[str, Progress] = field(default_factory=dict)
    _throws: dict[tuple[str, str], int] = field(default_factory=dict)

    def arrive(self, page: str, display: Display, plan: str | None) -> None:
        if page != self.page:
            self.revising.clear()
        if display.seed != self.seed:
            self.forget_scratch()
        self.page, self.projection, self.seed = page, display.projection, display.seed
        own = page == "classe" and plan == OWN_PLAN
        self._scratch_name = "own" * own + "projection" * self.projection

    @property
    def progress(self) -> Progress:
        """Projection and a teacher's own lesson work on a scratch copy, which is never saved."""
        if not self._scratch_name:
            return self.stored
        return self._scratch.setdefault(self._scratch_name, Progress())

    def forget_scratch(self) -> None:
        self._scratch.clear()
        self._throws.clear()

    def rewind(self, block_id: str) -> None:
        self._throws.pop((self._scratch_name, block_id), None)

    def take_back_throw(self, block_id: str) -> None:
        """A refused move leaves a seed's sequence where it was, the same for the whole class."""
        self._throws[self._scratch_name, block_id] -= 1

    def dice(self, block_id: str, forced: int | None = None) -> Seeded:
        """With a seed, a block's n-th throw is the same whatever is clicked elsewhere."""
        key = self._scratch_name, block_id
        throw = self._throws[key] = self._throws.get(key, 0) + 1
        seed = None if self.seed is None else f"{self.seed}:{block_id}:{throw}"
        return Loaded(forced, seed) if forced else Seeded(seed)


def visit() -> Visit:
    try:
        current: Visit = st.session_state["visit"]
    except KeyError:
        current = st.session_state["visit"] = Visit()
    return current


def key(role: str, block_id: str, name: str = "") -> str:
    """Streamlit turns a key into the class `st-key-…`, which the stylesheet matches by role."""
    return f"{role}--{block_id}--{name}"


def read(widget_key: str) -> Any:
    return st.session_state.get(widget_key)


def write(widget_key: str, value: object) -> None:
    """Even when unchanged: a run may be replaced before the browser has drawn its values."""
    st.session_state[widget_key] = value
