"""The teacher's page: plans, printables, the pupils' link, and their own lesson."""

from lessons.course import course
from lessons.parsing.fields import excerpt
from lessons.play.controls import notice
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import heading, page_cards
from widgets.page import OWN_PLAN, Page, Request, blocks_page, compose
from widgets.pages.classroom_tools import ADDRESS, Plans, Printables, PupilsLink
from widgets.pages.section import opening
from widgets.pages.upload import Upload


def _tools(request: Request) -> dict[str, Form]:
    """What follows the text of each of these steps of `classroom.yaml`."""
    return {
        "classe-seances": Form("@plans", Plans, "@plans"),
        "classe-imprimer": Form("@printables", Printables, "@printables"),
        "classe-lien": Form(ADDRESS, PupilsLink(saved={}, site=request.site), ADDRESS),
        "classe-ma-lecon": Form("@upload", Upload(saved={}, lesson=request.own_lesson), "@upload"),
    }


def classroom_page(request: Request) -> Page:
    plan, own, warning = request.plan, request.own_lesson, None
    if plan == OWN_PLAN and own:
        step = course.address(request.page, "classe-ma-lecon")
        back = tag("p.way-on", link(step, ui("own.back"), classes="go.quiet"))
        return compose(heading(own.title, own.intro), blocks_page(own.blocks), back)
    if plan == OWN_PLAN:
        warning = ui("own.absent")
    elif plan and plan not in course.PLANS:
        warning = ui("classroom.bad_plan", value=excerpt(plan))
    lesson, tools = course.lesson(request.page), _tools(request)
    parts: list[Form | Child] = [notice(warning), opening(lesson, request.page)]
    for block in lesson.blocks:
        parts += block.html(), tools.get(block.id)
    return compose(*parts, page_cards(course.DOORS[request.page]))
