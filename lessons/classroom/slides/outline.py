"""What a slide is cut from: Markdown's tokens and our own elements, as they were put together."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from lessons.text.markup import shape_of, tag

_LAID_OPEN = {"details": "div", "summary": "div.kicker"}


class Node(NamedTuple):
    """A piece is a node, plain text, or `Markup` with no known inside, which is never cut."""

    name: str
    attributes: Mapping[str, object]
    pieces: Sequence["Node | str"]

    @property
    def tag(self) -> str:
        return self.name.partition(".")[0]

    @property
    def classes(self) -> set[str]:
        return set(self.name.split(".")[1:])

    @property
    def children(self) -> list["Node"]:
        return [piece for piece in self.pieces if isinstance(piece, Node)]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def html(self) -> Markup:
        inside = (piece.html() if isinstance(piece, Node) else piece for piece in self.pieces)
        return tag(self.name, inside, **self.attributes)


def _pieces(parts: Sequence[str]) -> Iterator[Node | str]:
    for part in parts:
        if not (shape := isinstance(part, Markup) and shape_of(part)):
            yield part
        elif shape[0]:
            yield _node(*shape)
        else:
            yield from _pieces(shape[2])


def _node(name: str, attributes: Mapping[str, object], parts: Sequence[str]) -> Node:
    pieces: list[Node | str] = []
    for plain, run in groupby(_pieces(parts), lambda piece: type(piece) is str):
        found = list(run)
        pieces += ["".join(map(str, found))] if plain else found
    return Node(_LAID_OPEN.get(name, name), attributes, pieces)


def outline(html: Markup) -> Node:
    """What is folded on a page is laid open."""
    return _node("div", {}, [html])
