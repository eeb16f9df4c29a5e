"""A bar chart of a distribution over whole numbers, and the same figures as a table."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import count
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from lessons.text.french import number, percent
from lessons.text.markup import Child, folded, svg, tag
from lessons.text.strings import ui

Distribution = Mapping[int, Fraction]
MOST_BARS = 26
# The text is 13 units high, a 24th of the width: 24 px or more on a slide.
_WIDTH, _HEIGHT, _LEFT, _TOP, _BASE = 312, 156, 40, 8, 116
_DIGIT = 7.5  # the width of a figure on the axis
_GRID_STEPS = tuple(Fraction(step, 100) for step in (1, 2, 5, 10, 20, 25))


class Bin(NamedTuple):
    low: int
    high: int
    share: Fraction

    @property
    def name(self) -> str:
        if self.low == self.high:
            return number(self.low)
        return ui("chart.span", low=self.low, high=self.high)


def binned(
    distribution: Distribution, span: tuple[int, int] | None = None, most: int = MOST_BARS
) -> tuple[Bin, ...]:
    """At most `most` bins over `span`, which must hold every value.

    Bins end on multiples of a round width (1 to 5, 6 to 10), so a lowest value of 0 stays alone.
    """
    low, high = span or (min(distribution), max(distribution))
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(w for w in widths if (high - 1) // w - (low - 1) // w < max(2, most))
    shares = dict.fromkeys(range((low - 1) // width, (high - 1) // width + 1), Fraction(0))
    for value, share in distribution.items():
        shares[(value - 1) // width] += share
    return tuple(
        Bin(max(low, index * width + 1), min(high, (index + 1) * width), share)
        for index, share in shares.items()
    )


def _grid(tallest: Fraction) -> list[Fraction]:
    step = next((step for step in _GRID_STEPS if tallest <= 4 * step), _GRID_STEPS[-1])
    return [step * line for line in range(max(1, ceil(tallest / step)) + 1)]


def bars(
    bins: Sequence[Bin],
    title: str,
    axis: str,
    tallest: Fraction | None = None,
    mark: tuple[Fraction, str] | None = None,
) -> Markup:
    """The drawing alone. `mark` is a value to point at with a dashed line, and its name."""
    grid = _grid(tallest or max(found.share for found in bins))
    slot = (_WIDTH - _LEFT) / len(bins)
    every = ceil((max(len(number(found.high)) for found in bins) + 1) * _DIGIT / slot)

    def y(share: Fraction) -> float:
        return round(_BASE - float(share / grid[-1]) * (_BASE - _TOP), 1)

    shapes: list[Child] = []
    for line in grid:
        shapes.append(tag("path.grid", d=f"M{_LEFT} {y(line)}H{_WIDTH}"))
        shapes.append(tag("text.share", percent(line), x=_LEFT - 4, y=y(line) + 4))
    for index, found in enumerate(bins):
        middle, width = round(_LEFT + slot * (index + 0.5), 1), round(min(slot * 0.8, 40), 1)
        if found.share:
            top = min(y(found.share), _BASE - 1)  # what can happen never looks impossible
            box = {"x": round(middle - width / 2, 1), "y": top, "height": round(_BASE - top, 1)}
            shapes.append(tag("rect", width=width, **box))
        if index % every == 0:
            shapes.append(tag("path.tick", d=f"M{middle} {_BASE}v4"))
            shapes.append(tag("text", number(found.high), x=middle, y=_BASE + 17))
    widest = max(found.high - found.low + 1 for found in bins)
    axis_name = ui("chart.grouped", axis=axis, n=widest) if widest > 1 else axis
    shapes.append(tag("text", axis_name, x=_WIDTH // 2, y=_HEIGHT - 4))
    if mark:
        value, name = mark
        # A full bin's middle stands for the middle of its values.
        first = bins[0].high - Fraction(widest - 1, 2)
        x = round(_LEFT + slot * (float((value - first) / widest) + 0.5), 1)
        side, shift = ("after", 4) if x < (_LEFT + _WIDTH) / 2 else ("before", -4)
        shapes.append(tag("path.mark", d=f"M{x} {_TOP}V{_BASE}"))
        shapes.append(tag(f"text.{side}", name, x=x + shift, y=_TOP + 15))

    possible = [found for found in bins if found.share]
    peak = max(possible, key=lambda found: found.share)
    label = ui(
        "chart.label",
        title=title,
        low=possible[0].low,
        high=possible[-1].high,
        peak=peak.name,
        share=percent(peak.share),
    )
    return svg("bars", (_WIDTH, _HEIGHT), label, shapes)


def bar_chart(
    bins: Sequence[Bin], title: str, axis: str, tallest: Fraction | None = None
) -> Markup:
    """Charts given the same `tallest`, and bins over the same span, can be compared by eye."""
    possible = [found for found in bins if found.share]
    head = tag("tr", tag("th", axis, scope="col"), tag("th", ui("chart.chance"), scope="col"))
    rows = (tag("tr", tag("td", found.name), tag("td", percent(found.share))) for found in possible)
    return tag(
        "div.chart",
        tag("b", title),
        bars(bins, title, axis, tallest),
        folded(ui("chart.figures"), tag("table", tag("thead", head), tag("tbody", rows))),
    )
