"""From a creature of a scenario to the sheet that the grid plays."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from encounter.state import MASTERIES, Cure, Sheet, Strike
from encounter.tactics import TACTICS
from lessons.parsing.fields import (
    Amount,
    Flag,
    Id,
    Many,
    Model,
    Positive,
    Title,
    Word,
    within,
)
from lessons.parsing.validation import not_among
from lessons.reference.armoury import Monster, MonsterId, Trait, WeaponId, known, monsters, weapons
from lessons.reference.heroes import Hero, cures, heroes
from lessons.text.french import typeset
from lessons.text.strings import ui
from resolver.attack import Attack
from resolver.creature import Ability
from resolver.d20 import difficulty
from resolver.movement import SQUARE
from resolver.unarmed import Size, unarmed_damage
from resolver.weapon import attack_bonus, wield

FIST = "poing"
_HARMLESS_TRAITS = {Trait.NIMBLE_ESCAPE, Trait.PACK_TACTICS, Trait.TIRELESS}


class CreatureEntry(Model):
    """A hero or a monster of our data, with what this scenario changes."""

    hero: Id | None = None
    monster: MonsterId | None = None
    name: Title | None = None
    hp: Amount | None = None
    ac: Positive | None = None
    failures: Annotated[int, within(0, 2)] = 0
    prone: Flag = False
    weapons: Annotated[Many[Id], Field(max_length=4)] = ()
    masteries: Many[WeaponId] = ()
    shove: Flag = False
    cures: Many[Id] = ()
    supplies: dict[Id, Annotated[int, within(0, 9)]] = Field(default_factory=dict, max_length=4)
    tactic: Word[str] = "charge"

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if bool(self.hero) == bool(self.monster):
            raise ValueError(ui("grid.check.hero_or_monster"))
        if self.tactic not in TACTICS:
            raise ValueError(not_among(self.tactic, TACTICS))
        if self.hero:
            known(self.hero, heroes())
        base = self.base
        arsenal = {*weapons(), FIST} if isinstance(base, Hero) else {a.id for a in base.attacks}
        for name in set(self.weapons) - arsenal:
            raise ValueError(not_among(name, sorted(arsenal)))
        for name in self.cures:
            known(name, cures())
        if any(weapons()[name].mastery not in MASTERIES for name in self.masteries):
            raise ValueError(ui("grid.check.mastery"))
        if isinstance(base, Monster) and not _fits_the_grid(base):
            raise ValueError(ui("grid.check.monster", name=base.name))
        lowest = 0 if self.hero else 1
        if self.hp is not None and not lowest <= self.hp <= base.hp:
            raise ValueError(ui("check.out_of_range", value=self.hp, low=lowest, high=base.hp))
        if self.failures and self.hp != 0:
            raise ValueError(ui("check.counters"))
        return self

    @property
    def base(self) -> Hero | Monster:
        return heroes()[self.hero] if self.hero else monsters()[self.monster or ""]

    def _hero_strike(self, hero: Hero, name: str) -> Strike:
        if name == FIST:
            bonus = attack_bonus(hero.strength, hero.proficiency)
            return Strike(ui("grid.fist"), bonus, unarmed_damage(hero.strength), SQUARE)
        entry = weapons()[name]
        wielder = hero.wielder(*(weapons()[key].weapon for key in self.masteries))
        # Once per sheet: the grid adds the target and the distance to each blow.
        attack = wield(entry.weapon, wielder, Attack(bonus=0, ac=0))
        return Strike(
            typeset(entry.name),
            attack.bonus,
            attack.damage,
            entry.weapon.reach,
            entry.range,
            entry.mastery if name in self.masteries else None,
            attack.graze,
            disadvantages=attack.edge.disadvantages,
        )

    def sheet(self, token: str, *, played: bool) -> Sheet:
        base, tactic = self.base, None if played else self.tactic
        name, ac = typeset(self.name or base.name), self.ac or base.ac
        if isinstance(base, Monster):
            strikes = {
                one.id: Strike(
                    typeset(one.name),
                    one.bonus,
                    one.parts,
                    one.reach,
                    one.range,
                    advantage_damage=one.advantage_damage,
                    knocks_down=one.knocks_down,
                )
                for one in base.attacks
                if one.id in (self.weapons or [one.id])
            }
            return Sheet(
                *(token, name, base.id, False, ac, base.speed, base.initiative),
                *(base.saves[Ability.STR], base.saves[Ability.DEX], base.size, base.creature),
                strikes=strikes,
                nimble_escape=Trait.NIMBLE_ESCAPE in base.traits,
                pack_tactics=Trait.PACK_TACTICS in base.traits,
                tactic=tactic,
            )
        known_cures = {key: cures()[key] for key in self.cures}
        return Sheet(
            *(token, name, token, True, ac, base.speed, base.dexterity),
            base.strength if base.strength_save is None else base.strength_save,
            base.dexterity if base.dexterity_save is None else base.dexterity_save,
            strikes={key: self._hero_strike(base, key) for key in self.weapons},
            cures={
                k: Cure(c.name, c.heals, c.range, c.cost, c.supply) for k, c in known_cures.items()
            },
            shove_dc=difficulty(base.strength, base.proficiency) if self.shove else None,
            medicine=base.medicine,
            tactic=tactic,
        )


def _fits_the_grid(monster: Monster) -> bool:
    small_enough = monster.size in (Size.SMALL, Size.MEDIUM)
    return (
        small_enough and monster.attacks_per_action == 1 and set(monster.traits) <= _HARMLESS_TRAITS
    )
