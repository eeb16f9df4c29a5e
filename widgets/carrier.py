"""All that we ask of Streamlit: its navigation, and one component in one fragment."""

import json
import logging
from functools import partial
from pathlib import Path

import streamlit as st

from lessons.course import course
from lessons.text.strings import ui
from widgets.assets import packed_assets
from widgets.exchange import Exchange
from widgets.frame import tab_title
from widgets.tuning import tune

_KEY = "carrier"
_STUB = (Path(__file__).parent / "browser" / "stub.js").read_text(encoding="utf-8")
_component = st.components.v2.component(_KEY, js=_STUB)
# Streamlit fetches its code for components when it meets the first one. This empty one arrives at
# once, so that on a slow line that code travels beside our first reply, and not after it.
_herald = st.components.v2.component("herald", js="export default () => {};")
tune()
packed_assets()  # now, or each pupil of a class that wakes the server would pack them too


def _drawn_by_the_carrier() -> None:
    """Streamlit's pages only give us addresses and titles."""


def _page(name: str) -> st.Page:
    title, path = tab_title(name), name or "accueil"
    return st.Page(_drawn_by_the_carrier, title=title, url_path=path, default=not name)


def _hear(exchange: Exchange) -> None:
    message = st.session_state[_KEY].get("message")
    with exchange.lock:
        exchange.hear(message)


@st.fragment
def _carry(exchange: Exchange) -> None:
    try:
        if destination := exchange.visit.take_destination():
            st.switch_page(_page(destination.page), query_params=destination.query)
        with exchange.lock:
            # As bytes: anything nested would make Streamlit import pandas.
            data = json.dumps(exchange.reply(), ensure_ascii=False, separators=(",", ":"))
        if (query := exchange.visit.take_new_query()) is not None:
            st.query_params.from_dict(query)
        hear = partial(_hear, exchange)
        _component(key=_KEY, data=data.encode(errors="replace"), on_message_change=hear)
    except Exception:  # a fragment's errors are shown by Streamlit, and never reach `app.py`
        logging.getLogger(__name__).exception("A reply failed")
        st.text(ui("browser.crash"))


def serve() -> None:
    current = st.navigation([_page(name) for name in course.PAGES], position="hidden")
    _herald()
    if "exchange" not in st.session_state:
        st.session_state["exchange"] = Exchange(st.context.url or "")
    exchange, query = st.session_state["exchange"], st.query_params.to_dict()
    with exchange.lock:
        exchange.open(current.url_path, query)
    _carry(exchange)
