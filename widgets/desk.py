"""The one component that plays all of a page's questions, puzzles and fights.

Streamlit walks every widget of a page at every click, so these have none: each leaves an empty
form in the page's HTML, which `assets/shell/8-desk.js` fills with what this component carries.
"""

import json
from collections.abc import Mapping
from functools import partial
from zlib import crc32

import streamlit as st
from markupsafe import Markup

from lessons.activities.quiz.attempts import Attempts, Seat
from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.form import Answering
from lessons.blocks.base import Block
from lessons.play.controls import Table
from lessons.rendering.prose import number_popovers
from lessons.text.markup import join, tag
from widgets import state
from widgets.frame import script

PLAYED_HERE = ("quiz", "puzzle", "fight")
_KEY = "desk"
_LONGEST_COMMAND = 500
Seating = Mapping[Seat, Block]
_component = st.components.v2.component(_KEY, js=script("desk.js"))


def place(block: Block, seat: Seat) -> Markup:
    """Goes in the page; `show_desk` fills it."""
    frame = "div.play.question" if isinstance(block, Quiz) else "div.play.grid"
    return tag(frame, block.html(), tag("form.table", data_seat=seat.key), data_card=block.id)


def _table(block: Block, seat: Seat) -> Table:
    visit = state.visit()
    if isinstance(block, Quiz):
        return Answering(Attempts(block, visit.progress, seat, visit.seed))
    # Imported here: a lesson page need not load the grid.
    from lessons.activities.grid.fight import Fight
    from lessons.activities.grid.fighting import Fighting
    from lessons.activities.grid.planning import Planning
    from lessons.activities.grid.puzzle import Puzzle

    if isinstance(block, Puzzle):
        return Planning(block, visit.progress, visit.seed, partial(visit.dice, block.id))
    assert isinstance(block, Fight)
    return Fighting(block, visit.progress)


def _version(table: Table) -> int:
    return crc32(json.dumps(table.position).encode())


def _on_presses(seating: Seating) -> None:
    """The browser numbers its presses and sends them again until they are `heard`."""
    visit, seats = state.visit(), {seat.key: seat for seat in seating}
    presses = (state.read(_KEY) or {}).get("presses")
    # Before the browser's store has arrived, a press would write over what it holds.
    for press in presses if isinstance(presses, list) and visit.stored.loaded else ():
        match press:
            case [int(number), str(key), seen, str(do), str(typed)] if key in seats:
                table = _table(seating[seats[key]], seats[key])
                if number > visit.heard and seen == _version(table):
                    table.act(do[:_LONGEST_COMMAND], typed)
                # Even for a repeat: of two quick answers, the browser may draw only the last.
                visit.pressed[key] = table, visit.progress.get(key)
                visit.heard = max(number, visit.heard)


def _drawn(visit: state.Visit, block: Block, seat: Seat) -> dict[str, object]:
    """The table that took a press knows why it refused it, but is good only until a write."""
    table, stored = visit.pressed.get(seat.key, (None, None))
    if table is None or stored is not visit.progress.get(seat.key):
        table = _table(block, seat)
    pieces = table.panel()._asdict().items()
    slots = {name: number_popovers(join(html), seat.key) for name, html in pieces}
    return {"slots": slots, "version": _version(table)}


def _mount(seating: Seating) -> None:
    visit = state.visit()
    due = (seat for seat in seating if visit.whole_desk or seat.key in visit.pressed)
    seats = {seat.key: _drawn(visit, seating[seat], seat) for seat in due}
    # Flat scalars only: a nested value would make Streamlit import pandas.
    data = {
        "seats": json.dumps(seats, ensure_ascii=False),
        "whole": visit.whole_desk,
        "heard": visit.heard,
        "loaded": visit.stored.loaded,
        "unsaved": visit.progress.latest_to_save(),
    }
    _component(key=_KEY, data=data, on_presses_change=partial(_on_presses, seating))
    visit.pressed, visit.whole_desk = {}, False  # last, since a run may be cut short


_mount_alone = st.fragment(_mount)


def show_desk(seating: Seating, *, whole_page: bool = False) -> None:
    """A press redraws its own table, or the `whole_page` where that shows what is mastered."""
    state.visit().whole_desk = True
    (_mount if whole_page else _mount_alone)(seating)
