"""Every term, searchable."""

from functools import cache

import streamlit as st
from markupsafe import Markup

from lessons.course import course
from lessons.reference.glossary import Term, search
from lessons.rendering.prose import inline
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets import state
from widgets.frame import footer, heading, page_title
from widgets.output import announced, show


@cache
def _entry(term: Term) -> Markup:
    names = [ui("glossary.also", names=typeset(", ".join(term.also)))] if term.also else []
    if term.english:
        names.append(ui("glossary.english", name=typeset(term.english)))
    page, title = course.stops()[term.step]
    return tag(
        "div.entry",
        tag("dt", tag("b", typeset(term.headword)), " ", tag("small", " · ".join(names))),
        tag(
            "dd",
            tag("div", inline(term.text)),
            link(course.address(page, term.step), ui("glossary.taught", step=typeset(title))),
        ),
    )


@st.fragment
def _results() -> None:
    key = state.key("search", "glossary")
    hint = ui("glossary.examples")
    query = st.text_input(
        ui("glossary.search"), key=key, placeholder=hint, live=True, persist_state="session"
    )
    found = search(query)
    count = ui("glossary.found", n=len(found)) if found else ui("glossary.nothing")
    show(announced(tag("p.next", count)), tag("dl.glossary", map(_entry, found)) if found else None)


def show_glossary(page: str) -> None:
    show(heading(page_title(page), ui("glossary.intro")))
    _results()
    show(footer())
