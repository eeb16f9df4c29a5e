"""Pieces of `given` that several rules share."""

from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from lessons.parsing.fields import (
    Count,
    Flag,
    Many,
    Model,
    Notation,
    Word,
    formula_message,
    read_formula,
    within,
)
from resolver.creature import DEADLY_EXHAUSTION, Condition, Creature, DamageType
from resolver.d20 import Cover, Edge
from resolver.damage import Damage, Part
from resolver.formula import MAX_DICE, FormulaError

Exhaustion = Annotated[int, within(0, DEADLY_EXHAUSTION)]


class CreatureGiven(Model):
    conditions: Many[Word[Condition]] = ()
    exhaustion: Exhaustion = 0
    dodging: Flag = False
    resistances: Many[Word[DamageType]] = ()
    vulnerabilities: Many[Word[DamageType]] = ()
    immunities: Many[Word[DamageType]] = ()

    @property
    def creature(self) -> Creature:
        return Creature(
            frozenset(self.conditions),
            self.exhaustion,
            self.dodging,
            frozenset(self.resistances),
            frozenset(self.vulnerabilities),
            frozenset(self.immunities),
        )


class PartGiven(Model):
    formula: Notation
    type: Word[DamageType] | None = None


class RollAgainst(Model):
    """What attacks and saves have in common."""

    advantage: Count = 0
    disadvantage: Count = 0
    cover: Word[Cover] = Cover.NONE
    damage: Many[PartGiven] = ()
    damage_type: Word[DamageType] = DamageType.SLASHING
    target: CreatureGiven = Field(default_factory=CreatureGiven)

    @field_validator("damage", mode="before", json_schema_input_type=list[PartGiven] | str | int)
    @classmethod
    def _one_formula(cls, raw: Any, _: ValidationInfo) -> Any:
        if isinstance(raw, dict):
            return [raw]
        return raw if isinstance(raw, list) else [{"formula": read_formula(raw)}]

    @model_validator(mode="after")
    def _within_the_dice_limit(self) -> Self:
        if sum(part.formula.dice_count for part in self.damage) > MAX_DICE:
            written = " + ".join(str(part.formula) for part in self.damage)
            raise ValueError(formula_message(FormulaError("dice"), written))
        return self

    @property
    def parts(self) -> Damage:
        return tuple(Part(part.formula, part.type or self.damage_type) for part in self.damage)

    @property
    def edge(self) -> Edge:
        return Edge.counted(self.advantage, self.disadvantage)
