"""The goblin behind its wall, the initiative track, and a path on squares."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache

from markupsafe import Markup

from lessons.text.french import number, typeset
from lessons.text.markup import svg, tag
from lessons.text.strings import ui
from resolver.d20 import Cover

_GROUND, _GOBLIN_HEIGHT = 96, 80
_HIDDEN = {Cover.NONE: 0, Cover.HALF: 0.5, Cover.THREE_QUARTERS: 0.75, Cover.TOTAL: 1.1}


def _goblin() -> Markup:
    return tag(
        "g",
        tag("path.limbs", d="M252 74l-3 22h-6M268 74l3 22h6M247 52l-11 15M273 52l10 10 7-22"),
        tag("path.tunic", d="M247 46h26l3 30h-32z"),
        tag("path.skin", d="M247 25l-19-7 17 18M273 25l19-7-17 18"),
        tag("ellipse.skin", cx=260, cy=31, rx=16, ry=15),
        tag("path.face", d="M251 25l6 3M269 25l-6 3M254 29v3M266 29v3M253 38q7 4 14 0"),
    )


def _archer() -> Markup:
    return tag(
        "g",
        tag("path.limbs", d="M36 66l-8 30h6M44 66l6 30h6M44 38l26-2"),
        tag("path.cloak", d="M34 30h13l4 40h-25z"),
        tag("circle.cloak", cx=41, cy=20, r=10),
        tag("path.bow", d="M62 8q18 28 0 56L52 36z"),
    )


def _wall(height: int) -> Markup:
    top = _GROUND - height
    joints = "".join(
        f"M216 {y}h88" + "".join(f"M{x} {y}v{-min(11, y - top)}" for x in range(start, 304, 22))
        for row, y in enumerate(range(_GROUND, top, -11))
        for start in [227 + 11 * (row % 2)]
    )
    return tag("path.wall", d=f"M216 {top}h88v{height}h-88z{joints}")


@cache
def cover_scene(cover: Cover) -> Markup:
    height = round(_GOBLIN_HEIGHT * _HIDDEN[cover])
    blocked = cover is Cover.TOTAL
    return svg(
        "scene",
        (320, 100),
        ui(f"cover.drawing.{cover}"),
        tag("path.ground", d=f"M4 {_GROUND}h312"),
        _archer(),
        _goblin(),
        _wall(height) if height else None,
        tag("path.aim", d="M78 36L190 33" if blocked else "M78 36L220 30"),
        tag("path.stop", d="M195 26l14 14m0-14l-14 14" if blocked else "M214 24l9 6-8 7"),
    )


@lru_cache(maxsize=256)
def _banner(name: str, total: int, current: bool) -> Markup:
    shape = tag("path", d="M2 2h44v30l-22 10-22-10z"), tag("text", number(total), x=24, y=27)
    flag = svg("banner", (48, 44), ui("roll.initiative_score", total=total), shape)
    return tag("li", flag, tag("span", typeset(name)), aria_current="step" if current else None)


def track(order: Iterable[tuple[str, int]], current: int | None = None) -> Markup:
    items = (_banner(name, total, rank == current) for rank, (name, total) in enumerate(order))
    return tag("ol.track", items, aria_label=ui("roll.order"))


def path_squares(costs: Iterable[tuple[str, int]], budget: Fraction) -> Markup:
    """One tile per step, with its cost in squares. Those past the budget are struck out."""
    tiles = []
    for label, cost in costs:
        budget -= cost
        tiles.append(
            tag("li" if budget >= 0 else "li.beyond", tag("b", cost), " ", tag("small", label))
        )
    return tag("ol.path", tiles, aria_label=ui("roll.path"))
