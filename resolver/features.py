"""The arithmetic of class features and monster traits. Rage's defences are on `Creature`."""

from dataclasses import replace

from resolver.attack import Attack, attack_edge
from resolver.creature import Ability, Creature, DamageType
from resolver.d20 import Mode, Source
from resolver.damage import Part
from resolver.formula import parse_formula
from resolver.save import Save

RAGE_DAMAGE = 2
SNEAK_DICE = parse_formula("1d6")
SECOND_WIND = parse_formula("1d10+1")


def favoured(attack: Attack, source: Source) -> Attack:
    return replace(attack, edge=replace(attack.edge, advantages=(*attack.edge.advantages, source)))


def with_rage(attack: Attack) -> Attack:
    """For an attack that uses Strength. Graze gains nothing."""
    first, *others = attack.damage
    return replace(attack, damage=(Part(first.formula.plus(RAGE_DAMAGE), first.type), *others))


def with_sneak_attack(attack: Attack, *, ally_near: bool) -> Attack:
    """For a Finesse or ranged weapon: advantage, or an ally by the target and no disadvantage."""
    mode = attack_edge(attack).mode
    if mode is Mode.ADVANTAGE or (ally_near and mode is Mode.NORMAL):
        return replace(attack, damage=(*attack.damage, Part(SNEAK_DICE, attack.damage[0].type)))
    return attack


def is_sneak_attack(attack: Attack) -> bool:
    return any(part.formula == SNEAK_DICE for part in attack.damage[1:])


def fortitude_save(
    amount: int, damage_type: DamageType, bonus: int, zombie: Creature, *, critical: bool
) -> Save | None:
    """To stay at 1 hit point. The DC counts all the damage, and not only the points lost."""
    if critical or damage_type is DamageType.RADIANT:
        return None
    return Save(Ability.CON, bonus, 5 + amount, target=zombie)
