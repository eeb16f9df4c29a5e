"""One slide at a time. The address says which, so a link or a reload opens it again."""

from collections.abc import Callable, Iterable
from functools import partial
from urllib.parse import urlencode

import streamlit as st

from lessons.activities.exercises.base import Exercise
from lessons.activities.quiz.block import Quiz
from lessons.classroom.slides.deck import Slide, Tries
from lessons.course.display import read_whole
from lessons.parsing.fields import excerpt
from lessons.text.french import typeset
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui
from widgets import state
from widgets.exercise import show_controls
from widgets.output import notice, show

Deck = Callable[[Tries, int | None], Iterable[Slide]]


def slide_query(slides: list[Slide], index: int) -> dict[str, str]:
    """`diapo` counts from the first slide of the step, answers included."""
    stop = slides[index].stop
    rank = index - next(i for i, slide in enumerate(slides) if slide.stop == stop)
    return ({"etape": stop} if stop else {}) | ({"diapo": str(rank + 1)} if rank else {})


def _asked_index(slides: list[Slide]) -> tuple[int, str | None]:
    step, rank = st.query_params.get("etape", ""), st.query_params.get("diapo", "1")
    within = [index for index, slide in enumerate(slides) if slide.stop == step]
    if not within:
        return 0, ui("page.unknown_step", step=excerpt(step))
    if not 1 <= (number := read_whole(rank) or 0) <= len(within):
        return within[0], ui("slides.bad_slide", value=excerpt(rank))
    return within[number - 1], None


def _open(slides: list[Slide], index: int) -> None:
    kept = {key: value for key, value in st.query_params.items() if key not in ("etape", "diapo")}
    st.query_params.from_dict(kept | slide_query(slides, index))


def _reveal(slides: list[Slide], index: int, block_id: str) -> None:
    state.visit().progress.put(f"{block_id}/revealed", True)
    _open(slides, index)


def _attempt(block_id: str) -> int:
    return state.visit().progress.get(f"{block_id}/attempt") or 0


def _redraw(slides: list[Slide], index: int, block_id: str) -> None:
    state.visit().progress.put(f"{block_id}/revealed", None)
    state.visit().progress.put(f"{block_id}/attempt", _attempt(block_id) + 1)
    _open(slides, index)


def _start_over(slides: list[Slide]) -> None:
    state.visit().forget_scratch()
    _open(slides, 0)


def _is_shown(slide: Slide) -> bool:
    if slide.block is None or not slide.face.answer:
        return True
    return bool(state.visit().progress.get(f"{slide.block.id}/revealed"))


def _show_buttons(slides: list[Slide], shown: list[int], index: int) -> None:
    block, place, key = slides[index].block, shown.index(index), partial(state.key, "slide", "")
    own = [
        i
        for i, slide in enumerate(slides)
        if slide.block is block and slide.stop == slides[index].stop
    ]
    for name, target in (("previous", max(place - 1, 0)), ("next", min(place + 1, len(shown) - 1))):
        st.button(ui(f"slides.{name}"), key(name), on_click=_open, args=(slides, shown[target]))
    if block and index + 1 in own and index + 1 not in shown:
        arguments = (slides, index + 1, block.id)
        st.button(
            ui("slides.reveal"), key("reveal"), on_click=_reveal, args=arguments, type="primary"
        )
    elif isinstance(block, Quiz) and slides[index].face.answer:
        again = ui("quiz.retry.number" if block.kind == "number" else "quiz.retry.other")
        st.button(again, key("redraw"), on_click=_redraw, args=(slides, own[0], block.id))
    st.button(
        ui("slides.reset"), key("reset"), on_click=_start_over, args=(slides,), type="tertiary"
    )


def project(page: str, deck: Deck, *, way_on: Child = None, mark: str = "") -> None:
    """`way_on` closes the deck; `mark` opens every heading."""
    visit = state.visit()
    slides = list(deck(_attempt, visit.seed))
    shown = [index for index, slide in enumerate(slides) if _is_shown(slide)]
    index, warning = _asked_index(slides)
    if visit.wanted_slide is not None:
        index, warning = shown[max(0, min(visit.wanted_slide, len(shown) - 1))], None
        visit.wanted_slide = None
        _open(slides, index)
    index = max(earlier for earlier in shown if earlier <= index)
    slide, place = slides[index], shown.index(index)

    plan = {key: value for key, value in st.query_params.items() if key == "plan"}
    leave = {"projection": "0"} | ({"etape": slide.stop} if slide.stop and not plan else {})
    last = index == shown[-1]
    head = tag(
        "div.slide-head",
        tag("h1", mark, excerpt(typeset(slide.heading), 44 - len(mark))),
        way_on if last else None,
        tag("span", f"{place + 1} / {len(shown)}"),
        link(f"{page or './'}?{urlencode(plan | leave)}", ui("slides.leave")),
        data_slide=place,
        data_slides=len(shown),
    )
    show(head, notice(warning), tag("div.slide", slide.face.html, aria_live="polite"))
    with st.container(key="slide-buttons", horizontal=True):
        _show_buttons(slides, shown, index)
    if slide.face.html is None and isinstance(slide.block, Exercise):
        with st.container(key=state.key("card", slide.block.id)):
            show_controls(slide.block)
