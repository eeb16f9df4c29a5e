"""What goes into a 3.5 attack: its bonuses, the target's AC, and Strength on damage."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from resolver.edition35 import SQUARE
from resolver.formula import Formula

SIZES = {
    **{"fine": 8, "diminutive": 4, "tiny": 2, "small": 1, "medium": 0},
    **{"large": -1, "huge": -2, "gargantuan": -4, "colossal": -8},
}
_HELPLESS_DEXTERITY = -5


class Kind(StrEnum):
    MELEE = "melee"
    THROWN = "thrown"
    SLING = "sling"
    BOW = "bow"
    CROSSBOW = "crossbow"


class Grip(StrEnum):
    ONE_HAND = "one_hand"
    TWO_HANDS = "two_hands"
    OFF_HAND = "off_hand"


class Action(StrEnum):
    SINGLE = "single"
    FULL = "full"
    COUP_DE_GRACE = "coup_de_grace"


class Situation(StrEnum):
    CHARGE = "charge"
    DEFENSIVE = "defensive"
    FLANKING = "flanking"
    HIGHER_GROUND = "higher_ground"
    INVISIBLE = "invisible"  # the attacker
    INTO_MELEE = "into_melee"
    FLAT_FOOTED = "flat_footed"
    HELPLESS = "helpless"
    PRONE = "prone"  # the target
    COVER = "cover"
    UNSEEN_TARGET = "unseen_target"


class Bar(StrEnum):
    OUT_OF_RANGE = "out_of_range"
    CHARGE_IS_ONE_BLOW = "charge_is_one_blow"
    NOT_HELPLESS = "not_helpless"
    NOT_ADJACENT = "not_adjacent"


_TO_HIT = {  # in melee, at range
    Situation.CHARGE: (2, 0),
    Situation.DEFENSIVE: (-4, -4),
    Situation.FLANKING: (2, 0),
    Situation.HIGHER_GROUND: (1, 0),
    Situation.INVISIBLE: (2, 2),
    Situation.INTO_MELEE: (0, -4),
}
Terms = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Weapon:
    damage: Formula
    threat: int = 20
    multiplier: int = 2
    kind: Kind = Kind.MELEE
    light: bool = False
    increment: Fraction | None = None
    gains_in_two_hands: bool = True  # a rapier does not, although it is not light


@dataclass(frozen=True, slots=True)
class Assault:
    """`ac` is the target's usual one, of which `target_dex` is a part."""

    bab: int
    ac: int
    weapon: Weapon
    strength: int = 0
    dexterity: int = 0
    size: str = "medium"
    grip: Grip = Grip.ONE_HAND
    distance: Fraction = SQUARE
    target_dex: int = 0
    situation: frozenset[Situation] = frozenset()
    action: Action = Action.SINGLE
    fortitude: int = 0

    @property
    def melee(self) -> bool:
        return self.weapon.kind is Kind.MELEE


def barred(assault: Assault) -> Bar | None:
    weapon, adjacent = assault.weapon, assault.distance <= SQUARE
    if assault.action is Action.COUP_DE_GRACE:
        if Situation.HELPLESS not in assault.situation:
            return Bar.NOT_HELPLESS
        if not adjacent or weapon.kind in (Kind.THROWN, Kind.SLING):
            return Bar.NOT_ADJACENT
    one_blow = assault.melee and assault.action is Action.SINGLE
    if Situation.CHARGE in assault.situation and not one_blow:
        return Bar.CHARGE_IS_ONE_BLOW
    if assault.melee or not weapon.increment:
        return Bar.OUT_OF_RANGE if assault.melee and not adjacent else None
    increments = 5 if weapon.kind is Kind.THROWN else 10
    return Bar.OUT_OF_RANGE if assault.distance > increments * weapon.increment else None


def bonus_terms(assault: Assault) -> Terms:
    """Of the first attack. A thrown weapon is aimed with Dexterity."""
    increment = None if assault.melee else assault.weapon.increment
    terms = [
        ("strength", assault.strength) if assault.melee else ("dexterity", assault.dexterity),
        ("size", SIZES[assault.size]),
        ("range", -2 * (assault.distance // increment) if increment else 0),
        *((s.value, v[not assault.melee]) for s, v in _TO_HIT.items() if s in assault.situation),
    ]
    return ("bab", assault.bab), *(term for term in terms if term[1])


def idle(assault: Assault) -> list[Situation]:
    """The situations that only count in melee, or only at range, and so not for this attack."""
    return [s for s, v in _TO_HIT.items() if s in assault.situation and not v[not assault.melee]]


def bonuses(assault: Assault) -> tuple[int, ...]:
    """A full attack adds one attack at BAB +6, +11 and +16, each 5 lower."""
    first = sum(value for _, value in bonus_terms(assault))
    count = min(4, max(1, (assault.bab + 4) // 5)) if assault.action is Action.FULL else 1
    return tuple(first - 5 * rank for rank in range(count))


def armor_terms(assault: Assault) -> Terms:
    situation, terms = assault.situation, []
    if Situation.HELPLESS in situation:
        terms.append(("no_dexterity", _HELPLESS_DEXTERITY - assault.target_dex))
    elif situation & {Situation.FLAT_FOOTED, Situation.INVISIBLE}:  # a penalty stays
        terms.append(("dexterity_lost", -max(0, assault.target_dex)))
    lying = [one for one in (Situation.HELPLESS, Situation.PRONE) if one in situation]
    if assault.melee and lying:  # counted once, even for a target that is both
        terms.append((lying[0].value, -4))
    elif Situation.PRONE in situation:
        terms.append((Situation.PRONE.value, 4))
    if Situation.COVER in situation:
        terms.append((Situation.COVER.value, 4))
    return ("usual", assault.ac), *(term for term in terms if term[1])


def armor(assault: Assault) -> int:
    return sum(value for _, value in armor_terms(assault))


def strength_on_damage(assault: Assault) -> int:
    """Only a bonus is ever scaled; a penalty applies once, in full."""
    weapon, strength = assault.weapon, assault.strength
    if weapon.kind is Kind.CROSSBOW:
        return 0
    if strength < 0 or weapon.kind is Kind.BOW:
        return min(0, strength)
    if assault.grip is Grip.OFF_HAND:
        return strength // 2
    gains = assault.melee and weapon.gains_in_two_hands and not weapon.light
    return strength * 3 // 2 if gains and assault.grip is Grip.TWO_HANDS else strength
