"""A question on screen: its fields, its buttons, and what they do."""

from typing import NamedTuple

from lessons.activities.quiz.attempts import Attempts
from lessons.activities.quiz.question import Answer, NumberQuestion, Option, OptionsQuestion
from lessons.play.controls import box, button, field, row
from lessons.play.help import HELP
from lessons.play.mastery import is_mastered
from lessons.rendering.prose import inline
from lessons.text.french import typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError


class Panel(NamedTuple):
    """Apart, so that asking for a hint leaves a half-given answer alone."""

    badge: Child
    asked: Child
    fields: Child
    controls: Child
    report: Child


def _option(kind: str, option: Option, answer: Answer) -> Child:
    text, given = typeset(option.text), option.key in answer
    if kind == "order":  # the browser gives a tapped item the next rank, or takes its rank back
        rank = tag("b.rank", answer.index(option.key) + 1 if given else None)
        return tag("button.chip.wide.item", rank, " ", text, type="button", data_key=option.key)
    shape = "radio" if kind == "choice" else "checkbox"
    tick = box(shape, name="answer", data_key=option.key, checked="" if given else None)
    return tag("label.option", tick, tag("span", text))


def _options(question: OptionsQuestion, answer: Answer) -> Child:
    options = (_option(question.kind, option, answer) for option in question.options)
    return tag("fieldset", tag("legend", ui(f"quiz.how.{question.kind}")), options)


class Answering:
    def __init__(self, attempts: Attempts) -> None:
        self.attempts = attempts
        self.refused: str | None = None

    @property
    def position(self) -> object:
        """A hint changes nothing, so that an answer given just after it still counts."""
        return self.attempts.attempt, self.attempts.seed

    def act(self, do: str, typed: str) -> None:
        """`typed` is the number, or the keys of the options picked, with spaces between."""
        attempts = self.attempts
        if do == "help":
            attempts.ask_for_help()
        elif do == "retry":
            attempts.retry()
        elif do == "submit":
            try:
                attempts.submit([typed] if attempts.quiz.kind == "number" else typed.split())
            except TypingError as error:
                self.refused = str(error)

    def _fields(self) -> Child:
        question, answer = self.attempts.question, self.attempts.answer
        if isinstance(question, NumberQuestion):
            label = ui("quiz.in_percent" if question.in_percent else "quiz.your_answer")
            # A phone's number pad has no minus sign.
            pad = "decimal" if min((question.answer, *question.telltales)) >= 0 else None
            return field(label, value=answer[0] if answer else "", inputmode=pad)
        return _options(question, answer)

    def _controls(self) -> Child:
        attempts = self.attempts
        buttons = [button("submit", ui("quiz.submit"), "main", on_enter=True)]
        if not attempts.solved and attempts.help < len(HELP):
            buttons.append(button("help", ui(f"quiz.ask.{HELP[attempts.help]}")))
        if attempts.tried or attempts.help == len(HELP):
            again = "number" if attempts.quiz.kind == "number" else "other"
            buttons.append(button("retry", ui(f"quiz.retry.{again}")))
        return row(buttons)

    def panel(self) -> Panel:
        attempts = self.attempts
        mastered = is_mastered(attempts.progress, attempts.quiz.id)
        return Panel(
            tag("span.badge", ui("quiz.mastered")) if mastered else None,
            tag("p.asked", inline(attempts.question.text), tabindex=-1, data_first=""),
            # The attempt makes it another text, so that the browser empties the fields.
            tag("div", self._fields(), data_attempt=attempts.attempt),
            self._controls(),
            (tag("p.notice", self.refused), attempts.helps())
            if self.refused
            else attempts.feedback(),
        )
