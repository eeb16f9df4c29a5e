"""A question or a puzzle on paper: what the pupil gets, and what the key says."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from encounter.state import State
from lessons.activities.grid.pieces import roster, terrain_key
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.quiz.question import NumberQuestion, Question, lettered
from lessons.rendering.drawings.board import CELL, board_drawing, extent
from lessons.rendering.narration.narrate import exact_odds, length
from lessons.rendering.prose import label, led, say
from lessons.text.french import typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from printables.document import blank

SMALL_SQUARE = 8  # mm


class Printed(NamedTuple):
    asked: Markup
    answer: Markup


def board(state: State, square: int = SMALL_SQUARE) -> Markup:
    """The grid, with squares of this many millimetres."""
    width = extent(state.board)[0] / CELL * square
    return tag("div.map", board_drawing(state), style=f"width:{width:.2f}mm")


def _numbered(kind: str, rank: int, *body: Child) -> Markup:
    return tag(f"div.item.{kind}", tag("b.rank", rank), tag("div", body))


def _pitfalls(question: NumberQuestion) -> Iterator[Markup]:
    """Each names its wrong number once."""
    for wrong, telltale in question.telltales.items():
        key = "paper.pitfall.plain" if telltale.quotes_it else "paper.pitfall.named"
        yield led("pitfall", say(key, wrong=question.write(wrong)), telltale.why)


def printed_question(question: Question, rank: int, *, pitfalls: bool = True) -> Printed:
    """With `pitfalls`, the key also explains the wrong numbers that a teacher will meet."""
    room: Child
    working: Child
    if isinstance(question, NumberQuestion):
        unit = "%" if question.in_percent else None
        room = tag("div.room", blank(ui("paper.working")), blank(ui("paper.answer"), unit))
        working = question.solution(), _pitfalls(question) if pitfalls else None
    else:
        options = lettered([label(option.text) for option in question.options])
        order = tag("div.room", blank(ui("paper.order"))) if question.kind == "order" else None
        room = tag("p.how", ui(f"paper.how.{question.kind}")), options, order
        working = tag("p", say("quiz.answer", answer=question.written)), question.solution()
    return Printed(
        _numbered("question", rank, led("", None, question.text), room),
        _numbered("answer", rank, working),
    )


def printed_puzzle(puzzle: Puzzle, rank: int, seed: int) -> Printed:
    start, plays = puzzle.challenge.start, puzzle.lettered(seed)
    facts = [ui("paper.your_speed", speed=length(start.fighter(puzzle.you).sheet.speed))]
    if puzzle.then:
        names = ", ".join(start.fighter(token).sheet.name for token in puzzle.then)
        facts.append(ui("paper.then", names=names))
    words = tag(
        "div",
        puzzle.html(),
        roster(start, puzzle.you),
        tag("p.how", " ".join([*facts, ui("paper.how.puzzle")])),
        tag("div.options", lettered([label(play.text) for play in plays])),
    )
    drawing = tag("div", board(start), terrain_key(start.board.terrain.values()))
    odds = [
        say("paper.odds", play=label(play.text), odds=exact_odds(puzzle.chance(play.plan)))
        for play in plays
    ]
    letter = ascii_uppercase[plays.index(puzzle.best)]
    verdict = join(tag("b", typeset(puzzle.title)), " · ", say("quiz.answer", answer=letter))
    return Printed(
        _numbered("puzzle", rank, tag("div.with-map", words, drawing)),
        _numbered("answer", rank, tag("p", verdict), lettered(odds), led("", None, puzzle.mentor)),
    )
