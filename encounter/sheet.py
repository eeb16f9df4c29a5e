"""What does not change about a creature during a fight."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from encounter.action import Action, Cue
from encounter.commands import Verb
from encounter.marks import Kind
from encounter.turn import Resource
from resolver.attack import Attack, AttackResult
from resolver.checks import Skill
from resolver.creature import ORDINARY, Ability, Creature, DamageType
from resolver.d20 import Source
from resolver.damage import Damage, Part
from resolver.dice import Dice
from resolver.formula import Formula
from resolver.mastery import Mastery
from resolver.movement import SQUARE
from resolver.save import Save
from resolver.unarmed import Size
from resolver.weapon import Property, Range

if TYPE_CHECKING:
    from encounter.scene import Scene
    from encounter.state import Fighter, State

SLOTS = ("slot", "slot-2", "slot-3")  # the supplies that are spell slots, by level


def in_squares(length: Fraction) -> int:
    return int(length / SQUARE)


def width_of(size: Size) -> int:
    """In squares."""
    return max(1, size.rank - Size.MEDIUM.rank + 1)


class Hit(NamedTuple):
    """An attack once its damage is known."""

    by: str
    on: str
    strike: Strike
    attack: Attack
    result: AttackResult


Rider = Callable[["Scene", Hit, Dice], None]  # what else a hit does, after its damage


@dataclass(frozen=True, eq=False)
class Strike:
    """A weapon, a line of a monster's profile, or a spell attack."""

    name: str
    bonus: int
    damage: Damage
    reach: Fraction | None
    range: Range | None = None
    modifier: int = 0  # the ability modifier that `damage` counts
    strength: bool = False  # whether that is Strength
    properties: frozenset[Property] = frozenset()
    paired: bool = False  # one in each hand
    mastery: Mastery | None = None
    graze: int | None = None
    advantage_damage: Formula | None = None
    knocks_down: Size | None = None
    disadvantages: tuple[Source, ...] = ()  # on every roll, wherever the target stands
    spell: bool = False
    riders: tuple[Rider, ...] = ()

    @cached_property
    def melee(self) -> int:
        """Its reach in squares; 0 if it has none."""
        return in_squares(self.reach or Fraction(0))


@dataclass(frozen=True)
class Cure:
    name: str
    heals: Formula
    range: Fraction
    cost: Resource
    supply: str
    seen: bool = False


class Shape(StrEnum):
    SELF = "self"
    FOE = "foe"
    DARTS = "darts"
    ALLIES = "allies"
    SQUARE = "square"
    CONE = "cone"
    SPHERE = "sphere"


@dataclass(frozen=True, eq=False)
class Spell:
    """With `damage` and no `save`, a spell at one foe is a ranged attack."""

    name: str
    level: int
    cost: Resource
    shape: Shape
    range: Fraction = Fraction(0)
    radius: Fraction = Fraction(0)
    count: int = 1  # of darts, or of allies at most
    seen: bool = False
    humanoid: bool = False
    save: Ability | None = None
    ignores_cover: bool = False
    damage: Part | None = None
    half: bool = False
    mark: Kind | None = None  # left by a hit, by a failed save, or else by the mere casting
    concentration: bool = False

    @property
    def slot(self) -> str:
        return SLOTS[self.level - 1] if self.level else ""


@dataclass(frozen=True, eq=False)
class Trait:
    """A feature of a class or of a monster: what it opens, and its functions for each moment."""

    opens: Callable[[Sheet], Iterable[Action]] | None = None
    before_roll: Callable[[State, Fighter, Fighter, Strike, Attack], Attack] | None = None
    on_hit: Rider | None = None
    # From the bearer, the damage, its type and whether it was critical: a save to stay up.
    at_zero: Callable[[Fighter, int, DamageType, bool], Save | None] | None = None
    changes: Callable[[Sheet], Sheet] | None = None


@dataclass(frozen=True, eq=False)
class Sheet:
    """`tactic` is `None` for the learner's. `abilities.equip` fills in the last three fields."""

    token: str
    name: str
    kind: str  # creatures of one kind share their initiative roll
    hero: bool
    ac: int
    speed: Fraction
    initiative: int
    saves: Mapping[Ability, int]
    skills: Mapping[Skill, int]
    unarmed_dc: int
    portrait: str = ""  # the id of the hero or monster
    proficiency: int = 2
    size: Size = Size.MEDIUM
    humanoid: bool = True
    defences: Creature = ORDINARY  # with the conditions that it has throughout
    heavy_armor: bool = False
    noisy_armor: bool = False
    strikes: Mapping[str, Strike] = field(default_factory=dict)
    attacks_per_action: int = 1
    cures: Mapping[str, Cure] = field(default_factory=dict)
    spells: Mapping[str, Spell] = field(default_factory=dict)
    spell_attack: int = 5
    spell_dc: int = 13
    features: tuple[str, ...] = ()
    tactic: str | None = None
    former: bool = False  # plays as in release 4cf9992, to tell which puzzles a fix has outdated
    traits: tuple[Trait, ...] = ()
    readiable: Mapping[str, Strike] = field(default_factory=dict)  # weapons and attack spells
    actions: Mapping[Cue, Mapping[tuple[Verb, str], Action]] = field(default_factory=dict)

    @cached_property
    def width(self) -> int:
        return width_of(self.size)

    @cached_property
    def reaches(self) -> tuple[int, ...]:
        """Those of its melee attacks, in squares, the shortest first."""
        found = tuple(sorted({strike.melee for strike in self.strikes.values()} - {0}))
        return found[-1:] if self.former else found

    @cached_property
    def harmful(self) -> tuple[Action, ...]:
        return tuple(action for action in self.actions[Cue.TURN].values() if action.harms)

    def can(self, verb: Verb, means: str = "") -> bool:
        return any((verb, means) in actions for actions in self.actions.values())
