"""What everything is played with: plain HTML buttons and fields."""

from markupsafe import Markup

from lessons.play.choices import Choice
from lessons.text.markup import Child, tag
from lessons.text.strings import ui

CHANGE = "change"  # the press that a changed setting makes
DICE = "dice"
MOST_RADIO_OPTIONS = 4
_LONGEST_SHOWN = 500  # past every field's own limit, so that a text too long stays too long


def _flag(on: bool) -> str | None:
    return "" if on else None


def button(
    do: str, label: Child, kind: str = "plain", *, on_enter: bool = False, **attributes: object
) -> Markup:
    role = "submit" if on_enter else "button"
    return tag(f"button.chip.{kind}", label, type=role, data_do=do, **attributes)


def row(*buttons: Child) -> Markup:
    return tag("div.chips", buttons)


def notice(message: str | None) -> Markup | None:
    return tag("p.notice", message) if message else None


def box(kind: str, **attributes: object) -> Markup:
    return Markup(tag("input", type=kind, **attributes).removesuffix("</input>"))


def field(name: str, label: str, text: str = "", **attributes: object) -> Markup:
    """Typing sends nothing: the text leaves with the next press."""
    line = box("text", name=name, value=text[:_LONGEST_SHOWN], autocomplete="off", **attributes)
    return tag("label.typed", tag("span", label), line, data_key=name)


def spent_field(name: str, label: str, text: str = "", **attributes: object) -> Markup:
    """Emptied by the press that takes it, so that what is typed next never joins it."""
    return field(name, label, text, data_spent="", enterkeyhint="go", **attributes)


def tick(kind: str, name: str, value: str, label: Child, on: bool, **attributes: object) -> Markup:
    mark = box(kind, name=name, value=value, checked=_flag(on), **attributes)
    return tag("label.option", mark, tag("span", label), data_key=f"{name} {value}")


def _ticks(kind: str, choice: Choice, picked: list[str]) -> Child:
    return (
        tick(kind, choice.name, option, label, option in picked, data_do=CHANGE)
        for option, label in choice.options.items()
    )


def setting(choice: Choice, pick: str, **attributes: object) -> Markup:
    """A field that is itself a press when it changes. `attributes` go to a text field."""
    name, picked = choice.name, pick.split(",")
    if not choice.options:
        return field(name, choice.label, pick, data_do=CHANGE, **attributes)
    if choice.several:
        shown = ", ".join(label for option, label in choice.options.items() if option in picked)
        summary = tag("span", choice.label), " ", tag("b", shown or ui("play.nothing_picked"))
        boxes = tag(
            "div", _ticks("checkbox", choice, picked), role="group", aria_label=choice.label
        )
        return tag("details.several", tag("summary", summary), boxes, data_key=name)
    if len(choice.options) <= MOST_RADIO_OPTIONS and not choice.compact:
        legend = tag("legend", choice.label)
        return tag("fieldset.radios", legend, _ticks("radio", choice, picked), data_key=name)
    entries = (
        tag("option", label, value=option, selected=_flag(option == pick))
        for option, label in choice.options.items()
    )
    menu = tag("select", entries, name=name, data_do=CHANGE)
    shape = "label.listed.compact" if choice.compact else "label.listed"
    return tag(shape, tag("span", choice.label), menu, data_key=name)
