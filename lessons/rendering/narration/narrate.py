"""The dispatch from an event to its words, and the pieces that narrators share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache, singledispatch

from markupsafe import Markup

from lessons.text.french import metres, percent
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.creature import DamageType
from resolver.formula import Formula
from resolver.movement import SQUARE
from resolver.trace import Event, Trace


@dataclass(frozen=True)
class Labels:
    """What a lesson calls the numbers that the resolver only adds."""

    bonus: Mapping[str, int] = field(default_factory=dict)
    damage: str | None = None

    def __hash__(self) -> int:
        return hash((*self.bonus.items(), self.damage))


UNLABELLED = Labels()


@singledispatch
def tell(event: Event, labels: Labels) -> Child:
    raise NotImplementedError(type(event))


@lru_cache(maxsize=1024)  # a class meets the same twenty faces over and over
def _told(event: Event, labels: Labels) -> Markup:
    return join(tell(event, labels))


def narrate(trace: Trace, labels: Labels = UNLABELLED) -> Markup:
    return join(_told(event, labels) for event in trace)


def verdict(good: bool, *children: Child) -> Markup:
    return tag(f"p.verdict.{'good' if good else 'bad'}", *children)


def length(distance: Fraction) -> str:
    """« 9 m (6 cases) »"""
    return ui("words.length", metres=metres(distance), n=distance / SQUARE)


def damage_words(kind: DamageType, amount: int | Formula) -> str:
    """What follows an amount: « 1 dégât de feu », « 2 dégâts de feu », « 1d4 dégâts de feu »."""
    if isinstance(amount, Formula) and not amount.pools:
        amount = amount.modifier
    single = isinstance(amount, int) and abs(amount) < 2
    return ui(f"words.one_damage_of.{kind}" if single else f"words.damage_of.{kind}")


def exact_odds(share: Fraction) -> str:
    """« 55 % (11/20) », without the fraction once it is too long to mean anything."""
    if 1 < share.denominator <= 1_000_000:
        return f"{percent(share)} ({share})"
    return percent(share)
