"""HTML and SVG elements. Anything that is not already `Markup` is escaped."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

Child = str | int | Iterable["Child"] | None


_has_special = re.compile("[&<>'\"]").search


def _escaped(value: object) -> str:
    """Nearly nothing needs escaping, and `escape` was most of what a drawing cost."""
    return escape(value) if _has_special(text := str(value)) else text


def _text(child: Child) -> str:
    if isinstance(child, Markup):
        return child
    if isinstance(child, (str, int)):
        return _escaped(child)
    return "" if child is None else "".join(map(_text, child))


def join(*children: Child) -> Markup:
    return Markup(_text(children))


def tag(name: str, /, *children: Child, **attributes: object) -> Markup:
    """`tag("p.note.small", ...)` sets classes; `aria_label=` writes `aria-label`."""
    element, *classes = name.split(".")
    opening = f'{element} class="{" ".join(classes)}"' if classes else element
    for key, value in attributes.items():
        if value is not None:
            opening += f' {key.replace("_", "-")}="{_escaped(value)}"'
    return Markup(f"<{opening}>{_text(children)}</{element}>")


def svg(
    classes: str, size: tuple[float, float], label: str | None, *children: Child, **more: object
) -> Markup:
    """With no label, the drawing only repeats the text beside it."""
    role = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag(f"svg.{classes}", *children, viewBox=f"0 0 {size[0]} {size[1]}", **role, **more)


def link(href: str, *children: Child, classes: str = "", **attributes: object) -> Markup:
    """A link inside the app. The address is relative, since the host may add a prefix."""
    name = f"a.{classes}" if classes else "a"
    return tag(name, *children, href=href or "./", target="_self", data_go="", **attributes)


def folded(summary: str, *children: Child) -> Markup:
    return tag("details", tag("summary", summary), *children)
