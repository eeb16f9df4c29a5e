"""The grid component, which plays puzzles and fights."""

import json
from functools import partial
from zlib import crc32

import streamlit as st

from lessons.blocks.base import Block
from lessons.grid.fight import Fight
from lessons.grid.fighting import Fighting
from lessons.grid.panel import Table
from lessons.grid.planning import Planning
from lessons.grid.puzzle import Puzzle
from lessons.markup import join
from lessons.prose import number_popovers
from widgets import state
from widgets.frame import script
from widgets.output import saved, show


def _table(block: Block) -> Table:
    visit = state.visit()
    if isinstance(block, Puzzle):
        return Planning(block, visit.progress, visit.seed, partial(visit.dice, block.id))
    assert isinstance(block, Fight)
    return Fighting(block, visit.progress)


def _version(block: Block) -> int:
    return crc32(json.dumps(state.visit().progress.get(block.id)).encode())


def _on_press(block: Block) -> None:
    match (state.read(state.key("grid", block.id)) or {}).get("press"):
        # A press meant for an earlier position, as in a double click, is dropped.
        case {"do": str(do), "typed": str(typed), "version": seen} if seen == _version(block):
            table = state.visit().tables[block.id] = _table(block)
            table.act(do[:500], typed)


@st.fragment
def _board(block: Block) -> None:
    panel = (state.visit().tables.pop(block.id, None) or _table(block)).panel()
    data: dict[str, object] = {k: number_popovers(join(v)) for k, v in panel._asdict().items()}
    data |= {"saved": saved(), "version": _version(block)}
    component = st.components.v2.component("grid", js=script("grid.js"), isolate_styles=False)
    component(key=state.key("grid", block.id), data=data, on_press_change=partial(_on_press, block))


def show_grid(block: Block) -> None:
    with st.container(key=state.key("card", block.id)):
        show(block.html())
        _board(block)
