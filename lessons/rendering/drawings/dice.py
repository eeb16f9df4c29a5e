"""The die, the labelled sum, and the strip of twenty faces."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from lessons.text.french import number, typeset
from lessons.text.markup import Child, join, svg, tag
from lessons.text.strings import ui
from resolver.dice import Faces

_OUTLINES = {
    4: "24,3 47,44 1,44",
    6: "5,5 43,5 43,43 5,43",
    8: "24,1 47,24 24,47 1,24",
    10: "24,1 46,22 41,36 24,47 7,36 2,22",
    12: "24,2 47,19 38,46 10,46 1,19",
    20: "24,1 44,12 44,36 24,47 4,36 4,12",
}


@lru_cache(maxsize=256)
def die(face: int | None, sides: int = 20, *, dropped: bool = False) -> Markup:
    key = "dropped_die" if dropped else "die" if face else "blank_die"
    return svg(
        "die.dropped" if dropped else "die",
        (48, 48),
        ui(f"roll.{key}", sides=sides, face=face),
        tag("polygon", points=_OUTLINES.get(sides, _OUTLINES[20])),
        tag("text", face or "?", x=24, y=38 if sides == 4 else 32),
        tag("path", d="M8 42 40 6") if dropped else None,
    )


def d20s(faces: Faces, kept: int) -> Markup:
    """Both dice under advantage or disadvantage, the dropped one faded and struck through."""
    position = faces.index(kept)
    return join(die(face, dropped=index != position) for index, face in enumerate(faces))


class Addend(NamedTuple):
    value: int
    label: str


def labelled_sum(dice: Child, addends: Iterable[Addend], total: int, *after: Child) -> Markup:
    """10 (dé) + 3 (Force) + 2 (maîtrise) = 15, then whatever it is compared with."""
    parts: list[Child] = []
    for value, label in addends:
        if parts or value < 0:
            parts.append(tag("span.sign", "− " if value < 0 else "+ "))
        parts += tag("span.addend", tag("b", abs(value)), tag("small", f" ({typeset(label)})")), " "
    lone = len(parts) == 2  # a single term is its own total
    result = tag("span.result", None if lone else ("= ", tag("b", number(total))), *after)
    return tag("div.sum", tag("span.dice", dice) if dice else None, parts, result)


_SHAPES = {  # told apart by outline and fill, not only by colour
    "bad": "M{x} 6h26v26h-26z",
    "worst": "M{x} 6h26v26h-26zm0 26l26-26",
    "good": "M{x} 6h26v26h-26z",
    "best": "M{x} 12l7 1 6-10 6 10 7-1v20h-26z",
}


class Mark(NamedTuple):
    """What a face gives: one of the shapes above, and the word for it."""

    shape: str
    label: str


def _half(marks: Sequence[Mark], first: int, ringed: int | None) -> Markup:
    cells = []
    for face, mark in enumerate(marks, first):
        x = 5 + (face - first) * 30
        outline = tag("path", d=_SHAPES[mark.shape].format(x=x))
        cells.append(tag(f"g.{mark.shape}", outline, tag("text", face, x=x + 13, y=26)))
    if ringed is not None and first <= ringed < first + len(marks):
        cells.append(tag("circle.ring", cx=18 + (ringed - first) * 30, cy=19, r=17))
    return svg("faces", (306, 38), None, cells)


@lru_cache(maxsize=512)
def strip(marks: tuple[Mark, ...], ringed: int | None = None) -> Markup:
    """Two halves, which sit side by side on a laptop and stack on a phone."""
    legend, words, first = [], [], 1
    for mark, run in groupby(marks):
        last = first + len(list(run)) - 1
        if mark.label:
            key = "roll.span" if last > first else "roll.single"
            words.append(ui(key, label=mark.label, first=first, last=last))
            legend.append(tag(f"span.key.{mark.shape}", words[-1], " "))
        first = last + 1
    if ringed:
        words.append(ui("roll.ringed", face=ringed))
    halves = _half(marks[:10], 1, ringed), _half(marks[10:], 11, ringed)
    label = ". ".join([ui("roll.strip"), *words])
    drawing = tag("div.halves", halves, role="img", aria_label=label)
    return tag("div.strip", drawing, tag("div.legend", legend, aria_hidden="true"))
