"""The learner's hero as it is stored: which one, their class, and the numbers of their sheet."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lessons.reference.armoury import weapons
from lessons.reference.character import AttackLine, Character, standard
from lessons.reference.classes import classes
from lessons.reference.heroes import playable
from resolver.creature import Ability
from resolver.formula import Formula, parse_formula

HERO = "@hero"
CLASS = f"{HERO}/class"
LONGEST_NAME = 24
MOST_ATTACKS = 3
MOST_DAMAGE_DICE = 6
DIE_SIDES = (4, 6, 8, 10, 12)
BONUSES = range(-20, 100)
# Wide enough for any real sheet, and narrow enough for a fight to stay quick to judge.
LIMITS = {
    "ac": range(1, 100),
    "hp": range(1, 1000),
    "initiative": BONUSES,
    "squares": range(1, 41),
    "spell_attack": BONUSES,
    "spell_dc": range(1, 100),
}


def own_key(hero_id: str) -> str:
    """Each hero keeps their own, so that trying another one loses nothing."""
    return f"{HERO}/own/{hero_id}"


def fits_a_sheet(damage: Formula) -> bool:
    dice = all(pool.sign > 0 and pool.sides in DIE_SIDES for pool in damage.pools)
    return dice and damage.dice_count <= MOST_DAMAGE_DICE and damage.modifier in BONUSES


def stored_numbers(character: Character) -> dict[str, Any]:
    return {
        "name": character.name,
        **{name: getattr(character, name) for name in LIMITS},
        "attacks": [[weapon, bonus, str(damage)] for weapon, bonus, damage in character.attacks],
        "saves": list(character.saves),
    }


def _whole(value: object, among: range) -> int:
    if type(value) is not int or value not in among:
        raise ValueError(value)
    return value


def _with_numbers(base: Character, stored: Any) -> Character:
    lines = tuple(
        AttackLine(weapon, _whole(bonus, BONUSES), parse_formula(damage))
        for weapon, bonus, damage in stored["attacks"][:MOST_ATTACKS]
    )
    saves = tuple(_whole(bonus, BONUSES) for bonus in stored["saves"])
    sound = all(line.weapon_id in weapons() and fits_a_sheet(line.formula) for line in lines)
    if not (lines and sound and len(saves) == len(Ability)):
        raise ValueError(stored)
    numbers: dict[str, Any] = {name: _whole(stored[name], among) for name, among in LIMITS.items()}
    name = stored["name"].strip()[:LONGEST_NAME] or base.name
    return replace(base, name=name, attacks=lines, saves=saves, own=True, **numbers)


def chosen_character(saved: Mapping[str, Any], hero_id: str = "") -> Character:
    """`hero_id` overrules the stored choice. With neither, the first hero."""
    hero_id = hero_id or str(saved.get(HERO))
    character = standard(hero_id if hero_id in playable() else playable()[0])
    calling = classes().get(str(saved.get(CLASS)))
    if calling and calling.hero == character.hero_id:
        character = replace(character, class_id=calling.id)
    try:
        return _with_numbers(character, saved.get(own_key(character.hero_id)))
    except (AttributeError, KeyError, TypeError, ValueError):  # none, or not what we wrote
        return character
