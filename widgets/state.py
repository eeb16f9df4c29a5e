"""The only module that touches `st.session_state`. Keys come from block ids."""

import secrets
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from lessons.progress.mastery import Miss
from lessons.progress.store import Progress
from resolver.dice import Seeded


@dataclass
class Visit:
    """What the server holds for one open tab, and forgets when it closes."""

    name: str = field(default_factory=lambda: secrets.token_hex(3))
    progress: Progress = field(default_factory=Progress)
    notices: dict[str, str] = field(default_factory=dict)
    tables: dict[str, Any] = field(default_factory=dict)  # from a grid's callback to its drawing
    restored: dict[str, object] = field(default_factory=dict)
    revising: dict[str, Miss] = field(default_factory=dict)
    trouble: tuple[str, str] | None = None  # with the browser's storage, and the page it came up on
    page: str = ""
    seed: int | None = None
    going_to: str | None = None
    arrivals: int = 0

    def dice(self, block_id: str) -> Seeded:
        return Seeded(None)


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


def restore(widget_key: str, value: object) -> None:
    """Put a stored answer in its widget once, leaving the learner free to change it."""
    restored = visit().restored
    if widget_key not in st.session_state or restored.get(widget_key) != value:
        st.session_state[widget_key] = restored[widget_key] = value
