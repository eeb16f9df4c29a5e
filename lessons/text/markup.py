"""HTML and SVG elements. Anything that is not already `Markup` is escaped."""

import re
from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup, escape

Child = str | int | Iterable["Child"] | None
Shape = tuple[str, Mapping[str, object], Sequence[str]]  # name and classes, attributes, children

_VOID = ("br", "hr")
_has_special = re.compile("[&<>'\"]").search


class _Built(Markup):
    """Remembers what it was made of, so that it can be cut into slides without being parsed."""

    __slots__ = ("shape",)
    shape: Shape


def shape_of(html: Markup) -> Shape | None:
    """What `tag` was given, or `join` with no name. Other markup has no known inside."""
    return getattr(html, "shape", None)


def _built(html: str, shape: Shape) -> Markup:
    built = str.__new__(_Built, html)
    built.shape = shape
    return built


def _escaped(value: object) -> str:
    """Nearly nothing needs escaping, and `escape` was most of what a drawing cost."""
    return escape(value) if _has_special(text := str(value)) else text


def _flat(children: Iterable[Child], parts: list[str]) -> list[str]:
    for child in children:
        if isinstance(child, str):
            parts.append(child)
        elif isinstance(child, int):
            parts.append(str(child))
        elif child is not None:
            _flat(child, parts)
    return parts


def _text(parts: Sequence[str]) -> str:
    return "".join([part if isinstance(part, Markup) else _escaped(part) for part in parts])


def join(*children: Child) -> Markup:
    parts = _flat(children, [])
    return _built(_text(parts), ("", {}, parts))


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """`tag("p.note.small", ...)` sets classes; `aria_label=` writes `aria-label`."""
    element, *classes = name.split(".")
    opening = f'{element} class="{" ".join(classes)}"' if classes else element
    for key, value in attributes.items():
        if value is not None:
            opening += f' {key.replace("_", "-")}="{_escaped(value)}"'
    parts = _flat(children, [])
    html = f"<{opening}>" if element in _VOID else f"<{opening}>{_text(parts)}</{element}>"
    return _built(html, (name, attributes, parts))


def svg(
    classes: str, size: tuple[float, float], label: str | None, *children: Child, **more: object
) -> Markup:
    """With no label, the drawing only repeats the text beside it."""
    role = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    inside = Markup(join(children))  # never cut, so its parts need not be kept
    return tag(f"svg.{classes}", inside, viewBox=f"0 0 {size[0]} {size[1]}", **role, **more)


def link(href: str, *children: Child, classes: str = "", **attributes: object) -> Markup:
    """A link inside the app. The address is relative, since the host may add a prefix."""
    name = f"a.{classes}" if classes else "a"
    return tag(name, *children, href=href or "./", target="_self", data_go="", **attributes)


def folded(summary: str, *children: Child) -> Markup:
    return tag("details", tag("summary", summary), *children)
