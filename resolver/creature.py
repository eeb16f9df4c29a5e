"""What a creature brings to a roll: its conditions and its defences."""

from dataclasses import dataclass
from enum import StrEnum

DEADLY_EXHAUSTION = 6


class Ability(StrEnum):
    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"
    WIS = "wis"
    CHA = "cha"


class DamageType(StrEnum):
    SLASHING = "slashing"
    PIERCING = "piercing"
    BLUDGEONING = "bludgeoning"
    FIRE = "fire"
    COLD = "cold"
    LIGHTNING = "lightning"
    THUNDER = "thunder"
    ACID = "acid"
    POISON = "poison"
    RADIANT = "radiant"
    NECROTIC = "necrotic"
    PSYCHIC = "psychic"
    FORCE = "force"


class Condition(StrEnum):
    """Fourteen of the fifteen; exhaustion has levels, so it is a number on the creature."""

    BLINDED = "blinded"
    CHARMED = "charmed"
    DEAFENED = "deafened"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    INVISIBLE = "invisible"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    PRONE = "prone"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"


_PHYSICAL = (DamageType.BLUDGEONING, DamageType.PIERCING, DamageType.SLASHING)
# Incapacitated, attacked with advantage, and failing Strength and Dexterity saves.
DEFENCELESS = (Condition.PARALYZED, Condition.PETRIFIED, Condition.STUNNED, Condition.UNCONSCIOUS)
_INCAPACITATING = frozenset({*DEFENCELESS, Condition.INCAPACITATED})
_SPEED_ZERO = frozenset(
    {
        Condition.GRAPPLED,
        Condition.RESTRAINED,
        Condition.PARALYZED,
        Condition.PETRIFIED,
        Condition.UNCONSCIOUS,
    }
)


@dataclass(frozen=True, slots=True)
class Creature:
    conditions: frozenset[Condition] = frozenset()
    exhaustion: int = 0
    dodging: bool = False
    resistances: frozenset[DamageType] = frozenset()
    vulnerabilities: frozenset[DamageType] = frozenset()
    immunities: frozenset[DamageType] = frozenset()
    blessed: bool = False
    raging: bool = False
    sunlit: bool = False  # in sunlight, and sensitive to it

    def has(self, condition: Condition) -> bool:
        """Implied conditions count: an unconscious creature is prone and incapacitated."""
        if not self.conditions:
            return False
        if condition is Condition.INCAPACITATED:
            return not self.conditions.isdisjoint(_INCAPACITATING)
        if condition is Condition.PRONE and Condition.UNCONSCIOUS in self.conditions:
            return True
        if condition is Condition.POISONED and Condition.PETRIFIED in self.conditions:
            return False
        return condition in self.conditions

    def among(self, *conditions: Condition) -> list[Condition]:
        return list(filter(self.has, conditions)) if self.conditions else []

    @property
    def dead(self) -> bool:
        return self.exhaustion >= DEADLY_EXHAUSTION

    @property
    def can_act(self) -> bool:
        return not self.dead and self.conditions.isdisjoint(_INCAPACITATING)

    @property
    def can_move(self) -> bool:
        return not self.dead and self.conditions.isdisjoint(_SPEED_ZERO)

    @property
    def dodges(self) -> bool:
        """Dodge lapses when the creature is incapacitated or has Speed 0."""
        return self.dodging and self.can_act and self.can_move

    def sees(self, other: "Creature") -> bool:
        unaware = self.among(Condition.BLINDED, Condition.UNCONSCIOUS)
        return not unaware and not other.has(Condition.INVISIBLE)

    def resists(self, damage_type: DamageType) -> bool:
        if self.raging and damage_type in _PHYSICAL:
            return True
        return damage_type in self.resistances or Condition.PETRIFIED in self.conditions


ORDINARY = Creature()
