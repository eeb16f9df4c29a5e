"""The heroes of `content_fr/data/`, and their cures, by permanent id."""

from functools import cache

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
)
from lessons.parsing.validation import read_model
from lessons.reference.armoury import (
    Entry,
)
from lessons.text.strings import CONTENT
from resolver.movement import SQUARE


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
