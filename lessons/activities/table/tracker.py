"""What has happened to the hero so far. Every rule is asked of the resolver.

`printables/table_script/rules.js` does the same for the saved file, and is tested against this.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from resolver.creature import DEADLY_EXHAUSTION, Condition, Creature, DamageType
from resolver.damage import adjust
from resolver.dice import Scripted
from resolver.hit_points import (
    BOXES,
    FIRST_AID_DC,
    DeathSaveRolled,
    Health,
    HealthChanged,
    State,
    death_save,
    first_aid,
    gain_temp_hp,
    heal,
    take_damage,
    undergo,
)
from resolver.spells import concentration_save
from resolver.trace import Resolved

_MOST_POINTS = 1000


class News(NamedTuple):
    """What to tell, by the names of `table.news`, and the numbers in those sentences."""

    kinds: tuple[str, ...] = ()
    numbers: Mapping[str, int] = {}


@dataclass(frozen=True)
class Tracker:
    health: Health
    conditions: frozenset[Condition] = frozenset()
    exhaustion: int = 0
    raging: bool = False
    ticks: frozenset[str] = field(default_factory=frozenset)

    @classmethod
    def fresh(cls, max_hp: int) -> Self:
        return cls(Health(max_hp, max_hp))

    @property
    def creature(self) -> Creature:
        return self.health.affecting(Creature(self.conditions, self.exhaustion, raging=self.raging))

    def settled(self) -> Self:
        """Whoever fell stays prone on waking, a Rage needs its wits, and exhaustion kills."""
        health = undergo(self.health, (), self.creature, Scripted(())).outcome
        now = replace(self, health=replace(health, hp=0) if health.state is State.DEAD else health)
        prone = {Condition.PRONE} if now.creature.has(Condition.PRONE) else set()
        raging = now.raging and now.creature.can_act
        return replace(now, conditions=now.conditions | prone, raging=raging)

    def _after(
        self, change: Resolved[Health], first: Iterable[str] = (), **numbers: int
    ) -> tuple[Self, News]:
        after = replace(self, health=change.outcome).settled()
        kinds = [*first]
        for event in change.trace:
            if isinstance(event, DeathSaveRolled):
                kinds.append(event.result)
            elif isinstance(event, HealthChanged):
                kinds.append(event.change)
        if self.raging and not after.raging:
            kinds.append("calmed")
        numbers["points"] = abs(after.health.hp - self.health.hp)
        numbers["absorbed"] = max(0, self.health.temp_hp - after.health.temp_hp)
        return after, News(tuple(kinds), numbers)

    def hurt(self, amount: int, *, critical: bool, physical: bool) -> tuple[Self, News]:
        # All that a Rage asks of a type of damage is whether it is one of the physical three.
        kind = DamageType.SLASHING if physical else DamageType.FIRE
        taken = adjust(amount, kind, self.creature).outcome
        change = take_damage(self.health, taken, critical=critical)
        first = ["resisted"] * (taken < amount) + ["shaken"] * bool(taken and change.outcome.hp)
        dc = concentration_save(taken, 0, self.creature).dc
        return self._after(change, first, amount=amount, taken=taken, dc=dc)

    def healed(self, amount: int) -> tuple[Self, News]:
        return self._after(heal(self.health, amount))

    def shielded(self, amount: int) -> tuple[Self, News]:
        return self._after(gain_temp_hp(self.health, amount))

    def fallen(self) -> tuple[Self, News]:
        """For a player who counts hit points elsewhere, and only wants the death saves kept."""
        return self._after(take_damage(self.health, self.health.hp + self.health.temp_hp))

    def rolled(self, face: int) -> tuple[Self, News]:
        return self._after(death_save(self.health, self.creature, Scripted((face,))), face=face)

    def steadied(self) -> tuple[Self, News]:
        """A friend has passed the check, with their own die."""
        return self._after(first_aid(self.health, 0, Scripted((FIRST_AID_DC,))))

    @property
    def stored(self) -> dict[str, Any]:
        health = self.health
        return {
            "hp": health.hp,
            "max": health.max_hp,
            "temp": health.temp_hp,
            "state": health.state.value,
            "successes": health.successes,
            "failures": health.failures,
            "conditions": sorted(condition.value for condition in self.conditions),
            "exhaustion": self.exhaustion,
            "raging": self.raging,
            "ticks": sorted(self.ticks),
        }


def _count(value: object, most: int) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(value)
    return value


def read_tracker(stored: Any, max_hp: int, ticks: Iterable[str]) -> Tracker | None:
    """Under a new maximum the wounds stay the same, but they drop nobody and wake nobody."""
    try:
        state, former = State(stored["state"]), _count(stored["max"], _MOST_POINTS)
        lost, temp = former - _count(stored["hp"], former), _count(stored["temp"], _MOST_POINTS)
        most = {State.DYING: BOXES - 1, State.DEAD: BOXES}.get(state, 0)
        boxes = _count(stored["successes"], most), _count(stored["failures"], most)
        hp = max(1, max_hp - lost) if state is State.CONSCIOUS else 0
        return Tracker(
            Health(hp, max_hp, temp, state, *boxes),
            frozenset(map(Condition, stored["conditions"])),
            _count(stored["exhaustion"], DEADLY_EXHAUSTION),
            stored["raging"] is True,
            frozenset(ticks).intersection(stored["ticks"]),
        ).settled()
    except (KeyError, TypeError, ValueError):
        return None
