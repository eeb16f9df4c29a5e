"""Which function draws which page."""

from functools import partial
from pkgutil import resolve_name

import streamlit as st

from lessons import course
from lessons.strings import ui
from widgets import state
from widgets.frame import page_title, show_frame
from widgets.shell import mount_shell

# Imported on first use. Any other page is a lesson.
_PAGE_FUNCTIONS = {
    course.HOME: "home:show_home",
    "express": "express:show_express",
    "revision": "revision:show_revision",
    "defis": "puzzles:show_puzzles",
    "labo": "lab:show_lab",
    "glossaire": "glossary:show_glossary",
}


def _draw(page: str) -> None:
    title = ui("page.tab", page=page_title(page)) if page else ui("page.name")
    st.set_page_config(page_title=title, page_icon="🎲")
    visit = state.visit()
    if visit.page != page:
        visit.page = page
        visit.revising.clear()
    show_frame(page)
    mount_shell(page)
    resolve_name(f"widgets.pages.{_PAGE_FUNCTIONS.get(page, 'section:show_section')}")(page)


def pages() -> dict[str, st.Page]:
    return {
        page: st.Page(
            partial(_draw, page),
            title=page_title(page),
            url_path=page or "accueil",
            default=not page,
        )
        for page in course.PAGES
    }
