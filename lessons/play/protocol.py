"""The one way to play: a `Playable` opens a `Play`, and each press gives the next one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol

from markupsafe import Markup

from lessons.play.own_numbers import chosen_character
from lessons.reference.character import Character

# Progress entries, by key (docs/progress.md). `None`, or a key left out, deletes its entry.
Saved = Mapping[str, Any]
# What a form's named fields hold. Ticked boxes of one name are joined by commas.
Fields = Mapping[str, str]
View = Mapping[str, Markup]


@dataclass(frozen=True)
class Context:
    seed: int | None = None
    query: Mapping[str, str] = field(default_factory=dict)
    visit: str = ""  # names this tab's tallies
    hero: str = ""  # the id of the one that the learner has chosen, if any
    sheet: Saved = field(default_factory=dict)  # the entries of `own_numbers`

    @cached_property
    def character(self) -> Character:
        return chosen_character(self.sheet, self.hero)


class Effect:
    """Something that a press asks of the visit, beyond its entries and its address."""


@dataclass(frozen=True)
class Go(Effect):
    """Follow a link, once the press is stored."""

    href: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Play(ABC):
    """A value, so that a press is taken whole or not at all."""

    saved: Saved
    effect: Effect | None = None

    @property
    def position(self) -> str:
        """A press counts only in the position in which it was made."""
        return ""

    @property
    def query(self) -> Mapping[str, str]:
        """Its share of the address."""
        return {}

    @property
    @abstractmethod
    def view(self) -> View:
        """Always the same slots, in reading order. The one named `report` is a live region.

        Once a press is answered, its fields show what this says: to keep a text, write it back.
        """

    @abstractmethod
    def press(self, name: str, fields: Fields) -> "Play":
        """`name` is a control's `data-do`. It and the fields may be anything."""


class Playable(Protocol):
    def open(self, saved: Saved, context: Context) -> Play:
        """Whatever is stored, as far as it still fits."""
