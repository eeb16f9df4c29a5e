"""The puzzles, one at a time."""

from functools import partial

from markupsafe import Markup

from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.puzzle_play import star_marks
from lessons.course import course
from lessons.play.mastery import stars
from lessons.play.protocol import Saved
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.forms import Form, Readout
from widgets.frame import heading
from widgets.page import Page, Request, compose
from widgets.pages.section import asked_step


def _contents(page: str, puzzles: list[Puzzle], current: Puzzle, saved: Saved) -> Markup:
    links = (
        link(
            course.address(page, puzzle.id),
            tag("span", typeset(puzzle.title), " ", star_marks(stars(saved, puzzle.id))),
            aria_current="page" if puzzle is current else None,
        )
        for puzzle in puzzles
    )
    items = (tag("li", one) for one in links)
    return tag("nav.contents", tag("ol", items), aria_label=ui("puzzle.list"))


def puzzles_page(request: Request) -> Page:
    page, lesson = request.page, course.lesson(request.page)
    puzzles = [block for block in lesson.blocks if isinstance(block, Puzzle)]
    ids = [puzzle.id for puzzle in puzzles]
    step, warning = asked_step(request, ids)
    rank = ids.index(step) if step else 0
    title = ui("puzzle.numbered", rank=rank + 1, count=len(ids)) if step else lesson.title
    if rank + 1 < len(ids):
        way_on = link(course.address(page, ids[rank + 1]), ui("puzzle.next"), classes="go.quiet")
    else:
        way_on = link("combat", ui("puzzle.to_fight"), classes="go.quiet")
    return compose(
        warning,
        heading(title, None if step else lesson.intro),
        Form.of(puzzles[rank]),
        tag("p.way-on", way_on),
        Readout.form("@puzzles", partial(_contents, page, puzzles, puzzles[rank])),
    )
