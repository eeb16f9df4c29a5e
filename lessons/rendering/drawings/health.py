"""The hit point bar and the death-save boxes."""

from functools import lru_cache

from markupsafe import Markup

from lessons.text.french import typeset
from lessons.text.markup import svg, tag
from lessons.text.strings import ui
from resolver.hit_points import BOXES, Health


@lru_cache(maxsize=256)
def hp_bar(hp: int, max_hp: int, name: str = "", temp_hp: int = 0) -> Markup:
    key = "health.bar_with_temp" if temp_hp else "health.bar"
    scale = 296 / (max_hp + temp_hp)
    full, left, extra = (round(value * scale, 1) for value in (max_hp, max(0, hp), temp_hp))
    bar = svg(
        "bar",
        (300, 14),
        None,
        tag("rect.empty", x=1, y=1, width=full, height=12, rx=3),
        tag("rect.full", x=1, y=1, width=left, height=12, rx=3),
        tag("rect.temp", x=full + 3, y=1, width=extra, height=12, rx=3) if temp_hp else None,
        preserveAspectRatio="none",
    )
    count = tag("span", ui(key, hp=hp, max=max_hp, temp=temp_hp))
    return tag("div.hp", tag("div.caption", tag("b", typeset(name)), " ", count), bar)


def _boxes(kind: str, ticked: int, mark: str) -> Markup:
    boxes = [
        (
            tag("rect", x=2 + 32 * box, y=2, width=26, height=26, rx=4),
            tag("path", d=f"M{8 + 32 * box} {mark}") if box < ticked else None,
        )
        for box in range(BOXES)
    ]
    label = ui(f"health.{kind}", n=ticked)
    return tag("div", tag("span", label), svg(f"boxes.{kind}", (96, 30), None, boxes))


def death_boxes(health: Health) -> Markup:
    return tag(
        "div.death",
        _boxes("successes", health.successes, "15l5 6 9-13"),
        _boxes("failures", health.failures, "8l14 14m0-14l-14 14"),
    )
