"""One printable file: its frame, its styles, and screen HTML made fit for paper."""

import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

from lessons.course import course
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.licence import open_game_license
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ROOT, ui

_HEAD = Markup(
    '<meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline'\">"
)
# Text is escaped by then, so these patterns only ever meet tags of our own making.
_ON_PAPER = [
    (re.compile(pattern, re.DOTALL), replacement)
    for pattern, replacement in (
        (r'<span class="definition".*?</span>', ""),
        (r'<span class="glued">(.*?)</span>', r"\1"),
        (r'<button class="term"[^>]*>(.*?)</button>', r"\1"),
        (r'<a href="(https?://[^"]*)"[^>]*>\1</a>', r"\1"),
        (r'<a href="((?i:https?)://[^"]*)"[^>]*>(.*?)</a>', r"\2 (\1)"),
        (r"</?a\b[^>]*>", ""),
        (r"<details\b[^>]*>", '<div class="unfolded">'),
        (r"<summary\b[^>]*>", '<div class="kicker">'),
        (r"</(?:details|summary)>", "</div>"),
    )
]


def flattened(html: Markup) -> Markup:
    """Nothing to tap: terms and links become their words, and folded parts open."""
    text = str(html).replace(tag("summary", ui("page.more")), "")
    for pattern, replacement in _ON_PAPER:
        text = pattern.sub(replacement, text)
    return Markup(text)


@cache
def _styles() -> Markup:
    shared = sorted((ROOT / "lessons" / "rendering" / "assets").glob("*.css"))
    paths = [*shared, Path(__file__).with_name("paper.css")]
    return Markup("".join(path.read_text(encoding="utf-8") for path in paths))


@cache
def attribution() -> Markup:
    """The licence wants its statement word for word, so it is read from the credits page."""
    rules = next(step for step in course.lesson("credits").steps if step.id == "credits-regles")
    statement = (rules.text or "").partition("\n\n")[0]
    return tag("footer.legal", statement, " ", ui("paper.adapted"))


def masthead(title: str, intro: str | None = None, seed: int | None = None) -> Markup:
    drawn = None if seed is None else tag("span", ui("paper.seed", seed=str(seed)))
    return tag(
        "header",
        tag("div.imprint", tag("span", ui("page.name")), drawn),
        tag("h1", typeset(title)),
        tag("div.lead", prose(intro)) if intro else None,
    )


def blank(label: Child, after: Child = None) -> Markup:
    """A line to write on."""
    return tag("span.blank", label, tag("span.rule"), after)


def name_lines() -> Markup:
    return tag("div.names", (blank(ui(f"paper.who.{what}")) for what in ("name", "class", "date")))


def document(kind: str, title: str, *body: Child, annex: bool = False) -> str:
    """`kind` is the class that `paper.css` lays the document out by."""
    mark = f'@page {{ @top-right {{ content: "{ui("ogc.mark")}"; font: bold 9pt sans-serif; }} }}'
    head = tag(
        "head",
        _HEAD,
        tag("title", ui("page.tab", page=typeset(title))),
        tag("style", _styles(), Markup(mark) if annex else None),
    )
    if annex:  # its licence must go with every copy
        notice = next(step for step in course.lesson("credits").steps if step.id == "credits-ogl")
        body += (tag("div.open-content", prose(notice.text or ""), open_game_license()),)
    main = tag(f"main.book.on-paper.{kind}", flattened(join(body)), attribution())
    return f"<!DOCTYPE html>\n{tag('html', head, tag('body', main), lang='fr')}\n"
