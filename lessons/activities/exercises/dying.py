"""The death-save simulator."""

from typing import NamedTuple

from pydantic import Field

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Bonus, Notation, Positive
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.rendering.narration.chances import death_strip, kept_face, odds_line
from lessons.rendering.narration.narrate import narrate
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver import hit_points as rules
from resolver.attack import always_critical
from resolver.creature import ORDINARY
from resolver.dice import Dice, Scripted, roll
from resolver.formula import parse_formula
from resolver.hit_points import Health, State
from resolver.movement import SQUARE
from resolver.trace import Resolved

_MOVES = ("save", "far", "near", "massive", "heal", "aid")
_FAR = 6 * SQUARE


class Chapter(NamedTuple):
    move: str
    face: int | None
    health: Health


class Ordeal(NamedTuple):
    health: Health
    story: tuple[Chapter, ...] = ()


class DeathTry(Exercise[Ordeal]):
    max_hp: Positive
    blow: Positive = 4
    healing: Notation = Field(default_factory=lambda: parse_formula("2d4+3"))
    medicine: Bonus = 3

    def start(self) -> Ordeal:
        return Ordeal(Health.at(0, self.max_hp))

    def moves(self, state: Ordeal) -> tuple[Move, ...]:
        due = "save" if state.health.state is State.DYING else None
        return tuple(Move(name, ui(f"dying.move.{name}"), name == due) for name in _MOVES)

    def guess(self, state: Ordeal, picks: Picks) -> Guess | None:
        if state.health.state is not State.DYING:
            return None
        after = rules.death_save(state.health, ORDINARY, Scripted([1])).outcome
        return Guess(ui("dying.guess"), after.failures, ui("dying.guess_why"))

    def _happen(self, health: Health, move: str, dice: Dice) -> Resolved[Health]:
        if move == "save":
            return rules.death_save(health, ORDINARY, dice)
        if move == "aid":
            return rules.first_aid(health, self.medicine, dice)
        if move == "heal":
            rolled = roll(self.healing, dice)
            healed = rules.heal(health, rolled.outcome)
            return Resolved(healed.outcome, rolled.trace + healed.trace)
        if move == "massive":
            return rules.take_damage(health, health.hp + health.max_hp)
        critical = always_critical(health.affecting(ORDINARY), SQUARE if move == "near" else _FAR)
        return rules.take_damage(health, self.blow, critical=critical)

    def play(self, state: Ordeal, move: str, picks: Picks, dice: Dice) -> Resolved[Ordeal]:
        happened = self._happen(state.health, move, dice)
        if happened.outcome == state.health and state.health.state is not State.DYING:
            return Resolved(state, happened.trace)
        chapter = Chapter(move, kept_face(happened.trace), happened.outcome)
        return Resolved(Ordeal(happened.outcome, (*state.story, chapter)), happened.trace)

    def scene(self, now: Moment[Ordeal]) -> Child:
        health = now.state.health
        name = ui(f"words.state.{health.state}")
        return hp_bar(health.hp, health.max_hp, name), death_boxes(health)

    def report(self, now: Moment[Ordeal], last: Resolved[Ordeal]) -> Child:
        changes = (event for event in last.trace if isinstance(event, rules.HealthChanged))
        close = any(event.change is rules.Change.CRITICAL_WHILE_DOWN for event in changes)
        return (
            tag("p", say("dying.close_hit")) if close else None,
            narrate(last.trace),
            tag("p.next", say(f"dying.next.{now.state.health.state}")),
        )

    def chances(self, now: Moment[Ordeal]) -> Child:
        story = [tag("li", _summary(chapter)) for chapter in now.state.story]
        return (
            death_strip(kept_face(now.last.trace)) if now.last and now.move == "save" else None,
            odds_line("survive", rules.survival_chance(now.state.health)),
            tag("ol.story", story, aria_label=ui("dying.story")) if story else None,
        )


def _summary(chapter: Chapter) -> str:
    health = chapter.health
    result = ui(
        f"dying.result.{health.state}", hp=health.hp, successes=health.successes, n=health.failures
    )
    return ui(f"dying.told.{chapter.move}", face=chapter.face, result=result)
