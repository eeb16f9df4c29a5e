"""A question on screen."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from lessons.french import typeset
from lessons.markup import tag
from lessons.progress.mastery import is_mastered
from lessons.prose import inline
from lessons.quiz.block import Quiz
from lessons.quiz.question import Answer, NumberQuestion, OptionsQuestion
from lessons.quiz.sitting import HELP, Seat, Sitting
from lessons.strings import ui
from lessons.typed import TypingError
from widgets import state
from widgets.output import announced, label, notice, saved, show, text_field

Reader = Callable[[], Answer]


def _sitting(quiz: Quiz, seat: Seat) -> Sitting:
    visit = state.visit()
    return Sitting(quiz, visit.progress, seat, visit.seed)


def _submit(quiz: Quiz, seat: Seat, read: Reader) -> None:
    try:
        _sitting(quiz, seat).submit(read())
    except TypingError as error:
        state.visit().notices[quiz.id] = str(error)


def _number_field(sitting: Sitting, question: NumberQuestion) -> Reader:
    key = state.key("field", sitting.quiz.id, str(sitting.attempt))
    state.restore(key, sitting.answer[0] if sitting.answer else "")
    text_field(ui("quiz.in_percent" if question.in_percent else "quiz.your_answer"), key)
    return lambda: [state.read(key) or ""]


def _one_choice(sitting: Sitting, question: OptionsQuestion) -> Reader:
    key = state.key("options", sitting.quiz.id, str(sitting.attempt))
    names = {option.key: label(typeset(option.text)) for option in question.options}
    state.restore(key, sitting.answer[0] if sitting.answer else None)
    st.radio(ui("quiz.how.choice"), list(names), index=None, format_func=names.__getitem__, key=key)
    return lambda: [picked] if (picked := state.read(key)) else []


def _several_choices(sitting: Sitting, question: OptionsQuestion) -> Reader:
    keys = {}
    for option in question.options:
        key = state.key("options", sitting.quiz.id, f"{sitting.attempt}-{option.key}")
        state.restore(key, option.key in sitting.answer)
        st.checkbox(label(typeset(option.text)), key=key)
        keys[option.key] = key
    return lambda: [option for option, key in keys.items() if state.read(key)]


def _ordering(sitting: Sitting, question: OptionsQuestion) -> Reader:
    """Tapping an item gives it the next rank; tapping it again takes it back."""
    draft = state.key("order", sitting.quiz.id, str(sitting.attempt))
    state.restore(draft, list(sitting.answer))
    ranked: list[str] = state.read(draft)

    def tap(key: str) -> None:
        now = state.read(draft)
        state.write(draft, [other for other in now if other != key] + [key] * (key not in now))

    for option in question.options:
        text = typeset(option.text)
        if option.key in ranked:
            text = ui("quiz.ranked", rank=ranked.index(option.key) + 1, text=text)
        key = state.key("options", sitting.quiz.id, f"rank-{option.key}")
        st.button(label(text), key=key, on_click=tap, args=(option.key,), width="stretch")
    return lambda: state.read(draft)


def _controls(quiz: Quiz, seat: Seat) -> None:
    visit, sitting = state.visit(), _sitting(quiz, seat)
    question = sitting.question
    badge = tag("span.badge", ui("quiz.mastered")) if is_mastered(visit.progress, quiz.id) else None
    how = tag("p.next", ui(f"quiz.how.{quiz.kind}")) if quiz.kind in ("several", "order") else None
    show(badge, quiz.html(), tag("p.asked", inline(question.text)), how)
    if isinstance(question, NumberQuestion):
        read = _number_field(sitting, question)
    else:
        fields = {"choice": _one_choice, "several": _several_choices, "order": _ordering}
        read = fields[question.kind](sitting, question)
    key = partial(state.key, "move", quiz.id)
    st.button(
        ui("quiz.submit"), key("submit"), on_click=_submit, args=(quiz, seat, read), type="primary"
    )
    if not sitting.solved and sitting.help < len(HELP):
        ask = ui(f"quiz.ask.{HELP[sitting.help]}")
        st.button(ask, key("help"), on_click=lambda: _sitting(quiz, seat).ask_for_help())
    if sitting.tried or sitting.help == len(HELP):
        again = ui("quiz.retry.number" if quiz.kind == "number" else "quiz.retry.other")
        st.button(again, key("retry"), on_click=lambda: _sitting(quiz, seat).retry())
    show(announced(notice(visit.notices.pop(quiz.id, None)), sitting.feedback()), saved())


_controls_alone = st.fragment(_controls)


def show_quiz(quiz: Quiz, seat: Seat | None = None, *, whole_page: bool = False) -> None:
    """With `whole_page`, an answer redraws the page, for one that also shows what is mastered."""
    with st.container(key=state.key("card", quiz.id)):
        if whole_page:
            with st.container():
                _controls(quiz, seat or Seat(quiz.id))
        else:
            _controls_alone(quiz, seat or Seat(quiz.id))
