"""One learner's run through an exercise: its settings, and its moves with their faces."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from typing import Any, Generic, NamedTuple, Self

from lessons.activities.exercises.base import Exercise, Move, Picks, S
from lessons.play.choices import Choice
from lessons.text.answers import read_typed
from lessons.text.strings import ui
from lessons.text.typed import MAX_TYPED, TypingError, with_typed_dice
from resolver.d20 import FACES
from resolver.dice import DiceError, Faces, OutOfDiceError, RealDice, Scripted
from resolver.trace import Resolved

LONGEST_RUN = 200


class Turn(NamedTuple):
    move: str
    picks: Picks
    faces: Faces
    guess: str = ""


@lru_cache(maxsize=256)
def choices_of(exercise: Exercise[Any]) -> tuple[Choice, ...]:
    return exercise.choices()


def _valid_pick(choice: Choice, pick: object) -> str:
    if not choice.options:
        return pick[:MAX_TYPED] if isinstance(pick, str) else choice.typed
    if choice.several:
        return ",".join(option for option in choice.options if option in str(pick).split(","))
    known = isinstance(pick, str) and pick in choice.options
    return str(pick) if known else choice.default or next(iter(choice.options))


def _valid(exercise: Exercise[Any], picks: object) -> Picks:
    given = picks if isinstance(picks, Mapping) else {}
    valid: dict[str, str] = {}
    for one in choices_of(exercise):
        valid[one.name] = _valid_pick(exercise.narrowed(one, valid), given.get(one.name))
    return valid


@dataclass(frozen=True, eq=False)
class Run(Generic[S]):
    exercise: Exercise[S]
    picks: Picks
    states: tuple[S, ...]  # before each turn, and after the last
    turns: tuple[Turn, ...] = ()
    last: Resolved[S] | None = None

    @classmethod
    def replay(cls, exercise: Exercise[S], stored: Any = None) -> Self:
        """As far as what was stored still fits the exercise."""
        stored = stored if isinstance(stored, dict) else {}
        run = cls(exercise, _valid(exercise, stored.get("picks")), (exercise.start(),))
        with suppress(DiceError, TypeError, ValueError):
            for move, picks, faces, guess in islice(stored.get("turns", ()), LONGEST_RUN):
                if move not in run.moves or not all(type(face) is int for face in faces):
                    break
                turn = Turn(move, _valid(exercise, picks), tuple(faces), str(guess))
                played = exercise.play(run.state, move, turn.picks, dice := Scripted(turn.faces))
                dice.finish()
                run = run._then(len(run.turns), turn, played)
        return run

    def _then(self, kept: int, turn: Turn, played: Resolved[S]) -> Self:
        states = (*self.states[: kept + 1], played.outcome)
        return replace(self, states=states, turns=(*self.turns[:kept], turn), last=played)

    @property
    def state(self) -> S:
        return self.states[-1]

    @cached_property
    def moves(self) -> dict[str, Move]:
        return {move.name: move for move in self.exercise.moves(self.state)}

    @property
    def first_move(self) -> str:
        """The one that a guess goes with."""
        return next(iter(self.moves))

    @property
    def stored(self) -> dict[str, Any]:
        turns = [[move, picks, list(faces), guess] for move, picks, faces, guess in self.turns]
        return {"picks": self.picks, "turns": turns}

    def pick(self, picks: Picks) -> Self:
        valid = _valid(self.exercise, {**self.picks, **picks})
        return self if valid == self.picks else replace(self, picks=valid)

    def make(self, move: str, rolled: RealDice, typed: str = "", guess: str = "") -> Self:
        """Play an offered move with the typed faces first, then `rolled`."""
        run = self.pick(self.turns[-1].picks) if self.moves[move].follows else self
        if guess := guess.strip() if move == self.first_move else "":
            read_typed(guess)
        rule = partial(self.exercise.play, self.state, move, run.picks)
        played, faces = with_typed_dice(rule, typed, rolled)
        # Moves that led back to an earlier state need not be replayed again.
        if (kept := self.states.index(self.state)) >= LONGEST_RUN:
            raise TypingError(ui("play.too_long"))
        return run._then(kept, Turn(move, run.picks, faces, guess), played)

    def opens_on_a_d20(self) -> bool:
        """Whether the first move starts by throwing a d20, which a teacher may want to force."""
        try:
            self.exercise.play(self.state, self.first_move, self.picks, Scripted(()))
        except OutOfDiceError as wanted:
            return wanted.sides == len(FACES)
        except TypingError:
            return False
        return False
