"""The one widget that plays every « À toi »."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from lessons.activities.exercises.base import Exercise, Move
from lessons.activities.exercises.play import Play
from lessons.play import tallies
from lessons.play.choices import Choice
from lessons.text.markup import tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.d20 import FACES
from widgets import state
from widgets.output import announced, label, notice, saved, show, text_field

MOST_RADIO_OPTIONS = 4


def _load(block: Exercise[Any]) -> tuple[state.Visit, Play[Any]]:
    """The exercise played last is kept, so that its next click replays nothing."""
    visit = state.visit()
    stored = visit.progress.get(block.id)
    if stored and visit.playing and visit.playing[0] is stored:
        return visit, visit.playing[1]
    return visit, Play(block, stored)


def _store(visit: state.Visit, play: Play[Any]) -> None:
    stored = play.stored()
    visit.progress.put(play.exercise.id, stored)
    visit.playing = stored, play


def _redraw(block: Exercise[Any]) -> None:
    st.rerun([state.key(part, block.id) for part in ("inputs", "moves")])


def _choice_key(block: Exercise[Any], choice: Choice) -> str:
    return state.key("half" if choice.compact else "pick", block.id, choice.name)


def _pick(block: Exercise[Any], choice: Choice) -> None:
    (visit, play), picked = _load(block), state.read(_choice_key(block, choice))
    play.pick(choice.name, ",".join(picked) if choice.several else picked)
    _store(visit, play)
    _redraw(block)


def _question(play: Play[Any]) -> str | None:
    guess = play.exercise.guess(play.state, play.picks)
    return guess.question if guess else None


def _move(block: Exercise[Any], move: Move, forced: int | None = None) -> None:
    visit, play = _load(block)
    if move.name not in play.offered:  # the second half of a double click
        return
    fields = state.key("field", block.id, "dice"), state.key("field", block.id, "guess")
    typed, guess = (state.read(field) or "" for field in fields)
    asked = _question(play)
    try:
        counted = play.make(move.name, visit.dice(block.id, forced), "" if forced else typed, guess)
    except TypingError as error:
        visit.notices[block.id], visit.playing = str(error), None
        visit.take_back_throw(block.id)
        return
    _store(visit, play)
    if counted and not forced:
        tallies.count(visit.progress, block.id, *counted, visit.name)
    if typed or guess or _question(play) != asked:
        visit.used_fields.update(fields)
        _redraw(block)


def _reset(block: Exercise[Any]) -> None:
    progress = state.visit().progress
    progress.put(block.id, None)
    tallies.clear(progress, block.id)
    state.visit().rewind(block.id)
    _redraw(block)


def show_choice(choice: Choice, key: str, pick: str, on_change: Callable[[], None]) -> None:
    options, name = list(choice.options), label(choice.label)
    shared: dict[str, Any] = {"key": key, "on_change": on_change}
    state.write(key, [part for part in pick.split(",") if part] if choice.several else pick)
    if not options:
        st.text_input(name, autocomplete="off", **shared)
        return
    if not choice.several and not choice.compact and len(options) <= MOST_RADIO_OPTIONS:
        names = {option: label(text) for option, text in choice.options.items()}
        st.radio(name, options, format_func=names.__getitem__, horizontal=True, **shared)
        return
    # Without a filter, no keyboard covers half of a phone, and "No results" never shows.
    shared |= {"format_func": choice.options.__getitem__, "filter_mode": None}
    if choice.several:
        st.multiselect(
            name, options, placeholder=ui("play.nothing_picked"), select_all=False, **shared
        )
    else:
        st.selectbox(name, options, **shared)


def _moves(block: Exercise[Any]) -> None:
    visit, play = _load(block)
    counts = tallies.tallies(visit.progress, block.id)
    scene, report, chances = play.view(counts)
    for move in block.moves(play.state):
        st.button(
            label(move.label),
            key=state.key("move", block.id, move.name),
            type="primary" if move.primary else "secondary",
            on_click=_move,
            args=(block, move),
        )
    if visit.projection and block.takes_real_dice() and play.opens_on_a_d20():
        for face in (FACES[0], FACES[-1]):
            key, first = state.key("move", block.id, f"force-{face}"), block.moves(play.state)[0]
            st.button(ui("slides.force", face=face), key, on_click=_move, args=(block, first, face))
    if play.state != block.start() or counts:
        key = state.key("move", block.id, "reset")
        st.button(ui("play.reset"), key=key, type="tertiary", on_click=_reset, args=(block,))
    problem = notice(visit.notices.pop(block.id, None))
    show(tag("div.stage", scene), announced(problem, report), tag("div.chances", chances), saved())


def _inputs(block: Exercise[Any]) -> None:
    visit, play = _load(block)
    while visit.used_fields:  # emptied here: a value set before `st.rerun` is never sent
        state.write(visit.used_fields.pop(), "")
    for choice in play.choices:
        key = _choice_key(block, choice)
        show_choice(choice, key, play.picks[choice.name], partial(_pick, block, choice))
    # On a slide, the class has been asked for its prediction on the slide before.
    if not visit.projection and (question := _question(play)):
        text_field(question, state.key("field", block.id, "guess"), ui("play.optional"))
    if block.takes_real_dice():
        words = ui("slides.real_dice" if visit.projection else "play.real_dice")
        hint = None if visit.projection else ui("play.optional")
        text_field(words, state.key("field", block.id, "dice"), hint)


def show_controls(block: Exercise[Any]) -> None:
    """A click redraws the moves alone. Nested, they would cost more: it copies all the parents."""
    st.fragment(_inputs, key=state.key("inputs", block.id))(block)
    st.fragment(_moves, key=state.key("moves", block.id))(block)


def show_exercise(block: Exercise[Any]) -> None:
    with st.container(key=state.key("card", block.id)):
        show(block.html())
        show_controls(block)
