"""The arithmetic of a question: `{a + b}` in its texts, and its misconceptions' wrong rules."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from lessons.parsing.fields import excerpt
from lessons.parsing.problems import Fault, Where
from lessons.text.arithmetic import Numbers, calculate
from lessons.text.french import number, signed
from lessons.text.strings import template, ui

_FIELD = re.compile(r"\{(\+?)([^{}]*)\}")
_ONE_NUMBER = re.compile(r"[-−]?\d+(\.\d+)?")
_SET = re.compile(r"[,;…]|\.\.|^$|^\d+( \w+)+$")
_NAME = re.compile(r"\b[^\W\d]\w*")
_LONE_BRACE = re.compile(r"(?<!\\)\{\+?(\w+)|\b(\w+)\}")
_REPEAT = re.compile(r"(\d{1,2}) x (.+)")


class TemplateError(ValueError):
    """Its message is for the author, in French."""


def evaluate(expression: str, numbers: Numbers) -> Fraction:
    if (value := calculate(expression, numbers)) is None:
        names = ", ".join(numbers) or "∅"
        raise TemplateError(ui("quiz.check.sum", sum=excerpt(expression), names=names))
    return value


def _filled(field: re.Match[str], numbers: Numbers) -> str:
    return (signed if field[1] else number)(evaluate(field[2], numbers))


def _filled_or_kept(field: re.Match[str], numbers: Numbers) -> str:
    """A set, such as {20} or {pile ; face}, holds no calculation. A slip in one is still told."""
    inside = field[2].strip()
    if inside.endswith("\\") or (not field[1] and _ONE_NUMBER.fullmatch(inside)):
        return field[0]
    try:
        return _filled(field, numbers)
    except TemplateError as error:
        calculates = re.search(r"\w\(", inside) or numbers.keys() & re.findall(r"\w+", inside)
        if _SET.search(inside) and not calculates:
            return field[0]
        raise TemplateError(f"{error} {template('quiz.check.braces', {})}") from None


def fill_text(text: str, numbers: Numbers) -> str:
    """For words on screen. Markdown then shows `\\{` and `\\}` as braces."""
    return _FIELD.sub(lambda field: _filled_or_kept(field, numbers), text)


def text_faults(where: Where, text: str, names: Sequence[str]) -> Iterator[Fault]:
    """What is wrong whatever the numbers drawn: an unknown name, or a brace left open."""
    for field in _FIELD.finditer(text):
        unknown = set(_NAME.findall(field[2])) - {*names, "min", "max"}
        try:
            if unknown:
                _filled_or_kept(field, dict.fromkeys(names, 1))
        except TemplateError as error:
            yield Fault(where, str(error))
            return
    for brace in _LONE_BRACE.finditer(_FIELD.sub(" ", text)):
        if (brace[1] or brace[2]) in names:
            yield Fault(where, ui("quiz.check.lone_brace", words=brace[0]), warning=True)


def fill(data: Any, numbers: Numbers) -> Any:
    """Fill every text of some YAML data. In a list, "3 x walk" stands for three items."""
    if isinstance(data, str):
        return _FIELD.sub(lambda field: _filled(field, numbers), data)
    if isinstance(data, dict):
        return {key: fill(value, numbers) for key, value in data.items()}
    if not isinstance(data, list | tuple):
        return data
    items = []
    for item in (fill(item, numbers) for item in data):
        repeat = _REPEAT.fullmatch(item) if isinstance(item, str) else None
        items += [repeat[2]] * int(repeat[1]) if repeat else [item]
    return items
