"""A page of the course, projected."""

from functools import partial

from lessons.classroom.slides.deck import lesson_deck, route_deck
from lessons.course import course
from lessons.course.route import route
from lessons.text.markup import link
from lessons.text.strings import ui
from widgets.projection import project


def show_slides(page: str) -> None:
    if page == "express":
        project(page, partial(route_deck, route(page)))
        return
    following = course.following(page)
    way_on = link(following, ui("slides.onward")) if following else None
    mark = ui("ogc.mark") + " · " if page == course.ANNEX else ""
    project(page, partial(lesson_deck, course.lesson(page)), way_on=way_on, mark=mark)
