"""The d20 test behind attacks, saves and checks."""

from dataclasses import dataclass, replace
from enum import StrEnum

from resolver.creature import Condition, Creature
from resolver.dice import Dice, Faces
from resolver.trace import Event

FACES = range(1, 21)
BLESSING_DIE = 4


class Mode(StrEnum):
    NORMAL = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


class Cover(StrEnum):
    NONE = "none"
    HALF = "half"
    THREE_QUARTERS = "three_quarters"
    TOTAL = "total"

    @property
    def bonus(self) -> int:
        """Added to AC and to Dexterity saves."""
        return _COVER_BONUS.get(self, 0)


_COVER_BONUS = {Cover.HALF: 2, Cover.THREE_QUARTERS: 5}


class Circumstance(StrEnum):
    OTHER = "other"
    DODGE = "dodge"
    LONG_RANGE = "long_range"
    ENEMY_ADJACENT = "enemy_adjacent"
    SURPRISED = "surprised"
    PRONE_NEAR = "prone_near"
    PRONE_FAR = "prone_far"
    HELPED = "helped"
    PACK = "pack"
    VEX = "vex"
    SAP = "sap"
    HEAVY = "heavy"
    RAGE = "rage"
    SUNLIGHT = "sunlight"
    GUIDED = "guided"
    ARMOR = "armor"


@dataclass(frozen=True, slots=True)
class OnTarget:
    """A condition of the target, where a bare `Condition` is one of whoever rolls."""

    condition: Condition


Source = Circumstance | Condition | OnTarget


@dataclass(frozen=True, slots=True)
class Edge(Event):
    """Every source of advantage and of disadvantage on one roll."""

    advantages: tuple[Source, ...] = ()
    disadvantages: tuple[Source, ...] = ()

    @property
    def mode(self) -> Mode:
        """Sources are never counted: any of each cancel out."""
        if bool(self.advantages) == bool(self.disadvantages):
            return Mode.NORMAL
        return Mode.ADVANTAGE if self.advantages else Mode.DISADVANTAGE

    @staticmethod
    def counted(advantages: int, disadvantages: int) -> "Edge":
        return Edge((Circumstance.OTHER,) * advantages, (Circumstance.OTHER,) * disadvantages)

    @staticmethod
    def of(mode: Mode) -> "Edge":
        return Edge.counted(mode is Mode.ADVANTAGE, mode is Mode.DISADVANTAGE)


NO_EDGE = Edge()


@dataclass(frozen=True, slots=True)
class D20Rolled(Event):
    faces: Faces
    natural: int
    bonus: int
    exhaustion: int = 0  # the penalty, so zero or less
    cover: int = 0
    blessing: int = 0

    @property
    def total(self) -> int:
        return self.natural + self.bonus + self.exhaustion + self.cover + self.blessing

    def reaches(self, target: int) -> bool:
        """A tie goes to whoever rolls."""
        return self.total >= target


def read_d20(
    natural: int, bonus: int, roller: Creature, cover: int = 0, faces: Faces = ()
) -> D20Rolled:
    """Exhaustion takes 2 per level off every d20 test."""
    return D20Rolled(faces, natural, bonus, -2 * roller.exhaustion, cover)


def roll_d20(mode: Mode, bonus: int, roller: Creature, dice: Dice, cover: int = 0) -> D20Rolled:
    count = 1 if mode is Mode.NORMAL else 2
    natural, faces = dice.keep(count, len(FACES), min if mode is Mode.DISADVANTAGE else max)
    return read_d20(natural, bonus, roller, cover, faces)


def with_blessing(rolled: D20Rolled, roller: Creature, dice: Dice) -> D20Rolled:
    """Bless adds its die to an attack roll or a save, whatever the d20 shows. Not to a check."""
    if not roller.blessed:
        return rolled
    return replace(rolled, blessing=dice.keep(1, BLESSING_DIE, max)[0])


def difficulty(modifier: int, proficiency: int) -> int:
    """The DC of a spell, a grapple, a shove or Topple."""
    return 8 + modifier + proficiency
