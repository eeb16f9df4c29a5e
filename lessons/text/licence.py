"""The Open Game License, which must go with every copy of the annex."""

from functools import cache

from markupsafe import Markup

from lessons.text.markup import tag
from lessons.text.strings import CONTENT


@cache
def open_game_license() -> Markup:
    """Word for word, so with no French typography."""
    paragraphs = (CONTENT / "OGL-1.0a.txt").read_text(encoding="utf-8").strip().split("\n\n")
    return tag("div.licence", (tag("p", paragraph) for paragraph in paragraphs), lang="en")
