"""The `rule` values of 3.5 examples."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Annotated, Any, Self

from markupsafe import Markup
from pydantic import AfterValidator, Field, model_validator

from lessons.activities.exercises.edition35 import account, words
from lessons.blocks.examples.account import Throw
from lessons.blocks.examples.base import Facts, Rule, known
from lessons.blocks.examples.simple import distinct_names, path_verdict
from lessons.parsing.fields import (
    Amount,
    Bonus,
    Flag,
    Many,
    Metres,
    Model,
    Notation,
    Positive,
    Title,
    Word,
    keyword,
    read_by,
    whole,
    within,
)
from lessons.parsing.validation import one_of
from lessons.rendering.drawings.health import hp_bar
from lessons.rendering.drawings.scenes import path_squares, track
from lessons.rendering.narration.narrate import Labels, length, narrate, verdict
from lessons.rendering.prose import say
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.dice import Dice, RealDice
from resolver.edition35 import SQUARE, attack, dying, modifiers, movement
from resolver.edition35 import round as rounds
from resolver.edition35.attack import Outcome, Purpose, Tested
from resolver.edition35.modifiers import Action, Assault, Grip, Kind, Situation, Weapon
from resolver.formula import parse_formula
from resolver.trace import Resolved


class WeaponGiven(Model):
    damage: Notation = Field(default_factory=lambda: parse_formula("1d8"))
    threat: Annotated[int, within(2, 20)] = 20
    multiplier: Annotated[int, within(2, 4)] = 2
    kind: Word[Kind] = Kind.MELEE
    light: Flag = False
    increment: Metres | None = None

    @property
    def weapon(self) -> Weapon:
        return Weapon(
            self.damage, self.threat, self.multiplier, self.kind, self.light, self.increment
        )


class Attack35(WeaponGiven, Rule[attack.Result]):
    ROLLED = ("natural", "total", "outcome", "hits", "damage", "fortitude_dc", "dies")
    ODDS = ("bonus", "bonuses", "armor", "chance", "critical_chance", "mean_damage")

    bab: Annotated[int, within(0, 40)]
    ac: Bonus
    strength: Bonus = 0
    dexterity: Bonus = 0
    size: Word[Annotated[str, one_of(modifiers.SIZES)]] = "medium"
    grip: Word[Grip] = Grip.ONE_HAND
    distance: Metres = SQUARE
    target_dex: Bonus = 0
    situation: Many[Word[Situation]] = ()
    action: Word[Action] = Action.SINGLE
    fortitude: Bonus = 0

    @property
    def assault(self) -> Assault:
        attacker = self.strength, self.dexterity, self.size, self.grip
        scene = self.distance, self.target_dex, frozenset(self.situation), self.action
        return Assault(self.bab, self.ac, self.weapon, *attacker, *scene, self.fortitude)

    def replay(self, dice: Dice) -> Resolved[attack.Result]:
        return attack.resolve(self.assault, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        return account.attack_throws(self.assault, self.replay(dice).trace)

    def rolled(self, resolved: Resolved[attack.Result]) -> Mapping[str, object]:
        outcomes, damage, dies = resolved.outcome
        hits = sum(outcome in (Outcome.HIT, Outcome.CRITICAL) for outcome in outcomes)
        facts = {"outcome": outcomes[0], "hits": hits, "damage": damage, "dies": dies}
        match next((event for event in resolved.trace if isinstance(event, Tested)), None):
            case Tested(purpose=Purpose.FORTITUDE, target=dc):
                return facts | {"fortitude_dc": dc}
            case Tested() as roll:
                return facts | {"natural": roll.natural, "total": roll.total}
        return facts

    def odds(self, resolved: Callable[[], Resolved[attack.Result]]) -> Facts:
        assault = self.assault
        return {
            "bonus": lambda: modifiers.bonuses(assault)[0],
            "bonuses": lambda: list(modifiers.bonuses(assault)),
            "armor": lambda: modifiers.armor(assault),
            "chance": lambda: attack.prospects(assault).chance,
            "critical_chance": lambda: attack.prospects(assault).critical_chance,
            "mean_damage": lambda: attack.prospects(assault).mean_damage,
        }

    def story(self, resolved: Resolved[attack.Result], labels: Labels) -> Markup:
        return words.attack_story(self.assault, resolved.outcome, resolved.trace)

    def chances(self, resolved: Resolved[attack.Result] | None, facts: Mapping[str, Any]) -> Markup:
        priced = not facts.keys().isdisjoint(("chance", "critical_chance", "mean_damage"))
        return join(
            None if resolved else words.numbers(self.assault),
            words.attack_strip(self.assault, resolved.trace if resolved else ()),
            words.attack_odds(self.assault) if priced else None,
        )


class Move35(Rule[None]):
    ODDS = ("speed", "allowed", "cost", "left", "squares", "squares_left", "legal")

    speed: Metres
    armor: Word[movement.Armor] = movement.Armor.NONE
    dwarf: Flag = False
    pace: Word[movement.Pace] = movement.Pace.WALK
    steps: Many[Word[movement.Step]] = ()

    def _figures(self) -> dict[str, Any]:
        speed = movement.speed_in(self.armor, self.speed // SQUARE, dwarf=self.dwarf)
        allowed, cost = (
            movement.allowed(speed, self.pace, self.armor),
            sum(movement.costs(self.steps)),
        )
        squares = {"speed": speed, "allowed": allowed, "cost": cost, "left": allowed - cost}
        legal = cost <= allowed and not movement.ground_forbids(self.pace, self.steps)
        counts = {"squares": cost, "squares_left": allowed - cost, "legal": legal}
        return {name: SQUARE * count for name, count in squares.items()} | counts

    def replay(self, dice: Dice) -> Resolved[None]:
        return Resolved(None)

    def odds(self, resolved: Callable[[], Resolved[None]]) -> Facts:
        return known(self._figures())

    def story(self, resolved: Resolved[None], labels: Labels) -> Markup:
        figures, pace = self._figures(), ui(f"ogc.pace.{self.pace}")
        reach = say(
            "ogc.speed", speed=length(figures["speed"]), pace=pace, far=length(figures["allowed"])
        )
        if not self.steps:
            return tag("p", reach)
        labelled = zip(
            (ui(f"ogc.step.{s}") for s in self.steps), movement.costs(self.steps), strict=True
        )
        ending = path_verdict(figures["cost"], figures["left"])
        if movement.ground_forbids(self.pace, self.steps):
            ending = verdict(False, say("ogc.hampered"))
        return join(tag("p", reach), path_squares(labelled, figures["allowed"] / SQUARE), ending)


class Round35(Rule[tuple[str, ...]]):
    ODDS = ("legal", "accepted", "provokes")

    actions: Many[Word[Annotated[str, one_of(rounds.ACTIVITIES)]]]
    bab: Amount = 1
    moment: Word[rounds.Moment] = rounds.Moment.NORMAL

    def replay(self, dice: Dice) -> Resolved[tuple[str, ...]]:
        return rounds.attempt(self.actions, self.moment, self.bab)

    def odds(self, resolved: Callable[[], Resolved[tuple[str, ...]]]) -> Facts:
        done = resolved().outcome
        provokes = sum(rounds.ACTIVITIES[name].provokes for name in done)
        return known({"legal": done == self.actions, "accepted": len(done), "provokes": provokes})

    def story(self, resolved: Resolved[tuple[str, ...]], labels: Labels) -> Markup:
        return narrate(resolved.trace)


class Combatant35(Model):
    name: Title
    bonus: Bonus = 0
    surprised: Flag = False


class Initiative35(Rule[rounds.Opening]):
    ROLLED = ("order", "totals", "surprise_round")

    combatants: Annotated[
        tuple[Combatant35, ...], Field(min_length=1, max_length=50), AfterValidator(distinct_names)
    ]

    def replay(self, dice: Dice) -> Resolved[rounds.Opening]:
        entrants = [rounds.Entrant(one.name, one.bonus, one.surprised) for one in self.combatants]
        return rounds.roll_initiative(entrants, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        opening = self.replay(dice).outcome
        return account.initiative_throws(opening, len(dice.faces))

    def rolled(self, resolved: Resolved[rounds.Opening]) -> Mapping[str, object]:
        order, aware = resolved.outcome
        return {"order": list(dict(order)), "totals": dict(order), "surprise_round": list(aware)}

    def story(self, resolved: Resolved[rounds.Opening], labels: Labels) -> Markup:
        order, aware = resolved.outcome
        surprise = tag("p", say("ogc.surprise_round", names=", ".join(aware))) if aware else None
        return join(narrate(resolved.trace), track(order), surprise)


def _event(raw: Any) -> tuple[dying.Kind, int]:
    if keyword(raw) in (dying.Kind.BLEED, dying.Kind.STRAIN):
        return dying.Kind(keyword(raw)), 0
    for key, amount in raw.items() if isinstance(raw, dict) and len(raw) == 1 else ():
        kind, value = keyword(key), whole(amount)
        if kind == dying.Kind.FIRST_AID or (kind in ("damage", "heal") and value >= 0):
            return dying.Kind(kind), value
    raise ValueError(ui("ogc.check_event"))


class HitPoints35(Rule[dying.Health]):
    ROLLED = ("hp", "state")
    ODDS = ("chance",)

    hp: Bonus
    max_hp: Positive
    events: Many[Annotated[tuple[dying.Kind, int], read_by(_event, "string", "object")]] = ()

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.hp > self.max_hp:
            raise ValueError(ui("check.hp_over_max"))
        return self

    def replay(self, dice: Dice) -> Resolved[dying.Health]:
        return dying.live_through(dying.Health(self.hp, self.max_hp), self.events, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        return account.hit_points_throws(self.replay(dice).trace)

    def rolled(self, resolved: Resolved[dying.Health]) -> Mapping[str, object]:
        return {"hp": resolved.outcome.hp, "state": resolved.outcome.state}

    def odds(self, resolved: Callable[[], Resolved[dying.Health]]) -> Facts:
        return {"chance": lambda: dying.stabilising_chance(resolved().outcome)}

    def story(self, resolved: Resolved[dying.Health], labels: Labels) -> Markup:
        health = resolved.outcome
        bar = hp_bar(health.hp, health.max_hp, ui(f"ogc.state.{health.state}"))
        return join(narrate(resolved.trace), bar)

    def chances(self, resolved: Resolved[dying.Health] | None, facts: Mapping[str, Any]) -> Markup:
        return join(words.stabilising_odds(facts.get("chance", Fraction(0))))
