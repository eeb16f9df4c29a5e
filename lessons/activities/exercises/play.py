"""An exercise on screen: its fields, its buttons, and what they do."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, Self

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise, Moment, Move
from lessons.activities.exercises.run import Run, choices_of
from lessons.play import tallies
from lessons.play.controls import DICE, button, notice, row, setting, spent_field
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.throws import next_throw
from lessons.rendering.prose import say
from lessons.text.answers import read_typed
from lessons.text.french import number
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

SLOTS = ("settings", "controls", "stage", "report", "chances")
GUESS = "guess"


@lru_cache(maxsize=512)
def settings(exercise: Exercise[Any], picks: tuple[str, ...]) -> Markup:
    choices = choices_of(exercise)
    named = {choice.name: pick for choice, pick in zip(choices, picks, strict=True)}
    return join(setting(exercise.narrowed(one, named), named[one.name]) for one in choices)


def _opener(name: str) -> Markup:
    """`browser/optional.js` shows the field of this name, without asking the server."""
    words, key = ui(f"play.open.{name}"), f"open {name}"
    return tag("button.chip.opener", words, type="button", data_opens=name, data_key=key)


@lru_cache(maxsize=512)
def _buttons(moves: tuple[Move, ...], begun: bool, optional: tuple[str, ...]) -> Markup:
    entered = next((move for move in moves if move.primary), moves[0])
    buttons = [
        button(one.name, one.label, "main" if one.primary else "plain", on_enter=one is entered)
        for one in moves
    ]
    if optional:  # beside the main buttons, if they lead the row
        leading = len(list(takewhile(lambda move: move.primary, moves)))
        openers = tag("span.openers", map(_opener, optional))
        buttons.insert(leading or len(moves), openers)
    return row(buttons, button("reset", ui("play.reset"), "quiet") if begun else None)


@lru_cache(maxsize=512)
def _field(name: str, label: str, text: str) -> Markup:
    return spent_field(name, label, text, placeholder=ui("play.optional"))


@dataclass(frozen=True, kw_only=True, eq=False)
class ExercisePlay(Play):
    run: Run[Any]
    context: Context
    refused: str | None = None
    unspent: Fields = field(default_factory=dict)

    @classmethod
    def open(cls, exercise: Exercise[Any], saved: Saved, context: Context) -> Self:
        return cls(saved=saved, run=Run.replay(exercise, saved.get(exercise.id)), context=context)

    @property
    def position(self) -> str:
        """Only the moves on offer, so that a second roll made on a slow line counts too."""
        return " ".join(self.run.moves)

    def press(self, name: str, fields: Fields) -> Self:
        exercise, run = self.run.exercise, self.run.pick(fields)
        if name == "reset":
            return self.open(exercise, {}, self.context)
        try:
            if name in run.moves:
                return self._move(run, name, fields)
            refused = None
        except TypingError as error:
            refused = str(error)
        saved = self.saved if run is self.run else {**self.saved, exercise.id: run.stored}
        return replace(self, saved=saved, run=run, refused=refused, unspent=fields)

    def _move(self, run: Run[Any], move: str, fields: Fields) -> Self:
        exercise, context = run.exercise, self.context
        rolled, saved = next_throw(self.saved, exercise.id, context.seed)
        run = run.make(move, rolled, fields.get(DICE, ""), fields.get(GUESS, ""))
        if run.last and (counted := exercise.counts(move, run.picks, run.last)):
            saved = tallies.count(saved, exercise.id, *counted, context.visit)
        return type(self)(saved={**saved, exercise.id: run.stored}, run=run, context=context)

    def _labels(self) -> dict[str, str]:
        """Of the fields, by name."""
        run, exercise, labels = self.run, self.run.exercise, {}
        if guess := exercise.guess(run.state, run.picks):
            labels[GUESS] = guess.question
        if exercise.takes_real_dice():
            labels[DICE] = exercise.dice_label() or ui("play.real_dice")
        return labels

    def _controls(self, begun: bool) -> Markup:
        labels = self._labels()
        fields = (_field(name, label, self.unspent.get(name, "")) for name, label in labels.items())
        buttons = _buttons(tuple(self.run.moves.values()), begun, tuple(labels))
        return tag("div.fields.optional", fields) + buttons

    def _guess_feedback(self) -> Markup | None:
        turn = self.run.turns[-1]
        guess = self.run.exercise.guess(self.run.states[-2], turn.picks) if turn.guess else None
        if guess is None:
            return None
        try:
            typed = read_typed(turn.guess)
        except TypingError:
            return None
        key = "play.guessed_right" if guess.answer in typed.meanings else "play.guessed_wrong"
        words = say(key, typed=typed.written, answer=number(guess.answer))
        return tag("p.guess", words, " ", guess.why)

    @property
    def view(self) -> View:
        run, exercise, last = self.run, self.run.exercise, self.run.last
        counts = tallies.tallies(self.saved, exercise.id)
        now = Moment(run.state, run.picks, None, None, counts)
        report: Child = None
        if last:  # told with the settings that it was played with
            then = Moment(run.state, run.turns[-1].picks, last, run.turns[-1].move, counts)
            report = self._guess_feedback(), exercise.report(then, last)
            if then.picks == run.picks:
                now = then
            else:
                report = tag("div.earlier", tag("div.kicker", ui("play.earlier")), report)
        pieces = (
            settings(exercise, tuple(run.picks.values())),
            self._controls(begun=bool(counts) or run.state != run.states[0]),
            join(exercise.scene(now)),
            join(notice(self.refused), report),
            join(exercise.chances(now)),
        )
        return dict(zip(SLOTS, pieces, strict=True))
