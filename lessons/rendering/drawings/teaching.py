"""The pictures of a class plan: its banner, and the documents that it prints."""

from markupsafe import Markup

from lessons.rendering.drawings.art import use
from lessons.text.markup import Child, svg, tag

_BANNER = 430, 140
_BARS = 11  # the sums of two six-sided dice
_PAPER_SIGNS = {
    "outline": "icon-teach",
    "sheet": "die-20",
    "key": "icon-check",
    "memo": "icon-attack",
    "kit": "token-gobelin",
    "heroes": "token-brann",
}


def _fight() -> Child:
    hall = tag("use", href="#scene-hall", y=-64, width=_BANNER[0], height=208)
    figures = (
        tag("use", href=f"#figure-{name}", x=x, y=10, width=100, height=125)
        for name, x in (("brann", 62), ("squelette", 216), ("gobelin", 298))
    )
    return hall, figures


def _chances() -> Child:
    def bar(rank: int) -> Markup:
        height = 18 * min(rank + 1, _BARS - rank)
        name = "rect.high" if rank >= _BARS // 2 else "rect"
        return tag(name, x=180 + 20 * rank, y=124 - height, width=17, height=height, rx=2)

    return use("die-20", 40, 14, 112), tag("text", 20, x=96, y=82), map(bar, range(_BARS))


def banner(*, fight: bool) -> Markup:
    kind, drawn = ("plan-banner", _fight()) if fight else ("plan-banner.rays", _chances())
    return svg(kind, _BANNER, None, drawn, preserveAspectRatio="xMidYMax slice")


def paper(name: str) -> Markup:
    page, title = tag("path.page", d="M1 1H43L53 11V71H1Z"), tag("path.title", d="M9 11H34")
    lines = tag("path.lines", d="M9 55H45M9 62H37")
    return svg("paper", (54, 72), None, page, title, use(_PAPER_SIGNS[name], 13, 19, 28), lines)
