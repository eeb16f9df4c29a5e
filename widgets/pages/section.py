"""A lesson: one step at a time, or all of it on one page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Self

from markupsafe import Markup

from lessons.blocks.base import Block
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.course.stages import stages
from lessons.parsing.fields import excerpt
from lessons.play import places
from lessons.play.controls import notice
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.licence import open_game_license
from lessons.text.markup import folded, join, link, tag
from lessons.text.strings import ui
from widgets.forms import Form, Readout
from widgets.frame import heading, page_title
from widgets.page import Onward, Page, Request, blocks_page, compose
from widgets.pages import stepper

# The annex is consulted more than followed, and its licence notice stays on the same page.
STEPPED = (*course.SECTIONS, "probabilites")


def opening(
    lesson: Lesson, page: str, address: Callable[[str, str], str] = course.address
) -> Markup:
    steps = [tag("li", link(address(page, s.id), typeset(s.title))) for s in lesson.steps]
    contents = tag("nav.contents", tag("ol", steps), aria_label=ui("page.steps"))
    return join(heading(lesson.title, lesson.intro), contents if steps else None)


def asked_step(request: Request, known: Iterable[str]) -> tuple[str | None, Markup | None]:
    """The `etape` of the address if this page has it, or else a notice."""
    step = request.query.get("etape")
    if not step or step in known:
        return step, None
    return None, notice(ui("page.unknown_step", step=excerpt(step)))


@dataclass(frozen=True, kw_only=True, eq=False)
class _Bookmark(Play):
    """Shows nothing. `browser/place.js` presses the id of each step that a reader scrolls to."""

    page: str

    def open(self, saved: Saved, context: Context) -> Self:
        return replace(self, saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        if name not in (step.id for step in course.lesson(self.page).steps):
            return self
        return replace(self, saved={**self.saved, **places.at_step(self.saved, self.page, name)})

    @property
    def view(self) -> View:
        return {}


@cache
def anchored(page: str, block: Block) -> Page:
    shown = blocks_page([block], as_printed=page in course.PRINTED)
    return replace(shown, html=tag("div", shown.html, data_block=block.id, tabindex=-1))


@cache
def _whole(page: str) -> Page:
    stepped, lesson = page in STEPPED, course.lesson(page)
    address = stepper.whole_address if stepped else course.address
    if following := course.following(page):
        href = stepper.whole_address(following) if following in STEPPED else following
        way_on = link(href, ui("page.next", page=page_title(following)), classes="go")
    else:
        way_on = link(course.HOME, ui("page.finished"), classes="go")
    return compose(
        tag("div.stepwise", link(page, ui("steps.stepwise"), data_here="")) if stepped else None,
        opening(lesson, page, address),
        *(anchored(page, block) for block in lesson.blocks),
        folded(ui("ogc.licence"), open_game_license()) if page == "credits" else None,
        tag("p.way-on", way_on),
        Form("@bookmark", _Bookmark(saved={}, page=page)) if page in course.SECTIONS else None,
    )


def _place(page: str | None, rank: int, saved: Saved) -> Saved:
    """Only the chapter has a place to come back to."""
    if page not in course.SECTIONS:
        return {}
    return places.at_step(saved, page, course.lesson(page).steps[rank].id)


@cache
def _step(page: str, rank: int) -> Page:
    lesson = course.lesson(page)
    every = stages(lesson)
    stage = every[rank]

    def marks(saved: Saved) -> Markup:
        return stepper.marks(page, rank, tuple(one.is_done(saved) for one in every))

    def way_on(saved: Saved) -> Markup:
        return stepper.way_on(page, rank, awaits=stage.awaits(saved))

    def going_on(saved: Saved) -> Saved:
        next_part = course.following(page) if stage is every[-1] else None
        return {**stage.passing, **_place(next_part, 0, saved)}

    shown = compose(
        Readout.form("@steps", marks),
        tag("div.lead", prose(lesson.intro)) if lesson.intro and not rank else None,
        *(anchored(page, block) for block in stage.before),
        tag("h1.step-title", typeset(stage.step.title), tabindex=-1),
        prose(stage.step.text or ""),
        *(anchored(page, block) for block in stage.blocks),
        Readout.form("@way-on", way_on),
    )
    onward = Onward(stepper.step_address(page, rank + 1), going_on)
    return replace(shown, place=partial(_place, page, rank), onward=onward)


def section_page(request: Request) -> Page:
    page, lesson = request.page, course.lesson(request.page)
    asked, warning = asked_step(request, (block.id for block in lesson.blocks))
    whole = request.query.get(stepper.WHOLE, "0").strip().lower()
    if whole not in ui("check.false_words").split() or page not in STEPPED:
        return compose(warning, _whole(page))
    rank = next((rank for rank, one in enumerate(stages(lesson)) if asked in one.ids), 0)
    return compose(warning, _step(page, rank))
