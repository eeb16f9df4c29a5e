"""What a creature can be told to do, why it may not, and what then happens."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from encounter.board import Square
from encounter.state import Effect
from encounter.turn import Refusal
from resolver.trace import Event


class Verb(StrEnum):
    INITIATIVE = "initiative"
    MOVE = "move"
    STAND = "stand"
    ATTACK = "attack"
    DASH = "dash"
    DISENGAGE = "disengage"
    DODGE = "dodge"
    HELP = "help"
    PUSH = "push"
    KNOCK_DOWN = "knock_down"
    CURE = "cure"
    FIRST_AID = "first_aid"
    ESCAPE = "escape"  # Nimble Escape: Disengage as a bonus action
    DEATH_SAVE = "death_save"
    REACT = "react"
    PASS = "pass"
    END = "end"


_WITH_TARGET = (Verb.HELP, Verb.PUSH, Verb.KNOCK_DOWN, Verb.FIRST_AID)
_WITH_MEANS = (Verb.ATTACK, Verb.CURE, Verb.REACT)


class Command(NamedTuple):
    """Written `move b2 c3`, `attack X epee-longue`, `help G` or `dash`, in YAML and in storage."""

    verb: Verb
    target: str = ""
    means: str = ""
    path: tuple[Square, ...] = ()

    def __str__(self) -> str:
        return " ".join(filter(None, [self.verb, self.target, self.means, *map(str, self.path)]))

    @staticmethod
    def parse(text: str) -> "Command":
        first, *words = text.split() or [""]
        verb = Verb(first.lower())
        if verb is Verb.MOVE and words:
            return Command(verb, path=tuple(Square.named(word.lower()) for word in words))
        due = 2 if verb in _WITH_MEANS else 1 if verb in _WITH_TARGET else 0
        if verb is Verb.MOVE or len(words) != due:
            raise ValueError(text)
        target, means = [*words, "", ""][:2]
        return Command(verb, target, means)


class Illegal(StrEnum):
    NOT_NOW = "not_now"
    DOWN = "down"
    UNKNOWN = "unknown"
    NO_TARGET = "no_target"
    NOT_ADJACENT = "not_adjacent"
    OUT_OF_REACH = "out_of_reach"
    TOTAL_COVER = "total_cover"
    BLOCKED = "blocked"
    CORNER = "corner"
    OCCUPIED = "occupied"
    FOE_IN_THE_WAY = "foe_in_the_way"
    NOT_PRONE = "not_prone"
    NOT_DYING = "not_dying"
    NONE_LEFT = "none_left"
    ONE_SLOT = "one_slot"
    TOO_LARGE = "too_large"


Reason = Illegal | Refusal


@dataclass(frozen=True, slots=True)
class Refused(Event):
    reason: Reason


@dataclass(frozen=True, slots=True)
class Provoked(Event):
    mover: str
    reactors: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Halted(Event):
    mover: str


@dataclass(frozen=True, slots=True)
class Affected(Event):
    target: str
    effect: Effect


class Upset(StrEnum):
    PRONE = "prone"
    PUSHED = "pushed"
    STUCK = "stuck"
    FELL = "fell"


@dataclass(frozen=True, slots=True)
class Unbalanced(Event):
    target: str
    how: Upset


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    token: str
