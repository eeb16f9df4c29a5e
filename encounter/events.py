"""What the grid adds to the resolver's trace. Creatures are named by their tokens."""

from dataclasses import dataclass
from enum import StrEnum

from encounter.action import Cue
from encounter.commands import Reason
from encounter.marks import Kind
from resolver.trace import Event


@dataclass(frozen=True, slots=True)
class Refused(Event):
    reason: Reason


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    token: str


@dataclass(frozen=True, slots=True)
class Provoked(Event):
    mover: str
    reactors: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Waiting(Event):
    token: str
    cue: Cue


@dataclass(frozen=True, slots=True)
class Affected(Event):
    target: str
    kind: Kind


@dataclass(frozen=True, slots=True)
class Freed(Event):
    """A mark has run out, or was undone."""

    target: str
    kind: Kind


class Note(StrEnum):
    HALTED = "halted"
    PRONE = "prone"
    PUSHED = "pushed"
    STUCK = "stuck"
    FELL = "fell"
    SAVES = "saves"
    SUFFERS = "suffers"
    RESISTS_TOPPLE = "resists_topple"
    RESISTS_HOLD = "resists_hold"
    CONCENTRATES = "concentrates"
    CLINGS = "clings"
    ENDURED = "endured"
    PARRIED = "parried"
    PARRIED_IN_VAIN = "parried_in_vain"
    DARTS_STOPPED = "darts_stopped"
    SNEAKED = "sneaked"
    MAY_CLEAVE = "may_cleave"


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """A short fact about one creature. Some only say whose roll comes next."""

    token: str
    note: Note
    squares: int = 0
