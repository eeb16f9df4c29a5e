"""The teacher's page: the two plans, what goes with them at their side, and the rest folded."""

from dataclasses import replace

from lessons.blocks.reading import Step
from lessons.course import course
from lessons.parsing.fields import excerpt
from lessons.play.controls import notice
from lessons.rendering.prose import prose, say
from lessons.text.french import typeset
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import heading, page_cards
from widgets.page import OWN_PLAN, Page, Request, compose
from widgets.pages.classroom_cards import plan_card
from widgets.pages.classroom_files import PRINTABLES
from widgets.pages.classroom_plan import plan_page
from widgets.pages.classroom_seed import SEED
from widgets.pages.gift import gift_part
from widgets.pages.homework import homework_part
from widgets.pages.sharing import path_link
from widgets.pages.upload import OWN_STEP, own_lesson_page, upload_form

Part = Page | Form | Child

# The steps of `classroom.yaml` that are always in sight. Any other is folded.
_PLANS, _BELL, _LINK = "classe-seances", "classe-preparer", "classe-lien"
_ALSO = "labo", course.ANNEX


def _tools(request: Request) -> dict[str, Part]:
    """What follows the text of each of these steps."""
    return {
        _LINK: path_link(request),
        "classe-devoirs": homework_part(request),
        "classe-imprimer": PRINTABLES,
        "classe-moodle": gift_part(request),
        OWN_STEP: upload_form(request),
    }


def _within(name: str, *parts: Part, **attributes: object) -> Page:
    inside = compose(*parts)
    return replace(inside, html=tag(name, inside.html, **attributes))


def _plans(step: Step) -> Page:
    top = _within("header", tag("h2", typeset(step.title)), SEED)
    cards = map(plan_card, course.PLANS)
    return _within("section.plans", top, *cards, data_block=step.id, tabindex=-1)


def _beside(step: Step, tool: Part) -> Page:
    words = tag("h2", typeset(step.title)), prose(step.text or "")
    return _within("section.beside", words, tool, data_block=step.id, tabindex=-1)


def _own_lesson(request: Request, step: Step) -> Child:
    own = request.own_lesson
    words = say("own.held", title=typeset(own.title)) if own else ui("own.pitch")
    way = ui("own.open" if own else "own.bring")
    return tag(
        "section.beside",
        tag("h2", typeset(step.title)),
        tag("p", words),
        link(course.address(request.page, step.id), way, classes="act"),
    )


def _folded(step: Step, tool: Part) -> Page:
    """`browser/place.js` opens the one that an address names."""
    words = tag("summary", tag("h2", typeset(step.title))), prose(step.text or "")
    return _within("details", words, tool, data_block=step.id, tabindex=-1)


def classroom_page(request: Request) -> Page:
    plan, lesson = request.plan, course.lesson(request.page)
    steps, tools = {step.id: step for step in lesson.steps}, _tools(request)
    if plan == OWN_PLAN:
        return own_lesson_page(request)
    if plan and plan in course.PLANS and request.query.get("etape") not in steps:
        return plan_page(request, plan)
    unknown = plan and plan not in course.PLANS
    side = [_beside(steps[name], tools.get(name)) for name in (_BELL, _LINK)]
    rest = (step for step in lesson.steps if step.id not in (_PLANS, _BELL, _LINK))
    return _within(
        "div.teaching",
        notice(ui("classroom.bad_plan", value=excerpt(plan or ""))) if unknown else None,
        heading(lesson.title, lesson.intro),
        _plans(steps[_PLANS]),
        _within("div.side", *side, _own_lesson(request, steps[OWN_STEP])),
        _within("div.folds", *(_folded(step, tools.get(step.id)) for step in rest)),
        page_cards((*course.DOORS[request.page], *_ALSO)),
    )
