"""The heroes of `content_fr/data/`, and their cures, by permanent id."""

from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from encounter.turn import Resource
from lessons.parsing.fields import (
    Bonus,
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
from lessons.reference.armoury import Entry
from lessons.text.strings import CONTENT, ui
from resolver.creature import Ability
from resolver.movement import SQUARE
from resolver.weapon import Weapon, Wielder, ability_modifier, highest_score


class Hero(Entry):
    ac: Positive
    hp: Positive
    strength: Bonus
    dexterity: Bonus
    medicine: Bonus
    proficiency: Bonus = 2
    speed: Metres = 6 * SQUARE
    strength_save: Bonus | None = None
    dexterity_save: Bonus | None = None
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

    def wielder(self, *masteries: Weapon) -> Wielder:
        bare = {ability: highest_score(modifier) for ability, modifier in self._modifiers.items()}
        return Wielder(bare | self.scores, self.proficiency, frozenset(masteries))


class CureEntry(Entry):
    heals: Notation
    range: Metres
    cost: Word[Resource]
    supply: Id


class HeroesFile(Model):
    heroes: Many[Hero]
    cures: Many[CureEntry]


@cache
def _heroes_file() -> HeroesFile:
    return read_model(HeroesFile, (CONTENT / "data" / "heroes.yaml").read_bytes())


def heroes() -> dict[str, Hero]:
    return {hero.id: hero for hero in _heroes_file().heroes}


def cures() -> dict[str, CureEntry]:
    return {cure.id: cure for cure in _heroes_file().cures}
