"""The learner's creature in a fight that leaves its hero open, with their own numbers."""

from collections.abc import Mapping
from functools import cached_property
from typing import Self

from pydantic import PrivateAttr

from lessons.activities.grid.creatures import CreatureEntry
from lessons.reference.character import AttackLine, Character
from lessons.reference.heroes import Hero, Kit
from resolver.creature import Ability


class OwnEntry(CreatureEntry):
    """Features, spells, supplies and masteries remain those of our hero."""

    _character: Character = PrivateAttr()

    @classmethod
    def of(cls, entry: CreatureEntry, character: Character) -> Self:
        written = {key: getattr(entry, key) for key in entry.model_fields_set - {"ac"}}
        wounded = {"hp": min(entry.hp, character.hp)} if entry.hp else {}
        own = cls.model_construct(None, **written | wounded | {"name": character.name})
        own._character = character
        return own

    @cached_property
    def base(self) -> Hero:
        mine = self._character
        same = ("ac", "hp", "speed", "initiative", "spell_attack", "spell_dc")
        saves = {ability: mine.save(ability) for ability in Ability}
        return mine.hero.model_copy(update={k: getattr(mine, k) for k in same} | {"saves": saves})

    @cached_property
    def means(self) -> Kit:
        weapons = tuple(line.weapon_id for line in self._character.attacks)
        return super().means.model_copy(update={"weapons": weapons})

    @property
    def lines(self) -> Mapping[str, AttackLine]:
        """Of two lines for one weapon, the first."""
        return {line.weapon_id: line for line in reversed(self._character.attacks)}
