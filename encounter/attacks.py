"""An attack on the grid, step by step: declared, rolled, perhaps parried, then landed."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from encounter.action import Cue, Rolling, Task
from encounter.board import Square
from encounter.events import Note
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.sheet import Hit, Strike
from encounter.sight import cover
from encounter.state import Fighter, State
from encounter.wounds import wound
from resolver import hit_points
from resolver.attack import (
    Attack,
    AttackResult,
    Outcome,
    deal_damage,
    roll_before_parry,
    roll_to_hit,
    threatens,
)
from resolver.creature import Condition, Creature
from resolver.d20 import Circumstance, Cover, Edge
from resolver.dice import Dice
from resolver.movement import SQUARE
from resolver.spells import SHIELD_BONUS
from resolver.trace import Resolved
from resolver.weapon import aimed, with_advantage_damage


class Blow(NamedTuple):
    strike: Strike
    spot: Square | None = None  # where a mover is caught, if it is crossing an ally


def _openings(attacker: Fighter, target: Fighter) -> tuple[Circumstance, ...]:
    """A creature's own Help waits for an ally, and its Vex serves nobody else."""
    found = {
        Circumstance.HELPED: any(m.by != attacker.token for m in target.under(Kind.DISTRACTED)),
        Circumstance.VEX: any(m.by == attacker.token for m in target.under(Kind.VEXED)),
        Circumstance.GUIDED: target.has(Kind.GUIDED),
    }
    return tuple(source for source, given in found.items() if given)


def _facing(attacker: Fighter, target: Fighter) -> Creature:
    """Being grappled does not hinder an attack on the grappler."""
    creature = attacker.creature
    if attacker.marks and {m.by for m in attacker.under(Kind.GRAPPLED)} == {target.token}:
        return replace(creature, conditions=creature.conditions - {Condition.GRAPPLED})
    return creature


def _screened(state: State, viewer: Fighter, attacker: Fighter) -> bool:
    return not state.board.as_released and cover(state, viewer, attacker) is Cover.TOTAL


@lru_cache(maxsize=2048)  # a fight meets the same few situations over and over
def _situated(
    strike: Strike,
    ac: int,
    openings: tuple[Circumstance, ...],
    sapped: bool,
    shelter: Cover,
    squares: int,
    harried: bool,
    attacker: Creature,
    target: Creature,
) -> Attack:
    edge = Edge(openings, (*strike.disadvantages, *[Circumstance.SAP] * sapped))
    attack = Attack(
        *(strike.bonus, ac, strike.damage, edge, shelter, SQUARE * squares),
        enemy_adjacent=harried,
        graze=strike.graze,
        attacker=attacker,
        target=target,
    )
    return aimed(attack, strike.reach, strike.range)


def attack_of(state: State, attacker: Fighter, target: Fighter, strike: Strike) -> Attack:
    creature, squares = _facing(attacker, target), attacker.distance(target)
    defender = target.creature
    if defender.dodging and _screened(state, target, attacker):
        defender = replace(defender, dodging=False)
    attack = _situated(
        strike,
        target.ac,
        _openings(attacker, target) if target.marks else (),
        attacker.has(Kind.SAPPED),
        cover(state, attacker, target),
        squares,
        squares > strike.melee
        and any(
            foe.distance(attacker) == 1
            and threatens(foe.creature, creature)
            and not _screened(state, foe, attacker)
            for foe in state.foes(attacker)
        ),
        creature,
        defender,
    )
    for trait in attacker.sheet.traits:
        if trait.before_roll:
            attack = trait.before_roll(state, attacker, target, strike, attack)
    return with_advantage_damage(attack, strike.advantage_damage)


def attack_with(state: State, by: str, on: str, blow: Blow) -> Attack:
    target = state.fighter(on)
    placed = target.at(blow.spot) if blow.spot else target
    return attack_of(state, state.fighter(by), placed, blow.strike)


def keep_raging(scene: Scene, token: str) -> None:
    """An attack roll, or a save forced on a foe, carries a Rage through the next turn."""
    if scene[token].has(Kind.RAGING):
        scene.mark(token, Kind.RAGING, token)


