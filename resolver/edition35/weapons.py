"""The weapons of the annex, each made for its wielder's size."""

from dataclasses import replace

from resolver.edition35 import SQUARE
from resolver.edition35.modifiers import Grip, Kind, Weapon
from resolver.formula import parse_formula

MEDIUM_WEAPONS = {
    "longsword": Weapon(parse_formula("1d8"), threat=19),
    "rapier": Weapon(parse_formula("1d6"), threat=18, gains_in_two_hands=False),
    "dagger": Weapon(parse_formula("1d4"), threat=19, light=True),
    "greataxe": Weapon(parse_formula("1d12"), multiplier=3),
    "javelin": Weapon(parse_formula("1d6"), kind=Kind.THROWN, increment=6 * SQUARE),
    "longbow": Weapon(parse_formula("1d8"), multiplier=3, kind=Kind.BOW, increment=20 * SQUARE),
}
_GRIPS = {
    "greataxe": (Grip.TWO_HANDS,),
    "longbow": (Grip.TWO_HANDS,),
    "javelin": (Grip.ONE_HAND, Grip.OFF_HAND),  # it is thrown
}

# From the dice of a Medium weapon: the SRD's "Weapons" and "Tiny and Large Weapon Damage" tables.
_RESIZED = {
    "small": {"1d4": "1d3", "1d6": "1d4", "1d8": "1d6", "1d12": "1d10"},
    "large": {"1d4": "1d6", "1d6": "1d8", "1d8": "2d6", "1d12": "3d6"},
}
WEAPON_SIZES = ("medium", *_RESIZED)


def sized_weapon(name: str, size: str) -> Weapon:
    """Size changes the dice, and neither the critical nor the range."""
    weapon = MEDIUM_WEAPONS[name]
    if size == "medium":
        return weapon
    return replace(weapon, damage=parse_formula(_RESIZED[size][str(weapon.damage)]))


def grips(name: str) -> tuple[Grip, ...]:
    return _GRIPS.get(name, tuple(Grip))
