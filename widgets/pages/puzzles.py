"""The puzzles, one at a time."""

from lessons.activities.grid.planning import star_marks
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.quiz.attempts import Seat
from lessons.course import course
from lessons.play.mastery import stars
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets import state
from widgets.desk import place, show_desk
from widgets.frame import footer, heading
from widgets.output import show
from widgets.pages.section import asked_step


def show_puzzles(page: str) -> None:
    lesson, progress = course.lesson(page), state.visit().progress
    puzzles = [block for block in lesson.blocks if isinstance(block, Puzzle)]
    ids = [puzzle.id for puzzle in puzzles]
    step, warning = asked_step(ids)
    rank = ids.index(step) if step else 0
    title = ui("puzzle.numbered", rank=rank + 1, count=len(ids)) if step else lesson.title
    show(warning, heading(title, None if step else lesson.intro))
    show(place(puzzles[rank], seat := Seat(ids[rank])))
    show_desk({seat: puzzles[rank]}, whole_page=True)
    if rank + 1 < len(ids):
        way_on = link(course.address(page, ids[rank + 1]), ui("puzzle.next"), classes="go.quiet")
    else:
        way_on = link("combat", ui("puzzle.to_fight"), classes="go.quiet")
    items = (
        tag(
            "li",
            link(
                course.address(page, puzzle.id),
                tag("span", typeset(puzzle.title), " ", star_marks(stars(progress, puzzle.id))),
                aria_current="page" if puzzle is puzzles[rank] else None,
            ),
        )
        for puzzle in puzzles
    )
    contents = tag("nav.contents", tag("ol", items), aria_label=ui("puzzle.list"))
    show(tag("p.way-on", way_on), contents, footer())