def declare(scene: Scene, task: Task) -> None:
    """`task.note` is the `Blow`."""
    if Cue.TARGETED in scene[task.on[0]].sheet.actions:
        scene.then(Task(Cue.TARGETED, task.on[0], (task.by,)), task._replace(step=_aim))
    else:
        _aim(scene, task)


def _aim(scene: Scene, task: Task) -> None:
    """The roll uses up the marks that bear on it, whatever comes of it."""
    by, (on,) = task.by, task.on
    attack = attack_with(scene.state, by, on, task.note)
    if scene[by].marks:
        scene.unmark(by, Kind.SAPPED)
        keep_raging(scene, by)
    if scene[on].marks:
        scene.unmark(on, Kind.DISTRACTED, lambda mark: mark.by != by)
        scene.unmark(on, Kind.VEXED, lambda mark: mark.by == by)
        scene.unmark(on, Kind.GUIDED)
    scene.stack.append(Task(_roll, by, task.on, (), (task.note.strike, attack)))


@Rolling
def _roll(scene: Scene, task: Task, dice: Dice) -> None:
    (strike, attack), target = task.note, scene[task.on[0]]
    if Cue.STRUCK in target.sheet.actions and not target.has(Kind.SHIELDED):
        staged = dice.stage(partial(roll_before_parry, attack, SHIELD_BONUS))
        outcome, parried = scene.told(staged)
    else:
        outcome, parried = scene.told(dice.stage(partial(roll_to_hit, attack))), None
    scene.unmark(task.by, Kind.HIDDEN)
    if parried and outcome.hits:
        ask = Task(Cue.STRUCK, target.token, (task.by,), note=not parried.hits)
        scene.then(ask, task._replace(step=_after_parry, note=(strike, attack, outcome, parried)))
    else:
        _deal(scene, task, strike, attack, outcome, dice)


@Rolling
def _after_parry(scene: Scene, task: Task, dice: Dice) -> None:
    strike, attack, outcome, parried = task.note
    if scene[task.on[0]].has(Kind.SHIELDED):
        outcome = parried
        scene.note(task.on[0], Note.PARRIED_IN_VAIN if outcome.hits else Note.PARRIED)
    _deal(scene, task, strike, attack, outcome, dice)


def _deal(
    scene: Scene, task: Task, strike: Strike, attack: Attack, outcome: Outcome, dice: Dice
) -> None:
    if not outcome.hits and not attack.graze:
        return
    amount = scene.told(dice.stage(partial(deal_damage, attack, outcome)))
    hit = Hit(task.by, task.on[0], strike, attack, AttackResult(outcome, amount))
    merciful = Cue.FELLING in scene[hit.by].sheet.actions and not attack.range
    if merciful and amount >= scene[hit.on].health.hp > 0:
        scene.then(Task(Cue.FELLING, hit.by, task.on), task._replace(step=_land_later, note=hit))
    else:
        _land(scene, hit, dice)


def _ride(scene: Scene, hit: Hit, dice: Dice) -> None:
    if hit.result.outcome.hits:
        for trait in scene[hit.by].sheet.traits:
            if trait.on_hit:
                trait.on_hit(scene, hit, dice)
        for rider in hit.strike.riders:
            rider(scene, hit, dice)


def _land(scene: Scene, hit: Hit, dice: Dice) -> None:
    outcome, amount = hit.result
    kind = hit.attack.damage[0].type
    wound(scene, {hit.on: Resolved(amount)}, kind, dice, critical=outcome is Outcome.CRITICAL)
    _ride(scene, hit, dice)


@Rolling
def _land_later(scene: Scene, task: Task, dice: Dice) -> None:
    _land(scene, task.note, dice)


@Rolling
def knock_out(scene: Scene, task: Task, dice: Dice) -> None:
    """In the place of the wound that was waiting."""
    hit: Hit = scene.stack.pop().note
    scene.set_health(hit.on, hit_points.at_last_point(scene[hit.on].health))
    scene.mark(hit.on, Kind.KNOCKED_OUT, hit.by)
    scene.set_prone(hit.on, True)
    scene.settle()
    _ride(scene, hit, dice)
