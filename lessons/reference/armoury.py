"""The weapons and the monsters of `content_fr/data/`, by permanent id."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from lessons.parsing.fields import (
    Bonus,
    Flag,
    Id,
    Many,
    Metres,
    Model,
    Notation,
    Positive,
    Title,
    Word,
    excerpt,
)
from lessons.parsing.validation import not_among, read_model
from lessons.text.strings import CONTENT, ui
from resolver.checks import ABILITIES, Skill
from resolver.creature import Ability, Condition, Creature, DamageType
from resolver.damage import Damage, Part
from resolver.mastery import Mastery
from resolver.unarmed import Size
from resolver.weapon import Property, Weapon

WEAPONS = CONTENT / "data" / "weapons.yaml"
MONSTERS = CONTENT / "data" / "monsters.yaml"


class Entry(Model):
    id: Id
    name: Title


def _refuse_duplicates(entries: Iterable[Entry]) -> None:
    for name, count in Counter(entry.id for entry in entries).items():
        if count > 1:
            raise ValueError(ui("armoury.duplicate", id=excerpt(name)))


class WeaponEntry(Entry):
    category: Word[Literal["simple", "martial"]]
    ranged: Flag = False
    damage: Notation
    damage_type: Word[DamageType]
    versatile: Notation | None = None
    properties: Many[Word[Property]] = ()
    range: tuple[Metres, Metres] | None = None
    mastery: Word[Mastery]

    @property
    def weapon(self) -> Weapon:
        return Weapon(
            self.damage,
            self.damage_type,
            self.mastery,
            self.ranged,
            frozenset(self.properties),
            self.range,
            self.versatile,
        )


class Trait(StrEnum):
    NIMBLE_ESCAPE = "nimble_escape"
    PACK_TACTICS = "pack_tactics"
    REDIRECT_ATTACK = "redirect_attack"
    SUNLIGHT_SENSITIVITY = "sunlight_sensitivity"
    TIRELESS = "tireless"  # immune to exhaustion, which is a level and not a `Condition`
    UNDEAD_FORTITUDE = "undead_fortitude"


class MonsterAttack(Entry):
    """Melee with a `reach`, ranged with a `range`, either with both."""

    bonus: Bonus
    damage: Notation
    damage_type: Word[DamageType]
    reach: Metres | None = None
    range: tuple[Metres, Metres] | None = None
    advantage_damage: Notation | None = None
    knocks_down: Word[Size] | None = None  # the largest size that a hit leaves prone

    @property
    def parts(self) -> Damage:
        return (Part(self.damage, self.damage_type),)


class Monster(Entry):
    size: Word[Size]
    humanoid: Flag = False
    ac: Positive
    hp: Positive
    initiative: Bonus
    speed: Metres
    climb_speed: Metres | None = None
    saves: Annotated[dict[Word[Ability], Bonus], Field(min_length=len(Ability))]
    skills: dict[Word[Skill], Bonus] = Field(default_factory=dict)
    attacks: Annotated[tuple[MonsterAttack, ...], Field(min_length=1)]
    attacks_per_action: Positive = 1
    resistances: Many[Word[DamageType]] = ()
    vulnerabilities: Many[Word[DamageType]] = ()
    immunities: Many[Word[DamageType]] = ()
    condition_immunities: Many[Word[Condition]] = ()
    traits: Many[Word[Trait]] = ()

    @property
    def creature(self) -> Creature:
        return self.given(Creature())

    def skill(self, skill: Skill) -> int:
        return self.skills.get(skill, self.saves[ABILITIES[skill]])

    def given(self, situation: Creature) -> Creature:
        """The monster in a situation: its defences are added, and what it is immune to dropped."""
        return Creature(
            situation.conditions.difference(self.condition_immunities),
            0 if Trait.TIRELESS in self.traits else situation.exhaustion,
            situation.dodging,
            situation.resistances.union(self.resistances),
            situation.vulnerabilities.union(self.vulnerabilities),
            situation.immunities.union(self.immunities),
        )


class WeaponsFile(Model):
    weapons: Many[WeaponEntry]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        _refuse_duplicates(self.weapons)
        return self


class MonstersFile(Model):
    monsters: Many[Monster]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        for entries in (self.monsters, *(monster.attacks for monster in self.monsters)):
            _refuse_duplicates(entries)
        return self


@cache
def weapons() -> dict[str, WeaponEntry]:
    return {entry.id: entry for entry in read_model(WeaponsFile, WEAPONS.read_bytes()).weapons}


@cache
def monsters() -> dict[str, Monster]:
    return {entry.id: entry for entry in read_model(MonstersFile, MONSTERS.read_bytes()).monsters}


def known(name: str, entries: Mapping[str, Entry]) -> str:
    if name not in entries:
        raise ValueError(not_among(name, entries))
    return name


WeaponId = Annotated[Id, AfterValidator(lambda name: known(name, weapons()))]
MonsterId = Annotated[Id, AfterValidator(lambda name: known(name, monsters()))]
