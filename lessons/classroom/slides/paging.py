"""Cut a block into pages that fit a slide.

Heights are estimated, in lines of body text, for the tighter of 1280×720 and 1024×768. The
estimates lean high; the browser test that walks every slide is what keeps them honest.
"""

import re
from math import ceil

from markupsafe import Markup

from lessons.classroom.slides.outline import Node, outline
from resolver.effort import charge

LINES = 14.5
_ENLARGED = 1.3  # see `.short` in slides.css
WIDTH = 68  # average characters on a line
Piece = Node | str

_INLINE = {"a", "b", "button", "code", "em", "small", "span", "strong"}
_FIXED = {"strip": 3.2, "hp": 2.0, "death": 2.6, "scene": 6.0, "board": 13.0}
_INDENTS = {"li": 4, "blockquote": 4}
_BOLD = 1.08
_SUM = 2.1
_ZOOMS = (2.2, 1.9, 1.6, 1.4, 1.2)
_END = Node("end", {}, ())


def _letters(text: str) -> float:
    return sum(2 if c in "mwMW@%" or c > "\u2030" else 1.3 if c.isupper() else 0.92 for c in text)


def _width(piece: Piece) -> float:
    if isinstance(piece, Markup):  # an interface sentence, or the inside of a drawing
        seen = re.sub('<span class="definition".*?</span>', "", piece, flags=re.S)
        bold = "".join(re.findall("<strong>(.*?)</strong>", seen))
        return _letters(Markup(seen).striptags()) + (_BOLD - 1) * _letters(Markup(bold).striptags())
    if isinstance(piece, str):
        return _letters(piece)
    if "definition" in piece.classes:
        return 0
    return sum(map(_width, piece.pieces)) * (_BOLD if piece.tag in ("b", "strong") else 1)


def _drawn_height(node: Node, width: int) -> float | None:
    """For what is laid out as a whole, and is never cut."""
    classes = node.classes
    if fixed := classes & _FIXED.keys():
        return _FIXED[fixed.pop()] + 2 * ("strip" in classes and width < WIDTH - 8)
    if "sum" in classes:
        dice = sum(one.tag == "svg" for one in node.walk())
        return 0.4 + _SUM * ceil((_width(node) + 5 * dice) / width)
    return 8.0 if node.tag == "svg" else None


def _height(node: Node, width: int) -> float:
    if (drawn := _drawn_height(node, width)) is not None:
        return drawn
    if node.classes & {"track", "path"}:
        return 0.6 + 2.9 * ceil(sum(max(_width(tile), 6) + 3 for tile in node.children) / width)
    if node.tag == "tr" or "sides" in node.classes:
        cells = node.children
        return 0.5 + max((_height(cell, width // len(cells) - 3) for cell in cells), default=0)
    width = max(4, width - _INDENTS.get(node.tag, 0))
    height = run = 0.0
    for piece in (*node.pieces, _END):
        if isinstance(piece, str):
            run += _width(piece) if piece != "\n" else 0
        elif piece.tag in _INLINE:
            run += _width(piece) + width * sum(one.tag == "br" for one in piece.walk())
        elif piece.tag == "br":
            height, run = height + max(1, ceil(run / width)), 0
        else:
            height, run = height + ceil(run / width) + (piece != _END and _height(piece, width)), 0
    if node.tag in ("h2", "h3"):
        return height * (2.2 if node.tag == "h2" else 1.3)
    return height + {"p": 0.4, "li": 0.4, "ul": 0.4, "ol": 0.4, "hr": 1.4}.get(node.tag, 0)


def _cut_text(text: str, width: int) -> list[str]:
    """Sentences, or short runs of words where a sentence is itself too long."""
    sentences = re.split(r"(?<=[.!?…] )", text)
    short = rf".{{1,{width}}}(?: |$)|.{{1,{width}}}"
    return [
        p for s in sentences for p in (re.findall(short, s, re.S) if len(s) > 3 * width else [s])
    ]


def _split_table(table: Node, width: int, room: float) -> list[Node] | None:
    """Every page repeats the header, unless that leaves the rows too little room."""
    head, *bodies = table.children
    if head.tag != "thead" or not bodies or (taken := _height(head, width)) > room / 3:
        return None
    parts = (part for body in bodies for part in _split(body, width, room - taken))
    return [table._replace(pieces=[head, part]) for part in parts]


def _split(node: Node, width: int, room: float) -> list[Node]:
    whole = "glued" in node.classes or _drawn_height(node, width) is not None
    if whole or _height(node, width) <= room:
        return [node]
    if node.tag == "table" and (tables := _split_table(node, width, room)):
        return tables
    parts: list[Piece] = []
    for piece in node.pieces:
        if isinstance(piece, Node):  # a little room is kept, so that no heading is left alone
            parts += _split(piece, max(4, width - _INDENTS.get(node.tag, 0)), max(4, room - 1.5))
        else:
            parts += [piece] if isinstance(piece, Markup) else _cut_text(piece, width)
    pages = [node._replace(pieces=[])]
    for part in parts:
        page = node._replace(pieces=[*pages[-1].pieces, part])
        charge(1 + len(list(page.walk())) // 15)
        if _height(page, width) > room and _height(pages[-1], width) > 0.5:
            pages.append(node._replace(pieces=[part]))
        else:
            pages[-1] = page
    numbered = int(str(node.attributes.get("start", 1)))
    for index, page in enumerate(pages if node.tag == "ol" else ()):
        pages[index] = page._replace(attributes={"start": numbered})
        numbered += len(page.children)
    return pages


def paginate(html: Markup, width: int = WIDTH, room: float = LINES) -> list[Markup]:
    return [page.html() for page in _split(outline(html), width, room)]


def fits(html: Markup, width: int = WIDTH, room: float = LINES) -> bool:
    return _height(outline(html), width) <= room


def _sum_width(node: Node, zoom: float) -> float:
    """Its dice and numbers grow. The labels under the numbers do not."""
    dice = sum(one.tag == "svg" for one in node.walk())
    labels = [_width(one.children[-1]) for one in node.children if "addend" in one.classes]
    result = _width(node.children[-1])
    return zoom * (6.5 * dice + 1.2 * result) + sum(max(w, 3 * zoom) + 3 * zoom for w in labels)


def sum_zoom(html: Markup, room: float, width: int = WIDTH) -> float | None:
    """How much larger its sums can be drawn, each on one line. `None` if it does not fit as is."""
    tree = outline(html)
    sums = [node for node in tree.walk() if "sum" in node.classes]
    if (spare := room - _height(tree, width)) < 0:
        return None
    roomy = (zoom for zoom in _ZOOMS if _SUM * len(sums) * (zoom - 1) <= spare)
    return next((z for z in roomy if all(_sum_width(one, z) <= 1.2 * width for one in sums)), 1)


def is_short(html: Markup) -> bool:
    """Words alone, which still fit with a margin once enlarged."""
    return "<svg" not in html and fits(html, int(WIDTH / _ENLARGED), 0.7 * LINES)
