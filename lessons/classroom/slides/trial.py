"""An exercise on the wall. It remembers each step taken, so that any can be undone."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Self

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise, Guess, Move, Picks
from lessons.activities.exercises.probability.sampling import PoolTry
from lessons.activities.exercises.run import Run, choices_of
from lessons.classroom.slides import script
from lessons.classroom.slides.act import Act, Draw
from lessons.play.controls import CHANGE, DICE
from lessons.play.protocol import Fields
from lessons.play.tallies import Tally
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.d20 import FACES
from resolver.dice import DiceError, Loaded, RealDice, Scripted, Seeded

RESET = "reset"
FORCED = {f"force-{face}": face for face in (FACES[0], FACES[-1])}
MOST_STEPS = 60
# A step is its kind, or a move's name, and then the settings or the faces.
_GUESSED, _NEXT_LEG, _PICKED, _SIMULATED, _LOADED, _RESTARTED = "?>=~!0"


@dataclass(frozen=True, eq=False)
class Trial(Act):
    run: Run[Any]
    draw: Draw
    stage: Callable[["Trial"], Markup]
    before: "Trial | None" = None
    steps: tuple[list[Any], ...] = ()
    leg: int = 0
    played: int = 0  # moves since the settings last changed
    throws: int = 0
    guessed: bool = False
    simulated: bool = False  # the class's totals are made up
    tallies: dict[str, Tally] = field(default_factory=dict)

    @classmethod
    def open(
        cls, exercise: Exercise[Any], stage: Callable[["Trial"], Markup], memory: Any, draw: Draw
    ) -> Self:
        trial = cls(Run.replay(exercise).pick(script.legs(exercise)[0]), draw, stage)
        with suppress(DiceError, LookupError, TypeError, ValueError):
            for kind, *given in islice(memory or (), MOST_STEPS):
                trial = trial._again(kind, *given)
        return trial

    def _again(self, kind: str, given: Any = None) -> Self:
        if kind in (_PICKED, _SIMULATED):
            return self._picked(kind, given)
        if kind in (_GUESSED, _NEXT_LEG, _RESTARTED):
            return self._marked(kind)
        if not all(type(face) is int for face in given):
            raise TypeError(given)
        return self._moved(kind, Scripted(given))

    def _then(self, step: list[Any], **changes: Any) -> Self:
        if len(self.steps) >= MOST_STEPS:
            raise TypingError(ui("slides.too_long"))
        return replace(self, before=self, steps=(*self.steps, step), **changes)

    def _marked(self, kind: str) -> Self:
        exercise = self.run.exercise
        if kind == _GUESSED:
            return self._then([kind], guessed=True)
        if kind == _RESTARTED:
            run = Run.replay(exercise).pick(self.run.picks)
            return self._then([kind], run=run, played=0, tallies={})
        run = self.run.pick(script.legs(exercise)[self.leg + 1])
        return self._then([kind], run=run, leg=self.leg + 1, played=0, guessed=False)

    def _picked(self, kind: str, picks: Picks) -> Self:
        if (run := self.run.pick(picks)) is self.run:
            return self
        changed = {name: pick for name, pick in run.picks.items() if pick != self.run.picks[name]}
        return self._then([kind, changed], run=run, played=0, simulated=kind == _SIMULATED)

    def _moved(self, kind: str, dice: RealDice, typed: str = "") -> Self:
        """A loaded die is not luck, so it is not counted."""
        move = self.run.first_move if kind == _LOADED else kind
        run, tallies = self.run.make(move, dice, typed), self.tallies
        if run.last and kind == move and (count := run.exercise.counts(move, run.picks, run.last)):
            hits, rolls = tallies.get(count[0], Tally())
            tallies = {**tallies, count[0]: Tally(hits + count[1], rolls + 1)}
        step = [kind, list(run.turns[-1].faces)]
        done = {"played": self.played + 1, "throws": self.throws + 1, "guessed": True}
        return self._then(step, run=run, tallies=tallies, **done)

    @property
    def _stream(self) -> str:
        return f"{self.draw.dice}:{self.run.exercise.id}:{self.throws + 1}"

    @property
    def guess(self) -> Guess | None:
        """What the class is asked before the first roll with these settings."""
        return None if self.played else self.run.exercise.guess(self.run.state, self.run.picks)

    @property
    def due(self) -> Move | None:
        return script.due(self.run, self.played)

    @property
    def _asks(self) -> bool:
        return bool(self.guess) and not self.guessed

    @property
    def memory(self) -> Any:
        return list(self.steps) or None

    @property
    def html(self) -> Markup:
        return self.stage(self)

    @property
    def onward(self) -> str | None:
        if len(self.steps) >= MOST_STEPS:
            return None
        if self._asks:
            return ui("slides.reveal")
        if move := self.due:
            return move.label
        return ui("slides.next_case") if script.legs(self.run.exercise)[self.leg + 1 :] else None

    @property
    def asks_dice(self) -> str | None:
        return ui("slides.real_dice") if self.run.exercise.takes_real_dice() else None

    def keep(self, fields: Fields) -> Self:
        """Only texts: a ticked setting is a press of its own, and may have moved on since."""
        texts = {one.name for one in choices_of(self.run.exercise) if not one.options}
        typed = {name: fields[name] for name in texts & fields.keys()}
        return self._picked(_PICKED, typed) if len(self.steps) < MOST_STEPS else self

    def _played(self, move: str, fields: Fields) -> Self:
        trial, exercise = self.keep(fields), self.run.exercise
        if isinstance(exercise, PoolTry) and not any(map(str.strip, trial.run.picks.values())):
            trial = trial._picked(_SIMULATED, exercise.simulated(Seeded(self._stream)))
        return trial._moved(move, Seeded(self._stream), fields.get(DICE, ""))

    def forward(self, fields: Fields) -> Self:
        typed = bool(self.asks_dice and fields.get(DICE, "").strip())
        if self._asks and not typed:
            return self._marked(_GUESSED)
        if move := self.due:
            return self._played(move.name, fields)
        return self._marked(_NEXT_LEG)

    def back(self) -> "Trial | None":
        before = self.before
        return before.before if before and before.simulated and not before.played else before

    def press(self, name: str, fields: Fields) -> Self:
        if name == CHANGE:
            return self._picked(_PICKED, fields)
        if name == RESET:
            return self._marked(_RESTARTED)
        if name in FORCED and self.run.opens_on_a_d20():
            return self._moved(_LOADED, Loaded(FORCED[name], self._stream))
        return self._played(name, fields) if name in self.run.moves else self
