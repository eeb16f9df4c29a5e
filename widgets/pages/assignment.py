"""What a teacher has chosen of a class plan, as a pupil does it alone: one phase at a time."""

from urllib.parse import urlencode

from lessons.classroom.selection import CHOICE, choice_warning, chosen_route
from lessons.course import course
from lessons.course.route import route
from lessons.parsing.fields import excerpt
from lessons.play.controls import notice
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose
from widgets.pages.code_offer import CODE_STEP
from widgets.pages.section import anchored, asked_step


def _plans(request: Request, asked: str) -> Page:
    warning = ui("classroom.bad_plan", value=excerpt(asked)) if asked else None
    ways = (
        link(f"{request.page}?plan={name}", typeset(route(name).title), classes="go")
        for name in course.PLANS
    )
    top = heading(page_title(request.page), ui("sharing.pupil.which"))
    return compose(notice(warning), top, tag("p.way-on", ways))


def assignment_page(request: Request) -> Page:
    page, name = request.page, request.query.get("plan", "")
    if name not in course.PLANS:
        return _plans(request, name)
    plan = chosen_route(name, request.query)
    screens = plan.screens
    ranks = {one: n for n, screen in enumerate(screens) for one in (screen.id, *screen.blocks)}
    step, warning = asked_step(request, ranks)
    rank = ranks.get(step or "", 0)

    def href(rank: int) -> str:
        kept = {key: request.query[key] for key in ("plan", CHOICE) if key in request.query}
        return f"{page}?{urlencode(kept | {'etape': screens[rank].id})}"

    back = link(href(rank - 1), icon("icon-back"), ui("steps.back"), classes="back")
    if rank + 1 < len(screens):
        onward = link(href(rank + 1), ui("steps.continue"), classes="on")
    else:
        onward = link(course.address("revision", CODE_STEP), ui("sharing.pupil.end"), classes="on")
    where = ui("sharing.pupil.where", plan=typeset(plan.title), rank=rank + 1, count=len(screens))
    return compose(
        notice(choice_warning(name, request.query)),
        warning,
        tag("div.kicker", where),
        tag("h1.step-title", typeset(screens[rank].title), tabindex=-1),
        *(anchored(page, course.places()[block].block) for block in screens[rank].blocks),
        tag("div.step-way", back if rank else None, onward),
    )
