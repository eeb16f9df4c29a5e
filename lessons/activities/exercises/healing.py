"""Each way to heal, the cap, and temporary hit points."""

from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Amount, Count, Model, Notation, Positive, Title, Word
from lessons.play.choices import Choice
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.rendering.narration.narrate import Labels, narrate, tell, verdict
from lessons.rendering.prose import say
from lessons.text.french import typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.dice import Dice
from resolver.formula import Formula
from resolver.hit_points import Health, State, gain_temp_hp, take_damage
from resolver.recovery import (
    Hindered,
    HitDieRaised,
    Patient,
    Remedy,
    Slept,
    best_recovery,
    hindrance,
    recover,
)
from resolver.trace import Resolved

_best_recovery = lru_cache(maxsize=256)(best_recovery)


class Way(Model):
    name: Title
    kind: Word[Remedy] = Remedy.GIVEN
    heals: Notation | None = None
    bonus_label: Title | None = None
    cost: Title | None = None

    @model_validator(mode="after")
    def _has_amount(self) -> Self:
        if (self.heals is None) != (self.kind is Remedy.LONG_REST):
            raise ValueError(ui("healing.bad_way"))
        return self

    @property
    def formula(self) -> Formula:
        return self.heals or Formula()

    @property
    def label(self) -> str:
        name = typeset(self.name)
        return ui("healing.option", name=name, formula=self.heals) if self.heals else name


class HealTry(Exercise[Patient]):
    name: Title
    hp: Amount
    max_hp: Positive
    hit_dice: Count = 1
    blow: Positive = 5
    temp_hp: Positive = 5
    ways: Annotated[tuple[Way, ...], Field(min_length=1, max_length=12)]

    @model_validator(mode="after")
    def _within_maximum(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(ui("healing.above_maximum"))
        return self

    def _way(self, picks: Picks) -> Way:
        return self.ways[int(picks["way"])]

    def start(self) -> Patient:
        return Patient(Health.at(self.hp, self.max_hp), self.hit_dice, self.hit_dice)

    def choices(self) -> tuple[Choice, ...]:
        ways = {str(index): way.label for index, way in enumerate(self.ways)}
        return (Choice("way", ui("healing.way"), ways),)

    def moves(self, state: Patient) -> tuple[Move, ...]:
        return (
            Move("heal", ui("healing.heal"), primary=True),
            Move("hurt", ui("healing.hurt", n=self.blow)),
            Move("temp", ui("healing.temp", n=self.temp_hp)),
        )

    def guess(self, state: Patient, picks: Picks) -> Guess | None:
        way = self._way(picks)
        best = _best_recovery(state, way.kind, way.formula)
        if hindrance(state, way.kind):
            why = ""  # the report gives the reason
        elif best == self.max_hp:
            why = ui("healing.guess_capped")
        else:
            why = ui("healing.guess_why", hp=state.health.hp, gain=best - state.health.hp)
        return Guess(ui("healing.guess"), best, why)

    def play(self, state: Patient, move: str, picks: Picks, dice: Dice) -> Resolved[Patient]:
        if move == "heal":
            way = self._way(picks)
            return recover(state, way.kind, way.formula, dice)
        if move == "hurt":
            changed = take_damage(state.health, self.blow)
        else:
            changed = gain_temp_hp(state.health, self.temp_hp)
        return Resolved(state._replace(health=changed.outcome), changed.trace)

    def scene(self, now: Moment[Patient]) -> Child:
        health, name = now.state.health, self.name
        if health.state is not State.CONSCIOUS:
            name = ui("healing.down", name=name, state=ui(f"words.state.{health.state}"))
        bar = hp_bar(health.hp, health.max_hp, name, health.temp_hp)
        return bar, death_boxes(health) if health.failures else None

    def report(self, now: Moment[Patient], last: Resolved[Patient]) -> Child:
        return narrate(last.trace, Labels(damage=self._way(now.picks).bonus_label))

    def chances(self, now: Moment[Patient]) -> Child:
        way, notes = self._way(now.picks), []
        if way.cost:
            notes.append(say("healing.cost", name=typeset(way.name), cost=typeset(way.cost)))
        if way.kind in (Remedy.SHORT_REST, Remedy.LONG_REST):
            notes.append(say("healing.hit_dice", n=now.state.hit_dice, of=self.hit_dice))
        return tag("p.next", ((note, " ") for note in notes)) if notes else None


@tell.register
def _(event: Hindered, labels: Labels) -> Child:
    return verdict(False, say(f"healing.hindered.{event.by}"))


@tell.register
def _(event: HitDieRaised, labels: Labels) -> Child:
    return tag("p", say("healing.raised", n=event.amount))


@tell.register
def _(event: Slept, labels: Labels) -> Child:
    rested = tag("p", say("healing.slept", before=event.before.hp, after=event.after.hp))
    return rested, tag("p", say("healing.temp_ended")) if event.before.temp_hp else None
