"""The laboratory. The address holds the set-ups; progress keeps them, and the faces rolled."""

from functools import partial
from typing import Any

import streamlit as st

from lessons.activities.lab.address import is_ours, read_query, write_query
from lessons.activities.lab.results import results, side_name
from lessons.activities.lab.settings import (
    NO,
    YES,
    Setting,
    Setup,
    default_setup,
    offered,
    settings,
)
from lessons.activities.lab.trial import labels, replay, throw, trial
from lessons.play.choices import Choice
from lessons.rendering.narration.chances import kept_face
from lessons.rendering.narration.narrate import narrate
from lessons.text.markup import tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.trace import Trace
from widgets import state
from widgets.exercise import show_choice
from widgets.frame import footer, heading
from widgets.output import announced, label, notice, saved, show, text_field

LAB = "labo"
# Apart, so that an address read before the browser's store has arrived erases no roll.
_ENTRIES = {"query": LAB, "rolls": f"{LAB}/rolls", "view": f"{LAB}/view"}
_DICE = state.key("field", LAB, "dice")
_SIDE = state.key("pick", LAB, "side")


def _stored(name: str) -> dict[str, Any]:
    part = state.visit().progress.get(_ENTRIES[name])
    return part if isinstance(part, dict) else {}


def _store(**changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        if value != _stored(name):
            state.visit().progress.put(_ENTRIES[name], value)


def _keep(query: dict[str, str]) -> None:
    """Only when this tab's set-up changes, or two open labs would overwrite each other forever."""
    visit = state.visit()
    if visit.lab_query != query:
        visit.lab_query = query
        _store(query=query)


def _address() -> dict[str, str]:
    return {key: value for key, value in st.query_params.items() if is_ours(key)}


def _load() -> tuple[list[dict[str, str]], list[str]]:
    if query := _address():
        return read_query(query)
    kept = {key: text for key, text in _stored("query").items() if isinstance(text, str)}
    return read_query(kept)[0], []


def _save(setups: list[dict[str, str]]) -> None:
    query = write_query(setups)
    _keep(query)
    if query != _address():
        others = {key: st.query_params.get_all(key) for key in st.query_params if not is_ours(key)}
        st.query_params.from_dict({**others, **query})


def _side(setups: list[dict[str, str]]) -> int:
    return int(len(setups) > 1 and _stored("view").get("side") == "1")


def _key(side: int, setting: Setting) -> str:
    return state.key("setting", LAB, f"{side}-{setting.name}")


def _typing_problem(side: int, setting: Setting) -> str | None:
    """Bad text stays in its field, with its message, until it is mended."""
    typed = state.read(_key(side, setting))
    if setting.reader and isinstance(typed, str):
        try:
            setting.read(typed)
        except ValueError as error:
            return ui("lab.bad_setting", label=setting.label, cause=str(error))
    return None


def _change(side: int, setting: Setting) -> None:
    setups, value = _load()[0], state.read(_key(side, setting))
    if side >= len(setups) or _typing_problem(side, setting):
        return
    if setting.reader:
        value = setting.read(value)
    elif setting.several:
        value = ",".join(option for option in setting.options if option in value)
    elif isinstance(value, bool):
        value = YES if value else NO
    setups[side][setting.name] = value
    _save(setups)


def _pick_side() -> None:
    _store(view={"side": state.read(_SIDE)})


def _compare(wanted: bool) -> None:
    first = _load()[0][0]
    _save([first, dict(first)] if wanted else [first])
    _store(view={"side": str(int(wanted))})


def _reset() -> None:
    _save([default_setup()])
    _store(rolls={}, view={})
    for setting in settings().values():
        if _typing_problem(0, setting):
            state.write(_key(0, setting), setting.default)


def _roll() -> None:
    visit, setups = state.visit(), _load()[0]
    side = _side(setups)
    setup = setups[side]
    if any(_typing_problem(side, setting) for group in offered(setup) for setting in group):
        visit.notices[LAB] = ui("lab.mend_first")
        return
    try:
        faces = throw(trial(setup), state.read(_DICE) or "", visit.dice(LAB))
    except TypingError as error:
        visit.notices[LAB] = str(error)
        visit.take_back_throw(LAB)
        return
    _store(rolls=_stored("rolls") | {str(side): [write_query([setup]), list(faces)]})
    state.write(_DICE, "")


def _last_roll(side: int, setup: Setup) -> Trace | None:
    match _stored("rolls").get(str(side)):
        case [query, faces] if query == write_query([setup]):
            return replay(trial(setup), faces)
    return None


def _show_setting(side: int, setting: Setting, value: str) -> None:
    key, changed = _key(side, setting), partial(_change, side, setting)
    if setting.reader:
        if not (problem := _typing_problem(side, setting)):
            state.write(key, value)
        hint = None if setting.default else ui("play.optional")
        name = label(setting.label)
        st.text_input(name, key=key, on_change=changed, placeholder=hint, autocomplete="off")
        if problem:
            show(announced(notice(problem)))
    elif setting.options.keys() == {YES, NO}:
        state.write(key, value == YES)
        st.checkbox(label(setting.label), key=key, on_change=changed)
    else:
        show_choice(setting.choice, key, value, changed)


def _show_buttons(compared: bool, side: int, untouched: bool) -> None:
    roll = ui("lab.roll_side", side=side_name(side)) if compared else ui("lab.roll")
    st.button(label(roll), key=state.key("move", LAB, "roll"), type="primary", on_click=_roll)
    st.button(
        label(ui("lab.stop_comparing" if compared else "lab.compare")),
        key=state.key("move", LAB, "compare"),
        on_click=_compare,
        args=(not compared,),
    )
    if not untouched:
        key = state.key("move", LAB, "reset")
        st.button(ui("play.reset"), key=key, type="tertiary", on_click=_reset)


@st.fragment
def _bench() -> None:
    setups, problems = _load()
    if problems:  # the address stays as it came, and so does the notice, until something is set
        _keep(write_query(setups))
        show(map(notice, problems))
    else:
        _save(setups)
    side, compared = _side(setups), len(setups) > 1
    if compared:
        sides = Choice("side", ui("lab.editing"), {str(n): side_name(n) for n in (0, 1)})
        show_choice(sides, _SIDE, str(side), _pick_side)
    setup = setups[side]
    first, rare = offered(setup)
    for setting in first:
        _show_setting(side, setting, setup[setting.name])
    if st.toggle(label(ui("lab.more")), key=state.key("pick", LAB, "more")):
        for setting in rare:
            _show_setting(side, setting, setup[setting.name])
    text_field(ui("play.real_dice"), _DICE, ui("play.optional"))
    _show_buttons(compared, side, untouched=not write_query(setups))
    traces = [_last_roll(*numbered) for numbered in enumerate(setups)]
    show(
        announced(
            notice(state.visit().notices.pop(LAB, None)),
            narrate(traces[side] or (), labels(setup)),
        ),
        tag("div.lab", results(setups, [kept_face(trace or ()) for trace in traces])),
        saved(),
    )


def show_lab(page: str) -> None:
    show(heading(ui("lab.title"), ui("lab.intro")))
    with st.container(key=state.key("card", LAB)):
        _bench()
    show(tag("p.story", ui("lab.share")), footer())
