"""The course's questions in GIFT, the text format that Moodle imports."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import groupby

from markupsafe import Markup

from lessons.activities.grid.scenario import Scenario
from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import NumberQuestion, OptionsQuestion, Question
from lessons.course import course
from lessons.course.trail import trail
from lessons.rendering.prose import label, led, prose, say
from lessons.text.french import typeset
from lessons.text.licence import open_game_license
from lessons.text.markup import Child, join, tag
from lessons.text.strings import template, ui
from printables.document import attribution, flattened


def escaped(text: str) -> str:
    """On one line, since a blank line would end the question."""
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", re.sub(r"\s*[\r\n]\s*", " ", text).strip())


def _html(*children: Child) -> str:
    """Moodle has neither our popovers nor our classes."""
    return "[html]" + escaped(re.sub(r' class="[^"]*"', "", flattened(join(children))))


def _decimal(value: Fraction) -> str:
    """Five decimals, as in Moodle's list of allowed grades."""
    return f"{float(value):.5f}".rstrip("0").rstrip(".")


def _numerical(question: NumberQuestion) -> Iterator[str]:
    yield f"={_decimal(question.answer)}:0#{_html(say('quiz.right'))}"
    for wrong, telltale in question.telltales.items():
        yield f"=%0%{_decimal(wrong)}:0#{_html(prose(telltale.why))}"


def _choices(question: OptionsQuestion) -> Iterator[str]:
    """With several right answers, ticking every box earns nothing."""
    for option in question.options:
        alike = sum(other.right == option.right for other in question.options)
        weight = Fraction(100 if option.right else -100, alike)
        single = "=" if option.right else "~"
        mark = f"~%{_decimal(weight)}%" if question.kind == "several" else single
        yield f"{mark}{_html(label(option.text))}#{_html(prose(option.why))}"


def _pairs(question: OptionsQuestion) -> Iterator[str]:
    for option in question.options:
        rank = ui("gift.rank", n=question.listed.index(option) + 1)
        yield f"={_html(label(option.text))} -> {escaped(rank)}"


def _parts(question: Question) -> tuple[Child, Iterator[str], Child]:
    """What is asked, the answers, and the working."""
    if isinstance(question, NumberQuestion):
        # Moodle reads no fraction.
        text = question.text.replace(template("gift.or_a_fraction", {}), "")
        how = tag("p", ui("gift.how.percent")) if question.in_percent else None
        return (prose(text), how), _numerical(question), question.solution()
    how = None if question.kind == "choice" else tag("p", ui(f"gift.how.{question.kind}"))
    if question.kind == "order":
        steps = (tag("li", option.explained()) for option in question.listed)
        return (prose(question.text), how), _pairs(question), tag("ol", steps)
    return (prose(question.text), how), _choices(question), question.solution()


def gift_question(name: str, question: Question) -> str:
    asked, answers, working = _parts(question)
    rule = led("", say("quiz.help.rule"), question.reminder)
    opening = "{#" if isinstance(question, NumberQuestion) else "{"
    lines = *answers, f"####{_html(working, rule)}"
    return "\n\t".join([f"::{escaped(name)}::{_html(asked)}{opening}", *lines]) + "\n}"


@cache
def exported() -> dict[str, Quiz]:
    return {name: at.block for name, at in course.places().items() if isinstance(at.block, Quiz)}


def left_out() -> tuple[Scenario, ...]:
    """They are played on a board."""
    return trail()


def _comment(*paragraphs: Markup) -> str:
    return "\n".join(f"// {paragraph.striptags()}" for paragraph in paragraphs)


def _open_content() -> str:
    """The annex's licence must go with every copy."""
    notice = next(step for step in course.lesson("credits").steps if step.id == "credits-ogl")
    licence = map(Markup, open_game_license().split("</p>")[:-1])
    return _comment(prose(notice.text or ""), *licence)


def _category(page: str) -> str:
    """The annex stands apart, so that a random draw among the course's never reaches it."""
    key = "gift.annex_category" if page == course.ANNEX else "gift.category"
    return "$CATEGORY: " + ui(key, part=ui(f"page.title.{page}"))


def gift(seed: int) -> str:
    """Each question is the one that the screen and sheet A ask first under this seed."""
    places = course.places()
    pieces = [_comment(join(ui("gift.heading", seed=str(seed))), attribution())]
    for page, quizzes in groupby(exported().values(), lambda quiz: places[quiz.id].page):
        pieces += [_open_content()] if page == course.ANNEX else []
        pieces.append(_category(page))
        for rank, quiz in enumerate(quizzes, 1):
            title = typeset(step.title) if (step := places[quiz.id].step) else quiz.id
            name = ui("gift.name", rank=f"{rank:02}", title=title, seed=str(seed))
            pieces.append(f"// [id:{quiz.id}]\n{gift_question(name, quiz.question(0, seed))}")
    return "\n\n".join(pieces) + "\n"
