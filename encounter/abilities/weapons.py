"""The attacks that weapons give: the Attack action, opportunity attacks, Cleave, a second hand."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from encounter.abilities.steps import Bearing, Put, Without, once_per_turn
from encounter.action import (
    BONUS_ACTION,
    FREE,
    ONE_ATTACK,
    REACTION,
    Action,
    Cue,
    Landing,
    Step,
    Task,
)
from encounter.aims import Creatures, Leaver, Struck, out_of_reach
from encounter.attacks import Blow, declare
from encounter.commands import Command, Illegal, Reason, Verb
from encounter.events import Note
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.sheet import Hit, Sheet, Strike
from encounter.state import Fighter, State
from resolver.damage import Part
from resolver.dice import Dice
from resolver.mastery import Mastery, extra_attack_modifier, triggers
from resolver.weapon import Property

TWO_WEAPONS = "deux-armes"
_CLEAVE_UNUSED, _CLEAVED = once_per_turn(Verb.CLEAVE)
_OFFHAND_UNUSED, _OFFHAND_USED = once_per_turn(Verb.OFFHAND)


def _extra(strike: Strike) -> Strike:
    """As Cleave or a second Light weapon deals it."""
    first, *others = strike.damage
    formula = first.formula.plus(extra_attack_modifier(strike.modifier) - strike.modifier)
    return replace(strike, damage=(Part(formula, first.type), *others))


@dataclass(frozen=True)
class _OpenCleave:
    """A rehearsal rolls nothing, so there it is a step: the plan may count on the hit."""

    weapon: str

    def open(self, scene: Scene, by: str, first: str) -> bool:
        if opened := not _CLEAVE_UNUSED(scene.state, scene[by]):
            scene.mark(by, Kind.CLEAVING, first, self.weapon)
        return opened

    def on_hit(self, scene: Scene, hit: Hit, dice: Dice) -> None:
        melee = not hit.attack.range
        if triggers(Mastery.CLEAVE, hit.result, melee=melee) and self.open(scene, hit.by, hit.on):
            me, first = scene[hit.by], scene[hit.on]
            if any(
                not _beyond_cleave(scene.state, me, first, foe, hit.strike)
                for foe in scene.state.foes(me)
            ):
                scene.note(hit.by, Note.MAY_CLEAVE)

    def rehearsed(self, scene: Scene, task: Task) -> None:
        if scene.rehearsal:
            self.open(scene, task.by, task.on[0])


def _beyond_cleave(
    state: State, actor: Fighter, first: Fighter, second: Fighter, strike: Strike
) -> Reason | None:
    if second.sheet is first.sheet or first.distance(second) > 1:
        return Illegal.NOT_BESIDE_FIRST
    return out_of_reach(
        state, actor, second, replace(strike, range=None) if strike.range else strike
    )


@dataclass(frozen=True, eq=False, kw_only=True)
class _SecondFoe(Creatures):
    strikes: Mapping[str, Strike]

    def unfit(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        (mark,) = actor.under(Kind.CLEAVING)
        return _beyond_cleave(state, actor, state.fighter(mark.by), target, self.strikes[mark.what])

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        (mark,) = actor.under(Kind.CLEAVING)
        return Landing(command.targets, (), Blow(self.strikes[mark.what]))


def _attack(sheet: Sheet, name: str, strike: Strike) -> Action:
    loading = Property.LOADING in strike.properties and sheet.attacks_per_action > 1
    light = Property.LIGHT in strike.properties and TWO_WEAPONS in sheet.features
    steps: list[Step] = [Put(Kind.ATTACKED, name, own=True)] if loading or light else []
    steps.append(declare)
    if strike.mastery is Mastery.CLEAVE:
        cleave = _OpenCleave(name)
        strike = replace(strike, riders=(*strike.riders, cleave.on_hit))
        steps.append(cleave.rehearsed)
    needs = (Without(Kind.ATTACKED, Illegal.LOADING, name),) * loading
    aim = Struck(strike)
    return Action(
        Verb.ATTACK, ONE_ATTACK, tuple(steps), aim, name, strike.name, needs=needs, harms=True
    )


def weapon_actions(sheet: Sheet) -> Iterator[Action]:
    for name, strike in sheet.strikes.items():
        yield _attack(sheet, name, strike)
        if strike.reach:
            aim = Leaver(strike)
            yield Action(Verb.REACT, REACTION, (declare,), aim, name, strike.name, Cue.LEAVING)
    if cleavers := {n: _extra(s) for n, s in sheet.strikes.items() if s.mastery is Mastery.CLEAVE}:
        yield Action(
            Verb.CLEAVE,
            FREE,
            (_CLEAVED, declare),
            _SecondFoe(foes=True, strikes=cleavers),
            needs=(_CLEAVE_UNUSED, Bearing(Kind.CLEAVING, Illegal.NO_CLEAVE)),
            harms=True,
        )


@dataclass(frozen=True)
class _AfterOneOf:
    weapons: tuple[str, ...]

    def __call__(self, state: State, actor: Fighter) -> Reason | None:
        done = any(actor.has(Kind.ATTACKED, name) for name in self.weapons)
        return None if done else Illegal.NO_LIGHT_ATTACK


def offhand_actions(sheet: Sheet) -> Iterator[Action]:
    """After an attack with another Light weapon. Nick leaves the bonus action free."""
    light = {n: s for n, s in sheet.strikes.items() if Property.LIGHT in s.properties}
    for name, strike in light.items():
        others = tuple(other for other in light if other != name or strike.paired)
        yield Action(
            Verb.OFFHAND,
            FREE if strike.mastery is Mastery.NICK else BONUS_ACTION,
            (_OFFHAND_USED, declare),
            Struck(_extra(strike)),
            name,
            strike.name,
            needs=(_AfterOneOf(others), _OFFHAND_UNUSED),
            quiet=True,
            harms=True,
        )
