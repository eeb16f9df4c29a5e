"""Dice as objects to pick up, and a sum large enough to be the whole picture."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from lessons.rendering.drawings.art import use
from lessons.text.french import number
from lessons.text.markup import Child, join, svg, tag
from lessons.text.strings import ui
from resolver.dice import Faces
from resolver.formula import Formula

_BASELINES = {4: 47, 6: 44, 10: 34}  # where each shape has room for a number


@lru_cache(maxsize=256)
def solid(sides: int, face: int | None = None, *, dropped: bool = False) -> Markup:
    key = "dropped_die" if dropped else "die" if face else "blank_die"
    x = 27 if sides in (4, 6) else 32
    return svg(
        "solid.dropped" if dropped else "solid",
        (64, 64),
        ui(f"roll.{key}", sides=sides, face=face),
        use(f"die-{sides}", 0, 0, 64),
        tag("text", face or "?", x=x, y=_BASELINES.get(sides, 39)),
    )


def handful(formula: Formula) -> Markup:
    return join(solid(pool.sides) for pool in formula.pools for _ in range(pool.number))


def kept_d20(faces: Faces, kept: int) -> Markup:
    position = faces.index(kept)
    return join(solid(20, face, dropped=index != position) for index, face in enumerate(faces))


def term(sign: str, value: int, label: str) -> Child:
    return tag("i", sign), tag("span", tag("b", number(value)), " ", tag("small", label))


def added(value: int, label: str) -> Child:
    return term("−" if value < 0 else "+", abs(value), label)


def working(dice: Child, *terms: Iterable[Child] | Child) -> Markup:
    return tag("div.working", tag("span.thrown", dice), terms)
