"""From a creature of a scenario to the fighter that the grid plays."""

from dataclasses import replace
from typing import Any

from encounter.abilities.equip import equip
from encounter.abilities.features import SHOVE
from encounter.board import Square
from encounter.sheet import Cure, Sheet, Strike
from encounter.state import Fighter, speed_of
from encounter.turn import Budget, end_turn
from lessons.activities.grid.creatures import FIST, CreatureEntry
from lessons.reference.armoury import Monster, MonsterAttack, weapons
from lessons.reference.character import AttackLine
from lessons.reference.heroes import Hero, Kit, cures
from lessons.reference.spells import spells
from lessons.text.french import typeset
from lessons.text.strings import ui
from resolver.attack import Attack
from resolver.checks import Skill
from resolver.creature import Ability, Condition, Creature
from resolver.d20 import difficulty
from resolver.hit_points import Health
from resolver.mastery import graze_damage
from resolver.movement import SQUARE
from resolver.unarmed import unarmed_damage
from resolver.weapon import attack_bonus, best_modifier, wield

_MONSTER_PROFICIENCY = 2


def _hero_strike(hero: Hero, name: str, means: Kit) -> Strike:
    if name == FIST:
        bonus, damage = attack_bonus(hero.strength, hero.proficiency), unarmed_damage(hero.strength)
        return Strike(ui("grid.fist"), bonus, damage, SQUARE, modifier=hero.strength, strength=True)
    entry = weapons()[name]
    weapon, wielder = entry.weapon, hero.wielder(*(weapons()[k].weapon for k in means.masteries))
    # Once per sheet: the grid adds the target and the distance to each blow.
    attack = wield(weapon, wielder, Attack(bonus=0, ac=0))
    modifier = best_modifier(weapon, wielder.modifiers)
    return Strike(
        *(typeset(entry.name), attack.bonus, attack.damage, weapon.reach, weapon.range, modifier),
        strength=Ability.STR in weapon.abilities and modifier == hero.strength,
        properties=weapon.properties,
        paired=means.weapons.count(name) > 1,
        mastery=entry.mastery if name in means.masteries else None,
        graze=attack.graze,
        disadvantages=attack.edge.disadvantages,
    )


def _as_written(strike: Strike, line: AttackLine | None) -> Strike:
    """A learner's line gives no scores, so a Heavy weapon never hinders them."""
    if line is None:
        return strike
    modifier = line.formula.modifier
    graze = graze_damage(strike.mastery, modifier) if strike.mastery else None
    numbers = replace(strike, bonus=line.bonus, damage=line.damage, modifier=modifier)
    return replace(numbers, graze=graze, disadvantages=())


def _monster_strike(monster: Monster, line: MonsterAttack, means: Kit) -> Strike:
    """A profile gives the numbers. The weapon of the same id, if any, gives the properties."""
    modifier, weapon = line.damage.modifier, weapons().get(line.id)
    return Strike(
        *(typeset(line.name), line.bonus, line.parts, line.reach, line.range, modifier),
        strength=line.reach is not None and modifier == monster.skill(Skill.ATHLETICS),
        properties=frozenset(weapon.properties if weapon else ()),
        paired=means.weapons.count(line.id) > 1,
        advantage_damage=line.advantage_damage,
        knocks_down=line.knocks_down,
    )


def _of_a_hero(hero: Hero, entry: CreatureEntry, token: str, held: Creature) -> dict[str, Any]:
    means = entry.means
    known = {key: cures()[key] for key in means.cures}
    return {
        "kind": token,
        "initiative": hero.initiative_bonus,
        "saves": {ability: hero.save(ability) for ability in Ability},
        "unarmed_dc": difficulty(hero.strength, hero.proficiency),
        "proficiency": hero.proficiency,
        "defences": held,
        "heavy_armor": hero.heavy_armor,
        "noisy_armor": hero.noisy_armor,
        "strikes": {
            key: _as_written(_hero_strike(hero, key, means), entry.lines.get(key))
            for key in means.weapons
        },
        "cures": {
            key: Cure(c.name, c.heals, c.range, c.cost, c.supply, c.seen)
            for key, c in known.items()
        },
        "spell_attack": hero.spell_attack,
        "spell_dc": hero.spell_dc,
        "features": (*means.features, *[SHOVE] * entry.shove),
    }


def _of_a_monster(monster: Monster, entry: CreatureEntry, held: Creature) -> dict[str, Any]:
    lines = (one for one in monster.attacks if one.id in (entry.weapons or [one.id]))
    return {
        "kind": monster.id,
        "initiative": monster.initiative,
        "saves": monster.saves,
        "unarmed_dc": difficulty(monster.skill(Skill.ATHLETICS), _MONSTER_PROFICIENCY),
        "size": monster.size,
        "humanoid": monster.humanoid,
        "defences": monster.given(held),
        "strikes": {line.id: _monster_strike(monster, line, entry) for line in lines},
        "attacks_per_action": monster.attacks_per_action,
        "features": (*monster.traits, *entry.features),
    }


def _as_released(sheet: Sheet) -> Sheet:
    strikes = {name: replace(one, disadvantages=()) for name, one in sheet.strikes.items()}
    return replace(sheet, strikes=strikes, former=True)


def fighter(
    entry: CreatureEntry, token: str, square: Square, name: str, *, played: bool, former: bool
) -> Fighter:
    """In place, before anyone's turn."""
    base, held = entry.base, Creature(frozenset(entry.conditions) - {Condition.PRONE})
    own = (
        _of_a_hero(base, entry, token, held)
        if isinstance(base, Hero)
        else _of_a_monster(base, entry, held)
    )
    sheet = Sheet(
        token=token,
        name=typeset(name),
        portrait=base.id,
        hero=isinstance(base, Hero),
        ac=entry.ac or base.ac,
        speed=base.speed,
        skills={skill: base.skill(skill) for skill in Skill},
        spells={key: spells()[key].spell for key in entry.means.spells},
        tactic=None if played else entry.tactic,
        **own,
    )
    sheet = equip(_as_released(sheet) if former else sheet)
    hp = base.hp if entry.hp is None else entry.hp
    return Fighter(
        sheet,
        square,
        Health.at(hp, base.hp, ticked=(0, entry.failures)),
        end_turn(Budget(speed_of(sheet, frozenset(), not hp))),
        tuple(name for name, uses in entry.means.supplies.items() for _ in range(uses)),
        prone=entry.prone or Condition.PRONE in entry.conditions or not hp,
    )
