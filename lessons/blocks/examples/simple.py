"""The rules `roll`, `dc`, `initiative` and `move`."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache, partial
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import AfterValidator, Field

from lessons.blocks.examples.account import Throw, d20_throw
from lessons.blocks.examples.base import Facts, Rule
from lessons.blocks.examples.situation import CreatureGiven, Exhaustion
from lessons.parsing.fields import Bonus, Count, Flag, Many, Metres, Notation, Title, read_by
from lessons.parsing.validation import not_among, refuse_namesakes
from lessons.rendering.drawings.dice import Addend, labelled_sum
from lessons.rendering.drawings.scenes import path_squares, track
from lessons.rendering.narration.narrate import Labels, length, narrate, verdict
from lessons.rendering.prose import say
from lessons.text.french import fold
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.creature import Creature
from resolver.d20 import difficulty
from resolver.dice import Dice, RealDice, roll
from resolver.initiative import Entrant, InitiativeRolled, Order, roll_initiative
from resolver.movement import SQUARE, Gait, Spent, Step, Stepped, move
from resolver.odds import mean, odds
from resolver.trace import Resolved


class RollRule(Rule[int]):
    ROLLED = ("total",)
    ODDS = ("mean", "min", "max")

    formula: Notation

    def replay(self, dice: Dice) -> Resolved[int]:
        return roll(self.formula, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        count = self.formula.dice_count
        yield Throw(ui("dice.formula", formula=self.formula, n=count), count)

    def rolled(self, resolved: Resolved[int]) -> Mapping[str, object]:
        return {"total": resolved.outcome}

    def _spread(self) -> dict[str, int | Fraction]:
        totals = odds(partial(roll, self.formula))
        return {"mean": mean(totals), "min": min(totals), "max": max(totals)}

    def odds(self, resolved: Callable[[], Resolved[int]]) -> Facts:
        spread = cache(self._spread)
        return {key: partial(lambda key: spread()[key], key) for key in self.ODDS}

    def story(self, resolved: Resolved[int], labels: Labels) -> Markup:
        return narrate(resolved.trace, labels)

    def chances(self, resolved: Resolved[int] | None, facts: Mapping[str, Any]) -> Markup:
        asked = not facts.keys().isdisjoint(self.ODDS)
        return join(tag("p.odds", say("roll.range", **self._spread())) if asked else None)


class DcRule(Rule[int]):
    ODDS = ("dc",)

    modifier: Bonus
    proficiency: Bonus

    def replay(self, dice: Dice) -> Resolved[int]:
        return Resolved(difficulty(self.modifier, self.proficiency))

    def odds(self, resolved: Callable[[], Resolved[int]]) -> Facts:
        return {"dc": lambda: resolved().outcome}

    def story(self, resolved: Resolved[int], labels: Labels) -> Markup:
        terms = (
            Addend(difficulty(0, 0), ui("roll.base")),
            Addend(self.modifier, ui("roll.modifier")),
            Addend(self.proficiency, ui("roll.proficiency")),
        )
        return labelled_sum(None, terms, resolved.outcome, " ", tag("small", ui("roll.dc")))


class Combatant(CreatureGiven):
    name: Title
    bonus: Bonus = 0
    surprised: Flag = False


def distinct_names(combatants: Any) -> Any:
    refuse_namesakes(one.name for one in combatants)
    return combatants


class InitiativeRule(Rule[Order]):
    ROLLED = ("order", "totals")

    combatants: Annotated[
        tuple[Combatant, ...], Field(min_length=1, max_length=50), AfterValidator(distinct_names)
    ]

    def replay(self, dice: Dice) -> Resolved[Order]:
        entrants = (Entrant(c.name, c.bonus, c.surprised, c.creature) for c in self.combatants)
        return roll_initiative(entrants, dice)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        for event in self.replay(dice).trace:
            if isinstance(event, InitiativeRolled):
                yield d20_throw(event.edge, event.roll, ui("dice.who.initiative", name=event.name))

    def rolled(self, resolved: Resolved[Order]) -> Mapping[str, object]:
        return {"order": [name for name, _ in resolved.outcome], "totals": dict(resolved.outcome)}

    def story(self, resolved: Resolved[Order], labels: Labels) -> Markup:
        order = resolved.outcome
        tied = len({total for _, total in order}) < len(order)
        return join(
            narrate(resolved.trace), track(order), tag("p", ui("roll.tie")) if tied else None
        )


def _step(raw: Any) -> Step:
    words = [fold(word) for word in str(raw).split("+")]
    if not set(words) <= set(Gait):
        raise ValueError(not_among(raw, Gait))
    if Gait.STAND_UP in words and len(words) > 1:
        raise ValueError(ui("check.stand_up_alone"))
    return frozenset(map(Gait, words))


class MoveRule(Rule[Spent]):
    ODDS = ("cost", "left", "squares", "squares_left")

    speed: Metres
    exhaustion: Exhaustion = 0
    dash: Count = 0
    steps: Many[Annotated[Step, read_by(_step, "string")]] = ()

    def replay(self, dice: Dice) -> Resolved[Spent]:
        return move(self.speed, Creature(exhaustion=self.exhaustion), self.dash, self.steps)

    def odds(self, resolved: Callable[[], Resolved[Spent]]) -> Facts:
        return {
            "cost": lambda: resolved().outcome.cost,
            "left": lambda: resolved().outcome.left,
            "squares": lambda: resolved().outcome.cost / SQUARE,
            "squares_left": lambda: resolved().outcome.left / SQUARE,
        }

    def story(self, resolved: Resolved[Spent], labels: Labels) -> Markup:
        cost, left = resolved.outcome
        steps = [event for event in resolved.trace if isinstance(event, Stepped)]
        tiles = [
            (" + ".join(ui(f"words.gait.{g}") for g in Gait if g in one.step), one.cost // SQUARE)
            for one in steps
        ]
        stuck = any(not stepped.cost for stepped in steps)
        ending = verdict(False, say("roll.cannot_stand")) if stuck else path_verdict(cost, left)
        return join(
            narrate(resolved.trace[:1]), path_squares(tiles, (cost + left) / SQUARE), ending
        )


def path_verdict(cost: Fraction, left: Fraction) -> Markup:
    if left < 0:
        return verdict(False, say("roll.too_far", cost=length(cost), short=length(-left)))
    return verdict(True, say("roll.moved", cost=length(cost), left=length(left)))
