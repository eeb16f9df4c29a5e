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

from lessons.blocks.base import Block
from lessons.controls import Table
from lessons.markup import join, tag
from lessons.prose import number_popovers
from lessons.quiz.block import Quiz
from lessons.quiz.form import Answering
from lessons.quiz.sitting import Seat, Sitting
from widgets import state
from widgets.frame import script
from widgets.output import unsaved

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
        return Answering(Sitting(block, visit.progress, seat, visit.seed))
    # Imported here: a lesson page need not load the grid.
    from lessons.grid.fight import Fight
    from lessons.grid.fighting import Fighting
    from lessons.grid.planning import Planning
    from lessons.grid.puzzle import Puzzle

    if isinstance(block, Puzzle):
        return Planning(block, visit.progress, visit.seed, partial(visit.dice, block.id))
    assert isinstance(block, Fight)
    return Fighting(block, visit.progress)


def _version(stored: object) -> int:
    return crc32(json.dumps(stored).encode())


def _on_presses(seating: Seating) -> None:
    """The browser sends a press again until it is `heard`, so that an outage loses none."""
    visit = state.visit()
    match (state.read(_KEY) or {}).get("presses"):
        case {"at": int(at), "seats": dict(presses)}:
            visit.heard = at
        case _:
            return
    for seat in (seat for seat in seating if seat.key in presses):
        table = visit.tables[seat.key] = _table(seating[seat], seat)
        now = _version(visit.progress.get(seat.key))
        match presses[seat.key]:
            # One meant for an earlier position is a repeat, or half of a double click.
            case {"do": str(do), "typed": str(typed), "version": seen} if seen == now:
                table.act(do[:_LONGEST_COMMAND], typed)


def _drawn(key: str, table: Table, stored: object) -> dict[str, object]:
    pieces = table.panel()._asdict().items()
    slots = {name: number_popovers(join(html), key) for name, html in pieces}
    return {"slots": slots, "version": _version(stored)}


def _mount(seating: Seating) -> None:
    visit = state.visit()
    seats = {key: _drawn(key, one, visit.progress.get(key)) for key, one in visit.tables.items()}
    # Flat scalars only: a nested value would make Streamlit import pandas.
    data = {
        "seats": json.dumps(seats, ensure_ascii=False),
        "whole": len(seats) == len(seating),
        "heard": visit.heard,
        "loaded": visit.stored.loaded,
        "unsaved": unsaved(len(seats)),
    }
    _component(key=_KEY, data=data, on_presses_change=partial(_on_presses, seating))
    visit.tables.clear()


_mount_alone = st.fragment(_mount)


def show_desk(seating: Seating, *, whole_page: bool = False) -> None:
    """A press redraws its own table, or the `whole_page` where that shows what is mastered."""
    visit = state.visit()
    pressed = visit.tables
    visit.tables = {
        seat.key: pressed.get(seat.key) or _table(block, seat) for seat, block in seating.items()
    }
    (_mount if whole_page else _mount_alone)(seating)
