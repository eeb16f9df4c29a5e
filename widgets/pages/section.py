"""A lesson on one page: its steps listed, its blocks, and the way on."""

from collections.abc import Iterable
from functools import cache

import streamlit as st
from markupsafe import Markup

from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.parsing.fields import excerpt
from lessons.text.french import typeset
from lessons.text.licence import open_game_license
from lessons.text.markup import folded, join, link, tag
from lessons.text.strings import ui
from widgets.blocks import show_lesson
from widgets.frame import footer, heading, page_title
from widgets.output import notice, show


def opening(lesson: Lesson, page: str) -> Markup:
    steps = [tag("li", link(course.address(page, s.id), typeset(s.title))) for s in lesson.steps]
    contents = tag("nav.contents", tag("ol", steps), aria_label=ui("page.steps"))
    return join(heading(lesson.title, lesson.intro), contents if steps else None)


@cache
def _ends(page: str) -> tuple[Markup, Markup]:
    if following := course.following(page):
        way_on = link(following, ui("page.next", page=page_title(following)), classes="go")
    else:
        way_on = link(course.HOME, ui("page.finished"), classes="go")
    licence = folded(ui("ogc.licence"), open_game_license()) if page == "credits" else None
    return opening(course.lesson(page), page), join(licence, tag("p.way-on", way_on), footer())


def asked_step(known: Iterable[str]) -> tuple[str | None, Markup | None]:
    """The `etape` of the address if this page has it, or else a notice."""
    step = st.query_params.get("etape")
    if not step or step in known:
        return step, None
    return None, notice(ui("page.unknown_step", step=excerpt(step)))


def show_section(page: str) -> None:
    lesson = course.lesson(page)
    start, end = _ends(page)
    _, warning = asked_step(block.id for block in lesson.blocks)
    show(warning, start)
    show_lesson(lesson)
    show(end)
