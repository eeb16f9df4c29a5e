"""What a blow takes from the foes on average, exactly, before any die is thrown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from encounter.abilities.spells import saves_against
from encounter.action import Action, Cue
from encounter.attacks import Blow, attack_with
from encounter.board import Square
from encounter.commands import PASS, Command, Verb
from encounter.engine import Prepared, apply, barred, landing_of, legal_in_place
from encounter.habits import answer
from encounter.moving import push
from encounter.scene import Scene
from encounter.sheet import Sheet, Strike, in_squares
from encounter.state import Fighter, State
from encounter.wounds import last_stand
from resolver.attack import Attack, Outcome, attack_edge, hit_chance, resolve_attack
from resolver.creature import Creature, DamageType
from resolver.d20 import Cover, Edge, Mode
from resolver.damage import Part, adjust
from resolver.dice import Dice
from resolver.mastery import Mastery, push_distance
from resolver.movement import SQUARE
from resolver.odds import Memo, odds
from resolver.save import Save, save_chance, save_damage_odds
from resolver.spells import roll_darts
from resolver.trace import Resolved

FELLING = 5  # in hit points: about the blow that a felled foe will not strike
_BLOWS = (Verb.ATTACK, Verb.OFFHAND, Verb.CLEAVE, Verb.CAST)


class Worth(NamedTuple):
    damage: Fraction = Fraction(0)  # hit points really lost, so never more than the target has
    felled: Fraction = Fraction(0)  # the average number of foes

    @property
    def score(self) -> Fraction:
        return self.damage + FELLING * self.felled

    def plus(self, other: "Worth", share: Fraction | int = 1) -> "Worth":
        if share == 1:
            return Worth(self.damage + other.damage, self.felled + other.felled)
        return Worth(self.damage + share * other.damage, self.felled + share * other.felled)


NOTHING = Worth()


@dataclass(frozen=True, eq=False)
class Spread:
    """The odds of each amount, and of its being critical. Shared, and so quick to hash."""

    shares: dict[tuple[int, bool], Fraction]
    kind: DamageType
    hits: Fraction | None = None  # if there is an attack roll
    hindered: bool = False


@lru_cache(maxsize=1024)
def _plain_spread(attack: Attack) -> Spread:
    def rule(dice: Dice) -> Resolved[tuple[int, bool]]:
        outcome, amount = resolve_attack(attack, dice).outcome
        return Resolved((amount, outcome is Outcome.CRITICAL))

    hindered = attack_edge(attack).mode is Mode.DISADVANTAGE
    return Spread(odds(rule), attack.damage[0].type, hit_chance(attack), hindered)


@lru_cache(maxsize=2048)
def attack_spread(attack: Attack) -> Spread:
    """Attacks that differ only by where they come from share one."""
    edge = attack_edge(attack)
    edge = Edge.counted(bool(edge.advantages), bool(edge.disadvantages))
    distance = SQUARE if attack.close else 2 * SQUARE
    plain = replace(attack, ac=attack.armor, cover=Cover.NONE, edge=edge, distance=distance)
    return _plain_spread(replace(plain, range=None, enemy_adjacent=False))


@lru_cache(maxsize=256)
def _save_spread(save: Save) -> Spread:
    shares = {(amount, False): share for amount, share in save_damage_odds(save).items()}
    return Spread(shares, save.damage[0].type)


@lru_cache(maxsize=64)
def _darts_spread(dart: Part, count: int, target: Creature) -> Spread:
    def rule(dice: Dice) -> Resolved[tuple[int, bool]]:
        (amount,) = roll_darts(dart, ("",) * count, dice).outcome
        return Resolved((adjust(amount, dart.type, target).outcome, False))

    return Spread(odds(rule), dart.type)


@lru_cache(maxsize=4096)
def _taken(spread: Spread, target: Fighter) -> Worth:
    hp, damage, felled = target.health.hp, Fraction(0), Fraction(0)
    for (amount, critical), share in spread.shares.items():
        damage += share * min(amount, hp)
        if amount >= hp:
            stand = last_stand(target, amount, spread.kind, critical)
            endured = share * _endures(stand) if stand else 0
            damage, felled = damage - endured, felled + share - endured
    return Worth(damage, felled)


_endures = lru_cache(maxsize=256)(save_chance)
_ANYWHERE = Square(0, 0)


def taken(spread: Spread, target: Fighter) -> Worth:
    return _taken(spread, target.at(_ANYWHERE)) if target.standing else NOTHING


Impacts = tuple[tuple[str, Spread], ...]  # on whom a blow falls, and how hard


def worth(state: State, impacts: Impacts) -> Worth:
    first, *others = [taken(spread, state.fighter(on)) for on, spread in impacts] or [NOTHING]
    for other in others:
        first = first.plus(other)
    return first


def falls(state: State, by: str, on: str, length: Fraction) -> bool:
    """Whether a push of this length ends in a chasm."""
    scene = Scene(state, [], [])
    push(scene, by, on, in_squares(length))
    return scene[on].gone


def hurls(state: State, by: str, on: str, strike: Strike) -> bool:
    """Whether a hit would send its target into a chasm."""
    pushes = strike.mastery is Mastery.PUSH
    return pushes and falls(state, by, on, push_distance(state.fighter(on).sheet.size))


def _attack_impacts(state: State, command: Command, on: str, blow: Blow) -> Impacts | None:
    by = state.decider.token
    if Cue.TARGETED in state.fighter(on).sheet.actions:
        asked = apply(state, command, None).outcome
        if asked.pending and asked.asked.step is Cue.TARGETED:
            boss, ally = asked.decider, asked.fighter(answer(asked, legal_in_place(asked)).target)
            if not ally.sheet.actions.keys().isdisjoint((Cue.TARGETED, Cue.STRUCK)):
                return None
            state, on = asked.having(boss.at(ally.square)).having(ally.at(boss.square)), ally.token
    if hurls(state, by, on, blow.strike):
        return None
    return ((on, attack_spread(attack_with(state, by, on, blow))),)


def impacts_of(state: State, command: Command) -> Impacts | None:
    """Of a legal command that deals damage. A boss redirects as its tactic would.

    `None` if damage does not tell it all: a friend is caught, a Shield may rise, a foe may fall.
    """
    me, (on, _, note) = state.decider, landing_of(state, command)
    targets = [state.fighter(token) for token in dict.fromkeys(on)]
    if any(one.sheet.hero == me.sheet.hero or Cue.STRUCK in one.sheet.actions for one in targets):
        return None
    if isinstance(note, Blow):
        return _attack_impacts(state, command, on[0], note)
    spell = me.sheet.spells[command.means]
    if not spell.damage:
        return None
    if spell.save:
        spreads = map(_save_spread, saves_against(state, spell, me.token, on, note))
        return tuple(zip(on, spreads, strict=True))
    dart = spell.damage
    return tuple((t.token, _darts_spread(dart, on.count(t.token), t.creature)) for t in targets)


def is_free_blow(action: Action) -> bool:
    """A weapon's attack or a cantrip: it spends nothing that the next turn does not give back."""
    return action.harms and not action.cost.supply and action.verb in _BLOWS


