"""A page of the course, a class plan or a teacher's own lesson, projected."""

from functools import partial

from lessons.classroom.slides.deck import lesson_deck, route_deck
from lessons.classroom.slides.play import Deck
from lessons.course import course
from lessons.course.route import route
from lessons.text.markup import link
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.page import OWN_PLAN, Page, Request, compose


def _deck(request: Request) -> Deck:
    page = request.page
    if request.plan == OWN_PLAN and request.own_lesson:
        return Deck(page, partial(lesson_deck, request.own_lesson))
    if request.plan or page == "express":
        return Deck(page, partial(route_deck, route(request.plan or page)))
    following = course.following(page)
    way_on = link(following, ui("slides.onward")) if following else None
    mark = ui("ogc.mark") + " · " if page == course.ANNEX else ""
    return Deck(page, partial(lesson_deck, course.lesson(page)), way_on, mark)


def slides_page(request: Request) -> Page:
    """Each deck has its own key, so that a turn still under way never reaches the next one."""
    key = f"@deck/{request.plan or request.page}"
    return compose(Form(key, _deck(request), look="deck.exercise"))
