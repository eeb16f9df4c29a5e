"""A creature of a scenario, as its author writes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from encounter.abilities.features import FEATURES
from encounter.tactics import TACTICS
from lessons.parsing.fields import Amount, Flag, Id, Many, Positive, Title, Word, within
from lessons.parsing.validation import not_among
from lessons.reference.armoury import Monster, MonsterId, known, monsters, weapons
from lessons.reference.character import AttackLine
from lessons.reference.heroes import Hero, Kit, cures, heroes
from lessons.reference.spells import spells
from lessons.text.strings import ui
from resolver.checks import HIDE_DC
from resolver.creature import Condition

FIST = "poing"
ANY_HERO = "any"
# Each needs a source, or a way to end, that a list of conditions cannot give.
_NOT_GIVEN = (Condition.CHARMED, Condition.FRIGHTENED, Condition.GRAPPLED, Condition.UNCONSCIOUS)


class CreatureKeys(Kit):
    """What may be written of a creature, each key read on its own."""

    hero: Id | None = None
    monster: MonsterId | None = None
    name: Title | None = None
    hp: Amount | None = None
    ac: Positive | None = None
    failures: Annotated[int, within(0, 2)] = 0
    prone: Flag = False
    grappled_by: str | None = None
    hidden: Annotated[int, within(HIDE_DC, 40)] | None = None  # its Stealth total
    conditions: Annotated[Many[Word[Condition]], Field(max_length=len(Condition))] = ()
    kit: Flag = False
    shove: Flag = False
    tactic: Word[str] = "charge"


class CreatureEntry(CreatureKeys):
    """A hero or a monster of our data, with what this scenario changes."""

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if bool(self.hero) == bool(self.monster):
            raise ValueError(ui("grid.check.hero_or_monster"))
        if self.tactic not in TACTICS:
            raise ValueError(not_among(self.tactic, TACTICS))
        if self.hero == ANY_HERO:
            raise ValueError(ui("grid.check.casting.any"))
        if self.hero:
            known(self.hero, heroes())
        base = self.base
        self._refuse_unknown_means()
        for condition in (one for one in self.conditions if one in _NOT_GIVEN):
            raise ValueError(ui("grid.check.condition", name=condition))
        lowest = 0 if self.hero else 1
        if self.hp is not None and not lowest <= self.hp <= base.hp:
            raise ValueError(ui("check.out_of_range", value=self.hp, low=lowest, high=base.hp))
        if self.failures and self.hp != 0:
            raise ValueError(ui("check.counters"))
        return self

    def _refuse_unknown_means(self) -> None:
        base, means = self.base, self.means
        arsenal = {*weapons(), FIST} if isinstance(base, Hero) else {a.id for a in base.attacks}
        for name in (name for name in means.spells if name in cures()):
            raise ValueError(ui("grid.check.cure_as_spell", name=name))
        for names, among in (
            (means.weapons, sorted(arsenal)),
            (means.cures, list(cures())),
            (means.spells, list(spells())),
            (means.features, list(FEATURES)),
        ):
            for name in (name for name in names if name not in among):
                raise ValueError(not_among(name, among))

    @property
    def base(self) -> Hero | Monster:
        return heroes()[self.hero] if self.hero else monsters()[self.monster or ""]

    @cached_property
    def means(self) -> Kit:
        """With `kit`, the hero's own, in which each key that is written replaces its namesake."""
        base = self.base
        if not self.kit or not isinstance(base, Hero):
            return self
        written = self.model_fields_set.intersection(Kit.model_fields)
        return base.kit.model_copy(update={key: getattr(self, key) for key in written})

    @property
    def lines(self) -> Mapping[str, AttackLine]:
        """By weapon, the numbers that replace those worked out from the hero's scores."""
        return {}

    @property
    def is_new(self) -> bool:
        """Whether it has keys that release 4cf9992 refused."""
        marked = self.grappled_by or self.hidden
        return bool(self.kit or self.features or self.spells or self.conditions or marked)
