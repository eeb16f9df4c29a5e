"""A hero in a hall of the dungeon, with a foe or a friend."""

from markupsafe import Markup

from lessons.rendering.drawings.art import symbols, use
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui

WIDTH, HEIGHT = 390, 180
LEFT, RIGHT = 96, 294
_BURST = "M0-38 10-18 30-28 22-6 42 2 20 12 28 34 6 22-4 42-12 20-36 28-24 6-42-8-18-14-20-36z"
_FLAME = "M-46 4Q-22-2-26-16-10-14-4-22 22-22 22 0T-4 20Q-20 20-46 4z"


def figure(name: str, x: int, *, lean: int = 0, scale: float = 1, away: bool = False) -> Markup:
    """One that a hosted course has added stands as a token."""
    drawn = f"figure-{name}"
    body = (
        tag("use", href=f"#{drawn}", x=-62, y=-155, width=124, height=155)
        if drawn in symbols()
        else use("field-friend", -45, -100, 90)
    )
    size = f"scale({-scale if away else scale} {scale})"
    return tag("g", body, transform=f"translate({x} 171) rotate({lean}) {size}")


def lying(name: str, x: int) -> Markup:
    return tag("g.lying", figure(name, x + 62, lean=-86, scale=0.85), transform="translate(0 -36)")


def shield(ac: int, x: int) -> Markup:
    words = tag("text.small", ui("path.scene.ac"), x=x, y=27), tag("text", ac, x=x, y=47)
    return tag("g.shield", use("icon-armour", x - 31, 2, 62), words)


def impact(x: int, *, fire: bool = False) -> Markup:
    shape = tag("path.impact", d=_FLAME if fire else _BURST)
    return tag("g", shape, transform=f"translate({x} 92)")


def pit(x: int) -> Markup:
    return tag("path.pit", d=f"M{x - 60} 156h120l14 22h-148z")


def hall(label: str, *children: Child) -> Markup:
    """The floor runs past the drawing, so that it fills a wider frame."""
    floor = tag("path.floor", d=f"M{-WIDTH} 152h{3 * WIDTH}v60h{-3 * WIDTH}z")
    walls = tag("use", href="#scene-hall", width=WIDTH, height=HEIGHT)
    size = WIDTH, HEIGHT
    return svg("hall", size, label, floor, walls, children, preserveAspectRatio="xMidYMax")
