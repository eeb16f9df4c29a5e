"""The teacher's page: plans, printables, the pupils' link, and their own lesson."""

from collections.abc import Callable
from functools import lru_cache, partial

import streamlit as st

from lessons.classroom.pupils_link import pupils_address, qr_code
from lessons.classroom.slides.deck import lesson_deck, route_deck
from lessons.classroom.slides.plan import plan_outline
from lessons.course import course
from lessons.course.course import PLANS
from lessons.course.display import MAX_SEED, read_whole
from lessons.course.route import route
from lessons.parsing.fields import excerpt
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from printables.sheets import SHEETS, sheet, sheet_title
from widgets import state
from widgets.blocks import painters
from widgets.frame import footer, heading
from widgets.output import announced, notice, show
from widgets.own_lesson import show_own_lesson_form
from widgets.pages.section import opening
from widgets.projection import project

DEFAULT_SEED = 1
_ADDRESS = "@address"
_outline = lru_cache(maxsize=16)(plan_outline)


def _seed() -> int:
    seed = state.visit().seed
    return DEFAULT_SEED if seed is None else seed


def _set_seed(key: str) -> None:
    if (seed := read_whole(state.read(key))) is None:
        state.visit().notices["seed"] = ui("classroom.bad_seed", limit=MAX_SEED)
    else:
        st.query_params["graine"] = str(seed)


def _show_plans() -> None:
    key = state.key("setting", "seed")
    state.write(key, str(_seed()))
    st.text_input(ui("classroom.seed"), key=key, on_change=_set_seed, args=(key,), width=260)
    problem = announced(notice(state.visit().notices.pop("seed", None)))
    show(problem, (_outline(name, _seed()) for name in PLANS))


def _show_printables() -> None:
    with st.container(horizontal=True):
        for name in SHEETS:
            paper = partial(sheet, name, _seed())  # built when it is asked for
            st.download_button(
                sheet_title(name), paper, f"{name}.html", "text/html", on_click="ignore"
            )


def _show_pupils_link() -> None:
    progress, key = state.visit().progress, state.key("setting", "address")
    typed = progress.get(_ADDRESS) if isinstance(progress.get(_ADDRESS), str) else ""
    state.write(key, typed)
    st.text_input(
        ui("classroom.address.field"),
        key=key,
        placeholder=ui("classroom.address.example"),
        on_change=lambda: progress.put(_ADDRESS, state.read(key)[:300]),
    )
    try:
        address = pupils_address(typed or st.context.url or "localhost")
    except TypingError as error:
        show(announced(notice(str(error))))
    else:
        show(announced(tag("p.code", address)), qr_code(address))


# What follows the text of each of these steps of `classroom.yaml`.
_TOOLS: dict[str, Callable[[], None]] = {
    "classe-seances": _show_plans,
    "classe-imprimer": _show_printables,
    "classe-lien": _show_pupils_link,
    "classe-ma-lecon": lambda: show_own_lesson_form(_seed()),
}


def _show_own_lesson(page: str) -> bool:
    visit = state.visit()
    if visit.own_lesson is None:
        return False
    if visit.projection:
        project(page, partial(lesson_deck, visit.own_lesson))
        return True
    show(heading(visit.own_lesson.title, visit.own_lesson.intro))
    for paint in painters(visit.own_lesson.blocks):
        paint()
    back = link(course.address(page, "classe-ma-lecon"), ui("own.back"), classes="go.quiet")
    show(tag("p.way-on", back), footer())
    return True


def show_classroom(page: str) -> None:
    plan, warning = st.query_params.get("plan"), None
    if plan in PLANS and state.visit().projection:
        project(page, partial(route_deck, route(plan)))
        return
    if plan == state.OWN_PLAN:
        if _show_own_lesson(page):
            return
        warning = ui("own.absent")
    elif plan and plan not in PLANS:
        warning = ui("classroom.bad_plan", value=excerpt(plan))
    lesson = course.lesson(page)
    show(notice(warning), opening(lesson, page))
    for block in lesson.blocks:
        show(block.html())
        if tool := _TOOLS.get(block.id):
            tool()
    show(footer())
