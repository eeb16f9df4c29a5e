"""A question on the wall: it is asked, then answered, then its usual mistakes are shown."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import NumberQuestion, Question, lettered
from lessons.classroom.slides.act import Act, Draw
from lessons.classroom.slides.drawn.catalogue import DrawnQuestion
from lessons.classroom.slides.layout import answer_box, beside_picture, flowing, titled
from lessons.classroom.slides.paging import LINES, fits, paginate
from lessons.classroom.slides.sequence import REDRAW, Face, Stages
from lessons.play.controls import button
from lessons.rendering.prose import label, led
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui

_BESIDE_A_PICTURE = 35, 13.5  # characters, and lines
_ANSWER_BESIDE = 31, 9
_CROWDED_ANSWER = 40, 16.5  # see `.crowded` in slides_drawn.css
_UNDER_A_HEADING = LINES - 2.2


def _options(quiz: Quiz, question: Question) -> Markup:
    how = tag("p.how", ui(f"slides.how.{quiz.kind}"))
    if isinstance(question, NumberQuestion):
        return how
    return join(lettered([label(option.text) for option in question.options]), how)


def _solution(question: Question) -> Markup:
    result = tag("p.solved", question.written)
    if isinstance(question, NumberQuestion):
        return join(result, led("", None, question.why))
    return join(result, question.solution())


def _mistakes(question: Question) -> Markup:
    if isinstance(question, NumberQuestion):
        return join(led("", None, telltale.why) for telltale in question.telltales.values())
    return join(one.explained() for one in question.options if one not in question.expected)


def _traps(question: Question, *size: Any) -> Iterator[Markup]:
    if mistakes := _mistakes(question):
        for page in paginate(mistakes, *size):
            yield tag("div.traps", tag("h2", ui("slides.traps")), page)


def _again(quiz: Quiz) -> Markup:
    words = ui("quiz.retry.number" if quiz.kind == "number" else "quiz.retry.other")
    return button(REDRAW, words, "redraw")


def _drawn_faces(quiz: Quiz, question: Question, drawn: DrawnQuestion) -> Iterator[Face]:
    before, after = drawn.pictures(quiz, question)

    asked, solution = led("asked", None, question.text), _solution(question)

    def face(picture: Markup, *words: Child, kind: str = "enquiry") -> Markup:
        return titled(kind, drawn.title, asked, beside_picture(picture, words))

    yield Face(face(before, _options(quiz, question)))
    roomy = fits(solution, *_ANSWER_BESIDE)
    for rank, page in enumerate([solution] if roomy else paginate(solution, *_CROWDED_ANSWER)):
        kind = "enquiry" if roomy else "enquiry.crowded"
        shown = face(after, answer_box(page), _again(quiz), kind=kind)
        yield Face(shown, ui("slides.next" if rank else "slides.reveal"))
    for page in _traps(question, *_BESIDE_A_PICTURE):
        yield Face(face(after, page), ui("slides.to_traps"))


def _plain_faces(quiz: Quiz, question: Question, title: str) -> Iterator[Face]:
    asked, solution = led("asked", None, question.text), _solution(question)
    for page in paginate(join(asked, _options(quiz, question))):
        yield Face(flowing(title, page), ui("slides.next"))
    recalled = asked if fits(join(asked, solution), room=_UNDER_A_HEADING - 2) else None
    for rank, page in enumerate(paginate(solution, room=_UNDER_A_HEADING - 2)):
        shown = titled("plain", title, tag("div.flow", recalled, answer_box(page)), _again(quiz))
        yield Face(shown, ui("slides.next" if rank else "slides.reveal"))
    for page in _traps(question):
        yield Face(titled("plain", title, tag("div.flow", page)), ui("slides.to_traps"))


@lru_cache(maxsize=512)
def _faces(
    quiz: Quiz, title: str, drawn: DrawnQuestion | None, seed: int | None, attempt: int
) -> list[Face]:
    question = quiz.question(attempt, seed)
    if drawn:
        return list(_drawn_faces(quiz, question, drawn))
    return list(_plain_faces(quiz, question, title))


def open_question(
    quiz: Quiz, title: str, drawn: DrawnQuestion | None, memory: Any, draw: Draw
) -> Act:
    return Stages.open(partial(_faces, quiz, title, drawn, draw.numbers), memory)