def free_blows(state: State, only: str = "") -> Iterator[Command]:
    """The legal ones of the active creature, at each conscious foe or at `only` that one."""
    me = state.active
    foes = [only] if only else [foe.token for foe in state.conscious_foes(me)]
    for action in me.sheet.harmful:
        if is_free_blow(action) and not barred(state, me, action):
            for foe in foes:
                blow = Command(action.verb, (foe,), action.means)
                if not action.aim.refusal(state, me, blow):
                    yield blow


def free_impacts(state: State) -> list[Impacts]:
    return [found for blow in free_blows(state) if (found := impacts_of(state, blow))]


def best_worth(state: State, blows: Iterable[Impacts]) -> Worth:
    worths = [worth(state, impacts) for impacts in blows] or [NOTHING]
    return worths[0] if len(worths) == 1 else max(worths, key=lambda one: (one.score, one))


def may_follow_up(fighter: Fighter) -> bool:
    sheet = fighter.sheet
    extras = (action.verb in (Verb.OFFHAND, Verb.CLEAVE) for action in sheet.harmful)
    return sheet.attacks_per_action > 1 or any(extras)


@lru_cache(maxsize=32)
def _stages(sheet: Sheet) -> Memo:
    """A hero meets the same few rolls from one turn to the next."""
    return {}


def _outcomes(state: State, command: Command) -> Iterator[tuple[State, Fraction]]:
    for after, share in odds(Prepared(state, command), _stages(state.active.sheet)).items():
        if not after.pending:
            yield after, share
            continue
        mine = after.decider.sheet is after.active.sheet
        reply = PASS if mine else answer(after, legal_in_place(after))
        yield from ((last, share * more) for last, more in _outcomes(after, reply))


def follow_up_worth(state: State, command: Command) -> Worth | None:
    """Of the best free blow that this one leaves, from the same square, chosen after its dice.

    `None` if one of those has no number.
    """
    if not may_follow_up(state.active):
        return NOTHING
    rehearsed = apply(state, command, None).outcome
    if not rehearsed.pending and not any(free_blows(rehearsed)):
        return NOTHING
    total, open_blows = NOTHING, dict[object, list[Impacts]]()
    for after, share in _outcomes(state, command):
        # Outcomes that differ only by a wound leave the same blows.
        alike = tuple((f.square, f.standing, f.prone, f.marks) for f in after.fighters)
        if alike not in open_blows:
            found = [impacts_of(after, blow) for blow in free_blows(after)]
            if None in found:
                return None
            open_blows[alike] = list(filter(None, found))
        if open_blows[alike]:
            total = total.plus(best_worth(after, open_blows[alike]), share)
    return total
