"""A typed number, with the words and the working around it: « p = 11/20 = 55 % de chances »."""

import re
from fractions import Fraction
from typing import NamedTuple

from lessons.text.arithmetic import calculate
from lessons.text.french import NBSP, read_number
from lessons.text.phrases import is_idle, names_unit, tidied
from lessons.text.strings import template, ui
from lessons.text.typed import MAX_TYPED, TypingError
from resolver.movement import SQUARE

_LABEL = re.compile(r"([a-z][a-z ']*?) ?(?:\([^()]*\))? ?[=:] ?")
_WORKING_AFTER = re.compile(r"(.*[\w%]) \((.*\d.*)\)")
_SIDE = re.compile(r"(.*?)((?:[(+-] ?)*(?:(?<!\w)[.,])?\d(?:.*[\d)])?(?: ?%)?)([^\d%]*)")
_FIGURE = re.compile(r"\d*[.,]\d+|\d+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_METRES_AND_CENTIMETRES = re.compile(r"(?<=\d) ?m ?(\d\d?)\b")
_FEET_PER_SQUARE = 5


class Typed(NamedTuple):
    """`meanings` holds the likeliest first: for a chance, « 0,55 » is 55 % or else 0,55 %."""

    meanings: tuple[Fraction, ...]
    written: str
    words: str = ""

    @property
    def value(self) -> Fraction:
        return self.meanings[0]


def _worked_out(working: str) -> Fraction | None:
    signs = str.maketrans({"x": "*", "÷": "/", ":": "/", ",": ".", "%": "/100"})
    text = re.sub(r"\d+(?:[.,]\d+)? ?%", r"(\g<0>)", working).translate(signs)
    sound = re.fullmatch(r"[\d.×*/()+ -]+", text)
    return calculate(text.removeprefix("+"), {}) if sound else None


def _side(text: str, in_percent: bool) -> tuple[Typed, bool]:
    """Also whether it is a finished number, and not a calculation."""
    text, out_of = re.subn(template("typed.words.out_of", {}), "/", text)
    side = _SIDE.fullmatch(_METRES_AND_CENTIMETRES.sub(r",\1 m", text))
    if not side or not is_idle(side[1]) or not is_idle(side[3]):
        raise TypingError(ui("typed.not_a_number"))
    figure, percent = side[2], "%" in side[2]
    plain = read_number(figure.removesuffix("%"))
    if plain is not None:
        value = plain / 100 if percent else plain
    elif (worked_out := _worked_out(figure)) is not None:
        value = worked_out
    else:
        raise TypingError(ui("typed.not_a_number"))
    if percent:
        meanings = [value * 100] + [value] * (not in_percent)
    else:
        meanings = [value] + [value * 100] * in_percent
    if _THOUSANDS.fullmatch(figure):
        meanings.append(Fraction(re.sub(r"\D", "", figure)))
    if out_of and plain is not None and not in_percent:  # « 7 PV sur 12 »
        meanings.append(Fraction(_FIGURE.findall(figure)[0].replace(",", ".")))
    written = re.sub(" ?%", f"{NBSP}%", figure).replace("-", "−")
    return Typed(tuple(meanings), written, f"{side[1]} {side[3]}"), plain is not None


def read_typed(typed: str, *, in_percent: bool = False) -> Typed:
    """Each side of an « = » must say the same, and one at least must be a finished number."""
    if not typed.strip():
        raise TypingError(ui("typed.empty"))
    text = tidied(typed) if len(typed) <= MAX_TYPED else ""
    while (label := _LABEL.match(text)) and (len(label[1]) == 1 or is_idle(label[1])):
        text = text[label.end() :]
    text = _WORKING_AFTER.sub(r"\2 = \1", text.removeprefix("="))
    sides = [_side(side.strip(), in_percent) for side in text.split("=")]
    finished = [side for side, is_finished in sides if is_finished]
    if not finished:
        raise TypingError(ui("typed.unfinished"))
    result = finished[-1]
    for side, _ in sides:
        if not (agreed := tuple(one for one in result.meanings if one in side.meanings)):
            raise TypingError(ui("typed.sides_differ", one=side.written, other=result.written))
        result = result._replace(meanings=agreed)
    return result


def read_count(typed: str, low: int, high: int) -> int | None:
    """A whole number within bounds. Nobody writes « 1.000 » for one."""
    try:
        number = read_typed(typed)
    except TypingError:
        return None
    value = number.meanings[-1] if _THOUSANDS.fullmatch(number.written) else number.value
    return int(value) if value.denominator == 1 and low <= value <= high else None


def read_metres(typed: str) -> Fraction:
    """In metres, unless squares or feet are named."""
    number = read_typed(typed)
    if names_unit(number.words, "squares"):
        return number.value * SQUARE
    if names_unit(number.words, "feet"):
        return number.value * SQUARE / _FEET_PER_SQUARE
    if names_unit(number.words, "other_length") or "%" in number.written:
        raise TypingError(ui("typed.not_a_number"))
    return number.value
