"""Fractions beside their percentages, and what the six exercises share."""

from fractions import Fraction

from markupsafe import Markup

from lessons.activities.exercises.base import Move
from lessons.play.choices import Choice, options
from lessons.text.french import NBSP, number, percent
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.d20 import Mode

_LONGEST_DENOMINATOR = 1_000_000


def equals(value: Fraction) -> str:
    """The sign to put before a value that is shown with two decimals at most."""
    return "=" if (value * 100).denominator == 1 else "≈"


def ratio(share: Fraction, out_of: int | None = None) -> str:
    """« 6/20 » when counting out of 20, and otherwise in lowest terms."""
    return f"{number(share * out_of)}/{number(out_of)}" if out_of else str(share)


def stated(share: Fraction, out_of: int | None = None) -> str:
    """« 6/20 = 30 % », or « 3239/8000 ≈ 40,5 % »."""
    if not out_of and not 1 < share.denominator <= _LONGEST_DENOMINATOR:
        return percent(share)
    if (rounded := percent(share))[0] in "<>":  # it brings its own sign
        return f"{ratio(share, out_of)}{NBSP}{rounded}"
    return NBSP.join((ratio(share, out_of), equals(share * 100), rounded))


def stated_amount(value: Fraction) -> str:
    """« 87/20 = 4,35 »"""
    if not 1 < value.denominator <= _LONGEST_DENOMINATOR:
        return number(value)
    return NBSP.join((str(value), equals(value), number(value)))


def panel(*children: Child) -> Markup:
    return tag("div.maths", *children)


def lines(*sentences: Child) -> Markup:
    return panel(tag("p", sentence) for sentence in sentences if sentence)


def reveal() -> tuple[Move, ...]:
    return (Move("reveal", ui("probability.reveal"), primary=True),)


def mode_choice() -> Choice:
    return Choice("mode", ui("attack.mode"), options("words.mode", *Mode))
