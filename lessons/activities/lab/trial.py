"""From a set-up to the resolver's attack or save."""

from dataclasses import replace
from fractions import Fraction

from lessons.activities.lab.settings import SAVE, YES, Setup, metres_in, monster_attacks, range_in
from lessons.reference.armoury import Trait, monsters, weapons
from lessons.rendering.narration.narrate import Labels
from lessons.text.french import typeset
from lessons.text.strings import ui
from lessons.text.typed import TypingError, read_faces
from resolver.attack import Attack, resolve_attack
from resolver.creature import Ability, Condition, Creature, DamageType
from resolver.d20 import Cover, Edge, Mode
from resolver.damage import Damage, Part
from resolver.dice import DiceError, Faces, RealDice, Scripted
from resolver.formula import Formula, parse_formula
from resolver.save import Save, resolve_save
from resolver.trace import Trace
from resolver.weapon import (
    HEAVY_SCORE,
    Range,
    Weapon,
    Wielder,
    aimed,
    highest_score,
    unwieldy,
    usual_distance,
    wield,
    with_advantage_damage,
)

Trial = Attack | Save


def _listed(text: str) -> list[str]:
    return [word for word in text.split(",") if word]


def _target(setup: Setup) -> Creature:
    situation = Creature(
        frozenset(map(Condition, _listed(setup["target_conditions"]))),
        int(setup["target_exhaustion"]),
        setup["dodging"] == YES,
        frozenset(map(DamageType, _listed(setup["resistances"]))),
        frozenset(map(DamageType, _listed(setup["vulnerabilities"]))),
        frozenset(map(DamageType, _listed(setup["immunities"]))),
    )
    monster = monsters().get(setup["target"])
    return monster.given(situation) if monster else situation


def _damage(text: str, damage_type: str) -> Damage:
    formula = parse_formula(text)
    return () if formula == Formula() else (Part(formula, DamageType(damage_type)),)


def _distance(setup: Setup, *, melee: bool) -> Fraction:
    typed = metres_in(setup, "distance")
    return usual_distance(melee=melee) if typed is None else typed


def limits(setup: Setup) -> tuple[Fraction | None, Range | None]:
    """The weapon's reach and range. A free weapon with neither strikes at any distance."""
    if entry := weapons().get(setup["weapon"]):
        return entry.weapon.reach, entry.weapon.range
    if found := monster_attacks().get(setup["weapon"]):
        return found[1].reach, found[1].range
    return (None, range_in(setup)) if setup["ranged"] == YES else (metres_in(setup, "reach"), None)


def _armed(situation: Attack, weapon: Weapon, setup: Setup) -> Attack:
    mastered = [weapon] * (setup["graze"] == YES)
    wielder = Wielder.with_modifier(int(setup["modifier"]), int(setup["proficiency"]), *mastered)
    placed = replace(situation, distance=_distance(setup, melee=not weapon.ranged))
    return wield(weapon, wielder, placed, two_hands=setup["two_hands"] == YES)


def _attack(setup: Setup) -> Attack:
    foe, conditions = monsters().get(setup["target"]), _listed(setup["conditions"])
    attack = Attack(
        int(setup["bonus"]),
        foe.ac if foe else int(setup["ac"]),
        edge=Edge.of(Mode(setup["mode"])),
        cover=Cover(setup["cover"]),
        enemy_adjacent=setup["enemy_adjacent"] == YES,
        attacker=Creature(frozenset(map(Condition, conditions)), int(setup["exhaustion"])),
        target=_target(setup),
    )
    if entry := weapons().get(setup["weapon"]):
        return _armed(attack, entry.weapon, setup)
    if found := monster_attacks().get(setup["weapon"]):
        monster, line = found
        attack = replace(
            attack,
            bonus=line.bonus,
            damage=line.parts,
            distance=_distance(setup, melee=line.reach is not None),
            attacker=monster.given(attack.attacker),
        )
        return with_advantage_damage(aimed(attack, line.reach, line.range), line.advantage_damage)
    ranged = setup["ranged"] == YES
    distance = _distance(setup, melee=not ranged)
    damage = _damage(setup["damage"], setup["damage_type"])
    attack = replace(attack, damage=damage, distance=distance)
    reach, shot = limits(setup)
    if ranged:
        return aimed(attack, None, shot or (distance, distance))
    return aimed(attack, distance if reach is None else reach, None)


def trial(setup: Setup) -> Trial:
    if setup["kind"] != SAVE:
        return _attack(setup)
    ability, foe = Ability(setup["ability"]), monsters().get(setup["target"])
    return Save(
        ability,
        foe.saves[ability] if foe else int(setup["save_bonus"]),
        int(setup["dc"]),
        Edge.of(Mode(setup["mode"])),
        Cover(setup["cover"]),
        _damage(setup["effect"], setup["effect_type"]),
        setup["half"] == YES,
        _target(setup),
    )


def labels(setup: Setup) -> Labels:
    entry = None if setup["kind"] == SAVE else weapons().get(setup["weapon"])
    if entry is None:
        return Labels()
    only, *others = entry.weapon.abilities
    ability = ui("roll.modifier") if others else ui(f"armoury.ability.{only}")
    terms = {ability: setup["modifier"], ui("armoury.proficiency"): setup["proficiency"]}
    return Labels({name: int(value) for name, value in terms.items()}, ability)


def remarks(setup: Setup) -> list[str]:
    """What the figures assume, or leave out."""
    found, tried, foe = [], trial(setup), monsters().get(setup["target"])
    if isinstance(tried, Save):
        found += [ui("lab.remark.total_cover")] * (tried.cover is Cover.TOTAL)
    elif entry := weapons().get(setup["weapon"]):
        score = highest_score(int(setup["modifier"]))
        if unwieldy(entry.weapon, score - 1):
            certain = unwieldy(entry.weapon, score)
            key = "lab.remark.heavy" if certain else "lab.remark.maybe_heavy"
            found.append(ui(key, score=HEAVY_SCORE))
    if foe:
        name, types = typeset(foe.name), {part.type for part in tried.damage}
        for defence in ("resistances", "vulnerabilities", "immunities"):
            for kind in types.intersection(getattr(foe, defence)):
                words = ui(f"words.damage_of.{kind}")
                found.append(ui(f"lab.remark.{defence}", name=name, kind=words))
        found += [ui("lab.remark.fortitude")] * (Trait.UNDEAD_FORTITUDE in foe.traits)
    return found


def _resolve(tried: Trial, dice: Scripted) -> Trace:
    if isinstance(tried, Save):
        return resolve_save(tried, dice).trace
    return resolve_attack(tried, dice).trace


def throw(tried: Trial, typed: str, rolled: RealDice) -> Faces:
    """The typed faces first, then `rolled` for the rest."""
    dice = Scripted(read_faces(typed), then=rolled)
    try:
        _resolve(tried, dice)
        if dice.faces:
            dice.finish()
    except DiceError as error:
        raise TypingError.about(error) from None
    return dice.faces


def replay(tried: Trial, faces: object) -> Trace | None:
    """The story of stored faces, if they fit."""
    if not isinstance(faces, list) or not all(type(face) is int for face in faces):
        return None
    dice = Scripted(faces)
    try:
        trace = _resolve(tried, dice)
        dice.finish()
    except DiceError:
        return None
    return trace
