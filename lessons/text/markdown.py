"""Markdown as our authors write it: `[[term]]`, no raw HTML, and arithmetic left as it is."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_TERM = re.compile(r"\[\[([^\[\]|]{1,80}?)(?:\\?\|([^\[\]]{1,120}))?\]\]")
_SCHEME = re.compile(r"[^/?#]*:|//")
# Signs that Markdown would take for emphasis: 6*6, (a+b)*c, 2*mod, p*q, 2**3, and a ____ to fill.
_KEPT = re.compile(
    r"(?<=[\d)%])\*(?=[^\W_]|\(|[-−]\d)|(?<=[^\W_])\*(?=[\d(])|(?<=\b[a-zA-Z])\*(?=[a-zA-Z]\b)"
    r"|(?<=\d)\*\*(?=\d)|_{4,}"
)
_ITEM = r"(?:[-*+]|\d{1,9}[.)]) +"
# Signs that it would take for a quotation or a list: "> 10", ">= CA", "+ 2".
_SIGN = re.compile(rf"( *(?:{_ITEM})?)(>(?=\s?(?:=|[+−-]?\s?\d|(?:CA|DD)\b))|\+(?=\s\d))")
_MINUS = re.compile(r"( *)(-(?=\s\d))")
_DASHES = re.compile(r"^ *-\s", re.MULTILINE)
_PLUS = re.compile(r"^ *\+\s\d", re.MULTILINE)


def is_external(href: str) -> bool:
    return bool(_SCHEME.match(href))


def _term_rule(state: StateInline, silent: bool) -> bool:
    if not (found := _TERM.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("term", "", 0)
        token.info, token.content = found[1], found[2] or found[1]
    state.pos = found.end()
    return True


def _kept_rule(state: StateInline, silent: bool) -> bool:
    if not (found := _KEPT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802 (the library's name)
        inside = not is_external(url) and not is_external(url.lstrip("/"))
        return inside or url.lower().startswith(("https://", "http://"))


_markdown = _Markdown("commonmark", {"html": False}).enable("table")
_markdown.disable(["image", "heading", "lheading", "code", "fence", "reference"])
_markdown.inline.ruler.before("link", "term", _term_rule)
_markdown.inline.ruler.before("emphasis", "kept", _kept_rule)


def _signs_escaped(text: str) -> str:
    """A line that opens on a sign keeps it, and stays a line.

    "- 2" is a list's item, except on the only line of a text, or facing a "+ 2".
    """
    minus = len(_DASHES.findall(text)) == 1 and ("\n" not in text or _PLUS.search(text))
    lines: list[str] = []
    for line in text.split("\n"):
        above = lines[-1] if lines else ""
        sign = _SIGN.match(line) or (minus and _MINUS.match(line))
        if sign and not above.lstrip().startswith(sign[2]):  # which this line would continue
            line = f"{sign[1]}\\{line[sign.start(2) :]}"
            if above and not sign[1].strip():
                lines[-1] += "  "
        lines.append(line)
    return "\n".join(lines)


def block_tokens(text: str) -> list[Token]:
    """The bar of `[[term|words]]` is escaped, or it would end a table's cell."""
    text = _TERM.sub(lambda term: re.sub(r"(?<!\\)\|", r"\\|", term[0]), text)
    return _markdown.parse(_signs_escaped(text))


def inline_tokens(text: str) -> list[Token]:
    return _markdown.parseInline(text)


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
