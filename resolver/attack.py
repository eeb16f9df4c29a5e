"""The attack roll and what it deals (lesson « Attaquer »)."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from resolver.creature import DEFENCELESS, ORDINARY, Condition, Creature, DamageType
from resolver.d20 import (
    FACES,
    NO_EDGE,
    Circumstance,
    Cover,
    D20Rolled,
    Edge,
    OnTarget,
    read_d20,
    roll_d20,
    with_blessing,
)
from resolver.damage import Damage, Dealt, adjust, on_critical, roll_damage
from resolver.dice import Dice
from resolver.movement import SQUARE
from resolver.odds import chance, odds
from resolver.trace import Event, Resolved

_HINDERED = (
    Condition.BLINDED,
    Condition.FRIGHTENED,
    Condition.GRAPPLED,
    Condition.POISONED,
    Condition.PRONE,
    Condition.RESTRAINED,
)
_EXPOSED = (Condition.BLINDED, Condition.RESTRAINED, *DEFENCELESS)


class Outcome(StrEnum):
    CRITICAL = "critical"
    HIT = "hit"
    MISS = "miss"
    IMPOSSIBLE = "impossible"

    @property
    def hits(self) -> bool:
        return self in (Outcome.HIT, Outcome.CRITICAL)


class Obstacle(StrEnum):
    CANNOT_ACT = "cannot_act"
    TOTAL_COVER = "total_cover"
    OUT_OF_RANGE = "out_of_range"


@dataclass(frozen=True, slots=True)
class Attack:
    """A frightened attacker sees what it fears; a grappled or charmed one attacks someone else."""

    bonus: int
    ac: int
    damage: Damage = ()
    edge: Edge = NO_EDGE
    cover: Cover = Cover.NONE
    distance: Fraction = SQUARE
    range: tuple[Fraction, Fraction] | None = None  # normal and long; None for melee
    enemy_adjacent: bool = False
    graze: int | None = None
    attacker: Creature = ORDINARY
    target: Creature = ORDINARY

    @property
    def armor(self) -> int:
        return self.ac + self.cover.bonus

    @property
    def close(self) -> bool:
        return self.distance <= SQUARE


class AttackResult(NamedTuple):
    outcome: Outcome
    damage: int


@dataclass(frozen=True, slots=True)
class Prevented(Event):
    by: Obstacle


@dataclass(frozen=True, slots=True)
class AttackJudged(Event):
    roll: D20Rolled
    armor: int
    cover: Cover
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Grazed(Event):
    amount: int


def obstacle(attack: Attack) -> Obstacle | None:
    if not attack.attacker.can_act:
        return Obstacle.CANNOT_ACT
    if attack.cover is Cover.TOTAL:
        return Obstacle.TOTAL_COVER
    if attack.range and attack.distance > attack.range[1]:
        return Obstacle.OUT_OF_RANGE
    return None


def attack_edge(attack: Attack) -> Edge:
    attacker, target = attack.attacker, attack.target
    up, down = list(attack.edge.advantages), list(attack.edge.disadvantages)
    if attacker.conditions:
        up += attacker.among(Condition.INVISIBLE)
        down += attacker.among(*_HINDERED)
    if target.conditions:
        up += map(OnTarget, target.among(*_EXPOSED))
        down += map(OnTarget, target.among(Condition.INVISIBLE))
    if target.has(Condition.PRONE):  # the distance decides, not the weapon
        if attack.close:
            up.append(Circumstance.PRONE_NEAR)
        else:
            down.append(Circumstance.PRONE_FAR)
    if attacker.sunlit:
        down.append(Circumstance.SUNLIGHT)
    if target.dodges and target.sees(attacker):
        down.append(Circumstance.DODGE)
    if attack.range:
        if attack.distance > attack.range[0]:
            down.append(Circumstance.LONG_RANGE)
        if attack.enemy_adjacent or (attack.close and threatens(target, attacker)):
            down.append(Circumstance.ENEMY_ADJACENT)
    return Edge(tuple(up), tuple(down)) if up or down else NO_EDGE


def threatens(foe: Creature, other: Creature) -> bool:
    """Whether a foe within reach can spoil a shot or take an opportunity attack."""
    return foe.can_act and foe.sees(other)


def always_critical(target: Creature, distance: Fraction) -> bool:
    """Any hit from within 1.5 m on a paralysed or unconscious creature is a critical hit."""
    return bool(target.among(Condition.PARALYZED, Condition.UNCONSCIOUS)) and distance <= SQUARE


def _judge(attack: Attack, rolled: D20Rolled) -> Outcome:
    """A natural 20 or 1 ignores the total."""
    if rolled.natural == FACES[-1]:
        return Outcome.CRITICAL
    if rolled.natural == FACES[0] or not rolled.reaches(attack.armor):
        return Outcome.MISS
    return Outcome.CRITICAL if always_critical(attack.target, attack.distance) else Outcome.HIT


def roll_to_hit(attack: Attack, dice: Dice) -> Resolved[Outcome]:
    if blocked := obstacle(attack):
        return Resolved(Outcome.IMPOSSIBLE, (Prevented(blocked),))
    edge = attack_edge(attack)
    rolled = roll_d20(edge.mode, attack.bonus, attack.attacker, dice)
    rolled = with_blessing(rolled, attack.attacker, dice)
    outcome = _judge(attack, rolled)
    return Resolved(outcome, (edge, AttackJudged(rolled, attack.armor, attack.cover, outcome)))


def roll_before_parry(attack: Attack, bonus: int, dice: Dice) -> Resolved[tuple[Outcome, Outcome]]:
    """The outcome, and what it becomes if the target then adds `bonus` to its AC."""
    rolled = roll_to_hit(attack, dice)
    judged, parried = rolled.trace[-1], rolled.outcome
    if isinstance(judged, AttackJudged):
        parried = _judge(replace(attack, ac=attack.ac + bonus), judged.roll)
    return Resolved((rolled.outcome, parried), rolled.trace)


def damage_on(attack: Attack, outcome: Outcome) -> Damage:
    if not outcome.hits:
        return ()
    return on_critical(attack.damage) if outcome is Outcome.CRITICAL else attack.damage


def deal_damage(attack: Attack, outcome: Outcome, dice: Dice) -> Resolved[int]:
    if outcome is Outcome.MISS and attack.graze and attack.graze > 0:
        # Nothing can raise Graze damage, not even a vulnerability.
        target = replace(attack.target, vulnerabilities=frozenset())
        damage_type = attack.damage[0].type if attack.damage else DamageType.SLASHING
        taken = adjust(attack.graze, damage_type, target)
        return Resolved(taken.outcome, (Grazed(attack.graze), *taken.trace, Dealt(taken.outcome)))
    return roll_damage(damage_on(attack, outcome), attack.target, dice)


def resolve_attack(attack: Attack, dice: Dice) -> Resolved[AttackResult]:
    hit = dice.stage(partial(roll_to_hit, attack))
    dealt = deal_damage(attack, hit.outcome, dice)
    return Resolved(AttackResult(hit.outcome, dealt.outcome), hit.trace + dealt.trace)


@lru_cache(maxsize=512)
def outcome_by_face(attack: Attack) -> tuple[Outcome, ...]:
    """What each face from 1 to 20 gives when it is the one kept."""
    if obstacle(attack):
        return (Outcome.IMPOSSIBLE,) * len(FACES)
    return tuple(_judge(attack, read_d20(face, attack.bonus, attack.attacker)) for face in FACES)


def lowest_hit(attack: Attack) -> int | None:
    by_face = zip(FACES, outcome_by_face(attack), strict=True)
    return next((face for face, outcome in by_face if outcome.hits), None)


@lru_cache(maxsize=512)
def hit_chance(attack: Attack) -> Fraction:
    return chance(partial(roll_to_hit, attack), lambda outcome: outcome.hits)


def damage_odds(attack: Attack) -> dict[int, Fraction]:
    return odds(lambda dice: Resolved(resolve_attack(attack, dice).outcome.damage))
