"""The home page: a die to roll, what the chapter teaches, and where to start."""

from functools import cache

from markupsafe import Markup

from lessons.course import course
from lessons.play import mastery
from lessons.play.protocol import Saved
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.forms import Readout
from widgets.frame import heading, page_cards, page_title
from widgets.page import Page, Request, blocks_page, compose


def _resume(saved: Saved) -> Markup | None:
    where = mastery.position(saved)
    if where is None or where.page not in (*course.SECTIONS, "express"):
        return None
    title = course.stops_on(where.page).get(where.step)  # the step may have been edited away
    href = course.address(where.page, where.step if title else None)
    words = ui("page.resume", step=typeset(title or page_title(where.page)))
    return tag("p.way-on", link(href, words, classes="go"))


@cache
def _home() -> Page:
    lesson = course.lesson(course.HOME)
    return compose(
        heading(lesson.title, lesson.intro),
        Readout.form("@resume", _resume),
        blocks_page(lesson.blocks),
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
    )


def home_page(request: Request) -> Page:
    return _home()
