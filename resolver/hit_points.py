"""A player character's hit points: damage, healing and death saves (« Dégâts et soins »)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache, partial

from resolver.creature import ORDINARY, Condition, Creature, DamageType
from resolver.d20 import FACES, NO_EDGE, D20Rolled, Edge, Mode, roll_d20, with_blessing
from resolver.damage import adjust
from resolver.dice import Dice
from resolver.odds import odds
from resolver.trace import Event, Resolved, Trace

BOXES = 3
DEATH_SAVE_DC = 10
FIRST_AID_DC = 10


class State(StrEnum):
    CONSCIOUS = "conscious"
    DYING = "dying"
    STABLE = "stable"
    DEAD = "dead"


@dataclass(frozen=True, slots=True)
class Health:
    hp: int
    max_hp: int
    temp_hp: int = 0
    state: State = State.CONSCIOUS
    successes: int = 0
    failures: int = 0

    @staticmethod
    def at(hp: int, max_hp: int, temp_hp: int = 0, ticked: tuple[int, int] = (0, 0)) -> "Health":
        return Health(hp, max_hp, temp_hp, State.CONSCIOUS if hp else State.DYING, *ticked)

    def affecting(self, creature: Creature) -> Creature:
        """At 0 hit points a creature is unconscious."""
        if self.hp:
            return creature
        return replace(creature, conditions=creature.conditions | {Condition.UNCONSCIOUS})


@dataclass(frozen=True, slots=True)
class Hurt:
    amount: int
    type: DamageType | None = None
    critical: bool = False


@dataclass(frozen=True, slots=True)
class Heal:
    amount: int


@dataclass(frozen=True, slots=True)
class GainTempHp:
    amount: int


@dataclass(frozen=True, slots=True)
class FirstAid:
    bonus: int


@dataclass(frozen=True, slots=True)
class DeathSave:
    pass


Happening = Hurt | Heal | GainTempHp | FirstAid | DeathSave


class Change(StrEnum):
    NO_EFFECT = "no_effect"
    ABSORBED = "absorbed"
    WOUNDED = "wounded"
    DROPPED = "dropped"
    SLAIN = "slain"
    KILLED_OUTRIGHT = "killed_outright"
    HIT_WHILE_DOWN = "hit_while_down"
    CRITICAL_WHILE_DOWN = "critical_while_down"
    DIED = "died"
    STABILISED = "stabilised"
    HEALED = "healed"
    HEALED_TO_FULL = "healed_to_full"
    WOKE = "woke"
    TEMP_GAINED = "temp_gained"
    TEMP_CHOSEN = "temp_chosen"


@dataclass(frozen=True, slots=True)
class HealthChanged(Event):
    change: Change
    before: Health
    after: Health
    amount: int = 0


class DeathRoll(StrEnum):
    TWO_FAILURES = "two_failures"
    FAILURE = "failure"
    SUCCESS = "success"
    REVIVAL = "revival"


@dataclass(frozen=True, slots=True)
class DeathSaveRolled(Event):
    roll: D20Rolled
    result: DeathRoll


@dataclass(frozen=True, slots=True)
class FirstAidRolled(Event):
    roll: D20Rolled
    success: bool


def _change(
    change: Change, before: Health, after: Health, amount: int = 0, earlier: Trace = ()
) -> Resolved[Health]:
    return Resolved(after, (*earlier, HealthChanged(change, before, after, amount)))


def _reset(health: Health, state: State, hp: int = 0) -> Health:
    """Regaining hit points or becoming stable clears both counters."""
    return Health(hp, health.max_hp, health.temp_hp, state)


def _fail(health: Health, count: int) -> Resolved[Health]:
    failed = replace(health, state=State.DYING, failures=min(BOXES, health.failures + count))
    if failed.failures < BOXES:
        return Resolved(failed)
    return _change(Change.DIED, health, replace(failed, state=State.DEAD))


def take_damage(
    health: Health, amount: int, *, critical: bool = False, monster: bool = False
) -> Resolved[Health]:
    """`amount` is what is left after resistances. A monster dies at 0; a character is dying."""
    if health.state is State.DEAD or not amount:
        return _change(Change.NO_EFFECT, health, health)
    trace: Trace = ()
    if absorbed := min(amount, health.temp_hp):
        shielded = replace(health, temp_hp=health.temp_hp - absorbed)
        trace = _change(Change.ABSORBED, health, shielded, absorbed).trace
        health, amount = shielded, amount - absorbed
    leftover = amount - health.hp
    if leftover < 0:
        wounded = Health(
            -leftover,
            health.max_hp,
            health.temp_hp,
            health.state,
            health.successes,
            health.failures,
        )
        if not amount:
            return Resolved(wounded, trace)
        return _change(Change.WOUNDED, health, wounded, amount, trace)
    if monster or leftover >= health.max_hp:
        how = Change.SLAIN if monster else Change.KILLED_OUTRIGHT
        return _change(how, health, replace(health, hp=0, state=State.DEAD), amount, trace)
    if health.hp:
        return _change(Change.DROPPED, health, _reset(health, State.DYING), amount, trace)
    failed = _fail(health, 2 if critical else 1)
    how = Change.CRITICAL_WHILE_DOWN if critical else Change.HIT_WHILE_DOWN
    struck = _change(how, health, failed.outcome, amount, trace)
    return Resolved(failed.outcome, struck.trace + failed.trace)


def at_last_point(health: Health) -> Health:
    """Where a blow leaves a creature that is knocked out, or a zombie that endures it."""
    return Health(1, health.max_hp)


def heal(health: Health, amount: int) -> Resolved[Health]:
    """Healing counts from 0, stops at the maximum and does nothing for the dead."""
    if health.state is State.DEAD or amount <= 0:
        return _change(Change.NO_EFFECT, health, health)
    after = _reset(health, State.CONSCIOUS, min(health.max_hp, health.hp + amount))
    capped = after.hp < health.hp + amount
    healed = _change(Change.HEALED_TO_FULL if capped else Change.HEALED, health, after, amount)
    return healed if health.hp else _change(Change.WOKE, health, after, earlier=healed.trace)


def gain_temp_hp(health: Health, amount: int) -> Resolved[Health]:
    """Temporary hit points never add up, and wake nobody."""
    if health.state is State.DEAD:
        return _change(Change.NO_EFFECT, health, health)
    after = replace(health, temp_hp=max(health.temp_hp, amount))
    how = Change.TEMP_CHOSEN if health.temp_hp else Change.TEMP_GAINED
    return _change(how, health, after, amount)


def first_aid(health: Health, bonus: int, dice: Dice, edge: Edge = NO_EDGE) -> Resolved[Health]:
    if health.state is not State.DYING:
        return _change(Change.NO_EFFECT, health, health)
    rolled = roll_d20(edge.mode, bonus, ORDINARY, dice)
    check = FirstAidRolled(rolled, rolled.reaches(FIRST_AID_DC))
    told = (check,) if edge == NO_EDGE else (edge, check)
    if not check.success:
        return Resolved(health, told)
    return _change(Change.STABILISED, health, _reset(health, State.STABLE), earlier=told)


def read_death_save(rolled: D20Rolled) -> DeathRoll:
    """The 1 and the 20 are read on the die; any other face counts by its total."""
    if rolled.natural == FACES[-1]:
        return DeathRoll.REVIVAL
    if rolled.natural == FACES[0]:
        return DeathRoll.TWO_FAILURES
    return DeathRoll.SUCCESS if rolled.reaches(DEATH_SAVE_DC) else DeathRoll.FAILURE


def death_save(health: Health, creature: Creature, dice: Dice) -> Resolved[Health]:
    if health.state is not State.DYING:
        return _change(Change.NO_EFFECT, health, health)
    rolled = with_blessing(roll_d20(Mode.NORMAL, 0, creature, dice), creature, dice)
    result = read_death_save(rolled)
    if result is DeathRoll.REVIVAL:
        after = _change(Change.WOKE, health, _reset(health, State.CONSCIOUS, 1))
    elif result is not DeathRoll.SUCCESS:
        after = _fail(health, 2 if result is DeathRoll.TWO_FAILURES else 1)
    elif health.successes + 1 < BOXES:
        after = Resolved(replace(health, successes=health.successes + 1))
    else:
        after = _change(Change.STABILISED, health, _reset(health, State.STABLE))
    return Resolved(after.outcome, (DeathSaveRolled(rolled, result), *after.trace))


def _undergo(health: Health, event: Happening, creature: Creature, dice: Dice) -> Resolved[Health]:
    match event:
        case Hurt(amount, damage_type, critical):
            met = damage_type if health.state is not State.DEAD else None
            adjusted = adjust(amount, met, creature) if met else Resolved(amount)
            taken = take_damage(health, adjusted.outcome, critical=critical)
            return Resolved(taken.outcome, adjusted.trace + taken.trace)
        case Heal(amount):
            return heal(health, amount)
        case GainTempHp(amount):
            return gain_temp_hp(health, amount)
        case FirstAid(bonus):
            return first_aid(health, bonus, dice)
        case DeathSave():
            return death_save(health, creature, dice)


def undergo(
    health: Health, events: Iterable[Happening], creature: Creature, dice: Dice
) -> Resolved[Health]:
    if creature.dead:
        health = replace(health, state=State.DEAD)
    trace: Trace = ()
    for event in events:
        step = _undergo(health, event, creature, dice)
        health, trace = step.outcome, trace + step.trace
    return Resolved(health, trace)


@lru_cache(maxsize=512)
def fate(health: Health, creature: Creature = ORDINARY) -> tuple[tuple[State, Fraction], ...]:
    """How the death saves end for a character whom nobody helps or hits."""
    if health.state is not State.DYING:
        return ((health.state, Fraction(1)),)
    ends: dict[State, Fraction] = {}
    for after, share in odds(partial(death_save, health, creature)).items():
        for state, likelihood in fate(after, creature):
            ends[state] = ends.get(state, Fraction(0)) + share * likelihood
    return tuple(ends.items())


def survival_chance(health: Health, creature: Creature = ORDINARY) -> Fraction:
    return 1 - dict(fate(health, creature)).get(State.DEAD, Fraction(0))
