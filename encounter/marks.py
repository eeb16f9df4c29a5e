"""Whatever a creature bears for a while, and when it runs out."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from resolver.creature import Condition
from resolver.spells import ROUNDS_IN_A_MINUTE


class Lasts(Enum):
    """« Next turn » is that of whoever put the mark."""

    THIS_TURN = auto()
    TO_NEXT_TURN = auto()
    THROUGH_NEXT_TURN = auto()
    A_MINUTE = auto()
    UNTIL_UNDONE = auto()


class Kind(StrEnum):
    lasts: Lasts
    condition: Condition | None

    def __new__(cls, name: str, lasts: Lasts, condition: Condition | None = None) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.lasts, kind.condition = name, lasts, condition
        return kind

    DODGING = "dodging", Lasts.TO_NEXT_TURN
    DISENGAGED = "disengaged", Lasts.THIS_TURN
    DISTRACTED = "distracted", Lasts.TO_NEXT_TURN
    SAPPED = "sapped", Lasts.TO_NEXT_TURN
    SLOWED = "slowed", Lasts.TO_NEXT_TURN
    VEXED = "vexed", Lasts.THROUGH_NEXT_TURN
    RAGING = "raging", Lasts.THROUGH_NEXT_TURN
    READIED = "readied", Lasts.TO_NEXT_TURN
    GRAPPLED = "grappled", Lasts.UNTIL_UNDONE, Condition.GRAPPLED
    HIDDEN = "hidden", Lasts.UNTIL_UNDONE, Condition.INVISIBLE
    KNOCKED_OUT = "knocked_out", Lasts.UNTIL_UNDONE, Condition.UNCONSCIOUS
    CHILLED = "chilled", Lasts.TO_NEXT_TURN
    GUIDED = "guided", Lasts.THROUGH_NEXT_TURN
    SHIELDED = "shielded", Lasts.TO_NEXT_TURN
    BLESSED = "blessed", Lasts.A_MINUTE
    HELD = "held", Lasts.A_MINUTE, Condition.PARALYZED
    # What the rules remember of a turn. Nobody sees these.
    DEATH_SAVE_DUE = "death_save_due", Lasts.THIS_TURN
    SLOT_SPENT = "slot_spent", Lasts.THIS_TURN
    ATTACKED = "attacked", Lasts.THIS_TURN  # with which weapon, where that matters
    DID_ONCE = "did_once", Lasts.THIS_TURN  # one of the things that are « once per turn »
    CLEAVING = "cleaving", Lasts.THIS_TURN  # `by` is the foe just hit; gone at the next command


UNSEEN = (Kind.DEATH_SAVE_DUE, Kind.SLOT_SPENT, Kind.ATTACKED, Kind.DID_ONCE, Kind.CLEAVING)


class Deadline(NamedTuple):
    """Once `token` has started that many more turns: at the start of the last, or at its end."""

    token: str
    starts: int
    at_end: bool


class Mark(NamedTuple):
    kind: Kind
    by: str
    until: Deadline | None
    what: str = ""  # a weapon or a spell
    dc: int = 0  # to be rid of it, or to find the hidden
    concentration: bool = False


Marks = frozenset[Mark]


def deadline(kind: Kind, by: str, active: str) -> Deadline | None:
    match kind.lasts:
        case Lasts.THIS_TURN:
            return Deadline(active, 0, True)
        case Lasts.TO_NEXT_TURN | Lasts.THROUGH_NEXT_TURN:
            return Deadline(by, 1, kind.lasts is Lasts.THROUGH_NEXT_TURN)
        case Lasts.A_MINUTE:
            return Deadline(by, ROUNDS_IN_A_MINUTE, False)
    return None


def aged(marks: Marks, token: str, *, at_end: bool) -> Marks:
    """What is left as this creature's turn starts, or ends."""
    left = set()
    for mark in marks:
        if not (until := mark.until) or until.token != token:
            left.add(mark)
        elif (starts := until.starts - (not at_end)) or until.at_end != at_end:
            left.add(mark._replace(until=until._replace(starts=starts)))
    return frozenset(left)
