"""From a spell's entry to its action: its shape gives the aim, and its numbers the steps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from encounter.abilities.masteries import Leave
from encounter.abilities.steps import NOT_RAGING, REVEAL, Put
from encounter.action import SELF, Action, Aim, Cost, Cue, Rolling, Step, Task
from encounter.aims import Cone, Creatures, FreeSpot, Sphere, Struck
from encounter.attacks import declare
from encounter.commands import Illegal, Reason, Verb
from encounter.events import Note
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.sheet import Shape, Sheet, Spell, Strike, in_squares
from encounter.sight import cover
from encounter.state import Fighter, State
from encounter.turn import Resource
from encounter.wounds import saves, wound
from resolver.d20 import Cover
from resolver.damage import Part, adjust
from resolver.dice import Dice
from resolver.save import Save
from resolver.spells import roll_darts, roll_once


def spell_strikes(sheet: Sheet) -> dict[str, Strike]:
    return {
        name: Strike(
            spell.name,
            sheet.spell_attack,
            (spell.damage,),
            None,
            (spell.range, spell.range),
            spell=True,
            riders=(Leave(spell.mark),) if spell.mark else (),
        )
        for name, spell in sheet.spells.items()
        if spell.shape is Shape.FOE and spell.damage and not spell.save
    }


def saves_against(
    state: State, spell: Spell, by: str, on: tuple[str, ...], covers: tuple[Cover, ...] | None
) -> Iterator[Save]:
    """One for each target. An area brings their `covers`; a lone target's is from the caster."""
    if not spell.save:
        return
    caster = state.fighter(by)
    for rank, target in enumerate(map(state.fighter, on)):
        shelter = covers[rank] if covers else cover(state, caster, target)
        yield Save(
            spell.save,
            target.sheet.saves[spell.save],
            caster.sheet.spell_dc,
            cover=Cover.NONE if spell.ignores_cover else shelter,
            damage=(spell.damage,) if spell.damage else (),
            half=spell.half,
            target=target.creature,
        )


@dataclass(frozen=True)
class _ForceSaves:
    """Every save, then one roll of damage for all, unless nobody takes any part of it."""

    spell: Spell

    def __call__(self, scene: Scene, task: Task, dice: Dice) -> None:
        spell, exposed = self.spell, {}
        asked = list(saves_against(scene.state, spell, task.by, task.on, task.note))
        for token, save in zip(task.on, asked, strict=True):
            saved = saves(scene, token, Note.SAVES, save, dice)
            if spell.half or not saved:
                exposed[token] = saved
            if spell.mark and not saved:
                scene.mark(token, spell.mark, task.by, dc=save.dc, kept=spell.concentration)
        if spell.damage and exposed:
            rolled, kind = scene.told(roll_once(spell.damage, dice)), spell.damage.type
            taken = {
                t: adjust(rolled, kind, scene[t].creature, saved=s) for t, s in exposed.items()
            }
            wound(scene, taken, kind, dice)


def _warn_of_darts(scene: Scene, task: Task) -> None:
    """Each target may raise a Shield first."""
    able = [f.token for f in scene.state.fighters if Cue.STRUCK in f.sheet.actions]
    scene.then(*(Task(Cue.STRUCK, one, (task.by,), note=True) for one in able if one in task.on))


@dataclass(frozen=True)
class _Darts:
    dart: Part

    def __call__(self, scene: Scene, task: Task, dice: Dice) -> None:
        sums = scene.told(dice.stage(partial(roll_darts, self.dart, task.on)))
        taken = {}
        for token, amount in zip(dict.fromkeys(task.on), sums, strict=True):
            if scene[token].has(Kind.SHIELDED):
                scene.note(token, Note.DARTS_STOPPED)
            else:
                taken[token] = adjust(amount, self.dart.type, scene[token].creature)
        wound(scene, taken, self.dart.type, dice)


def _teleport(scene: Scene, task: Task) -> None:
    scene.place(task.by, task.path[0])


def refocus(scene: Scene, task: Task) -> None:
    """A new Concentration ends the last."""
    scene.end_concentration(task.by)


def _humanoid(actor: Fighter, target: Fighter) -> Reason | None:
    return None if target.sheet.humanoid else Illegal.NOT_HUMANOID


def _aim(spell: Spell) -> Aim:
    squares = in_squares(spell.range)
    test, darts = _humanoid if spell.humanoid else None, spell.shape is Shape.DARTS
    creatures = Creatures(True, squares, spell.seen, spell.count, darts, test)
    return {
        Shape.SELF: SELF,
        Shape.FOE: creatures,
        Shape.DARTS: creatures,
        Shape.ALLIES: replace(creatures, foes=False),
        Shape.SQUARE: FreeSpot(squares),
        Shape.CONE: Cone(1),
        Shape.SPHERE: Sphere(squares, in_squares(spell.radius)),
    }[spell.shape]


def _effect(spell: Spell) -> tuple[Step, ...]:
    if spell.save:
        return (Rolling(_ForceSaves(spell)),)
    if spell.damage:
        darts = _warn_of_darts, Rolling(_Darts(spell.damage))
        return darts if spell.shape is Shape.DARTS else (declare,)
    return (Put(spell.mark, concentration=spell.concentration),) if spell.mark else (_teleport,)


def spell_actions(sheet: Sheet) -> Iterator[Action]:
    for name, spell in sheet.spells.items():
        yield Action(
            Verb.CAST,
            Cost(spell.cost, spell.slot),
            (*[refocus] * spell.concentration, *_effect(spell), REVEAL),
            Struck(sheet.readiable[name]) if name in sheet.readiable else _aim(spell),
            name,
            spell.name,
            Cue.STRUCK if spell.cost is Resource.REACTION else Cue.TURN,
            needs=(NOT_RAGING,),
            harms=spell.damage is not None,
        )
