"""The drawings of the maths class. Their text is a 24th of their width: 24 px on a slide."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from math import ceil, floor, log10
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.exercises.probability.writing import stated
from lessons.text.french import number, percent
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui
from resolver.d20 import FACES
from resolver.sampling import CONFIDENCE

_WIDTH = 576
_UNKNOWN = "?"


def _figure(height: int, label: str, *shapes: Child) -> Markup:
    return svg("figure", (_WIDTH, height), label, *shapes)


def _text(words: Child, x: float, y: float, classes: str = "", **more: object) -> Markup:
    return tag(f"text.{classes}" if classes else "text", words, x=x, y=y, **more)


def pairs_table(hits: Sequence[Sequence[bool]] | None) -> Markup:
    """A row per face of the first die, a column per face of the second; blank with no `hits`."""
    left, top, cell = 70, 58, 14
    side = cell * len(FACES)
    shapes: list[Child] = [
        _text(ui("probability.pairs.second"), left + side / 2, 20),
        _text(ui("probability.pairs.first"), -top - side / 2, 22, transform="rotate(-90)"),
    ]
    for face in (FACES[0], *FACES[4::5]):
        middle = (face - 0.5) * cell
        shapes += (
            _text(face, left + middle, top - 8),
            _text(face, left - 6, top + middle + 8, "end"),
        )
    filled = []
    for rank, row in enumerate(hits or ()):
        x = left
        for hit, run in groupby(row):
            width = cell * len(list(run))
            if hit:
                filled.append(f"M{x} {top + rank * cell}h{width}v{cell}h-{width}z")
            x += width
    rules = (
        f"M{left} {top + at}h{side}M{left + at} {top}v{side}" for at in range(0, side + 1, cell)
    )
    shapes += tag("path.filled", d="".join(filled) or None), tag("path.mesh", d="".join(rules))

    good = sum(map(sum, hits or ()))
    bad = len(FACES) ** 2 - good
    for y, shape, name, count in ((130, "filled", "hit", good), (230, "hollow", "miss", bad)):
        cells = ui("probability.pairs.cells", n=count) if hits else _UNKNOWN
        shapes.append(tag(f"path.{shape}", d=f"M385 {y - 20}h22v22h-22z"))
        shapes.append(_text(ui(f"words.face.{name}"), 418, y, "start"))
        shapes.append(_text(cells, 418, y + 30, "start.strong"))
    label = ui("probability.pairs.label" if hits else "probability.pairs.blank", good=good, bad=bad)
    return _figure(top + side + 4, label, shapes)


class Sample(NamedTuple):
    """A frequency, the probability behind it, and the frequencies that chance explains."""

    seen: Fraction
    exact: Fraction
    low: Fraction
    high: Fraction


def _window(sample: Sample | None) -> list[Fraction]:
    """At most six round ticks, around everything that there is to show."""
    if sample is None:
        return [Fraction(step, 5) for step in range(6)]
    least, most = min(sample), max(sample)
    for step in (Fraction(points, 100) for points in (1, 2, 5, 10, 20)):
        first, last = max(0, ceil(least / step) - 1), min(int(1 / step), floor(most / step) + 1)
        if last - first <= 5:
            break
    return [step * tick for tick in range(first, last + 1)]


def range_line(sample: Sample | None) -> Markup:
    """A line of frequencies; blank with no `sample`."""
    left, right, base = 36, _WIDTH - 36, 110
    ticks = _window(sample)

    def x(share: Fraction) -> float:
        return round(left + float((share - ticks[0]) / (ticks[-1] - ticks[0])) * (right - left), 1)

    axis: list[Child] = [tag("path.rule", d=f"M{left} {base}H{right}")]
    for tick in ticks:
        axis += tag("path.rule", d=f"M{x(tick)} {base}v8"), _text(percent(tick), x(tick), base + 32)
    if sample is None:
        return _figure(150, ui("probability.pool.blank"), axis, _text(_UNKNOWN, _WIDTH / 2, 80))
    seen = ui("probability.pool.seen", share=percent(sample.seen))
    span = range_words(sample.low, sample.high)
    exact = ui("probability.exact", odds=stated(sample.exact))
    return _figure(
        228,
        ". ".join((seen, span, exact)),
        tag("path.band", d=f"M{x(sample.low)} {base}v-44H{x(sample.high)}v44z"),
        axis,
        tag("path.exact", d=f"M{x(sample.exact)} {base}v-54"),
        tag("path.pointer", d=f"M{x(sample.seen)} {base}V52l-10-18h20l-10 18"),
        _text(seen, min(max(x(sample.seen), 110), _WIDTH - 110), 24, "strong"),
        tag("path.band", d="M4 166h36v22H4z"),
        _text(span, 52, 186, "start"),
        tag("path.exact", d="M22 198v26"),
        _text(exact, 52, 219, "start"),
    )


def range_words(low: Fraction, high: Fraction) -> str:
    return ui("probability.range", level=percent(CONFIDENCE), low=percent(low), high=percent(high))


def frequency_curve(points: Sequence[tuple[int, Fraction]], exact: Fraction, most: int) -> Markup:
    """The frequency after each number of attacks, on a logarithmic axis up to `most`."""
    left, right, top, base = 76, _WIDTH - 40, 14, 254

    def x(count: int) -> float:
        return round(left + log10(count) / log10(most) * (right - left), 1)

    def y(share: Fraction) -> float:
        return round(base - float(share) * (base - top), 1)

    shapes: list[Child] = [_text(ui("probability.simulation.axis"), _WIDTH / 2, base + 62)]
    for share in (Fraction(quarter, 4) for quarter in range(5)):
        shapes.append(tag("path.faint", d=f"M{left} {y(share)}H{right}"))
        shapes.append(_text(percent(share), left - 8, y(share) + 8, "end"))
    for count in (10**power for power in range(len(str(most)))):
        shapes.append(tag("path.faint", d=f"M{x(count)} {top}V{base + 6}"))
        shapes.append(_text(number(count), x(count), base + 30))
    if not points:
        return _figure(base + 70, ui("probability.simulation.blank"), shapes)
    count, last = points[-1]
    name = ui("probability.exact", odds=stated(exact))
    clear = y(exact) + (-36 if exact < Fraction(3, 4) else 52)  # away from the settled curve
    return _figure(
        base + 70,
        ui("probability.simulation.label", n=count, share=percent(last), exact=name),
        shapes,
        tag("path.exact", d=f"M{left} {y(exact)}H{right}"),
        tag("polyline.curve", points=" ".join(f"{x(n)},{y(share)}" for n, share in points)),
        tag("circle.pointer", cx=x(count), cy=y(last), r=6),
        _text(name, right, clear, "end.haloed"),
    )


class Branch(NamedTuple):
    faces: str
    weight: str
    leads_to: str
    final: bool
    death: Fraction


def tree(branches: Sequence[Branch], *, revealed: bool) -> Markup:
    """One roll's branches. Their weights and the risk that remains wait until `revealed`."""
    top, step, risk = 30, 68, 512
    root = top + step * len(branches) / 2
    shapes: list[Child] = [_text(ui("probability.tree.risk"), _WIDTH, 20, "end")]
    told = []
    for rank, (faces, weight, leads_to, final, death) in enumerate(branches):
        y = top + step * (rank + 0.5)
        box = {"x": 196, "y": y - 22, "width": 244, "height": 44, "rx": 0 if final else 22}
        shapes += (
            tag("path.rule", d=f"M8 {root}L64 {y}H196"),
            _text(faces, 130, y - 7),
            _text(weight if revealed else _UNKNOWN, 130, y + 24, "strong"),
            tag("rect.final" if final else "rect.hollow", **box),
            _text(leads_to, 318, y + 8),
        )
        if revealed and death.denominator > 1:
            shapes += _text(str(death), risk, y - 4), _text(percent(death), risk, y + 22, "strong")
        else:
            shapes.append(_text(percent(death) if revealed else _UNKNOWN, risk, y + 8, "strong"))
        key = "probability.tree.told" if revealed else "probability.tree.untold"
        told.append(ui(key, faces=faces, weight=weight, state=leads_to, death=stated(death)))
    shapes.append(tag("circle.pointer", cx=8, cy=root, r=7))
    label = " ".join([ui("probability.tree.label"), *told])
    return _figure(top + step * len(branches), label, shapes)
