"""Progress, what to retry, and moving or erasing it."""

import streamlit as st

from lessons.activities.quiz.attempts import Seat
from lessons.course import review
from lessons.course.code import code_of, take_code
from lessons.rendering.prose import say
from lessons.text.markup import tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from widgets import state
from widgets.desk import place, show_desk
from widgets.frame import footer, heading, page_title
from widgets.output import announced, notice, show, text_field

MOST_AT_ONCE = 8
_CODE = state.key("field", "code")
_ASKING = state.key("asking", "erase")


def _take_code() -> None:
    visit = state.visit()
    try:
        carried = take_code(visit.progress, state.read(_CODE) or "")
    except TypingError as error:
        visit.notices["code"] = str(error)
        return
    visit.notices["code"] = ui("revision.code.taken", n=len(carried.mastered))
    state.write(_CODE, "")


def _erase() -> None:
    visit = state.visit()
    visit.progress.erase()
    visit.revising.clear()
    visit.notices["erase"] = ui("revision.erase.done")
    state.write(_ASKING, False)


def _show_retries() -> None:
    visit = state.visit()
    # The list holds until the learner leaves, so that a question stays once it is answered.
    missed = review.missed(visit.progress)
    for name, miss in missed.items():
        if len(visit.revising) < MOST_AT_ONCE:
            visit.revising.setdefault(name, miss)
    waiting = len(missed.keys() - visit.revising.keys())
    words = ui("revision.retry" if visit.revising else "revision.nothing_missed")
    later = (" ", ui("revision.later", n=waiting)) if waiting else None
    show(tag("h2", ui("revision.to_review")), tag("p", words, later))
    seating = {}
    for name, miss in visit.revising.items():
        seat = Seat(f"{name}/review", miss.attempt + 1)
        quiz = seating[seat] = review.quizzes()[name]
        show(review.belief_reminder(name, miss), place(quiz, seat))
    if seating:
        show_desk(seating, whole_page=True)


def _show_code() -> None:
    visit = state.visit()
    code = tag("p.code", code_of(visit.progress))
    show(tag("h2", ui("revision.code.title")), tag("p", say("revision.code.how")), code)
    with st.container(key=state.key("card", "code")), st.container():
        text_field(ui("revision.code.field"), _CODE)
        st.button(ui("revision.code.take"), type="primary", on_click=_take_code)
        show(announced(notice(visit.notices.pop("code", None))))


def _show_erase() -> None:
    show(tag("h2", ui("revision.erase.title")))
    with st.container(key=state.key("card", "erase")), st.container():
        asking = state.read(_ASKING)
        show(announced(tag("p", ui("revision.erase.sure" if asking else "revision.erase.where"))))
        if asking:
            st.button(ui("revision.erase.no"), on_click=state.write, args=(_ASKING, False))
            st.button(ui("revision.erase.yes"), on_click=_erase)
        else:
            st.button(ui("revision.erase.ask"), on_click=state.write, args=(_ASKING, True))
        show(announced(notice(state.visit().notices.pop("erase", None))))


def show_revision(page: str) -> None:
    show(heading(page_title(page), ui("revision.intro")), review.objectives(state.visit().progress))
    with st.container():  # so that what follows keeps its place when the list grows
        _show_retries()
    _show_code()
    _show_erase()
    show(footer())
