"""The heroes of `content_fr/data/`, and their cures, by permanent id."""

from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from encounter.turn import Resource
from lessons.parsing.fields import (
    Bonus,
    Flag,
    Id,
    Many,
    Metres,
    Model,
    Notation,
    Positive,
    Word,
    within,
)
from lessons.parsing.validation import read_model
from lessons.reference.armoury import Entry, WeaponId
from lessons.text.strings import CONTENT, ui
from resolver.checks import ABILITIES, Skill
from resolver.creature import Ability
from resolver.movement import SQUARE
from resolver.weapon import Weapon, Wielder, ability_modifier, highest_score


class Kit(Model):
    """What a creature brings to a scenario. It has nothing else."""

    weapons: Annotated[Many[Id], Field(max_length=4)] = ()
    masteries: Many[WeaponId] = ()
    features: Many[Word[Id]] = ()
    spells: Many[Word[Id]] = ()
    cures: Many[Id] = ()
    supplies: dict[Id, Annotated[int, within(0, 9)]] = Field(default_factory=dict, max_length=8)


class Hero(Entry):
    """The numbers of a character sheet. A roll that it does not list takes the bare modifier."""

    ac: Positive
    hp: Positive
    strength: Bonus
    dexterity: Bonus
    medicine: Bonus
    proficiency: Bonus = 2
    speed: Metres = 6 * SQUARE
    initiative: Bonus | None = None
    saves: dict[Word[Ability], Bonus] = Field(default_factory=dict)
    strength_save: Bonus | None = None  # as `saves` was once written
    dexterity_save: Bonus | None = None
    skills: dict[Word[Skill], Bonus] = Field(default_factory=dict)
    spell_attack: Bonus = 5
    spell_dc: Positive = 13
    heavy_armor: Flag = False
    noisy_armor: Flag = False
    kit: Kit = Field(default_factory=Kit)
    scores: dict[Word[Ability], Annotated[int, within(1, 30)]] = Field(default_factory=dict)

    @property
    def _modifiers(self) -> dict[Ability, int]:
        return {Ability.STR: self.strength, Ability.DEX: self.dexterity}

    @model_validator(mode="after")
    def _scores_give_the_modifiers(self) -> Self:
        for ability, modifier in self._modifiers.items():
            if ability in self.scores and ability_modifier(self.scores[ability]) != modifier:
                raise ValueError(ui("check.score", score=self.scores[ability], modifier=modifier))
        return self

    @property
    def initiative_bonus(self) -> int:
        return self.dexterity if self.initiative is None else self.initiative

    def modifier(self, ability: Ability) -> int:
        return self._modifiers.get(ability, ability_modifier(self.scores.get(ability, 10)))

    def save(self, ability: Ability) -> int:
        named = {Ability.STR: self.strength_save, Ability.DEX: self.dexterity_save}.get(ability)
        return self.saves.get(ability, self.modifier(ability) if named is None else named)

    def skill(self, skill: Skill) -> int:
        bare = self.medicine if skill is Skill.MEDICINE else self.modifier(ABILITIES[skill])
        return self.skills.get(skill, bare)

    def wielder(self, *masteries: Weapon) -> Wielder:
        bare = {ability: highest_score(modifier) for ability, modifier in self._modifiers.items()}
        return Wielder(bare | self.scores, self.proficiency, frozenset(masteries))


class CureEntry(Entry):
    heals: Notation
    range: Metres
    cost: Word[Resource]
    supply: Id
    seen: Flag = False


class HeroesFile(Model):
    heroes: Many[Hero]
    cures: Many[CureEntry]


@cache
def _heroes_file() -> HeroesFile:
    return read_model(HeroesFile, (CONTENT / "data" / "heroes.yaml").read_bytes())


def heroes() -> dict[str, Hero]:
    return {hero.id: hero for hero in _heroes_file().heroes}


def playable() -> list[str]:
    """Those that a learner may choose. The first is the default."""
    return [hero.id for hero in _heroes_file().heroes if hero.kit.weapons]


def cures() -> dict[str, CureEntry]:
    return {cure.id: cure for cure in _heroes_file().cures}
