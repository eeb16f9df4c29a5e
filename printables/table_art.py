"""The few symbols that a file needs, out of all those that the app has."""

import re
from functools import cache

from markupsafe import Markup

from lessons.rendering.drawings.art import sprite
from lessons.text.markup import tag

_named = re.compile('<use href="#(.*?)"').findall


@cache
def _symbols() -> dict[str, str]:
    found = re.finditer('<symbol id="(.*?)".*?</symbol>', sprite(), re.DOTALL)
    return {symbol[1]: symbol[0] for symbol in found}


def symbols_for(html: Markup) -> Markup:
    """Those that `html` names, and those that they name in turn."""
    wanted, kept = _named(html), {}
    while wanted:
        if (name := wanted.pop()) not in kept and name in _symbols():
            kept[name] = _symbols()[name]
            wanted += _named(kept[name])
    return tag("svg", Markup("".join(kept.values())), width=0, height=0, aria_hidden="true")
