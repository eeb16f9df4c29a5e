"""Exact arithmetic on a short expression, for an author's templates and a learner's working."""

import ast
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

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


def calculate(expression: str, numbers: Numbers) -> Fraction | None:
    """`+ - * / //`, brackets, `min` and `max`. None for anything else, or too large a result."""
    try:
        value = _value(_parse(expression), numbers)
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        return None
    return value if max(abs(value.numerator), value.denominator) <= _LARGEST else None
