"""From a weapon, or a line of a monster's profile, to an attack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from resolver.attack import Attack, attack_edge
from resolver.creature import Ability, DamageType
from resolver.d20 import Circumstance, Mode
from resolver.damage import Damage, Part
from resolver.formula import Formula
from resolver.mastery import Mastery, extra_attack_modifier, graze_damage
from resolver.movement import SQUARE

Range = tuple[Fraction, Fraction]  # normal and long
HEAVY_SCORE = 13
LONG_REACH = 2 * SQUARE  # of a Reach weapon; only some monsters strike further
SHOOTING_DISTANCE = 4 * SQUARE  # within every weapon's normal range


class Property(StrEnum):
    AMMUNITION = "ammunition"
    FINESSE = "finesse"
    HEAVY = "heavy"
    LIGHT = "light"
    LOADING = "loading"
    REACH = "reach"
    THROWN = "thrown"
    TWO_HANDED = "two_handed"
    VERSATILE = "versatile"


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: Formula
    damage_type: DamageType
    mastery: Mastery
    ranged: bool = False
    properties: frozenset[Property] = frozenset()
    range: Range | None = None
    versatile: Formula | None = None

    @property
    def reach(self) -> Fraction | None:
        if self.ranged:
            return None
        return LONG_REACH if Property.REACH in self.properties else SQUARE

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """Those that the wielder may use. Throwing a melee weapon changes nothing."""
        if Property.FINESSE in self.properties:
            return Ability.STR, Ability.DEX
        return (Ability.DEX if self.ranged else Ability.STR,)


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def highest_score(modifier: int) -> int:
    """What a bare modifier stands for: the higher of the two scores that give it."""
    return 11 + 2 * modifier


@dataclass(frozen=True, slots=True)
class Wielder:
    """Proficient with every weapon. `masteries` are the weapons whose mastery it may use."""

    scores: Mapping[Ability, int]
    proficiency: int
    masteries: frozenset[Weapon] = frozenset()

    @staticmethod
    def with_modifier(modifier: int, proficiency: int, *masteries: Weapon) -> "Wielder":
        scores = dict.fromkeys(Ability, highest_score(modifier))
        return Wielder(scores, proficiency, frozenset(masteries))

    @property
    def modifiers(self) -> dict[Ability, int]:
        return {ability: ability_modifier(score) for ability, score in self.scores.items()}


def best_modifier(weapon: Weapon, modifiers: Mapping[Ability, int]) -> int:
    return max(modifiers[ability] for ability in weapon.abilities)


def attack_bonus(modifier: int, proficiency: int) -> int:
    """Proficiency counts to hit, and never for damage."""
    return modifier + proficiency


def unwieldy(weapon: Weapon, score: int) -> bool:
    """Disadvantage with a Heavy weapon. `score` is Strength, or Dexterity for a ranged one."""
    return Property.HEAVY in weapon.properties and score < HEAVY_SCORE


def in_reach(reach: Fraction | None, distance: Fraction) -> bool:
    return reach is not None and distance <= reach


def weapon_damage(
    weapon: Weapon, modifier: int, *, two_hands: bool = False, distance: Fraction = SQUARE
) -> Damage:
    """The versatile die is for melee only, and flat damage takes no modifier."""
    larger = weapon.versatile if two_hands and in_reach(weapon.reach, distance) else None
    formula = larger or weapon.damage
    return (Part(formula.plus(modifier) if formula.pools else formula, weapon.damage_type),)


def aimed(attack: Attack, reach: Fraction | None, shot: Range | None) -> Attack:
    """Melee within reach, else thrown or shot; out of range if the weapon can do neither."""
    if in_reach(reach, attack.distance):
        return replace(attack, range=None)
    limit = reach or Fraction(0)
    return replace(attack, range=shot or (limit, limit))


def usual_distance(*, melee: bool) -> Fraction:
    """Where nothing hinders the attack, for a situation that names no distance."""
    return SQUARE if melee else SHOOTING_DISTANCE


def wield(
    weapon: Weapon, by: Wielder, situation: Attack, *, two_hands: bool = False, extra: bool = False
) -> Attack:
    """`situation` with this weapon's bonus, damage, range and Graze, and what Heavy costs.

    `extra` is the attack that Cleave or a second Light weapon gives.
    """
    modifier, edge = best_modifier(weapon, by.modifiers), situation.edge
    if unwieldy(weapon, by.scores[Ability.DEX if weapon.ranged else Ability.STR]):
        edge = replace(edge, disadvantages=(*edge.disadvantages, Circumstance.HEAVY))
    added = extra_attack_modifier(modifier) if extra else modifier
    attack = replace(
        situation,
        bonus=attack_bonus(modifier, by.proficiency),
        damage=weapon_damage(weapon, added, two_hands=two_hands, distance=situation.distance),
        edge=edge,
        graze=graze_damage(weapon.mastery, modifier) if weapon in by.masteries else None,
    )
    return aimed(attack, weapon.reach, weapon.range)


def with_advantage_damage(attack: Attack, extra: Formula | None) -> Attack:
    """A goblin's extra die, which a cancelled advantage does not give."""
    if extra is None or attack_edge(attack).mode is not Mode.ADVANTAGE:
        return attack
    return replace(attack, damage=(*attack.damage, Part(extra, attack.damage[0].type)))
