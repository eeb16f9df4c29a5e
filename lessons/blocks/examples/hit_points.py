"""The rule `hit_points`."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from markupsafe import Markup
from pydantic import BeforeValidator, Field, model_validator

from lessons.blocks.examples.account import Throw
from lessons.blocks.examples.base import Facts, Rule
from lessons.blocks.examples.situation import CreatureGiven
from lessons.parsing.fields import Amount, Bonus, Flag, Many, Model, Positive, Word, keyword, within
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.rendering.narration.chances import odds_line
from lessons.rendering.narration.narrate import Labels, narrate
from lessons.text.markup import join
from lessons.text.strings import ui
from resolver import hit_points as rules
from resolver.creature import DamageType
from resolver.dice import Dice, RealDice
from resolver.hit_points import BOXES, Happening, Health, State
from resolver.trace import Resolved

Ticked = Annotated[int, within(0, BOXES - 1)]
_ROLLING: dict[type, str] = {rules.DeathSave: "death_save", rules.FirstAid: "first_aid"}


class EventGiven(Model):
    damage: Amount | None = None
    type: Word[DamageType] | None = None
    critical: Flag | None = None
    heal: Amount | None = None
    temp_hp: Amount | None = None
    first_aid: Bonus | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        keys = self.model_fields_set
        main = keys - {"type", "critical"}
        if len(main) > 1 or (main != keys and main != {"damage"}):
            raise ValueError(ui("check.event"))
        return self

    @property
    def happening(self) -> Happening:
        if self.damage is not None:
            return rules.Hurt(self.damage, self.type, bool(self.critical))
        if self.heal is not None:
            return rules.Heal(self.heal)
        if self.temp_hp is not None:
            return rules.GainTempHp(self.temp_hp)
        return rules.DeathSave() if self.first_aid is None else rules.FirstAid(self.first_aid)


def _event(raw: Any) -> Any:
    """A death save is the event with no key."""
    if keyword(raw) == "death_save":
        return {}
    if not isinstance(raw, dict) or all(value is None for value in raw.values()):
        raise ValueError(ui("check.event"))
    return raw


Event = Annotated[
    EventGiven, BeforeValidator(_event, json_schema_input_type=EventGiven | Literal["death_save"])
]


class HitPointsRule(Rule[Health]):
    ROLLED = ("hp", "temp_hp", "state", "successes", "failures")
    ODDS = ("chance",)

    hp: Amount
    max_hp: Positive
    temp_hp: Amount = 0
    successes: Ticked = 0
    failures: Ticked = 0
    target: CreatureGiven = Field(default_factory=CreatureGiven)
    events: Many[Event] = ()

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(ui("check.hp_over_max"))
        if self.hp and (self.successes or self.failures):
            raise ValueError(ui("check.counters"))
        return self

    @property
    def _start(self) -> Health:
        return Health.at(self.hp, self.max_hp, self.temp_hp, (self.successes, self.failures))

    def replay(self, dice: Dice) -> Resolved[Health]:
        events = (event.happening for event in self.events)
        return rules.undergo(self._start, events, self.target.creature, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        health, events = self._start, [event.happening for event in self.events]
        if not any(type(event) in _ROLLING for event in events):
            yield Throw(ui("dice.event.none"))
        for rank, event in enumerate(events, 1):
            used = len(dice.faces)
            health = rules.undergo(health, [event], self.target.creature, dice).outcome
            name = _ROLLING.get(type(event))
            if thrown := len(dice.faces) - used:
                yield Throw(ui("dice.event.thrown", rank=rank, name=name), thrown, routine=True)
            elif name:
                state = ui(f"dice.event.state.{health.state}")
                yield Throw(ui("dice.event.unused", rank=rank, state=state, name=name), unused=1)

    def rolled(self, resolved: Resolved[Health]) -> Mapping[str, object]:
        return {key: getattr(resolved.outcome, key) for key in self.ROLLED}

    def odds(self, resolved: Callable[[], Resolved[Health]]) -> Facts:
        return {"chance": lambda: rules.survival_chance(resolved().outcome, self.target.creature)}

    def story(self, resolved: Resolved[Health], labels: Labels) -> Markup:
        health = resolved.outcome
        state = ui(f"words.state.{health.state}")
        return join(
            narrate(resolved.trace),
            hp_bar(health.hp, health.max_hp, state, health.temp_hp),
            death_boxes(health) if health.state is State.DYING or health.failures else None,
        )

    def chances(self, resolved: Resolved[Health] | None, facts: Mapping[str, Any]) -> Markup:
        settled = resolved and resolved.outcome.state is not State.DYING
        if settled or "chance" not in facts:
            return Markup()
        return odds_line("survive", facts["chance"])
