"""Dice notation, read as people type it."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple

MAX_DICE = 100
MAX_SIDES = 100
MAX_MODIFIER = 10_000
MAX_LENGTH = 200

_DASHES = str.maketrans(dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-"))
_TERM = re.compile(r" *([+-]?) *(?:([0-9]*) *d *([0-9]+)|([0-9]+)) *")


class FormulaError(ValueError):
    def __init__(self, kind: Literal["syntax", "dice", "sides", "modifier", "length"]) -> None:
        super().__init__(kind)
        self.kind = kind


class Pool(NamedTuple):
    number: int
    sides: int
    sign: int = 1


@dataclass(frozen=True, slots=True)
class Formula:
    pools: tuple[Pool, ...] = ()
    modifier: int = 0

    @property
    def dice_count(self) -> int:
        return sum(pool.number for pool in self.pools)

    def with_dice_times(self, factor: int) -> "Formula":
        pools = tuple(pool._replace(number=pool.number * factor) for pool in self.pools)
        return Formula(pools, self.modifier)

    def plus(self, modifier: int) -> "Formula":
        return Formula(self.pools, self.modifier + modifier)

    def __str__(self) -> str:
        terms = [(pool.sign, f"{pool.number}d{pool.sides}") for pool in self.pools]
        if self.modifier or not terms:
            terms.append((self.modifier, str(abs(self.modifier))))
        text = " ".join(f"{'-' if sign < 0 else '+'} {term}" for sign, term in terms)
        return text.removeprefix("+ ")


def plain_signs(text: str) -> str:
    """Fold typographic dashes, no-break spaces and full-width digits to their ASCII forms."""
    if any(unicodedata.category(char) == "No" for char in text):
        return text  # NFKC would turn "1d6²" into "1d62"
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def parse_formula(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise FormulaError("length")
    # "1d6+-1" is what a template writes for a negative modifier.
    text = re.sub(r"\+ ?-", "-", plain_signs(text).lower())
    pools: list[Pool] = []
    modifier = position = 0
    while position < len(text) or not position:
        term = _TERM.match(text, position)
        if term is None or (position and not term[1]):
            raise FormulaError("syntax")
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            modifier += sign * int(term[4])
        else:
            pools.append(Pool(int(term[2] or 1), int(term[3]), sign))
        position = term.end()
    formula = Formula(tuple(pools), modifier)
    if formula.dice_count > MAX_DICE or any(pool.number < 1 for pool in pools):
        raise FormulaError("dice")
    if any(not 1 <= pool.sides <= MAX_SIDES for pool in pools):
        raise FormulaError("sides")
    if abs(modifier) > MAX_MODIFIER:
        raise FormulaError("modifier")
    return formula
