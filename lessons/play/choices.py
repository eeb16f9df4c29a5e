"""A setting that the learner may change."""

from collections.abc import Mapping
from dataclasses import dataclass

from lessons.text.strings import ui


@dataclass(frozen=True)
class Choice:
    """A setting, which starts on `default` or its first option. `several` picks are comma-joined.

    With no options it is a text field, which starts as `typed`; `play` may refuse its text by
    raising `TypingError`.
    """

    name: str
    label: str
    options: Mapping[str, str]
    several: bool = False
    typed: str = ""
    compact: bool = False  # a half-width menu, for an exercise with many settings
    default: str = ""


def options(prefix: str, *values: str) -> dict[str, str]:
    """Options whose labels are the interface strings under `prefix`."""
    return {str(value): ui(f"{prefix}.{value}") for value in values}
