"""What home and « Apprendre » share: the way into the path, and the chapter's six parts."""

from markupsafe import Markup

from lessons.course import course
from lessons.course.stages import stages
from lessons.play import places
from lessons.play.protocol import Saved
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.frame import page_title


def quest(saved: Saved) -> Markup:
    note = ui("page.quest.resume" if places.path_place(saved) else "page.quest.start")
    words = tag("span", tag("b", page_title(places.PATH_PAGE)), " ", tag("small", note))
    return link(places.PATH_PAGE, icon("icon-end"), words, icon("icon-next"), classes="quest")


def resume(saved: Saved) -> Markup | None:
    where = places.chapter_place(saved)
    if where is None or where.page not in course.SECTIONS:
        return None
    title = course.stops_on(where.page).get(where.step)  # the step may have been edited away
    href = course.address(where.page, where.step if title else None)
    words = ui("page.resume", step=typeset(title or page_title(where.page)))
    return link(href, icon("icon-replay"), tag("span", words), classes="resume")


def steps_done(saved: Saved, page: str) -> list[bool]:
    """Empty before the chapter is begun, which spares a newcomer the reading of six lessons."""
    begun = places.chapter_place(saved) or any(key.endswith("/mastered") for key in saved)
    return [stage.is_done(saved) for stage in stages(course.lesson(page))] if begun else []


def part_mark(saved: Saved, page: str) -> Markup:
    where, rank = places.chapter_place(saved), course.SECTIONS.index(page) + 1
    if (steps := steps_done(saved, page)) and all(steps):
        return tag("span.pip.done", icon("icon-check"), role="img", aria_label=ui("page.part_done"))
    return tag("span.pip.now" if where and where.page == page else "span.pip", rank)
