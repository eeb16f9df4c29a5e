"""Attacks stored when every weapon had Medium dice, and a rapier gained from two hands.

Their faces may not fit the corrected dice, or may fit and mean something else. So a run that
follows the corrected rules is stored with a mark, and one without it is replayed as it was rolled.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from lessons.activities.exercises.base import Exercise, S
from lessons.activities.exercises.play import ExercisePlay
from lessons.activities.exercises.run import Run
from lessons.play.protocol import Context, Play, Saved

_MARK = "sized"


class Corrected(Exercise[S]):
    """An exercise whose moves depend on no earlier one."""

    @property
    @abstractmethod
    def formerly(self) -> Exercise[S]:
        """The same exercise, under the rules of its unmarked runs."""

    def open(self, saved: Saved, context: Context) -> Play:
        return _MarkedPlay.open(self, saved, context)


@dataclass(frozen=True, eq=False)
class _MarkedRun(Run[Any]):
    former: bool = False

    @property
    def stored(self) -> dict[str, Any]:
        return super().stored if self.former else super().stored | {_MARK: True}

    def make(self, *args: Any, **options: Any) -> Self:
        """Only the last roll is ever shown, so a new one replaces all the former ones."""
        if not self.former:
            return super().make(*args, **options)
        return type(self)(self.exercise, self.picks, self.states[:1]).make(*args, **options)


class _MarkedPlay(ExercisePlay):
    @classmethod
    def open(cls, exercise: Exercise[Any], saved: Saved, context: Context) -> Self:
        stored = saved.get(exercise.id)
        if isinstance(exercise, Corrected) and isinstance(stored, dict) and _MARK not in stored:
            run = _MarkedRun.replay(exercise.formerly, stored)
            run = replace(run, exercise=exercise, former=True)
        else:
            run = _MarkedRun.replay(exercise, stored)
        return cls(saved=saved, run=run, context=context)
