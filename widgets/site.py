"""Which function draws which page."""

from functools import partial
from pkgutil import resolve_name

import streamlit as st

from lessons.course import course
from lessons.course.display import read_display
from lessons.text.strings import ui
from widgets import state
from widgets.frame import page_title, show_frame
from widgets.shell import mount_shell

# Imported on first use. Any other page is a lesson.
_PAGE_FUNCTIONS = {
    course.HOME: "home:show_home",
    "express": "express:show_express",
    "revision": "revision:show_revision",
    "defis": "puzzles:show_puzzles",
    "classe": "classroom:show_classroom",
    "labo": "lab:show_lab",
    "glossaire": "glossary:show_glossary",
}


def _projectable(page: str, plan: str | None) -> bool:
    if page == "classe":
        return plan in course.PLANS or (plan == state.OWN_PLAN and bool(state.visit().own_lesson))
    return page in course.LESSON_FILES and page != "credits"


def _draw(page: str) -> None:
    title = ui("page.tab", page=page_title(page)) if page else ui("page.name")
    st.set_page_config(page_title=title)  # the shell draws the icon
    display, plan = read_display(st.query_params.to_dict()), st.query_params.get("plan")
    state.visit().arrive(page, display, plan)
    projectable = _projectable(page, plan)
    show_frame(page, display.warnings, projectable=projectable)
    mount_shell(page)
    function = _PAGE_FUNCTIONS.get(page, "section:show_section")
    if projectable and display.projection and page != "classe":
        function = "slides:show_slides"
    resolve_name(f"widgets.pages.{function}")(page)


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
