"""The rules `attack` and `save`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import Field, field_validator

from lessons.blocks.examples.account import Throw, attack_throws, save_throws
from lessons.blocks.examples.base import Facts, Rule
from lessons.blocks.examples.situation import CreatureGiven, RollAgainst
from lessons.parsing.fields import Amount, Bonus, Flag, Metres, Word, distance, read_by
from lessons.parsing.problems import Fault
from lessons.rendering.narration.chances import (
    attack_odds,
    attack_strip,
    kept_face,
    save_odds,
    save_strip,
)
from lessons.rendering.narration.narrate import Labels, length, narrate
from lessons.rendering.narration.rolls import tell_edge
from lessons.rendering.prose import say
from lessons.text.french import metres
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver import attack as attacks
from resolver import save as saves
from resolver.attack import Attack, AttackJudged, AttackResult, Obstacle, Prevented
from resolver.creature import Ability
from resolver.d20 import Cover
from resolver.damage import Part
from resolver.dice import Dice, RealDice
from resolver.formula import Formula
from resolver.movement import SQUARE
from resolver.odds import mean
from resolver.save import Save, SaveJudged, SaveResult
from resolver.trace import Resolved
from resolver.weapon import LONG_REACH, aimed, in_reach


def _range(raw: Any) -> tuple[Fraction, Fraction]:
    """A spell has a single range, which is a hard limit."""
    limits = [distance(item) for item in (raw if isinstance(raw, list) else [raw])]
    if len(limits) not in (1, 2) or limits[0] > limits[-1]:
        raise ValueError(ui("check.range"))
    return limits[0], limits[-1]


Range = Annotated[tuple[Fraction, Fraction], read_by(_range, "array", "number")]


class AttackRule(RollAgainst, Rule[AttackResult]):
    ROLLED = ("natural", "total", "outcome", "damage")
    ODDS = ("mode", "chance", "mean_damage", "needed", "armor")

    bonus: Bonus
    ac: Amount
    distance: Metres = SQUARE
    reach: Metres | None = None
    range: Range | None = None
    enemy_adjacent: Flag = False
    graze: Bonus | None = None
    attacker: CreatureGiven = Field(default_factory=CreatureGiven)

    @property
    def attack(self) -> Attack:
        attack = Attack(
            self.bonus,
            self.ac,
            self.parts,
            self.edge,
            self.cover,
            self.distance,
            self.range,
            self.enemy_adjacent,
            self.graze,
            self.attacker.creature,
            self.target.creature,
        )
        if self.reach is not None:
            attack = aimed(attack, self.reach, self.range)
        if self.graze and not self.damage:  # Graze still needs the weapon's damage type
            return replace(attack, damage=(Part(Formula(), self.damage_type),))
        return attack

    def replay(self, dice: Dice) -> Resolved[AttackResult]:
        return attacks.resolve_attack(self.attack, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        return attack_throws(self.attack, self.replay(dice).trace)

    def warnings(self) -> Iterator[Fault]:
        if self.reach is None and not self.range and not in_reach(LONG_REACH, self.distance):
            message = ui("roll.check_reach", distance=metres(self.distance))
            yield Fault(("distance",), message, warning=True)

    def _too_far(self) -> Markup | None:
        if self.reach is None or self.range:
            return None
        if attacks.obstacle(self.attack) is not Obstacle.OUT_OF_RANGE:
            return None
        return tag("p", say("roll.reach", reach=length(self.reach), distance=length(self.distance)))

    def rolled(self, resolved: Resolved[AttackResult]) -> Mapping[str, object]:
        roll = next((e.roll for e in resolved.trace if isinstance(e, AttackJudged)), None)
        d20 = {"natural": roll.natural, "total": roll.total} if roll else {}
        return d20 | resolved.outcome._asdict()

    def odds(self, resolved: Callable[[], Resolved[AttackResult]]) -> Facts:
        attack = self.attack
        return {
            "mode": lambda: None if attacks.obstacle(attack) else attacks.attack_edge(attack).mode,
            "chance": lambda: attacks.hit_chance(attack),
            "mean_damage": lambda: mean(attacks.damage_odds(attack)),
            "needed": lambda: attacks.lowest_hit(attack),
            "armor": lambda: None if attacks.obstacle(attack) else attack.armor,
        }

    def story(self, resolved: Resolved[AttackResult], labels: Labels) -> Markup:
        return join(self._too_far(), narrate(resolved.trace, labels))

    def chances(self, resolved: Resolved[AttackResult] | None, facts: Mapping[str, Any]) -> Markup:
        attack = self.attack
        if blocked := attacks.obstacle(attack):
            return join(None if resolved else (self._too_far(), narrate((Prevented(blocked),))))
        average = facts.get("mean_damage")
        return join(
            None if resolved else tell_edge(attacks.attack_edge(attack)),
            attack_strip(attack, kept_face(resolved.trace) if resolved else None),
            attack_odds(attack) if "chance" in facts else None,
            None if average is None else tag("p.odds", say("roll.mean_damage", mean=average)),
        )


class SaveRule(RollAgainst, Rule[SaveResult]):
    ROLLED = ("natural", "total", "outcome", "damage")
    ODDS = ("mode", "chance", "mean_damage")

    ability: Word[Ability]
    bonus: Bonus
    dc: Amount
    half: Flag = False

    @field_validator("cover")
    @classmethod
    def _not_total(cls, cover: Cover) -> Cover:
        if cover is Cover.TOTAL:
            raise ValueError(ui("check.total_cover_save"))
        return cover

    @property
    def save(self) -> Save:
        situation = self.edge, self.cover, self.parts, self.half, self.target.creature
        return Save(self.ability, self.bonus, self.dc, *situation)

    def replay(self, dice: Dice) -> Resolved[SaveResult]:
        return saves.resolve_save(self.save, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        return save_throws(self.save, self.replay(dice).trace)

    def rolled(self, resolved: Resolved[SaveResult]) -> Mapping[str, object]:
        roll = next((e.roll for e in resolved.trace if isinstance(e, SaveJudged)), None)
        d20 = {"natural": roll.natural, "total": roll.total} if roll else {}
        success, damage = resolved.outcome
        return d20 | {"outcome": "success" if success else "failure", "damage": damage}

    def odds(self, resolved: Callable[[], Resolved[SaveResult]]) -> Facts:
        save = self.save
        return {
            "mode": lambda: None if saves.fails_outright(save) else saves.save_edge(save).mode,
            "chance": lambda: saves.save_chance(save),
            "mean_damage": lambda: mean(saves.save_damage_odds(save)),
        }

    def story(self, resolved: Resolved[SaveResult], labels: Labels) -> Markup:
        return narrate(resolved.trace, labels)

    def chances(self, resolved: Resolved[SaveResult] | None, facts: Mapping[str, Any]) -> Markup:
        if resolved and "chance" not in facts:
            return Markup()
        ringed = kept_face(resolved.trace) if resolved else None
        return join(save_strip(self.save, ringed), save_odds(self.save))
