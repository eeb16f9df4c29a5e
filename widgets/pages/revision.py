"""Progress, what to retry, and moving or erasing it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from lessons.activities.quiz.attempts import fresh_attempt, review_key
from lessons.activities.quiz.play import Asking
from lessons.course import course, review
from lessons.course.carried import Carried, with_code
from lessons.course.code import code_of, read_code
from lessons.play.controls import button, field, notice, row
from lessons.play.own_numbers import chosen_character
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from widgets.effects import Erase
from widgets.forms import Form, Readout
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose
from widgets.pages.code_offer import CODE_STEP, copiable, has_progress


def _taken(before: Saved, after: Saved, carried: Carried) -> Child:
    hero, said = chosen_character(after), [ui("revision.code.taken", n=len(carried.mastered))]
    if missed := len(review.missed(after).keys() & carried.missed):
        said.append(ui("revision.code.missed", n=missed))
    if carried.hero and carried.hero != hero.hero_id:
        said.append(ui("revision.code.hero_kept", name=hero.name))
    elif hero != chosen_character(before):
        said.append(ui("revision.code.hero_taken", name=hero.name))
    on = link("revision", ui("revision.code.see"), classes="go.quiet")
    return notice(" ".join([*said, ui("revision.code.kept")])), tag("p.way-on", on)


@dataclass(frozen=True, kw_only=True, eq=False)
class CodeEntry(Play):
    typed: str = ""
    said: Child = None

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        try:
            carried = read_code(typed := fields.get("code", ""))
        except TypingError as error:
            return replace(self, typed=typed, said=tag("div.about-answer", notice(str(error))))
        saved = with_code(self.saved, carried)
        return type(self)(saved=saved, said=_taken(self.saved, saved, carried))

    @property
    def view(self) -> View:
        as_typed = {"autocapitalize": "characters", "autocorrect": "off", "spellcheck": "false"}
        line = tag("div.fields", field("code", ui("revision.code.field"), self.typed, **as_typed))
        take = button("take", ui("revision.code.take"), "main", on_enter=True)
        return {"controls": line + row(take), "report": join(self.said)}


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
        """`data-fleeting` makes a press of whatever the learner does outside this form."""
        words = ui("revision.erase.sure" if self.asking else "revision.erase.done")
        said = tag("p.notice", words, data_fleeting="") if self.asking or self.done else None
        names = ("no", "yes") if self.asking else ("ask",)
        return {
            "report": join(said),
            "controls": row(button(name, ui(f"revision.erase.{name}")) for name in names),
        }


def _way_on(shown: str, saved: Saved) -> Child:
    missed = review.missed(saved)
    if not (following := review.next_missed(saved, shown)):
        return None if missed else tag("p.verdict.good", tag("strong", ui("revision.all_done")))
    words, look = ("revision.skip", "go.quiet") if shown in missed else ("revision.next", "go")
    return tag("p.way-on", link(course.address("revision", following), ui(words), classes=look))


def _left(saved: Saved) -> Child:
    count = len(review.missed(saved))
    return tag("p.lead", ui("revision.left", n=count) if count else ui("revision.none_left"))


def _retry(request: Request) -> Page | None:
    """One question, chosen as the page opens, so that it stays once it is answered."""
    saved, asked = request.saved, request.query.get("etape", "")
    missed = review.missed(saved)
    if not (name := asked if asked in missed else review.next_missed(saved, asked)):
        return None
    quiz = review.quizzes()[name]
    first = fresh_attempt(quiz, saved, request.display.seed, missed[name].attempt + 1)
    asking = Asking(quiz, review_key(name), first)
    return compose(
        _LEFT,
        replace(Form.of(quiz), key=asking.key, playable=asking),
        Readout.form("@way-on", partial(_way_on, name)),
        review.belief_reminder(name, missed[name]),
    )


def _warning(saved: Saved) -> Child:
    return tag("p.where-erased", ui("revision.code.erased")) if has_progress(saved) else None


def _title(key: str) -> Child:
    return tag("h2.ruled", ui(f"revision.{key}"))


_LEFT = Readout.form("@left", _left)
_STANDING = Readout.form("@objectives", review.standing)
_CODE = compose(
    _title("code.title"),
    tag("p", ui("revision.code.how")),
    Readout.form("@erased", _warning),
    Readout.form("@code", lambda saved: copiable(code_of(saved))),
    Form("code", CodeEntry),
)
_ERASE = compose(
    _title("erase.title"), tag("p", ui("revision.erase.where")), Form("erase", Erasing, "@erase")
)


def revision_page(request: Request) -> Page:
    parts: tuple[Page | Form | Child, ...] = _STANDING, _CODE
    if request.query.get("etape") == CODE_STEP:
        parts = _CODE, _title("standing"), _STANDING
    elif retry := _retry(request):
        parts = retry, _title("standing"), *parts
    title = tag("div.revision", heading(page_title(request.page)))
    return compose(title, *parts, _ERASE)
