"""Markdown to safe HTML: no raw HTML, no image, French typography, `[[term]]` popovers."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import Any
from zlib import crc32

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from lessons.reference.glossary import find_term
from lessons.text.french import typeset
from lessons.text.markup import tag
from lessons.text.strings import shown, template

_TERM = re.compile(r"\[\[([^\[\]|]{1,80})(?:\|([^\[\]]{1,120}))?\]\]")
_AROUND_A_TERM = re.compile(
    r'((?:\b\w{1,2}’|\(|\b\d+ )?<button class="term".*?</span>)(</strong>)?'
    r"([.,)]+|\u00a0[:;!?»]| \d+\b[.,)]*)?",
    re.S,
)
_SCHEME = re.compile(r"[^/?#]*:|//")


def _term_rule(state: StateInline, silent: bool) -> bool:
    if not (found := _TERM.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("term", "", 0)
        token.info, token.content = found[1], found[2] or found[1]
    state.pos = found.end()
    return True


def _render_term(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    words, term = typeset(tokens[index].content), find_term(tokens[index].info)
    if term is None:
        return escape(words)
    definition = tag("b.headword", typeset(term.headword)), " ", inline(term.text)
    # `number_popovers` gives each pair its own id once the whole fragment is known.
    button = tag("button.term", words, type="button", popovertarget="@")
    return str(button + tag("span.definition", definition, popover="auto", id="@"))


def _render_text(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    return str(escape(typeset(tokens[index].content)))


def is_external(href: str) -> bool:
    return bool(_SCHEME.match(href))


def _render_link(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    href = str(tokens[index].attrs["href"])
    if is_external(href):
        return f'<a href="{escape(href)}" target="_blank" rel="noopener noreferrer">'
    return f'<a href="{escape(href.lstrip("/") or "./")}" target="_self" data-go="">'


def _label_cells(tokens: Sequence[Token]) -> None:
    """Each cell carries its column's name, so that a row can become a card on a phone."""
    columns: list[str] = []
    column = 0
    for index, token in enumerate(tokens):
        if token.type == "table_open":
            columns = []
        elif token.type == "tr_open":
            column = 0
        elif token.type == "th_open":
            columns.append("".join(part.content for part in tokens[index + 1].children or ()))
        elif token.type == "td_open":
            token.attrSet("data-label", typeset(columns[column]))
            column += 1


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 (the library's name)
        inside = not is_external(url) and not is_external(url.lstrip("/"))
        return inside or url.lower().startswith(("https://", "http://"))


_markdown = _Markdown("commonmark", {"html": False}).enable("table")
_markdown.disable(["image", "heading", "lheading", "code", "fence", "reference"])
_markdown.inline.ruler.before("link", "term", _term_rule)
_markdown.add_render_rule("term", _render_term)
_markdown.add_render_rule("text", _render_text)
_markdown.add_render_rule("link_open", _render_link)


def _glued(html: str) -> Markup:
    """A line may break on either side of a button, which would strand its punctuation."""
    return Markup(_AROUND_A_TERM.sub(r'<span class="glued">\1\3</span>\2', html))


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    tokens = _markdown.parse(text)
    _label_cells(tokens)
    return _glued(_markdown.renderer.render(tokens, _markdown.options, {}))


@lru_cache(maxsize=1024)
def inline(text: str) -> Markup:
    return _glued(_markdown.renderInline(text))


_inline_once = cache(inline)


def say(key: str, /, **values: object) -> Markup:
    """An interface string as HTML. The string is Markdown; the values are text."""
    escaped = {name: escape(value) for name, value in shown(values).items()}
    return Markup(str.format_map(_inline_once(template(key, values)), escaped))


def references(text: str) -> Iterator[tuple[str, str]]:
    """("term", name) and ("link", address) for all that a text points to."""
    if "[" not in text:
        return
    for block in _markdown.parse(text):
        for token in block.children or ():
            if token.type == "term":
                yield "term", token.info
            elif token.type == "link_open":
                yield "link", str(token.attrs["href"])


def number_popovers(html: str, place: str = "") -> str:
    """Ids come from the text, and from the `place` where one text may be shown twice."""
    if 'popovertarget="@"' not in html:
        return html
    prefix, seen = f"g{crc32(f'{place}{html}'.encode()):x}", count()
    return re.sub(
        r'( popovertarget=| id=)"@"', lambda m: f'{m[1]}"{prefix}-{next(seen) // 2}"', html
    )
