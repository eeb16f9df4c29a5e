"""Markdown's tokens to safe HTML, with French typography and a popover for each `[[term]]`."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count
from zlib import crc32

from markdown_it.token import Token
from markupsafe import Markup, escape

from lessons.reference.glossary import find_term
from lessons.text.french import typeset
from lessons.text.markdown import block_tokens, inline_tokens, is_external
from lessons.text.markup import Child, join, tag
from lessons.text.strings import shown, template

_BEFORE_A_TERM = re.compile(r"(?:\b\w{1,2}’|\(|\b\d{1,9} )\Z")
_AFTER_A_TERM = re.compile(r"[.,)]+|\u00a0[:;!?»]| \d+\b[.,)]*")


def _take(pattern: re.Pattern[str], token: Token | None) -> str:
    """Cuts a match off the end of the text before a term, or off the start of the one after."""
    if token is None or token.type != "text":
        return ""
    find = pattern.search if pattern is _BEFORE_A_TERM else pattern.match
    if not (found := find(token.content)):
        return ""
    token.content = token.content[: found.start()] + token.content[found.end() :]
    return found[0]


def _prepare(tokens: Sequence[Token], *, tappable: bool) -> None:
    """A line may break on either side of a button, so a term takes its punctuation along."""
    for token in tokens:
        if token.type in ("text", "term"):
            token.content = typeset(token.content)
    padded: list[Token | None] = [None, *(one for one in tokens if one.content or one.tag), None]
    for index, one in enumerate(padded):
        if tappable and one and one.type == "term" and (term := find_term(one.info)):
            after = padded[index + 1]
            after = padded[index + 2] if after and after.type == "strong_close" else after
            ends = _take(_BEFORE_A_TERM, padded[index - 1]), _take(_AFTER_A_TERM, after)
            definition = tag("b.headword", typeset(term.headword)), " ", inline(term.text)
            # `number_popovers` gives each pair its own id once the whole fragment is known.
            button = tag("button.term", one.content, type="button", popovertarget="@")
            popover = tag("span.definition", Markup(join(definition)), popover="auto", id="@")
            one.meta["html"] = tag("span.glued", ends[0], button, popover, ends[1])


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


def _element(opening: Token, children: Child) -> Markup:
    if opening.tag != "a":
        return tag(opening.tag, children, **opening.attrs)
    if is_external(href := str(opening.attrs["href"])):
        return tag("a", children, href=href, target="_blank", rel="noopener noreferrer")
    return tag("a", children, href=href.lstrip("/") or "./", target="_self", data_go="")


def _leaf(token: Token, *, tappable: bool) -> Child:
    if token.type == "inline":
        _prepare(token.children or (), tappable=tappable)
        return _nested(token.children or (), tappable=tappable)
    if token.type == "softbreak":
        return "\n"
    if token.tag:  # a rule, a line break or some code
        return tag(token.tag, token.content), "\n" if token.type == "hardbreak" else None
    return token.meta.get("html") or token.content


def _nested(tokens: Sequence[Token], *, tappable: bool = True) -> list[Child]:
    """Bold within bold adds nothing, and is dropped: no text can nest deeply."""
    inside: list[list[Child]] = [[]]
    opened: list[Token | None] = []
    unwanted: Collection[str] = () if tappable else ("a",)
    for token in tokens:
        if token.nesting == 0:
            inside[-1].append(_leaf(token, tappable=tappable))
        elif token.nesting > 0:
            again = not token.block and any(one and one.tag == token.tag for one in opened)
            opened.append(None if again or token.hidden or token.tag in unwanted else token)
            inside += [[]] if opened[-1] else []
        elif opening := opened.pop():
            children = inside.pop()
            inside[-1].append(_element(opening, children))
        if token.block and token.nesting < 0 and not token.hidden:
            inside[-1].append("\n")
    return inside[0]


def _blocks(tokens: Sequence[Token]) -> list[Child]:
    _label_cells(tokens)
    return _nested(tokens)


@lru_cache(maxsize=1024)
def prose(text: str) -> Markup:
    return join(_blocks(block_tokens(text)))


@lru_cache(maxsize=1024)
def inline(text: str) -> Markup:
    return join(_nested(inline_tokens(text)))


@lru_cache(maxsize=1024)
def label(text: str) -> Markup:
    """For what is itself tapped, such as an option: terms and links are only their words."""
    return join(_nested(inline_tokens(text), tappable=False))


@lru_cache(maxsize=256)
def _opening_and_rest(text: str) -> tuple[Markup, Markup]:
    tokens = block_tokens(text)
    if tokens and tokens[0].type == "paragraph_open":
        return join(_nested(tokens[1:2])), join(_blocks(tokens[3:]))
    return join(), join(_blocks(tokens))


def led(classes: str, lead: Child, text: str, **attributes: object) -> Markup:
    """A paragraph that opens on `lead`. A text of several lines may go on with lists and tables."""
    opening, rest = _opening_and_rest(text) if "\n" in text else (inline(text), None)
    first = lead, " " if lead and opening else None, opening
    if not rest:
        return tag(f"p.{classes}" if classes else "p", first, **attributes)
    paragraph = tag("p", first) if lead or opening else None
    return tag(f"div.{classes}" if classes else "div", paragraph, rest, **attributes)


_inline_once = cache(inline)


def say(key: str, /, **values: object) -> Markup:
    """An interface string as HTML. The string is Markdown; the values are text."""
    return filled(template(key, values), values)


def filled(text: str, values: Mapping[str, object]) -> Markup:
    """`text` is one of ours, in Markdown, with `{placeholders}`."""
    escaped = {name: escape(value) for name, value in shown(values).items()}
    return Markup(str.format_map(_inline_once(text), escaped))


def number_popovers(html: str, place: str = "") -> str:
    """Ids come from the text, and from the `place` where one text may be shown twice."""
    if 'popovertarget="@"' not in html:
        return str(html)
    prefix, seen = f"g{crc32(f'{place}{html}'.encode()):x}", count()
    return re.sub(
        r'( popovertarget=| id=)"@"', lambda m: f'{m[1]}"{prefix}-{next(seen) // 2}"', html
    )
