"""A fight at one instant. Everything is frozen and hashable, so that equal states merge."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from encounter.board import Board, Square
from encounter.turn import Budget, Resource
from resolver import hit_points
from resolver.creature import ORDINARY, Condition, Creature
from resolver.d20 import Source
from resolver.damage import Damage
from resolver.formula import Formula
from resolver.hit_points import Health
from resolver.mastery import Mastery
from resolver.unarmed import Size
from resolver.weapon import Range

MASTERIES = (Mastery.GRAZE, Mastery.SAP, Mastery.SLOW)  # those that the grid applies
SPELL_SLOT = "slot"


@dataclass(frozen=True)
class Strike:
    name: str
    bonus: int
    damage: Damage
    reach: Fraction | None
    range: Range | None = None
    mastery: Mastery | None = None
    graze: int | None = None
    advantage_damage: Formula | None = None
    knocks_down: Size | None = None
    disadvantages: tuple[Source, ...] = ()  # on every roll, wherever the target stands


@dataclass(frozen=True)
class Cure:
    name: str
    heals: Formula
    range: Fraction
    cost: Resource
    supply: str


@dataclass(frozen=True, eq=False)
class Sheet:
    """What does not change about a creature. `tactic` is `None` for the learner's."""

    token: str
    name: str
    kind: str  # creatures of one kind share their initiative roll
    hero: bool
    ac: int
    speed: Fraction
    initiative: int
    strength_save: int
    dexterity_save: int
    size: Size = Size.MEDIUM
    defences: Creature = ORDINARY
    strikes: dict[str, Strike] = field(default_factory=dict)
    cures: dict[str, Cure] = field(default_factory=dict)
    shove_dc: int | None = None
    medicine: int = 0
    nimble_escape: bool = False
    pack_tactics: bool = False
    tactic: str | None = None


class Effect(StrEnum):
    """Each lasts until the start of the next turn of whoever caused it."""

    DISTRACTED = "distracted"
    SAPPED = "sapped"
    SLOWED = "slowed"


class Fighter(NamedTuple):
    sheet: Sheet
    square: Square
    health: Health
    budget: Budget
    supplies: tuple[str, ...] = ()  # one item per use left
    prone: bool = False
    dodging: bool = False
    disengaged: bool = False
    slot_spent: bool = False
    owes_death_save: bool = False
    effects: frozenset[tuple[Effect, str]] = frozenset()  # and the token that caused each

    @property
    def token(self) -> str:
        return self.sheet.token

    @property
    def standing(self) -> bool:
        return self.health.state is hit_points.State.CONSCIOUS

    @property
    def gone(self) -> bool:
        return self.health.state is hit_points.State.DEAD

    @property
    def creature(self) -> Creature:
        base = self.sheet.defences
        if self.standing and not self.prone and not self.dodging:
            return base
        conditions = frozenset([Condition.PRONE] if self.prone else [])
        defences = base.resistances, base.vulnerabilities, base.immunities
        return self.health.affecting(Creature(conditions, 0, self.dodging, *defences))

    def under(self, effect: Effect) -> list[str]:
        return [cause for kind, cause in self.effects if kind is effect]

    def without(self, effect: Effect) -> frozenset[tuple[Effect, str]]:
        return frozenset(pair for pair in self.effects if pair[0] is not effect)


class Pending(NamedTuple):
    """A move held up while its mover's foes decide, one by one, whether to react."""

    reactors: tuple[str, ...]
    path: tuple[Square, ...]


class State(NamedTuple):
    board: Board
    fighters: tuple[Fighter, ...]
    order: tuple[tuple[str, int], ...] = ()  # token and initiative; empty until it is rolled
    turn: int = 0
    round: int = 1
    pending: Pending | None = None

    def find(self, token: str) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.sheet.token == token:
                return fighter
        return None

    def fighter(self, token: str) -> Fighter:
        if (found := self.find(token)) is None:
            raise KeyError(token)
        return found

    @property
    def active(self) -> Fighter:
        """Whose turn it is."""
        return self.fighter(self.order[self.turn][0])

    @property
    def decider(self) -> Fighter:
        """Who gives the next command. The first creature listed calls for initiative."""
        if self.pending:
            return self.fighter(self.pending.reactors[0])
        return self.active if self.order else self.fighters[0]

    def changed(self, token: str, **changes: Any) -> "State":
        fighters = (f._replace(**changes) if f.sheet.token == token else f for f in self.fighters)
        return self._replace(fighters=tuple(fighters))

    def occupant(self, square: Square) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.square == square and not fighter.gone:
                return fighter
        return None

    def foes(self, of: Fighter) -> Iterator[Fighter]:
        return (f for f in self.fighters if f.sheet.hero != of.sheet.hero and not f.gone)

    def friends(self, of: Fighter) -> Iterator[Fighter]:
        """Including itself."""
        return (f for f in self.fighters if f.sheet.hero == of.sheet.hero and not f.gone)

    @property
    def heroes_won(self) -> bool | None:
        """`None` while both sides have someone conscious."""
        sides = {fighter.sheet.hero for fighter in self.fighters if fighter.standing}
        return None if len(sides) == 2 else True in sides
