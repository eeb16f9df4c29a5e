"""The one browser component on every page: language, links, scrolling, focus and storage."""

import json
from functools import cache
from typing import Any
from urllib.parse import parse_qsl

import streamlit as st

from lessons.course import course
from lessons.course.display import Display
from lessons.text.french import typeset
from lessons.text.strings import catalogue
from widgets import state
from widgets.frame import script

_KEY = "shell"
_TROUBLES = ("blocked", "full", "corrupt", "newer")


@cache
def _words() -> str:
    strings = catalogue("browser").items()
    words = {key.removeprefix("browser."): typeset(text) for key, text in strings}
    return json.dumps(words, ensure_ascii=False)


def _on_message() -> None:
    message = (state.read(_KEY) or {}).get("message")
    if not isinstance(message, dict):
        return
    visit = state.visit()
    if isinstance(message.get("store"), str):
        visit.stored.receive(message["store"])
    if message.get("trouble") in _TROUBLES and not visit.trouble:
        visit.trouble = message["trouble"], visit.page
    if type(message.get("slide")) is int:
        visit.wanted_slide = message["slide"]
    if isinstance(message.get("go"), str):
        visit.going_to = message["go"]


def follow_link(pages: dict[str, Any]) -> None:
    """A link followed by the browser itself would reload the app and open a new session."""
    visit = state.visit()
    if visit.going_to is None:
        return
    (path, _, asked), visit.going_to = visit.going_to.partition("#")[0].partition("?"), None
    if page := pages.get(path.strip("./")):
        visit.arrivals += 1
        visit.wanted_slide = None  # a turn still under way was meant for the deck being left
        carried = Display(visit.projection, visit.seed).query
        query = carried | {k: v for k, v in parse_qsl(asked) if not k.lower().startswith("embed")}
        if query.get("projection") == "0":
            del query["projection"]
        st.switch_page(page, query_params=query)


def mount_shell(page: str) -> None:
    visit = state.visit()
    # Flat scalars only: a nested value would make Streamlit import pandas.
    data = {
        "page": page,
        "step": st.query_params.get("etape", ""),
        "arrivals": visit.arrivals,
        "track": "scroll" if page in course.SECTIONS else "step" if page == "express" else "",
        "projection": visit.projection,
        "visit": visit.name,
        "loaded": visit.stored.loaded,
        "unsaved": visit.stored.to_save(),
        "words": _words(),
    }
    component = st.components.v2.component("shell", js=script("shell/*.js"))
    component(key=_KEY, data=data, on_message_change=_on_message)
