"""Putting our own HTML, and users' text, on the page."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

import streamlit as st
from markupsafe import Markup

from lessons.rendering.prose import number_popovers
from lessons.text.markup import Child, join, tag
from widgets import state

Painter = Callable[[], object]


def painter(*children: Child) -> Painter:
    """`st.html` would strip the SVG, and would replace live regions instead of updating them."""
    # One line in one <div>: after a blank line, Streamlit would parse Markdown again.
    html = f'<div class="book">{number_popovers(join(*children))}</div>'.replace("\n", " ")
    return partial(st.markdown, html, unsafe_allow_html=True, anchors=False)


def show(*children: Child) -> None:
    painter(*children)()


def announced(*children: Child) -> Markup:
    return tag("div.report", *children, role="status")


def saved() -> Markup:
    """Every fragment that changes progress shows this, and the shell's script stores it."""
    return tag("span", hidden="", data_save=state.visit().progress.latest_to_save())


def notice(message: str | None) -> Markup | None:
    return tag("p.notice", message) if message else None


@lru_cache(maxsize=1024)
def label(text: str) -> str:
    """Streamlit reads labels as Markdown; this keeps a lesson's words as words."""
    text = re.sub(r"([\\`*_\[\]<>~$#|&]|^[+-]|(?<=^\d)[.)])", r"\\\1", " ".join(text.split("\n")))
    # An invisible joiner keeps ":smile:", "www.x.fr" and "a@b.fr" from becoming icons or links.
    return re.sub(r"(:(?=\S)|(?<=www)\.|@)", "\\1\u2060", text, flags=re.IGNORECASE)


def text_field(name: str, key: str, placeholder: str | None = None) -> None:
    st.text_input(label(name), key=key, placeholder=placeholder, autocomplete="off")
