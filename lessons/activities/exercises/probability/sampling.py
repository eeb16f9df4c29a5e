"""Frequency against probability: the class's own rolls, and a long simulated series."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from lessons.activities.exercises.attacks import Attacker
from lessons.activities.exercises.base import Exercise, Moment, Move, Picks
from lessons.activities.exercises.probability.figures import (
    Sample,
    frequency_curve,
    range_line,
    range_words,
)
from lessons.activities.exercises.probability.writing import lines, panel, reveal, stated
from lessons.play.choices import Choice
from lessons.rendering.prose import say
from lessons.text.answers import read_count
from lessons.text.french import percent
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.attack import Attack, hit_chance, outcome_by_face
from resolver.d20 import FACES
from resolver.dice import Dice, Faces, Seeded
from resolver.sampling import fluctuation, running_successes, throw
from resolver.trace import Resolved

MOST_ROLLS = 10_000
_STAGES = (10, 100, 1_000, MOST_ROLLS)
_SEED_DICE = 6
# Forty points for each power of ten: as many as a logarithmic axis can tell apart.
_PLOTTED = sorted({round(10 ** (step / 40)) for step in range(40 * len(_STAGES) + 1)})
_PAIRS, _ROLLS_PER_PAIR = 15, 20


class Totals(NamedTuple):
    rolls: int
    hits: int


def _total(picks: Picks, name: str, least: int) -> int:
    """The message never repeats what was typed, which might be someone's name."""
    if (value := read_count(picks[name], least, MOST_ROLLS)) is None:
        raise TypingError(ui(f"probability.pool.bad.{name}", low=least, high=MOST_ROLLS))
    return value


class PoolTry(Attacker, Exercise[Totals | None]):
    def start(self) -> Totals | None:
        return None

    def on_paper(self) -> Child:
        boxes = tag("tr", (tag("td") for _ in range(_ROLLS_PER_PAIR)))
        words = ui("probability.paper.pool", n=_ROLLS_PER_PAIR)
        return tag("p", words), tag("table.boxes-to-fill", boxes)

    def choices(self) -> tuple[Choice, ...]:
        return tuple(Choice(name, ui(f"probability.pool.{name}"), {}) for name in Totals._fields)

    def simulated(self, dice: Seeded) -> Picks:
        """The totals of a class that has not rolled."""
        by_face = [outcome.hits for outcome in outcome_by_face(self.plain_attack)]
        rolls = _PAIRS * _ROLLS_PER_PAIR
        return {"rolls": str(rolls), "hits": str(running_successes(by_face, rolls, dice)[-1])}

    def moves(self, state: Totals | None) -> tuple[Move, ...]:
        return reveal()

    def takes_real_dice(self) -> bool:
        return False

    def play(
        self, state: Totals | None, move: str, picks: Picks, dice: Dice
    ) -> Resolved[Totals | None]:
        totals = Totals(_total(picks, "rolls", 1), _total(picks, "hits", 0))
        if totals.hits > totals.rolls:
            raise TypingError(ui("probability.pool.bad.swapped"))
        return Resolved(totals)

    def scene(self, now: Moment[Totals | None]) -> Child:
        if not now.last or not now.state:
            return panel(range_line(None))
        (rolls, hits), exact = now.state, hit_chance(self.plain_attack)
        low, high, _ = fluctuation(rolls, exact)
        seen = Fraction(hits, rolls)
        return panel(range_line(Sample(seen, exact, Fraction(low, rolls), Fraction(high, rolls))))

    def report(self, now: Moment[Totals | None], last: Resolved[Totals | None]) -> Child:
        if not now.state:
            return None
        rolls, hits = now.state
        usual = fluctuation(rolls, hit_chance(self.plain_attack))
        often = percent(usual.chance)
        return lines(
            say("probability.frequency", share=stated(Fraction(hits, rolls), rolls)),
            say("probability.pool.usual", share=often, low=usual.low, n=usual.high),
            say("probability.pool.inside" if usual.holds(hits) else "probability.pool.outside"),
        )


class Series(NamedTuple):
    """A few faces stand for the whole series, which is drawn again from them."""

    seed: Faces = ()
    rolls: int = 0


@lru_cache(maxsize=32)
def frequencies(attack: Attack, series: Series) -> tuple[tuple[int, Fraction], ...]:
    """A longer series with the same seed begins like the shorter one."""
    by_face = [outcome.hits for outcome in outcome_by_face(attack)]
    hits = running_successes(by_face, series.rolls, Seeded("-".join(map(str, series.seed))))
    return tuple((n, Fraction(hits[n - 1], n)) for n in _PLOTTED if n <= series.rolls)


class SimulationTry(Attacker, Exercise[Series]):
    def start(self) -> Series:
        return Series()

    def moves(self, state: Series) -> tuple[Move, ...]:
        """A move is named after the length that it reaches, so a double click plays it once."""
        ahead = [stage for stage in _STAGES if stage > state.rolls]
        if not ahead:
            return (Move("again", ui("probability.simulation.again"), primary=True),)
        key = "probability.simulation.more" if state.rolls else "probability.simulation.first"
        stages = dict.fromkeys((ahead[0], ahead[-1]))
        return tuple(Move(str(n), ui(key, n=n), primary=n == ahead[0]) for n in stages)

    def takes_real_dice(self) -> bool:
        return False

    def play(self, state: Series, move: str, picks: Picks, dice: Dice) -> Resolved[Series]:
        if move == "again":
            return Resolved(Series(throw(_SEED_DICE, len(FACES), dice), MOST_ROLLS))
        return Resolved(Series(state.seed or throw(_SEED_DICE, len(FACES), dice), int(move)))

    def scene(self, now: Moment[Series]) -> Child:
        points = frequencies(self.plain_attack, now.state) if now.state.rolls else ()
        return panel(frequency_curve(points, hit_chance(self.plain_attack), MOST_ROLLS))

    def report(self, now: Moment[Series], last: Resolved[Series]) -> Child:
        rolls, seen = frequencies(self.plain_attack, now.state)[-1]
        low, high, _ = fluctuation(rolls, hit_chance(self.plain_attack))
        return lines(
            say("probability.frequency", share=stated(seen, rolls)),
            range_words(Fraction(low, rolls), Fraction(high, rolls)) + ".",
            say(
                "probability.simulation.end"
                if rolls == MOST_ROLLS
                else "probability.simulation.next"
            ),
        )
