"""The hero that a learner plays: one of ours, or the same with the numbers of their own sheet."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from lessons.reference.armoury import WeaponEntry, weapons
from lessons.reference.classes import ClassEntry, class_of, classes
from lessons.reference.heroes import Hero, heroes
from resolver.attack import Attack
from resolver.creature import Ability
from resolver.damage import Damage, Part
from resolver.formula import Formula
from resolver.movement import SQUARE
from resolver.weapon import wield


class AttackLine(NamedTuple):
    """A line of the sheet. The weapon gives its name, its reach and its type of damage."""

    weapon_id: str
    bonus: int
    formula: Formula

    @property
    def weapon(self) -> WeaponEntry:
        return weapons()[self.weapon_id]

    @property
    def damage(self) -> Damage:
        return (Part(self.formula, self.weapon.damage_type),)


@dataclass(frozen=True)
class Character:
    hero_id: str  # whose portrait, features and spells it has
    class_id: str
    name: str  # typed by the learner: never Markdown, never markup
    ac: int
    hp: int
    initiative: int
    squares: int  # of Speed
    attacks: tuple[AttackLine, ...]  # at least one
    spell_attack: int
    spell_dc: int
    saves: tuple[int, ...]  # in the order of `Ability`
    own: bool = False  # whether the learner has typed these numbers

    @property
    def hero(self) -> Hero:
        return heroes()[self.hero_id]

    @property
    def calling(self) -> ClassEntry:
        return classes()[self.class_id]

    @property
    def speed(self) -> Fraction:
        return self.squares * SQUARE

    @property
    def portrait(self) -> str:
        return f"token-{self.hero_id}"

    def save(self, ability: Ability) -> int:
        return dict(zip(Ability, self.saves, strict=True))[ability]


def attack_line(hero: Hero, weapon_id: str) -> AttackLine:
    attack = wield(weapons()[weapon_id].weapon, hero.wielder(), Attack(bonus=0, ac=0))
    return AttackLine(weapon_id, attack.bonus, attack.damage[0].formula)


@cache
def standard(hero_id: str) -> Character:
    hero = heroes()[hero_id]
    return Character(
        hero_id=hero_id,
        class_id=class_of(hero_id).id,
        name=hero.name,
        ac=hero.ac,
        hp=hero.hp,
        initiative=hero.initiative_bonus,
        squares=int(hero.speed / SQUARE),
        attacks=tuple(attack_line(hero, name) for name in hero.kit.weapons),
        spell_attack=hero.spell_attack,
        spell_dc=hero.spell_dc,
        saves=tuple(map(hero.save, Ability)),
    )
