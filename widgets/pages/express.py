"""The 20-minute path, one screen at a time."""

from functools import cache

from lessons.course import course
from lessons.course.route import route
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.blocks import painters
from widgets.frame import footer, heading
from widgets.output import Painter, show
from widgets.pages.section import asked_step


@cache
def _screen_painters(rank: int) -> list[Painter]:
    screen = route("express").screens[rank]
    return painters([course.places()[block_id].block for block_id in screen.blocks])


def show_express(page: str) -> None:
    path = route("express")
    ids = [screen.id for screen in path.screens]
    step, warning = asked_step(ids)
    rank = ids.index(step) if step else 0
    screen = path.screens[rank]
    minutes = sum(later.minutes for later in path.screens[rank:])
    where = ui("express.where", title=path.title, rank=rank + 1, count=len(ids), n=minutes)
    bar = tag("progress", value=rank + 1, max=len(ids), aria_label=where)
    intro = screen.text if rank else path.intro
    show(warning, tag("div.where", tag("div.kicker", where), bar), heading(screen.title, intro))
    for paint in _screen_painters(rank):
        paint()
    back = link(course.address(page, ids[rank - 1]), ui("express.back"), classes="go.quiet")
    if rank + 1 < len(ids):
        on = link(course.address(page, ids[rank + 1]), ui("express.next"), classes="go")
    else:
        on = link("revision", ui("express.review"), classes="go")
    show(tag("p.way-on", back if rank else None, on), footer())
