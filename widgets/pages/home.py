"""The home page: a die to roll, the path, the four doors, and where the learner left off."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from lessons.activities.exercises.attacks import D20Try
from lessons.course import course
from lessons.play.controls import button
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.rendering.drawings.big_dice import solid
from lessons.rendering.narration.chances import kept_face
from lessons.rendering.prose import say
from lessons.text.markup import Child, join, link, svg, tag
from lessons.text.strings import ui
from resolver.attack import lowest_hit, outcome_by_face
from widgets.forms import Form, Readout
from widgets.frame import door_cards
from widgets.page import Page, Request, compose
from widgets.pages import doors
from widgets.pages.code_offer import CODE_OFFER

_CRYPT = 390, 250


@dataclass(frozen=True, kw_only=True, eq=False)
class FirstDie(Play):
    """The lesson's first exercise, in a picture whose die is the button."""

    block: D20Try
    exercise: Any

    def press(self, name: str, fields: Fields) -> Self:
        exercise = self.exercise.press(name, fields)
        return replace(self, saved=exercise.saved, exercise=exercise)

    def _words(self, face: int | None) -> Markup:
        attack = self.block.plain_attack
        key = outcome_by_face(attack)[face - 1] if face else "waiting"
        values = {"face": face, "needed": lowest_hit(attack)}
        title = tag("b", ui(f"page.die.{key}.title", **values))
        return join(title, " ", tag("p", say(f"page.die.{key}.why", **values)))

    @property
    def view(self) -> View:
        face = kept_face(last.trace) if (last := self.exercise.run.last) else None
        crypt = tag("use", href="#scene-crypt", width=_CRYPT[0], height=_CRYPT[1])
        ribbon = tag("span.ribbon", ui("page.die.again" if face else "page.die.throw"))
        die = tag("span.thrown", solid(20, face), aria_hidden="true", data_key=face)
        picture = svg("crypt", _CRYPT, None, crypt), button("roll", (die, ribbon), "throw")
        return {"door": join(picture), "report": self._words(face)}


class _Rolling(NamedTuple):
    block: D20Try

    def open(self, saved: Saved, context: Context) -> FirstDie:
        return FirstDie(saved=saved, block=self.block, exercise=self.block.open(saved, context))


def _ways(saved: Saved) -> Child:
    parts = (
        link(page, doors.part_mark(saved, page), " ", ui(f"page.short.{page}"))
        for page in course.SECTIONS
    )
    return (
        doors.quest(saved),
        doors.resume(saved),
        door_cards(),
        tag("h2.ruled", ui("page.group.chapter")),
        tag("div.parts", parts),
    )


@cache
def _home() -> Page:
    lesson = course.lesson(course.HOME)
    die = next(block for block in lesson.blocks if isinstance(block, D20Try))
    return compose(
        tag("h1.unseen", ui("page.name"), tabindex=-1),
        Form(die.id, _Rolling(die), die.id, "frontispiece"),
        Readout.form("@resume", _ways),
        tag("p.small-print", ui("page.kept")),
        CODE_OFFER,
    )


def home_page(request: Request) -> Page:
    return _home()
