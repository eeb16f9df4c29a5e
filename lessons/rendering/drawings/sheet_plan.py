"""Where each number stands on a paper character sheet."""

from functools import cache

from markupsafe import Markup

from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui

# In the order in which they are numbered: x, y, width, height.
ZONES = {
    "name": (8, 10, 84, 34),
    "ac": (98, 10, 54, 34),
    "hp": (158, 10, 94, 34),
    "initiative": (98, 50, 78, 30),
    "speed": (182, 50, 70, 30),
    "attacks": (98, 86, 154, 42),
    "spells": (276, 10, 66, 44),
    "saves": (8, 50, 84, 78),
}


def _zone(rank: int, name: str) -> Child:
    x, y, width, height = ZONES[name]
    return tag(
        f"g.zone.at-{name}",
        tag("rect", x=x, y=y, width=width, height=height, rx=4),
        tag("text", ui(f"sheet.label.{name}"), x=x + width / 2, y=y + height / 2 + 6),
        tag("circle", cx=x + 4, cy=y + 3, r=8),
        tag("text.rank", rank, x=x + 4, y=y + 7.5),
    )


@cache
def sheet_plan() -> Markup:
    pages = tag("path.leaf", d="M1 1h258v134h-258zM269 1h80v134h-80z")
    ruling = tag("path.ruling", d="M278 70h62m-62 12h62m-62 12h62")
    back = tag("text.verso", ui("sheet.verso"), x=309, y=122)
    zones = (_zone(rank, name) for rank, name in enumerate(ZONES, 1))
    return svg("sheet-plan", (350, 136), ui("sheet.plan"), pages, ruling, back, zones)
