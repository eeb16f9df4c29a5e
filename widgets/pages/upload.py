"""Uploading a teacher's own lesson. It goes up as bytes, so that the server sees its encoding."""

from base64 import b64decode
from dataclasses import dataclass, replace
from typing import Self

from lessons.classroom.own_lesson import MAX_BLOCKS, MAX_BYTES, MODEL, read_own_lesson
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.parsing.problems import ContentError, Problem
from lessons.play.controls import box, button, notice, row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.rendering.prose import say
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from printables.sheets import lesson_sheets
from widgets.effects import Adopt, Download
from widgets.forms import Form
from widgets.frame import back_link, heading
from widgets.page import OWN_PLAN, Page, Request, blocks_page, compose

OWN_STEP = "classe-ma-lecon"
_MOST_PROBLEMS = 30
_PAPERS = ("sheet", "key")


def _listed(title: str, problems: tuple[Problem, ...]) -> Child:
    lines = (say("own.problem", line=p.line, message=p.message) for p in problems[:_MOST_PROBLEMS])
    return (
        tag("p.notice", say(title, n=len(problems))),
        tag("ul", (tag("li", line) for line in lines)),
        tag("p", ui("own.more")) if len(problems) > _MOST_PROBLEMS else None,
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class Upload(Play):
    lesson: Lesson | None
    seed: int = 0
    problems: tuple[Problem, ...] = ()  # the lesson loaded before these, if any, stays

    def open(self, saved: Saved, context: Context) -> Self:
        return replace(self, saved=saved, seed=paper_seed(context.seed))

    def press(self, name: str, fields: Fields) -> Self:
        if name == "model":
            model = Download(ui("own.model_file"), MODEL.read_text("utf-8"), "application/yaml")
            return replace(self, effect=model)
        if name in _PAPERS and self.lesson:
            paper = lesson_sheets(self.lesson, self.seed)[_PAPERS.index(name)]
            return replace(self, effect=Download(ui(f"own.{name}_file"), paper))
        return self._read(fields.get("base64", "")) if name == "upload" else self

    def _read(self, encoded: str) -> Self:
        try:
            raw = b64decode(encoded[: 2 * MAX_BYTES])
        except ValueError:  # not from our script
            return self
        try:
            lesson = read_own_lesson(raw)
        except ContentError as error:
            return replace(self, problems=error.problems)
        return replace(self, lesson=lesson, problems=(), effect=Adopt(lesson))

    def _verdict(self) -> Child:
        refusal = _listed("own.refused", self.problems) if self.problems else None
        if not self.lesson:
            return refusal
        title = typeset(self.lesson.title)
        here, warnings = f"classe?plan={OWN_PLAN}", self.lesson.warnings
        return (
            refusal,
            tag("p", say("own.kept", title=title))
            if refusal
            else tag("p.verdict.good", say("own.ready", title=title)),
            _listed("own.warned", warnings) if warnings and not refusal else None,
            tag(
                "p.way-on",
                link(here, ui("own.read"), classes="go.quiet"),
                link(f"{here}&projection=1", ui("own.project"), classes="go"),
            ),
        )

    @property
    def view(self) -> View:
        """`browser/transfers.js` turns the chosen file, or the pasted text, into the press."""
        state = "held" if self.lesson else "absent"
        pasted = tag("textarea", rows=5, spellcheck="false")
        papers = row(button(name, ui(f"own.{name}")) for name in _PAPERS)
        return {
            "controls": join(
                box("file", hidden="", data_limit=MAX_BYTES, data_lesson=state),
                row(button("model", ui("own.model")), _own_button("choose", "own.choose", "main")),
                tag("label.pasted", ui("own.paste"), pasted),
                row(_own_button("paste", "own.check", "plain")),
            ),
            "report": join(self._verdict()),
            "papers": join(
                tag("p.story", ui("own.limits", size=MAX_BYTES // 1000, blocks=MAX_BLOCKS)),
                papers if self.lesson else None,
            ),
        }


def _own_button(way: str, label: str, kind: str) -> Child:
    return tag(f"button.chip.{kind}", ui(label), type="button", data_upload=way)


def upload_form(request: Request) -> Form:
    return Form("@upload", Upload(saved={}, lesson=request.own_lesson), "@upload")


def own_lesson_page(request: Request) -> Page:
    """Only the tab knows whether a lesson that the server lacks is on its way (`transfers.js`)."""
    if own := request.own_lesson:
        back = link(course.address(request.page, OWN_STEP), ui("own.back"), classes="go.quiet")
        blocks = blocks_page(own.blocks, as_printed=True)
        return compose(heading(own.title, own.intro), blocks, tag("p.way-on", back))
    absent = compose(notice(ui("own.absent")), upload_form(request))
    return compose(
        back_link(request.page),
        heading(course.stops_on(request.page)[OWN_STEP]),
        tag("p.own-coming", ui("own.coming")),
        replace(absent, html=tag("div.own-absent", absent.html)),
    )
