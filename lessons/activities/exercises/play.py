"""One learner's run through an exercise, kept as primitives."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise, Moment, Picks, S
from lessons.play.choices import Choice
from lessons.play.tallies import Tally
from lessons.rendering.prose import say
from lessons.text.french import number
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import MAX_TYPED, TypingError, read_answer, with_typed_dice
from resolver.d20 import FACES
from resolver.dice import DiceError, Faces, OutOfDiceError, RealDice, Scripted
from resolver.trace import Resolved

LONGEST_RUN = 200


class Turn(NamedTuple):
    move: str
    picks: Picks
    faces: Faces
    guess: str = ""


def _valid_pick(choice: Choice, pick: object) -> str:
    if not choice.options:
        return pick[:MAX_TYPED] if isinstance(pick, str) else choice.typed
    if choice.several:
        return ",".join(option for option in choice.options if option in str(pick).split(","))
    return pick if isinstance(pick, str) and pick in choice.options else next(iter(choice.options))


class Play(Generic[S]):
    """Rebuilt from what was stored, as far as that still fits the exercise."""

    def __init__(self, exercise: Exercise[S], stored: Any = None) -> None:
        self.exercise = exercise
        self.choices = exercise.choices()
        stored = stored if isinstance(stored, dict) else {}
        self.picks = self._valid(stored.get("picks"))
        self.turns: list[Turn] = []
        self._states = [exercise.start()]
        self._last: Resolved[S] | None = None
        with suppress(DiceError, TypeError, ValueError):
            for move, picks, faces, guess in islice(stored.get("turns", ()), LONGEST_RUN):
                if not all(type(face) is int for face in faces):
                    break
                self._advance(Turn(move, self._valid(picks), tuple(faces), str(guess)))

    def _valid(self, picks: object) -> dict[str, str]:
        given = picks if isinstance(picks, dict) else {}
        return {c.name: _valid_pick(c, given.get(c.name)) for c in self.choices}

    def _advance(self, turn: Turn) -> None:
        if turn.move not in self.offered:
            raise ValueError(turn.move)
        dice = Scripted(turn.faces)
        played = self.exercise.play(self.state, turn.move, turn.picks, dice)
        dice.finish()
        self._record(turn, played)

    def _record(self, turn: Turn, played: Resolved[S]) -> None:
        self.turns.append(turn)
        self._states.append(played.outcome)
        self._last = played

    @property
    def state(self) -> S:
        return self._states[-1]

    @property
    def offered(self) -> list[str]:
        return [move.name for move in self.exercise.moves(self.state)]

    def stored(self) -> dict[str, Any]:
        turns = [
            [move, dict(picks), list(faces), guess] for move, picks, faces, guess in self.turns
        ]
        return {"picks": dict(self.picks), "turns": turns}

    def pick(self, name: str, value: str) -> None:
        self.picks = self._valid(self.picks | {name: value})

    def make(self, move: str, rolled: RealDice, typed: str, guess: str) -> tuple[str, bool] | None:
        """Play an offered move with the typed faces first, then `rolled`. Returns what to tally."""
        if guess := guess.strip() if move == self.offered[0] else "":
            read_answer(guess)
        rule = partial(self.exercise.play, self.state, move, self.picks)
        played, faces = with_typed_dice(rule, typed, rolled)
        # Moves that led back to an earlier state need not be replayed again.
        keep = self._states.index(self.state)
        del self.turns[keep:], self._states[keep + 1 :]
        if len(self.turns) >= LONGEST_RUN:
            raise TypingError(ui("play.too_long"))
        self._record(Turn(move, self.picks, faces, guess), played)
        return self.exercise.counts(move, self.picks, played)

    def opens_on_a_d20(self) -> bool:
        """Whether the first move starts by throwing a d20, which a teacher may want to force."""
        try:
            self.exercise.play(self.state, self.offered[0], self.picks, Scripted(()))
        except OutOfDiceError as wanted:
            return wanted.sides == len(FACES)
        except TypingError:
            return False
        return False

    def _guess_feedback(self) -> Markup | None:
        turn = self.turns[-1]
        guess = self.exercise.guess(self._states[-2], turn.picks) if turn.guess else None
        if guess is None:
            return None
        try:
            typed = read_answer(turn.guess)
        except TypingError:
            return None
        key = "play.guessed_right" if typed == guess.answer else "play.guessed_wrong"
        words = say(key, typed=number(typed), answer=number(guess.answer))
        return tag("p.guess", words, " ", guess.why)

    def view(self, tallies: Mapping[str, Tally]) -> tuple[Markup, Markup, Markup]:
        """The scene, the report and the chances."""
        exercise, last = self.exercise, self._last
        report: Child = None
        if last:  # told with the settings that it was played with
            move, picks = self.turns[-1][:2]
            then = Moment(self.state, picks, last, move, tallies)
            report = self._guess_feedback(), exercise.report(then, last)
        current = bool(last) and self.turns[-1].picks == self.picks
        now = then if current else Moment(self.state, self.picks, None, None, tallies)
        if last and not current:
            report = tag("div.earlier", tag("div.kicker", ui("play.earlier")), report)
        return join(exercise.scene(now)), join(report), join(exercise.chances(now))
