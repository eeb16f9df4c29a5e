"""A page of the course, a class plan or a teacher's own lesson, projected."""

from lessons.classroom.selection import choice_warning, chosen_route
from lessons.classroom.slides.deck import lesson_deck, route_deck
from lessons.classroom.slides.play import Deck
from lessons.course import course
from lessons.course.route import route
from lessons.play.controls import notice
from lessons.play.shuffling import paper_seed
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.page import OWN_PLAN, Page, Request, compose

_ON_PAPER = paper_seed(None)


def _deck(request: Request) -> Deck:
    page, plan = request.page, request.plan
    if plan == OWN_PLAN and request.own_lesson:
        return Deck(page, list(lesson_deck(request.own_lesson)), _ON_PAPER)
    if plan:
        return Deck(page, list(route_deck(chosen_route(plan, request.query), plan)), _ON_PAPER)
    if page == "express":
        return Deck(page, list(route_deck(route(page), page)))
    slides = list(lesson_deck(course.lesson(page), page))
    numbers = _ON_PAPER if page in course.PRINTED else None
    mark = ui("ogc.mark") + " · " if page == course.ANNEX else ""
    return Deck(page, slides, numbers, course.following(page), mark)


def slides_page(request: Request) -> Page:
    """Each deck has its own key, so that a turn still under way never reaches the next one."""
    key, plan = f"@deck/{request.plan or request.page}", request.plan
    warning = choice_warning(plan, request.query) if plan in course.PLANS else None
    return compose(notice(warning), Form(key, _deck(request), look="deck"))
