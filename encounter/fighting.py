"""Blows, shoves and cures between two creatures: the resolver's rules, placed on the grid."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial

from encounter import turn
from encounter.board import Terrain
from encounter.commands import Affected, Unbalanced, Upset
from encounter.moving import caught_on
from encounter.state import Cure, Effect, Fighter, State, Strike
from resolver import hit_points, mastery
from resolver.attack import Attack, Outcome, resolve_attack, threatens
from resolver.creature import Creature
from resolver.d20 import Circumstance, Edge
from resolver.dice import Dice, roll
from resolver.hit_points import Health
from resolver.mastery import Mastery
from resolver.movement import SQUARE, current_speed
from resolver.trace import Resolved, Trace
from resolver.unarmed import Manoeuvre, Scuffle, Scuffled, resolve_scuffle
from resolver.weapon import aimed, with_advantage_damage

_EFFECTS = {Mastery.SAP: Effect.SAPPED, Mastery.SLOW: Effect.SLOWED}


def speed_of(fighter: Fighter) -> int:
    return _squares(fighter.sheet.speed, fighter.creature, bool(fighter.under(Effect.SLOWED)))


@lru_cache(maxsize=256)
def _squares(usual: Fraction, creature: Creature, slowed: bool) -> int:
    speed = current_speed(usual, creature)
    return int((mastery.slowed(speed) if slowed else speed) / SQUARE)


def with_current_speed(state: State, token: str) -> State:
    fighter = state.fighter(token)
    if (speed := speed_of(fighter)) == fighter.budget.speed:
        return state
    return state.changed(token, budget=turn.with_speed(fighter.budget, speed))


def with_health(state: State, fighter: Fighter, health: Health) -> State:
    """Whoever drops is prone, and stays so on waking."""
    fallen = {} if health.hp else {"prone": True, "dodging": False}
    return with_current_speed(state.changed(fighter.token, health=health, **fallen), fighter.token)


def _helped(attacker: Fighter, target: Fighter) -> bool:
    return any(helper != attacker.token for helper in target.under(Effect.DISTRACTED))


def attack_of(state: State, attacker: Fighter, target: Fighter, strike: Strike) -> Attack:
    spot = caught_on(state, attacker, target)
    allies = (friend for friend in state.friends(attacker) if friend.sheet is not attacker.sheet)
    pack = attacker.sheet.pack_tactics and any(
        ally.standing and ally.square.distance(spot) <= 1 for ally in allies
    )
    up = [Circumstance.HELPED] * _helped(attacker, target) + [Circumstance.PACK] * pack
    down = [Circumstance.SAP] * bool(attacker.under(Effect.SAPPED))
    attack = Attack(
        strike.bonus,
        target.sheet.ac,
        strike.damage,
        Edge(tuple(up), (*strike.disadvantages, *down)),
        state.board.cover(attacker.square, spot),
        SQUARE * attacker.square.distance(spot),
        enemy_adjacent=any(
            foe.square.distance(attacker.square) == 1 and threatens(foe.creature, attacker.creature)
            for foe in state.foes(attacker)
        ),
        graze=strike.graze,
        attacker=attacker.creature,
        target=target.creature,
    )
    return with_advantage_damage(aimed(attack, strike.reach, strike.range), strike.advantage_damage)


def strike(
    state: State, attacker: Fighter, target: Fighter, weapon: Strike, dice: Dice
) -> Resolved[State]:
    blow = dice.stage(partial(resolve_attack, attack_of(state, attacker, target, weapon)))
    outcome, damage = blow.outcome
    trace, effects = blow.trace, target.effects
    if attacker.effects:  # Sap and Help are used up by the roll, whatever comes of it
        state = state.changed(attacker.token, effects=attacker.without(Effect.SAPPED))
    if _helped(attacker, target):  # the attacker's own Help still waits for an ally
        own = effects & {(Effect.DISTRACTED, attacker.token)}
        effects = target.without(Effect.DISTRACTED) | own
    health, prone = target.health, target.prone
    if damage:
        critical, monster = outcome is Outcome.CRITICAL, not target.sheet.hero
        wound = hit_points.take_damage(health, damage, critical=critical, monster=monster)
        health, trace = wound.outcome, trace + wound.trace
    if health.hp and weapon.mastery in _EFFECTS and mastery.triggers(weapon.mastery, blow.outcome):
        effects |= {(_EFFECTS[weapon.mastery], attacker.token)}
        trace += (Affected(target.token, _EFFECTS[weapon.mastery]),)
    felled = weapon.knocks_down and target.sheet.size.rank <= weapon.knocks_down.rank
    if health.hp and outcome.hits and felled and not prone:
        prone, trace = True, (*trace, Unbalanced(target.token, Upset.PRONE))
    state = state.changed(target.token, effects=effects, prone=prone)
    return Resolved(with_health(state, target, health), trace)


def scuffle_of(shover: Fighter, target: Fighter, manoeuvre: Manoeuvre) -> Scuffle:
    saves = target.sheet.strength_save, target.sheet.dexterity_save
    sizes = shover.sheet.size, target.sheet.size
    return Scuffle(manoeuvre, shover.sheet.shove_dc or 0, *saves, *sizes, target.creature)


def shove(
    state: State, shover: Fighter, target: Fighter, manoeuvre: Manoeuvre, dice: Dice
) -> Resolved[State]:
    """A push goes one square straight away, provokes nothing, and stops at any obstacle."""
    saved = dice.stage(partial(resolve_scuffle, scuffle_of(shover, target, manoeuvre)))
    if saved.outcome is Scuffled.RESISTED:
        return Resolved(state, saved.trace)
    board, behind = state.board, shover.square.beyond(target.square)
    open_way = not board.cuts_corner(target.square, behind) and not state.occupant(behind)
    if saved.outcome is Scuffled.PRONE:
        how, state = Upset.PRONE, state.changed(target.token, prone=True)
    elif open_way and board.terrain.get(behind) is Terrain.CHASM:
        lost = replace(target.health, hp=0, state=hit_points.State.DEAD)
        how, state = Upset.FELL, with_health(state, target, lost)
    elif open_way and board.walkable(behind):
        how, state = Upset.PUSHED, state.changed(target.token, square=behind)
    else:
        how = Upset.STUCK
    return Resolved(state, (*saved.trace, Unbalanced(target.token, how)))


def cure(state: State, target: Fighter, remedy: Cure, dice: Dice) -> Resolved[State]:
    rolled = roll(remedy.heals, dice)
    healed = hit_points.heal(target.health, rolled.outcome)
    trace: Trace = rolled.trace + healed.trace
    return Resolved(with_health(state, target, healed.outcome), trace)
