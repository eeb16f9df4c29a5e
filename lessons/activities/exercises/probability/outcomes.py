"""Weighted outcomes: the distribution of damage, and the tree of death saves."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from itertools import groupby
from typing import Self

from pydantic import model_validator

from lessons.activities.exercises.attacks import Attacker
from lessons.activities.exercises.base import Moment, Picks
from lessons.activities.exercises.probability.counting import Revealing
from lessons.activities.exercises.probability.figures import Branch, tree
from lessons.activities.exercises.probability.writing import (
    lines,
    mode_choice,
    panel,
    ratio,
    stated,
    stated_amount,
)
from lessons.parsing.fields import Notation
from lessons.play.choices import Choice
from lessons.rendering.drawings.charts import bars, binned
from lessons.rendering.prose import say
from lessons.text.french import number
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import Attack, Outcome, damage_odds, deal_damage, roll_to_hit
from resolver.creature import ORDINARY, DamageType
from resolver.d20 import FACES, Edge, Mode
from resolver.damage import Part
from resolver.dice import Scripted
from resolver.hit_points import BOXES, Health, State, death_save, fate, survival_chance
from resolver.odds import mean, odds
from resolver.trace import Resolved

MOST_DAMAGE_DICE = 10
_ENDS = (State.DEAD, State.STABLE, State.CONSCIOUS)
_COUNTERS = ("successes", "failures")

_damage_odds = lru_cache(maxsize=32)(damage_odds)


@lru_cache(maxsize=32)
def _term(attack: Attack, outcome: Outcome) -> str:
    """An outcome's chance, times the mean damage that it deals."""
    share = odds(partial(roll_to_hit, attack)).get(outcome, Fraction(0))
    cases = len(FACES) if attack.edge.mode is Mode.NORMAL else len(FACES) ** 2
    return f"{ratio(share, cases)} × {number(mean(odds(partial(deal_damage, attack, outcome))))}"


class SpreadTry(Attacker, Revealing):
    damage: Notation

    @model_validator(mode="after")
    def _few_dice(self) -> Self:
        if self.damage.dice_count > MOST_DAMAGE_DICE:
            raise ValueError(ui("probability.spread.too_many", n=MOST_DAMAGE_DICE))
        return self

    def _attack(self, picks: Picks) -> Attack:
        damage = (Part(self.damage, DamageType.SLASHING),)
        return replace(self.plain_attack, damage=damage, edge=Edge.of(Mode(picks["mode"])))

    def choices(self) -> tuple[Choice, ...]:
        return (mode_choice(),)

    def scene(self, now: Moment[bool]) -> Child:
        if not now.last:
            return panel(tag("p.veiled", say("probability.spread.question", formula=self.damage)))
        spread = _damage_odds(self._attack(now.picks))
        mark = mean(spread), ui("probability.spread.mark", mean=mean(spread))
        title, axis = ui("probability.spread.title"), ui("probability.spread.axis")
        return panel(bars(binned(spread), title, axis, mark=mark))

    def report(self, now: Moment[bool], last: Resolved[bool]) -> Child:
        attack = self._attack(now.picks)
        spread = _damage_odds(attack)
        hit, critical = _term(attack, Outcome.HIT), _term(attack, Outcome.CRITICAL)
        return lines(
            say("probability.spread.nothing", odds=stated(spread.get(0, Fraction(0)))),
            say("probability.spread.working", hit=hit, critical=critical),
            say("probability.spread.mean", mean=stated_amount(mean(spread))),
        )


def _dying(picks: Picks) -> Health:
    """Death saves do not depend on the maximum of hit points."""
    return Health.at(0, 1, ticked=(int(picks["successes"]), int(picks["failures"])))


def _state_name(health: Health) -> str:
    if health.state is not State.DYING:
        return ui(f"probability.tree.end.{health.state}")
    return ui("probability.tree.ticked", successes=health.successes, n=health.failures)


def branches(health: Health) -> list[Branch]:
    """Neighbouring faces that lead to the same state share a branch."""
    found = []
    for after, run in groupby(FACES, lambda f: death_save(health, ORDINARY, Scripted([f])).outcome):
        faces = list(run)
        name = ui("probability.tree.faces", first=faces[0], last=faces[-1], n=len(faces))
        weight = ratio(Fraction(len(faces), len(FACES)), len(FACES))
        final = after.state is not State.DYING
        found.append(Branch(name, weight, _state_name(after), final, 1 - survival_chance(after)))
    return found


class TreeTry(Revealing):
    def choices(self) -> tuple[Choice, ...]:
        counts = {str(count): str(count) for count in range(BOXES)}
        return tuple(Choice(name, ui(f"probability.tree.{name}"), counts) for name in _COUNTERS)

    def scene(self, now: Moment[bool]) -> Child:
        return panel(tree(branches(_dying(now.picks)), revealed=bool(now.last)))

    def report(self, now: Moment[bool], last: Resolved[bool]) -> Child:
        health = _dying(now.picks)
        ends = dict(fate(health))
        return lines(
            say("probability.tree.start", state=_state_name(health)),
            *(say(f"probability.tree.odds.{end}", odds=stated(ends[end])) for end in _ENDS),
        )
