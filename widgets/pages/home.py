"""The home page: a die to roll, what the chapter teaches, and where to start."""

from lessons import course
from lessons.markup import link, tag
from lessons.strings import ui
from widgets.blocks import show_lesson
from widgets.frame import footer, heading, page_cards
from widgets.output import show


def show_home(page: str) -> None:
    lesson = course.lesson(page)
    show(heading(lesson.title, lesson.intro))
    show_lesson(lesson)
    show(
        tag("p.way-on", link(course.SECTIONS[0], ui("page.start"), classes="go")),
        tag("h2", ui("page.group.chapter")),
        page_cards(course.SECTIONS),
        footer(),
    )
