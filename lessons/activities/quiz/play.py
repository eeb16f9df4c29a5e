"""A question on screen: its fields, its buttons, and what they do."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from markupsafe import Markup

from lessons.activities.quiz.attempts import Attempts
from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.option import Option
from lessons.activities.quiz.question import Answer, NumberQuestion, OptionsQuestion
from lessons.play.controls import box, button, field, notice, row, tick
from lessons.play.help import HELP, help_shown
from lessons.play.mastery import is_mastered
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.rendering.prose import label, led, say
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

ANSWER = "answer"


def _option(kind: str, option: Option, answer: Answer) -> Markup:
    text = label(option.text)
    if kind == "order":  # the browser writes the ranks, from the hidden field
        return tag(
            "button.chip.wide.item",
            tag("b.rank"),
            " ",
            tag("span", text),
            type="button",
            data_key=option.key,
        )
    return tick(
        "radio" if kind == "choice" else "checkbox", ANSWER, option.key, text, option.key in answer
    )


def _options(question: OptionsQuestion, answer: Answer) -> Markup:
    order = box("text", name=ANSWER, value=",".join(answer), hidden="")
    return tag(
        "fieldset",
        tag("legend", ui(f"quiz.how.{question.kind}")),
        (_option(question.kind, option, answer) for option in question.options),
        order if question.kind == "order" else None,
    )


def _about_answer(*said: Child) -> Markup:
    """The page script takes it away as soon as the answer changes."""
    return tag("div.about-answer", said)


@dataclass(frozen=True, kw_only=True, eq=False)
class QuestionPlay(Play):
    key: str
    attempts: Attempts
    given: Answer  # what the fields hold, marked or not
    refused: str | None = None

    @property
    def position(self) -> str:
        """A hint changes nothing, so that an answer given just after it still counts."""
        return f"{self.attempts.attempt} {self.attempts.seed}"

    def press(self, name: str, fields: Fields) -> Self:
        attempts, saved, text = self.attempts, self.saved, fields.get(ANSWER, "")
        given = [text] if attempts.quiz.kind == "number" else text.replace(",", " ").split()
        if name == "help":
            attempts, saved = attempts.helped(saved)
        elif name == "retry":
            attempts, given = attempts.retried(saved), []
        elif name == "submit":
            try:
                attempts, saved = attempts.submit(given, saved)
            except TypingError as error:
                return replace(self, given=given, refused=str(error))
        else:
            return self
        saved = {**saved, self.key: attempts.stored}
        return replace(self, saved=saved, attempts=attempts, given=given, refused=None)

    def _fields(self) -> Markup:
        question = self.attempts.question
        if isinstance(question, NumberQuestion):
            name = ui("quiz.in_percent" if question.in_percent else "quiz.your_answer")
            # A phone's number pad has no minus sign.
            pad = "decimal" if min((question.answer, *question.telltales)) >= 0 else None
            return field(ANSWER, name, "".join(self.given[:1]), inputmode=pad)
        return _options(question, self.given)

    def _controls(self) -> Markup:
        attempts = self.attempts
        buttons = [button("submit", ui("quiz.submit"), "main", on_enter=True)]
        if not attempts.solved and attempts.help < len(HELP):
            buttons.append(button("help", ui(f"quiz.ask.{HELP[attempts.help]}")))
        if attempts.spent:
            again = "number" if attempts.quiz.kind == "number" else "other"
            again = "same" if attempts.retried(self.saved).case == attempts.case else again
            buttons.append(button("retry", ui(f"quiz.retry.{again}")))
        return row(buttons)

    def _report(self, mastered: bool) -> Child:
        attempts, question = self.attempts, self.attempts.question
        verdict: Child = notice(self.refused)
        if not verdict and attempts.marked and list(self.given) == list(attempts.answer):
            verdict = attempts.marked.feedback
            if attempts.solved:
                return _about_answer(
                    verdict, None if mastered else tag("p.next", say("quiz.again"))
                )
        return (
            _about_answer(verdict) if verdict else None,
            help_shown(attempts.help, question.hint, question.reminder),
            tag("div.help", question.solution()) if attempts.help == len(HELP) else None,
        )

    @property
    def view(self) -> View:
        mastered, text = is_mastered(self.saved, self.attempts.quiz.id), self.attempts.question.text
        return {
            "badge": join(tag("span.badge", ui("quiz.mastered")) if mastered else None),
            "asked": led("asked", None, text, tabindex=-1, data_first=""),
            "fields": self._fields(),
            "controls": self._controls(),
            "report": join(self._report(mastered)),
        }


class Asking(NamedTuple):
    """A question under a key. Revision has its own, so it leaves the lesson's answer alone."""

    quiz: Quiz
    key: str
    first_attempt: int = 0
    as_printed: bool = False  # with no seed in the address, it asks what the paper asks

    def _seed(self, saved: Saved, context: Context) -> int | None:
        """An answer given without a seed stays with its own question."""
        stored = saved.get(self.key)
        begun_unseeded = isinstance(stored, dict) and "seed" not in stored
        return paper_seed(context.seed) if self.as_printed and not begun_unseeded else context.seed

    def open(self, saved: Saved, context: Context) -> QuestionPlay:
        seed = self._seed(saved, context)
        attempts = Attempts.resume(self.quiz, seed, self.first_attempt, saved, self.key)
        return QuestionPlay(saved=saved, key=self.key, attempts=attempts, given=attempts.answer)
