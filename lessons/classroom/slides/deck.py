"""The slides of a block, of a lesson and of a route."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise
from lessons.activities.exercises.run import Run
from lessons.activities.grid.pieces import roster, terrain_key
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.scenario import Scenario
from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import NumberQuestion, lettered
from lessons.blocks.base import Block
from lessons.blocks.comparison import Comparison
from lessons.blocks.reading import Step
from lessons.classroom.slides.paging import LINES, fits, is_short, paginate
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.course.route import Route
from lessons.rendering.drawings.board import board_drawing
from lessons.rendering.narration.narrate import exact_odds
from lessons.rendering.prose import label, led, prose, say
from lessons.text.french import typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui

_BESIDE_A_BOARD = 32  # characters


class Face(NamedTuple):
    """What one slide shows. With no `html`, it is the live exercise."""

    html: Markup | None
    answer: bool = False  # skipped until « Révéler »


class Slide(NamedTuple):
    stop: str  # the `etape` that opens on or before it
    heading: str
    block: Block | None
    face: Face


def _faces(*html: Child, answer: bool = False) -> list[Face]:
    pages = paginate(join(html))
    return [Face(tag("div.short", one) if is_short(one) else one, answer) for one in pages]


def _quiz_faces(quiz: Quiz, attempt: int, seed: int | None) -> list[Face]:
    question = quiz.question(attempt, seed)
    asked = led("asked", None, question.text)
    if isinstance(question, NumberQuestion):
        options, solution = None, question.solution()
        wrong = [led("", None, telltale.why) for telltale in question.telltales.values()]
    else:
        how = tag("p.next", ui(f"slides.how.{quiz.kind}"))
        options = lettered([label(option.text) for option in question.options]), how
        solution = join(tag("p", say("quiz.answer", answer=question.written)), question.solution())
        wrong = [o.explained() for o in question.options if o not in question.expected]
    answer = tag("div.answer", solution)
    recalls = join(asked, options and options[0], answer), join(asked, answer)
    faces = _faces(quiz.html(), asked, options)
    faces += _faces(next(filter(fits, recalls), answer), answer=True)
    traps = tag("div.kicker", ui("slides.traps")), wrong
    return faces + (_faces(traps, answer=True) if wrong else [])


def _beside(scenario: Scenario, *html: Child, answer: bool = False) -> list[Face]:
    state = scenario.setting
    width = f"width:{0.96 * (2.4 * state.board.size[0] + 1):.1f}rem"
    board = tag("div", board_drawing(state), style=width)
    room = _BESIDE_A_BOARD + 5 * (7 - state.board.size[0])
    pages = paginate(join(html), room)
    return [Face(tag("div.beside-board", board, page), answer) for page in pages]


def _scenario_faces(scenario: Scenario, seed: int | None) -> list[Face]:
    state = scenario.setting
    key, creatures = terrain_key(state.board.terrain.values()), roster(state, scenario.you)
    faces = _beside(scenario, scenario.html(), key, creatures)
    if not isinstance(scenario, Puzzle):
        return faces
    plays = scenario.lettered(seed)
    graded = (
        (tag("strong" if play.best else "span", label(play.text), " → ", exact_odds(play.odds)))
        for play in plays
    )
    choices = lettered([label(play.text) for play in plays])
    faces += _beside(
        scenario, tag("div.kicker", ui("slides.which_plan")), scenario.asked(), choices
    )
    mentor = led("answer", None, scenario.mentor)
    return faces + _beside(scenario, lettered(list(graded)), mentor, answer=True)


def _comparison_faces(comparison: Comparison) -> list[Face]:
    """Side by side if that fits. If not, every slide must still say whose rules it shows."""
    if fits(both := comparison.html(with_odds=False)):
        return [Face(both)]
    found = _faces(comparison.opening())
    for edition, side in comparison.columns(with_odds=False).items():
        found += (Face(edition + page) for page in paginate(side, room=LINES - 1))
    return found


def _exercise_faces(exercise: Exercise[Any]) -> list[Face]:
    run = Run.replay(exercise)
    guess = exercise.guess(run.state, run.picks)
    prompt = tag("p.answer", guess.question) if guess else None
    return [*(_faces(exercise.html(), prompt) if exercise.text or guess else ()), Face(None)]


@lru_cache(maxsize=1024)
def faces(block: Block, attempt: int = 0, seed: int | None = None) -> list[Face]:
    if isinstance(block, Quiz):
        return _quiz_faces(block, attempt, seed)
    if isinstance(block, Scenario):
        return _scenario_faces(block, seed)
    if isinstance(block, Comparison):
        return _comparison_faces(block)
    if isinstance(block, Exercise):
        return _exercise_faces(block)
    return _faces(block.html())


Tries = Callable[[str], int]


def _slides(block: Block, stop: str, title: str, tries: Tries, seed: int | None) -> list[Slide]:
    shuffles = isinstance(block, Quiz | Puzzle)
    drawn = faces(block, tries(block.id), seed) if shuffles else faces(block)
    return [Slide(stop, title, block, face) for face in drawn]


@lru_cache(maxsize=64)
def _cover(title: str, intro: str | None) -> list[Face]:
    return _faces(tag("h2.cover", typeset(title)), prose(intro or ""))


def lesson_deck(lesson: Lesson, tries: Tries, seed: int | None) -> Iterator[Slide]:
    title = lesson.title
    yield from (Slide("", title, None, face) for face in _cover(title, lesson.intro))
    for block in lesson.blocks:
        opens = isinstance(block, Step)
        yield from _slides(block, block.id, lesson.title if opens else title, tries, seed)
        title = block.title if isinstance(block, Step) else title


def route_deck(route: Route, tries: Tries, seed: int | None) -> Iterator[Slide]:
    yield from (Slide("", route.title, None, face) for face in _cover(route.title, route.intro))
    for screen in route.screens:
        if screen.text:
            opening = _cover(screen.title, screen.text)
            yield from (Slide(screen.id, route.title, None, face) for face in opening)
        for block_id in screen.blocks:
            yield from _slides(
                course.places()[block_id].block, screen.id, screen.title, tries, seed
            )
