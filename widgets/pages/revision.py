"""Progress, what to retry, and moving or erasing it."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from lessons.activities.quiz.play import Asking
from lessons.course import review
from lessons.course.code import code_of, read_code, with_code
from lessons.play.controls import button, field, notice, row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.rendering.prose import say
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from widgets.effects import Erase
from widgets.forms import Form, Readout
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose

MOST_AT_ONCE = 8


@dataclass(frozen=True, kw_only=True, eq=False)
class CodeEntry(Play):
    typed: str = ""
    message: str | None = None

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        try:
            carried = read_code(typed := fields.get("code", ""))
        except TypingError as error:
            return replace(self, typed=typed, message=str(error))
        taken = ui("revision.code.taken", n=len(carried.mastered))
        return type(self)(saved=with_code(self.saved, carried), message=taken)

    @property
    def view(self) -> View:
        line = tag("div.fields", field("code", ui("revision.code.field"), self.typed))
        take = button("take", ui("revision.code.take"), "main", on_enter=True)
        return {"controls": line + row(take), "report": join(notice(self.message))}


@dataclass(frozen=True, kw_only=True, eq=False)
class Erasing(Play):
    asking: bool = False
    done: bool = False

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved)

    @property
    def position(self) -> str:
        return "asking" if self.asking else ""

    def press(self, name: str, fields: Fields) -> Self:
        if name == "yes" and self.asking:
            return type(self)(saved=self.saved, done=True, effect=Erase())
        return type(self)(saved=self.saved, asking=name == "ask")

    @property
    def view(self) -> View:
        where = tag("p", ui("revision.erase.sure" if self.asking else "revision.erase.where"))
        names = ("no", "yes") if self.asking else ("ask",)
        return {
            "report": join(where, notice(ui("revision.erase.done")) if self.done else None),
            "controls": row(button(name, ui(f"revision.erase.{name}")) for name in names),
        }


def _retries(saved: Saved) -> Page:
    """The list is made as the page opens, so that a question stays once it is answered."""
    missed = review.missed(saved)
    words = ui("revision.retry" if missed else "revision.nothing_missed")
    waiting = len(missed) - MOST_AT_ONCE
    later = (" ", ui("revision.later", n=waiting)) if waiting > 0 else None
    parts: list[Form | Child] = [tag("h2", ui("revision.to_review")), tag("p", words, later)]
    for name, miss in islice(missed.items(), MOST_AT_ONCE):
        asking = Asking(review.quizzes()[name], f"{name}/review", miss.attempt + 1)
        form = replace(Form.of(asking.quiz), key=asking.key, playable=asking)
        parts += review.belief_reminder(name, miss), form
    return compose(*parts)


_CODE = Form("code", CodeEntry, look="play.exercise")
_ERASE = Form("erase", Erasing, "@erase", "play.exercise")


def revision_page(request: Request) -> Page:
    return compose(
        heading(page_title(request.page), ui("revision.intro")),
        Readout.form("@objectives", review.objectives),
        _retries(request.saved),
        tag("h2", ui("revision.code.title")),
        tag("p", say("revision.code.how")),
        Readout.form("@code", lambda saved: tag("p.code", code_of(saved))),
        _CODE,
        tag("h2", ui("revision.erase.title")),
        _ERASE,
    )
