"""What a creature can be told to do, and why it may not."""

import re
from enum import StrEnum
from typing import NamedTuple, Self

from encounter.board import Path, Square
from encounter.turn import Refusal

BONUS = "bonus"  # the means of `dash bonus` and `hide bonus`
_TARGET, _MEANS = r" (?P<targets>\S+)", r" (?P<means>\S+)"
_OR_BONUS = rf"(?: (?P<means>{BONUS}))?"


class Verb(StrEnum):
    """Each with the pattern of the words that follow it."""

    pattern: str

    def __new__(cls, name: str, pattern: str = "") -> Self:
        verb = str.__new__(cls, name)
        verb._value_, verb.pattern = name, pattern
        return verb

    INITIATIVE = "initiative"
    MOVE = "move", r" (?P<path>.+)"
    STAND = "stand"
    DROP_PRONE = "drop_prone"
    ATTACK = "attack", _TARGET + _MEANS
    OFFHAND = "offhand", _TARGET + _MEANS
    CLEAVE = "cleave", _TARGET
    CAST = "cast", _MEANS + r"(?: (?P<path>[a-zA-Z]\d+)| (?P<targets>.+))?"
    USE = "use", _MEANS
    DASH = "dash", _OR_BONUS
    DISENGAGE = "disengage"
    DODGE = "dodge"
    HELP = "help", _TARGET
    PUSH = "push", _TARGET
    KNOCK_DOWN = "knock_down", _TARGET
    GRAPPLE = "grapple", _TARGET
    RELEASE = "release"
    BREAK_FREE = "break_free"
    HIDE = "hide", _OR_BONUS
    SEARCH = "search"
    READY = "ready", _MEANS
    CURE = "cure", _TARGET + _MEANS
    FIRST_AID = "first_aid", _TARGET
    ESCAPE = "escape"  # Disengage as a bonus action
    DEATH_SAVE = "death_save"
    REACT = "react", _TARGET + _MEANS
    REDIRECT = "redirect", _TARGET
    KNOCK_OUT = "knock_out"
    PASS = "pass"
    END = "end"


SCUFFLES = (Verb.PUSH, Verb.KNOCK_DOWN, Verb.GRAPPLE)  # the target saves
_VERBS = {verb.value: verb for verb in Verb}


class Command(NamedTuple):
    """Written `move b2 c3`, `attack X epee-longue` or `cast benediction M B`: a stored format."""

    verb: Verb
    targets: tuple[str, ...] = ()
    means: str = ""
    path: Path = ()

    @property
    def target(self) -> str:
        return self.targets[0] if self.targets else ""

    def __str__(self) -> str:
        words = [*self.targets, self.means]
        if self.verb is Verb.CAST:
            words = [self.means, *self.targets]
        return " ".join(filter(None, [self.verb, *words, *map(str, self.path)]))

    @staticmethod
    def parse(text: str) -> "Command":
        first, *words = text.split() or [""]
        verb = _VERBS.get(first.lower())
        found = verb and re.fullmatch(verb.pattern, " ".join(["", *words]), re.IGNORECASE)
        if not verb or not found:
            raise ValueError(text)
        targets, means, path = (
            found.groupdict("").get(n, "") for n in ("targets", "means", "path")
        )
        squares = tuple(map(Square.named, path.lower().split()))
        return Command(verb, tuple(targets.split()), means.lower(), squares)


END = Command(Verb.END)
PASS = Command(Verb.PASS)


class Illegal(StrEnum):
    NOT_NOW = "not_now"
    DOWN = "down"
    INCAPACITATED = "incapacitated"
    UNKNOWN = "unknown"
    # Targets
    NO_TARGET = "no_target"
    NOT_A_FOE = "not_a_foe"
    NOT_AN_ALLY = "not_an_ally"
    BADLY_AIMED = "badly_aimed"
    NOT_ADJACENT = "not_adjacent"
    OUT_OF_REACH = "out_of_reach"
    STILL_IN_REACH = "still_in_reach"
    TOTAL_COVER = "total_cover"
    UNSEEN = "unseen"
    NOT_HUMANOID = "not_humanoid"
    NOT_DYING = "not_dying"
    TOO_LARGE = "too_large"
    CANNOT_SWAP = "cannot_swap"
    # Moves
    BLOCKED = "blocked"
    CORNER = "corner"
    OCCUPIED = "occupied"
    FOE_IN_THE_WAY = "foe_in_the_way"
    NOT_PRONE = "not_prone"
    ALREADY_PRONE = "already_prone"
    DRAGGING = "dragging"
    CANNOT_DRAG = "cannot_drag"
    # Means
    NONE_LEFT = "none_left"
    NO_SLOT = "no_slot"
    ONE_SLOT = "one_slot"
    RAGING = "raging"
    HEAVY_ARMOR = "heavy_armor"
    ONCE_PER_TURN = "once_per_turn"
    LOADING = "loading"
    NO_LIGHT_ATTACK = "no_light_attack"
    NO_CLEAVE = "no_cleave"
    NOT_BESIDE_FIRST = "not_beside_first"
    NOT_READIED = "not_readied"
    HOLDING = "holding"
    HOLDING_NOBODY = "holding_nobody"
    NOT_GRAPPLED = "not_grappled"
    IN_VIEW = "in_view"
    NOBODY_HIDDEN = "nobody_hidden"


Reason = Illegal | Refusal
