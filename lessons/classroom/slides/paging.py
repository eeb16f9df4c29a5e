"""Cut any of our HTML into pages that fit a slide.

Heights are estimated, in lines of body text, for the tighter of 1280×720 and 1024×768. The
estimates lean high; the browser test that walks every slide is what keeps them honest.
"""

import re
from collections.abc import Iterator
from math import ceil
from xml.etree.ElementTree import Element, fromstring, tostring

from markupsafe import Markup

from lessons.parsing.decoding import CONTROL
from resolver.effort import charge

LINES = 14.5
_ENLARGED = 1.3  # see `.short` in slides.css
WIDTH = 68  # average characters on a line
Piece = Element | str

_INLINE = {"a", "b", "br", "button", "code", "em", "small", "span", "strong"}
_FIXED = {"strip": 3.2, "hp": 2.0, "death": 2.6, "scene": 6.0, "board": 13.0}
_INDENTS = {"li": 4, "blockquote": 4}


def _parsed(html: Markup) -> Element:
    """Markdown can spell a control character (`&#12;`), which HTML bears and XML does not."""
    return fromstring(f"<div>{CONTROL.sub(' ', html)}</div>")


def _classes(element: Element) -> set[str]:
    return set(element.get("class", "").split())


def _width(piece: Piece) -> float:
    if isinstance(piece, str):
        return sum(
            2 if c in "mwMW@%" or c > "\u2030" else 1.3 if c.isupper() else 0.92 for c in piece
        )
    if "definition" in _classes(piece):
        return 0
    return sum(map(_width, _pieces(piece))) * (1.08 if piece.tag in ("b", "strong") else 1)


def _pieces(element: Element) -> Iterator[Piece]:
    yield element.text or ""
    for child in element:
        yield child
        yield child.tail or ""


def _drawn_height(element: Element, width: int) -> float | None:
    """For what is laid out as a whole, and is never cut."""
    classes = _classes(element)
    if fixed := classes & _FIXED.keys():
        return _FIXED[fixed.pop()] + 2 * ("strip" in classes and width < WIDTH - 8)
    if "sum" in classes:
        return 0.4 + 2.1 * ceil((_width(element) + 5 * len(element.findall(".//svg"))) / width)
    return 8.0 if element.tag == "svg" else None


def _height(element: Element, width: int) -> float:
    if (drawn := _drawn_height(element, width)) is not None:
        return drawn
    if _classes(element) & {"track", "path"}:
        return 0.6 + 2.9 * ceil(sum(max(_width(tile), 6) + 3 for tile in element) / width)
    if element.tag == "tr" or "sides" in _classes(element):
        return 0.5 + max((_height(cell, width // len(element) - 3) for cell in element), default=0)
    width = max(4, width - _INDENTS.get(element.tag, 0))
    height = run = 0.0
    for piece in (*_pieces(element), Element("end")):
        if isinstance(piece, str) or piece.tag in _INLINE:
            run += _width(piece) if piece != "\n" else 0
            run += width * len([] if isinstance(piece, str) else list(piece.iter("br")))
        else:
            height += ceil(run / width) + (_height(piece, width) if piece.tag != "end" else 0)
            run = 0
    if element.tag in ("h2", "h3"):
        return height * (2.2 if element.tag == "h2" else 1.3)
    return height + (0.4 if element.tag in ("p", "li", "hr", "summary", "ul", "ol") else 0)


def _like(element: Element, pieces: list[Piece]) -> Element:
    copy = Element(element.tag, element.attrib)
    for piece in pieces:
        if not isinstance(piece, str):
            copy.append(child := Element(piece.tag, piece.attrib))
            child.text = piece.text
            child.extend(piece)
        elif len(copy):
            copy[-1].tail = (copy[-1].tail or "") + piece
        else:
            copy.text = (copy.text or "") + piece
    return copy


def _cut_text(text: str, width: int) -> list[str]:
    """Sentences, or short runs of words where a sentence is itself too long."""
    sentences = re.split(r"(?<=[.!?…] )", text)
    short = rf".{{1,{width}}}(?: |$)|.{{1,{width}}}"
    return [
        p for s in sentences for p in (re.findall(short, s, re.S) if len(s) > 3 * width else [s])
    ]


def _split(element: Element, width: int, room: float) -> list[Element]:
    if _height(element, width) <= room or _drawn_height(element, width) is not None:
        return [element]
    parts: list[Piece] = []
    for piece in _pieces(element):
        if isinstance(piece, str):
            parts += _cut_text(piece, width)
        else:  # a little room is kept for a heading, so that it is not left alone
            parts += _split(piece, max(4, width - _INDENTS.get(element.tag, 0)), max(4, room - 1.5))
    pages: list[list[Piece]] = [[]]
    for part in parts:
        page = _like(element, [*pages[-1], part])
        charge(1 + len(list(page.iter())) // 15)
        grown = _height(page, width)
        if grown > room and _height(_like(element, pages[-1]), width) > 0.5:
            pages.append([])
        pages[-1].append(part)
    copies, numbered = [_like(element, page) for page in pages], int(element.get("start", "1"))
    for copy in copies if element.tag == "ol" else ():
        copy.set("start", str(numbered))
        numbered += len(copy)
    return copies


def paginate(html: Markup, width: int = WIDTH, room: float = LINES) -> list[Markup]:
    """What is folded on a page is laid open."""
    root = _parsed(html)
    for element in root.iter():
        if element.tag == "details":
            element.tag = "div"
        elif element.tag == "summary":
            element.tag, element.attrib = "div", {"class": "kicker"}
    return [Markup(tostring(page, "unicode", method="html")) for page in _split(root, width, room)]


def fits(html: Markup, width: int = WIDTH, room: float = LINES) -> bool:
    return _height(_parsed(html), width) <= room


def is_short(html: Markup) -> bool:
    """Words alone, which still fit with a margin once enlarged."""
    return "<svg" not in html and fits(html, int(WIDTH / _ENLARGED), 0.7 * LINES)
