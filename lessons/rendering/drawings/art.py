"""The symbols of `assets/art/`. A browser gets them once, and every drawing only names them."""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

from encounter.sheet import Sheet
from lessons.text.markup import svg, tag

_FILES = Path(__file__).parents[1] / "assets" / "art"


@cache
def sprite(files: str = "*.svg") -> str:
    return "".join(file.read_text(encoding="utf-8") for file in sorted(_FILES.glob(files)))


@cache
def symbols() -> frozenset[str]:
    return frozenset(re.findall('<symbol id="(.*?)"', sprite()))


def use(symbol: str, x: float, y: float, size: float) -> Markup:
    return tag("use", href=f"#{symbol}", x=x, y=y, width=size, height=size)


@cache
def icon(symbol: str) -> Markup:
    """Beside its word, which is what a screen reader gets."""
    return svg("icon", (48, 48), None, use(symbol, 0, 0, 48))


def token_symbol(sheet: Sheet) -> str:
    """A creature that a hosted course has added gets a bare disc or shield."""
    drawn = f"token-{sheet.portrait}"
    return drawn if drawn in symbols() else "field-friend" if sheet.hero else "field-foe"


def stars(count: int, most: int, label: str) -> Markup:
    marks = (icon("icon-star" if n < count else "icon-star-empty") for n in range(most))
    return tag("span.stars", marks, role="img", aria_label=label)
