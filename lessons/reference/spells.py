"""The spells of `content_fr/data/`, by permanent id."""

from functools import cache, cached_property
from typing import Annotated, Self

from pydantic import model_validator

from encounter.marks import Kind
from encounter.sheet import SLOTS, Shape, Spell
from encounter.turn import Resource
from lessons.parsing.fields import Flag, Many, Metres, Model, Notation, Text, Word, within
from lessons.parsing.validation import read_model
from lessons.reference.armoury import Entry
from lessons.text.french import typeset
from lessons.text.strings import CONTENT, ui
from resolver.creature import Ability, DamageType
from resolver.damage import Part
from resolver.movement import SQUARE


class SpellEntry(Entry):
    level: Annotated[int, within(0, len(SLOTS))]
    cost: Word[Resource] = Resource.ACTION
    shape: Word[Shape]
    range: Metres = 0 * SQUARE
    radius: Metres = 0 * SQUARE
    count: Annotated[int, within(1, 3)] = 1
    seen: Flag = False
    humanoid: Flag = False
    save: Word[Ability] | None = None
    ignores_cover: Flag = False
    damage: Notation | None = None
    damage_type: Word[DamageType] | None = None
    half: Flag = False
    mark: Word[Kind] | None = None
    concentration: Flag = False
    text: Text
    advice: Text

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.damage and not self.damage_type:
            raise ValueError(ui("check.missing_key", key="damage_type"))
        if not self.damage and not self.mark and self.shape is not Shape.SQUARE:
            raise ValueError(ui("check.missing_key", key="damage"))
        return self

    @cached_property
    def spell(self) -> Spell:
        damage = Part(self.damage, self.damage_type) if self.damage and self.damage_type else None
        own = ("id", "name", "damage", "damage_type", "text", "advice")
        shared = {key: getattr(self, key) for key in type(self).model_fields if key not in own}
        return Spell(typeset(self.name), damage=damage, **shared)


class SpellsFile(Model):
    spells: Many[SpellEntry]


@cache
def spells() -> dict[str, SpellEntry]:
    written = read_model(SpellsFile, (CONTENT / "data" / "spells.yaml").read_bytes())
    return {entry.id: entry for entry in written.spells}
