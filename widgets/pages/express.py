"""The 20-minute path, one screen at a time."""

from functools import cache

from lessons.course import course
from lessons.course.route import route
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.frame import heading
from widgets.page import Page, Request, blocks_page, compose
from widgets.pages.section import asked_step


@cache
def _screen(page: str, rank: int) -> Page:
    path = route(page)
    screen, ids = path.screens[rank], [screen.id for screen in path.screens]
    minutes = sum(later.minutes for later in path.screens[rank:])
    where = ui("express.where", title=path.title, rank=rank + 1, count=len(ids), n=minutes)
    bar = tag("progress", value=rank + 1, max=len(ids), aria_label=where)
    back = link(course.address(page, ids[rank - 1]), ui("express.back"), classes="go.quiet")
    if rank + 1 < len(ids):
        on = link(course.address(page, ids[rank + 1]), ui("express.next"), classes="go")
    else:
        on = link("revision", ui("express.review"), classes="go")
    return compose(
        tag("div.where", tag("div.kicker", where), bar),
        heading(screen.title, screen.text if rank else path.intro),
        blocks_page(course.places()[block_id].block for block_id in screen.blocks),
        tag("p.way-on", back if rank else None, on),
    )


def express_page(request: Request) -> Page:
    ids = [screen.id for screen in route(request.page).screens]
    step, warning = asked_step(request, ids)
    return compose(warning, _screen(request.page, ids.index(step) if step else 0))
