"""The arithmetic of a question: `{a + b}` in its texts, and its misconceptions' wrong rules."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from lessons.parsing.fields import excerpt
from lessons.text.french import number, signed
from lessons.text.strings import ui
from resolver.formula import plain_signs

Numbers = Mapping[str, int | Fraction]

_LONGEST = 120
_LARGEST = 10**9
_OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
}
_FIELD = re.compile(r"\{(\+?)([^{}]*)\}")
_REPEAT = re.compile(r"(\d{1,2}) x (.+)")


class TemplateError(ValueError):
    """Its message is for the author, in French."""


@lru_cache(maxsize=2048)
def _parse(expression: str) -> ast.expr:
    if len(expression) > _LONGEST:
        raise ValueError(expression)
    return ast.parse(plain_signs(expression).replace("×", "*"), mode="eval").body


def _value(node: ast.expr, numbers: Numbers) -> Fraction:
    match node:
        case ast.Constant(value=int(constant) | float(constant)):
            return Fraction(str(constant))
        case ast.Name(id=name):
            return Fraction(numbers[name])
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand, numbers)
        case ast.BinOp(left=left, op=sign, right=right):
            return Fraction(_OPERATORS[type(sign)](_value(left, numbers), _value(right, numbers)))
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=arguments, keywords=[]):
            values = [_value(argument, numbers) for argument in arguments]
            return min(values) if name == "min" else max(values)
    raise ValueError(node)


def evaluate(expression: str, numbers: Numbers) -> Fraction:
    try:
        value = _value(_parse(expression), numbers)
        if max(abs(value.numerator), value.denominator) > _LARGEST:
            raise ValueError(value)
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        names = ", ".join(numbers) or "∅"
        raise TemplateError(ui("quiz.check.sum", sum=excerpt(expression), names=names)) from None
    return value


def fill_text(text: str, numbers: Numbers) -> str:
    return _FIELD.sub(lambda m: (signed if m[1] else number)(evaluate(m[2], numbers)), text)


def fill(template: Any, numbers: Numbers) -> Any:
    """Fill every text of some YAML data. In a list, "3 x walk" stands for three items."""
    if isinstance(template, str):
        return fill_text(template, numbers)
    if isinstance(template, dict):
        return {key: fill(value, numbers) for key, value in template.items()}
    if not isinstance(template, list | tuple):
        return template
    items = []
    for item in (fill(item, numbers) for item in template):
        repeat = _REPEAT.fullmatch(item) if isinstance(item, str) else None
        items += [repeat[2]] * int(repeat[1]) if repeat else [item]
    return items
