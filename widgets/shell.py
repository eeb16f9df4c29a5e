"""The one browser component on every page: language, links, scrolling and focus."""

from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import streamlit as st

from widgets import state
from widgets.frame import ASSETS

_KEY = "shell"


@cache
def _script() -> str:
    parts = sorted((ASSETS / "shell").glob("*.js"))
    return "\n".join(part.read_text(encoding="utf-8") for part in parts)


def _on_message() -> None:
    message = (state.read(_KEY) or {}).get("message")
    if isinstance(message, dict) and isinstance(message.get("go"), str):
        state.visit().going_to = message["go"]


def follow_link(pages: dict[str, Any]) -> None:
    """A link followed by the browser itself would reload the app and open a new session."""
    visit = state.visit()
    if visit.going_to is None:
        return
    address, visit.going_to = urlsplit(visit.going_to), None
    if page := pages.get(address.path.strip("./")):
        visit.arrivals += 1
        st.switch_page(page, query_params=dict(parse_qsl(address.query)))


def mount_shell(page: str) -> None:
    # Flat scalars only: a nested value would make Streamlit import pandas.
    data = {
        "page": page,
        "step": st.query_params.get("etape", ""),
        "arrivals": state.visit().arrivals,
    }
    component = st.components.v2.component("shell", js=_script())
    component(key=_KEY, data=data, on_message_change=_on_message)
