"""A form: the place that a page keeps for a play, and that play while the page is open."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from markupsafe import Markup

from lessons.blocks.base import Activity
from lessons.play.controls import notice
from lessons.play.own_numbers import own_key
from lessons.play.protocol import Context, Fields, Play, Playable, Saved, View
from lessons.play.store import Progress
from lessons.rendering.prose import number_popovers
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui

_log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Form:
    key: str
    playable: Playable
    owner: str | None = None  # whose entries it is given; with none, everyone's
    look: str = "bare"  # CSS classes, joined by dots
    heading: Child = None
    steady: bool = False  # it owes nothing to the address, so it goes on for as long as it is shown

    @staticmethod
    def of(block: Activity) -> "Form":
        return Form(block.id, block, block.id, f"play.{block.look}", block.heading())

    @property
    def html(self) -> Markup:
        empty = tag("form", data_form=self.key)
        return tag(f"div.{self.look}", self.heading, empty, data_card=self.owner or self.key)


@dataclass(frozen=True, kw_only=True, eq=False)
class Readout(Play):
    """Shows progress as it changes, and has nothing to press."""

    show: Callable[[Saved], Child]

    @staticmethod
    def form(key: str, show: Callable[[Saved], Child]) -> Form:
        return Form(key, Readout(saved={}, show=show))

    def open(self, saved: Saved, context: Context) -> Self:
        return type(self)(saved=saved, show=self.show)

    def press(self, name: str, fields: Fields) -> Self:
        return self

    @property
    def view(self) -> View:
        return {"shown": join(self.show(self.saved))}


class Drawn(NamedTuple):
    position: str
    slots: Mapping[str, str]


def _draw(key: str, play: Play) -> Drawn:
    slots = {name: number_popovers(html, key + name) for name, html in play.view.items()}
    return Drawn(play.position, slots)


@lru_cache(maxsize=1024)
def _untouched(block: Activity, seed: int | None, hero: str) -> Drawn:
    return _draw(block.id, block.open({}, Context(seed, hero=hero)))


class OpenForm:
    """Keeps its play between presses, and opens it again when its entries change elsewhere.

    A play that fails says so in its own form, and leaves progress as it was.
    """

    def __init__(self, form: Form, progress: Progress, context: Callable[[], Context]) -> None:
        self.form, self._progress, self._context = form, progress, context
        self._saved: Saved | None = None
        self._play: Play | None = None
        self._drawn = Drawn("", {})

    @property
    def share(self) -> Mapping[str, str]:
        return self._play.query if self._play else {}

    def _hold(self, before: Saved, play: Play) -> Play:
        self._drawn, self._play = _draw(self.form.key, play), play
        self._progress.keep(before, play.saved)
        self._saved = self._progress.saved(self.form.owner)
        return play

    def _open(self) -> Play:
        saved = self._progress.saved(self.form.owner)
        return self._hold(saved, self.form.playable.open(saved, self._context()))

    def _fail(self) -> None:
        _log.exception("The form %s failed", self.form.key)
        slots = {**self._drawn.slots, "report": join(notice(ui("browser.crash")))}
        self._drawn = self._drawn._replace(slots=slots)

    def drawn(self) -> Drawn:
        if (saved := self._progress.saved(self.form.owner)) is not self._saved:
            self._saved, self._play = saved, None
            try:
                context = self._context()
                own = own_key(context.hero) in context.sheet
                if isinstance(self.form.playable, Activity) and not saved and not own:
                    self._drawn = _untouched(self.form.playable, context.seed, context.hero)
                else:
                    self._open()
            except Exception:
                self._fail()
        return self._drawn

    def press(self, position: object, name: str, fields: Fields) -> tuple[Play, Play] | None:
        """The play before and after, if the press counts. With no position, it counts anywhere."""
        if position not in (self.drawn().position, None):
            return None
        try:
            before = self._play or self._open()
            return before, self._hold(before.saved, before.press(name, fields))
        except Exception:
            self._fail()
            return None
