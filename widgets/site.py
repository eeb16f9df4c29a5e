"""Which function makes which page."""

import logging
from pkgutil import resolve_name
from threading import Lock

from lessons.course import course
from lessons.play.controls import notice
from lessons.text.strings import ui
from widgets.frame import footer, top_bar
from widgets.page import OWN_PLAN, Page, Request, compose

# Imported on first use. Any other page is a lesson.
_PAGE_FUNCTIONS = {
    course.HOME: "home:home_page",
    "express": "express:express_page",
    "apprendre": "learn:learn_page",
    "fiche": "own_numbers:own_numbers_page",
    "table": "table:table_page",
    "revision": "revision:revision_page",
    "jouer": "map:map_page",
    "defis": "game:game_page",
    "combat": "game:game_page",
    "classe": "classroom:classroom_page",
    course.SHARING: "sharing:sharing_page",
    course.ASSIGNMENT: "assignment:assignment_page",
    "labo": "lab:lab_page",
    "glossaire": "glossary:glossary_page",
}
# When a whole class opens a page that nobody has read yet, one thread reads it for all.
_building = Lock()


def _projectable(request: Request) -> bool:
    if request.page == "classe":
        own = request.plan == OWN_PLAN and request.own_lesson is not None
        return own or request.plan in course.PLANS
    return request.page in course.LESSON_FILES and request.page != "credits"


def _made_by(function: str, request: Request) -> Page:
    try:
        with _building:
            made: Page = resolve_name(f"widgets.pages.{function}")(request)
    except Exception:
        logging.getLogger(__name__).exception("The page %s failed", request.page)
        return compose(notice(ui("browser.crash")))
    return made


def page(request: Request) -> Page:
    projectable, warning = _projectable(request), notice(" ".join(request.display.warnings))
    if projectable and request.display.projection:
        return compose(warning, _made_by("slides:slides_page", request))
    body = _made_by(_PAGE_FUNCTIONS.get(request.page, "section:section_page"), request)
    if request.page in (
        *course.GAMES,
        "express",
    ):  # they fill the screen, and have their own way out
        return compose(warning, body)
    # A plan's own button knows what the teacher has just ticked.
    offered = projectable and request.page != course.HOME and request.plan not in course.PLANS
    bar = top_bar(request.page, offered, request.plan if projectable else None)
    return compose(bar, warning, body, footer())
