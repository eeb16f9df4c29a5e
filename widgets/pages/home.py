"""The home page: a die to roll, what the chapter teaches, and where to start."""

from markupsafe import Markup

from lessons.course import course
from lessons.play import mastery
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets import state
from widgets.blocks import show_lesson
from widgets.frame import footer, heading, page_cards, page_title
from widgets.output import show


def _resume() -> Markup | None:
    where = mastery.position(state.visit().progress)
    if where is None or where.page not in (*course.SECTIONS, "express"):
        return None
    title = course.stops_on(where.page).get(where.step)  # the step may have been edited away
    href = course.address(where.page, where.step if title else None)
    words = ui("page.resume", step=typeset(title or page_title(where.page)))
    return tag("p.way-on", link(href, words, classes="go"))


def show_home(page: str) -> None:
    lesson = course.lesson(page)
    show(heading(lesson.title, lesson.intro), _resume())
    show_lesson(lesson)
    show(
        tag(
            "p.way-on",
            link("express", ui("page.start_express"), classes="go"),
            link(course.SECTIONS[0], ui("page.start"), classes="go.quiet"),
        ),
        tag("h2", ui("page.group.chapter")),
        page_cards(course.SECTIONS),
        tag("h2", ui("page.group.practice")),
        page_cards(course.MENU["practice"]),
        tag("h2", ui("page.group.teach")),
        page_cards(course.MENU["teach"]),
        footer(),
    )
