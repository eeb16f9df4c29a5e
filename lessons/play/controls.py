"""What questions, puzzles and fights are played with: plain HTML buttons and fields."""

from typing import NamedTuple, Protocol

from markupsafe import Markup

from lessons.text.markup import Child, tag


class Table(Protocol):
    """A question, a puzzle or a fight in progress."""

    @property
    def position(self) -> object:
        """As JSON values. A press counts only in the position in which it was made."""

    def act(self, do: str, typed: str) -> None:
        """`do` is the `data-do` of the button pressed; `typed` is what the fields hold."""

    def panel(self) -> NamedTuple:
        """Named pieces of HTML, in reading order. The one named `report` is a live region."""


def button(do: str, label: Child, kind: str = "plain", *, on_enter: bool = False) -> Markup:
    return tag(f"button.chip.{kind}", label, type="submit" if on_enter else "button", data_do=do)


def row(*buttons: Child) -> Markup:
    return tag("div.chips", buttons)


def box(kind: str, **attributes: object) -> Markup:
    return Markup(tag("input", type=kind, **attributes).removesuffix("</input>"))


def field(label: str, **attributes: object) -> Markup:
    text = box("text", autocomplete="off", data_key="typed", **attributes)
    return tag("label.typed", tag("span", label), text)
