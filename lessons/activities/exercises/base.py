"""What an « À toi » is made of: choices, moves, a guess, and what to show.

An exercise stores nothing. Its `Run` keeps the moves played with their faces, and gets the state
back by replaying them, so a reload never rerolls.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from markupsafe import Markup

from lessons.blocks.base import Activity
from lessons.parsing.fields import Text, Title
from lessons.play.choices import Choice
from lessons.play.protocol import Context, Play, Saved
from lessons.play.tallies import Tally
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.dice import Dice
from resolver.trace import Resolved

S = TypeVar("S")
Picks = Mapping[str, str]


class Move(NamedTuple):
    name: str
    label: str
    primary: bool = False
    follows: bool = False  # it finishes the move before, so it keeps that one's settings


class Guess(NamedTuple):
    """A number to predict before the exercise's first move."""

    question: str
    answer: int | Fraction
    why: str


@dataclass(frozen=True)
class Moment(Generic[S]):
    """The state, the settings, and the last move's result if it was played with these settings."""

    state: S
    picks: Picks
    last: Resolved[S] | None
    move: str | None
    tallies: Mapping[str, Tally]


class Exercise(Activity, Generic[S]):
    look = "exercise"

    title: Title | None = None
    text: Text | None = None

    @property
    def kicker(self) -> str:
        return " · ".join(filter(None, [ui("play.kicker"), typeset(self.title or "")]))

    def html(self) -> Markup:
        return join(tag("div.kicker", self.kicker), prose(self.text or ""))

    def open(self, saved: Saved, context: Context) -> Play:
        from lessons.activities.exercises.play import ExercisePlay  # which imports this module

        return ExercisePlay.open(self, saved, context)

    @abstractmethod
    def start(self) -> S: ...

    def choices(self) -> tuple[Choice, ...]:
        return ()

    def narrowed(self, choice: Choice, picks: Picks) -> Choice:
        """The options of a setting that the ones before it leave open."""
        return choice

    @abstractmethod
    def moves(self, state: S) -> tuple[Move, ...]: ...

    @abstractmethod
    def play(self, state: S, move: str, picks: Picks, dice: Dice) -> Resolved[S]: ...

    def guess(self, state: S, picks: Picks) -> Guess | None:
        return None

    def takes_real_dice(self) -> bool:
        return True

    def dice_label(self) -> str | None:
        """What to write over the field for real dice, where the usual words would leave a doubt."""
        return None

    def counts(self, move: str, picks: Picks, played: Resolved[S]) -> tuple[str, bool] | None:
        """Which tally this move goes to, and whether it is a hit."""
        return None

    def scene(self, now: Moment[S]) -> Child:
        """How things stand, shown just under the buttons."""
        return None

    @abstractmethod
    def report(self, now: Moment[S], last: Resolved[S]) -> Child:
        """What just happened, and why."""

    def on_paper(self) -> Child:
        """Something for pupils to fill in, if the exercise can be done without a screen."""
        return None

    def chances(self, now: Moment[S]) -> Child:
        """What may happen next, shown under the report."""
        return None
