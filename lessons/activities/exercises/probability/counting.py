"""Probability by counting: the faces of one die, and the pairs of two."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from lessons.activities.exercises.attacks import Attacker
from lessons.activities.exercises.base import Exercise, Moment, Move, Picks
from lessons.activities.exercises.probability.figures import pairs_table
from lessons.activities.exercises.probability.writing import (
    lines,
    mode_choice,
    panel,
    ratio,
    reveal,
    stated,
)
from lessons.parsing.fields import Bonus, Positive, Title, within
from lessons.play.choices import Choice
from lessons.rendering.narration.chances import attack_strip, blank_strip
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import Attack, hit_chance, roll_to_hit
from resolver.d20 import FACES, Edge, Mode
from resolver.dice import Dice, Scripted
from resolver.sampling import at_least_once
from resolver.trace import Resolved

_SIDES = len(FACES)
_POWERS = str.maketrans("2345", "²³⁴⁵")


class Revealing(Exercise[bool]):
    """One move, which rolls nothing and shows the result for the current settings."""

    def start(self) -> bool:
        return False

    def moves(self, state: bool) -> tuple[Move, ...]:
        return reveal()

    def takes_real_dice(self) -> bool:
        return False

    def play(self, state: bool, move: str, picks: Picks, dice: Dice) -> Resolved[bool]:
        return Resolved(True)


class FacesTry(Revealing):
    bonus_terms: Annotated[dict[Title, Bonus], Field(min_length=1, max_length=6)]
    acs: Annotated[tuple[Positive, ...], Field(min_length=1, max_length=4)]
    attacks: Annotated[int, within(1, 4)] = 1

    def _attack(self, picks: Picks) -> Attack:
        return Attack(sum(self.bonus_terms.values()), int(picks.get("ac", self.acs[0])))

    def choices(self) -> tuple[Choice, ...]:
        armors = {str(ac): ui("probability.faces.ac", ac=ac) for ac in self.acs}
        return (Choice("ac", ui("probability.faces.choice"), armors),) if len(armors) > 1 else ()

    def scene(self, now: Moment[bool]) -> Child:
        attack = self._attack(now.picks)
        question = say("probability.faces.question", bonus=signed(attack.bonus), ac=attack.ac)
        return lines(question), panel(attack_strip(attack) if now.last else blank_strip())

    def report(self, now: Moment[bool], last: Resolved[bool]) -> Child:
        attack = self._attack(now.picks)
        hit = hit_chance(attack)
        counted = say("probability.faces.counted", ac=attack.ac, n=hit * _SIDES, sides=_SIDES)
        odds = say("probability.faces.odds", hit=stated(hit, _SIDES))
        if self.attacks == 1:
            return lines(counted, odds, say("probability.faces.miss", miss=stated(1 - hit, _SIDES)))
        working = say(
            "probability.faces.working",
            miss=ratio(1 - hit, _SIDES),
            power=str(self.attacks).translate(_POWERS),
            odds=stated(at_least_once(self.attacks, hit)),
        )
        return lines(counted, odds, say("probability.faces.series", n=self.attacks), working)


@lru_cache(maxsize=32)
def hits_by_pair(attack: Attack) -> tuple[tuple[bool, ...], ...]:
    """A normal roll reads the first die and leaves the second alone."""
    return tuple(
        tuple(roll_to_hit(attack, Scripted((first, second))).outcome.hits for second in FACES)
        for first in FACES
    )


class PairsTry(Attacker, Revealing):
    def _table(self, picks: Picks) -> tuple[tuple[bool, ...], ...]:
        return hits_by_pair(replace(self.plain_attack, edge=Edge.of(Mode(picks["mode"]))))

    def on_paper(self) -> Child:
        top = tag("tr", tag("td"), (tag("th", face) for face in FACES))
        rows = (tag("tr", tag("th", face), (tag("td") for _ in FACES)) for face in FACES)
        return tag("p", ui("probability.paper.pairs")), tag("table.boxes-to-fill", top, rows)

    def choices(self) -> tuple[Choice, ...]:
        return (replace(mode_choice(), default=Mode.ADVANTAGE.value),)

    def scene(self, now: Moment[bool]) -> Child:
        return panel(pairs_table(self._table(now.picks) if now.last else None))

    def report(self, now: Moment[bool], last: Resolved[bool]) -> Child:
        mode, one, cells = now.picks["mode"], hit_chance(self.plain_attack), _SIDES**2
        share = Fraction(sum(map(sum, self._table(now.picks))), cells)
        working = say(
            f"probability.pairs.working.{mode}",
            hit=ratio(one, _SIDES),
            miss=ratio(1 - one, _SIDES),
            odds=stated(share, cells),
        )
        return lines(say(f"probability.pairs.why.{mode}"), working)
