"""Uploading a teacher's own lesson. It lives in that visitor's session and nowhere else."""

from base64 import b64decode
from functools import partial

import streamlit as st

from lessons.classroom.own_lesson import MAX_BLOCKS, MAX_BYTES, MODEL, read_own_lesson
from lessons.course.lesson import Lesson
from lessons.parsing.problems import ContentError
from lessons.play.controls import box, button, row
from lessons.rendering.prose import say
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from printables.sheets import lesson_sheets
from widgets import state
from widgets.frame import script
from widgets.output import announced, show

_KEY = state.key("upload", "lesson")
_MOST_PROBLEMS = 30


def _on_file() -> None:
    visit = state.visit()
    try:
        raw = b64decode(state.read(_KEY)["file"]["base64"][: 2 * MAX_BYTES])
    except (KeyError, TypeError, ValueError):
        return
    try:
        visit.own_lesson, visit.own_problems = read_own_lesson(raw), ()
        visit.forget_scratch()
    except ContentError as error:  # the lesson loaded before it, if any, stays
        visit.own_problems = error.problems


def _mount_uploader() -> None:
    visit = state.visit()
    form = join(
        box("file", hidden=""),
        row(button("choose", ui("own.choose"), "main")),
        tag("label.pasted", ui("own.paste"), tag("textarea", rows=5, spellcheck="false")),
        row(button("paste", ui("own.check"))),
    )
    data = {
        "html": form,
        "limit": MAX_BYTES,
        "held": bool(visit.own_lesson or visit.own_problems),
        "ready": visit.stored.loaded or visit.projection,
    }
    component = st.components.v2.component("upload", js=script("upload.js"), isolate_styles=False)
    component(key=_KEY, data=data, on_file_change=_on_file)


def _verdict() -> Child:
    visit = state.visit()
    if problems := visit.own_problems:
        lines = (
            say("own.problem", line=p.line, message=p.message) for p in problems[:_MOST_PROBLEMS]
        )
        more = tag("p", ui("own.more")) if len(problems) > _MOST_PROBLEMS else None
        heading = tag("p.notice", say("own.refused", n=len(problems)))
        return heading, tag("ul", (tag("li", line) for line in lines)), more
    if lesson := visit.own_lesson:
        here = f"classe?plan={state.OWN_PLAN}"
        return tag("p.verdict.good", say("own.ready", title=typeset(lesson.title))), tag(
            "p.way-on",
            link(here, ui("own.read"), classes="go.quiet"),
            link(f"{here}&projection=1", ui("own.project"), classes="go"),
        )
    return None


def _sheet(lesson: Lesson, seed: int, rank: int) -> str:
    return lesson_sheets(lesson, seed)[rank]


def show_own_lesson_form(seed: int) -> None:
    st.download_button(ui("own.model"), MODEL.read_bytes, ui("own.model_file"), on_click="ignore")
    _mount_uploader()
    limits = ui("own.limits", size=MAX_BYTES // 1000, blocks=MAX_BLOCKS)
    show(announced(_verdict()), tag("p.story", limits))
    with st.container(horizontal=True):
        if (lesson := state.visit().own_lesson) and not state.visit().own_problems:
            for rank, name in enumerate(("sheet", "key")):
                paper, file = partial(_sheet, lesson, seed, rank), ui(f"own.{name}_file")
                st.download_button(ui(f"own.{name}"), paper, file, "text/html", on_click="ignore")
