"""« Apprendre »: the path, the chapter's six parts, revision and the annex."""

from functools import cache

from markupsafe import Markup

from lessons.blocks.reading import Passage
from lessons.course import course
from lessons.play.protocol import Saved
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui
from widgets.forms import Readout
from widgets.frame import heading, page_cards, page_title
from widgets.page import Page, Request, compose
from widgets.pages import doors


def _part(saved: Saved, page: str) -> Markup:
    steps = doors.steps_done(saved, page)
    count = ui("page.steps_done", n=sum(steps), total=len(steps)) if any(steps) else None
    words = tag("b", page_title(page)), " ", tag("small", count or ui(f"page.summary.{page}"))
    return link(page, doors.part_mark(saved, page), " ", tag("span", words))


def _ways(saved: Saved) -> Child:
    return (
        doors.quest(saved),
        tag("h2.ruled", ui("page.group.chapter")),
        doors.resume(saved),
        tag("div.part-list", (_part(saved, page) for page in course.SECTIONS)),
    )


@cache
def _page() -> Page:
    aims = (one.html() for one in course.lesson(course.HOME).blocks if isinstance(one, Passage))
    return compose(
        heading(page_title("apprendre")),
        Readout.form("@ways", _ways),
        aims,
        tag("h2.ruled", ui("page.group.more")),
        page_cards(("revision", "fiche", course.ANNEX)),
    )


def learn_page(request: Request) -> Page:
    return _page()
