"""A lesson on one page: its steps listed, its blocks, and the way on."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.parsing.fields import excerpt
from lessons.play.controls import notice
from lessons.text.french import typeset
from lessons.text.licence import open_game_license
from lessons.text.markup import folded, join, link, tag
from lessons.text.strings import ui
from widgets.frame import heading, page_title
from widgets.page import Page, Request, blocks_page, compose


def opening(lesson: Lesson, page: str) -> Markup:
    steps = [tag("li", link(course.address(page, s.id), typeset(s.title))) for s in lesson.steps]
    contents = tag("nav.contents", tag("ol", steps), aria_label=ui("page.steps"))
    return join(heading(lesson.title, lesson.intro), contents if steps else None)


def asked_step(request: Request, known: Iterable[str]) -> tuple[str | None, Markup | None]:
    """The `etape` of the address if this page has it, or else a notice."""
    step = request.query.get("etape")
    if not step or step in known:
        return step, None
    return None, notice(ui("page.unknown_step", step=excerpt(step)))


@cache
def _section(page: str) -> Page:
    if following := course.following(page):
        way_on = link(following, ui("page.next", page=page_title(following)), classes="go")
    else:
        way_on = link(course.HOME, ui("page.finished"), classes="go")
    licence = folded(ui("ogc.licence"), open_game_license()) if page == "credits" else None
    lesson = course.lesson(page)
    return compose(
        opening(lesson, page), blocks_page(lesson.blocks), licence, tag("p.way-on", way_on)
    )


def section_page(request: Request) -> Page:
    _, warning = asked_step(request, (block.id for block in course.lesson(request.page).blocks))
    return compose(warning, _section(request.page))
