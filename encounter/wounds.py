"""Taking damage on the grid, with the saves that follow it, and being healed."""

from collections.abc import Mapping
from functools import partial

from encounter.events import Note
from encounter.scene import Scene
from encounter.state import Fighter
from resolver import hit_points
from resolver.creature import Ability, DamageType
from resolver.dice import Dice, roll
from resolver.formula import Formula
from resolver.save import Save, roll_save
from resolver.spells import concentration_save
from resolver.trace import Resolved


def saves(scene: Scene, token: str, why: Note, save: Save, dice: Dice) -> bool:
    scene.note(token, why)
    return scene.told(dice.stage(partial(roll_save, save)))


def last_stand(target: Fighter, amount: int, kind: DamageType, critical: bool) -> Save | None:
    for trait in target.sheet.traits if amount >= target.health.hp else ():
        if trait.at_zero:
            return trait.at_zero(target, amount, kind, critical)
    return None


def _take(scene: Scene, target: Fighter, amount: int, critical: bool) -> None:
    monster = not target.sheet.hero
    taken = hit_points.take_damage(target.health, amount, critical=critical, monster=monster)
    scene.set_health(target.token, scene.told(taken))


def wound(
    scene: Scene,
    taken: Mapping[str, Resolved[int]],
    kind: DamageType,
    dice: Dice,
    *,
    critical: bool = False,
) -> None:
    """All are hurt at once. Then each saves, in listed order: to stay up, then to concentrate."""
    hurt: list[tuple[str, int, Save | None]] = []
    for target in scene.state.fighters:
        if (token := target.sheet.token) in taken:
            if len(taken) > 1:
                scene.note(token, Note.SUFFERS)
            if amount := scene.told(taken[token]):
                hurt.append((token, amount, stand := last_stand(target, amount, kind, critical)))
                if not stand:
                    _take(scene, target, amount, critical)
    for token, amount, stand in hurt:
        scene.settle()
        if stand and saves(scene, token, Note.CLINGS, stand, dice):
            scene.set_health(token, hit_points.at_last_point(scene[token].health))
            scene.note(token, Note.ENDURED)
        elif stand:
            _take(scene, scene[token], amount, critical)
        if scene.state.concentrates(token) and (caster := scene[token]).standing:
            bonus = caster.sheet.saves[Ability.CON]
            save = concentration_save(amount, bonus, caster.creature)
            if not saves(scene, token, Note.CONCENTRATES, save, dice):
                scene.end_concentration(token)


def heal(scene: Scene, token: str, formula: Formula, dice: Dice) -> None:
    amount = scene.told(roll(formula, dice))
    scene.set_health(token, scene.told(hit_points.heal(scene[token].health, amount)))
