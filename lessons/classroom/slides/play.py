"""A deck on screen. `next` takes the next natural step, and `previous` undoes it."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.classroom.slides import address
from lessons.classroom.slides.act import Act, Draw
from lessons.classroom.slides.address import Recall
from lessons.classroom.slides.deck import Slide
from lessons.play.controls import DICE, button, notice, row, spent_field
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

NEXT, PREVIOUS, SKIP = "next", "previous", "skip"
_START_OVER, _CONFIRM, _CANCEL = "start-over", "confirm", "cancel"
_KEPT_ON_LEAVING = ("plan", "choix")


class Deck(NamedTuple):
    page: str
    slides: Sequence[Slide]
    numbers: int | None = None  # the seed of its questions, when the address gives none
    following: str | None = None  # the page whose deck comes next
    mark: str = ""  # opens the bar's words on every slide

    def draw(self, context: Context, recall: Recall) -> Draw:
        if context.seed is None:
            return Draw(self.numbers, recall.dice)
        return Draw(context.seed, str(context.seed))

    def open(self, saved: Saved, context: Context) -> "DeckPlay":
        query = context.query
        index, warning = address.find_slide(self.slides, query)
        recall = address.read_recall(query.get(address.STATE, ""))
        if query.get(address.STATE) and not recall:
            warning = ui("slides.bad_state")
        play = self.at(index, context, recall or _blank())
        asked = {k: query[k] for k in (address.STEP, address.RANK, address.STATE) if k in query}
        return replace(play, asked=asked, warning=warning)

    def at(self, index: int, context: Context, recall: Recall) -> "DeckPlay":
        slide = self.slides[index]
        act = slide.open(recall.memories.get(slide.name), self.draw(context, recall))
        return DeckPlay(saved={}, deck=self, context=context, recall=recall, index=index, act=act)


def _blank() -> Recall:
    return Recall(secrets.token_hex(3), {})


def _tool(do: str, symbol: str, words: str) -> Markup:
    anywhere = "" if do == PREVIOUS else None
    return button(do, icon(symbol), "tool", aria_label=words, title=words, data_anywhere=anywhere)


@dataclass(frozen=True, kw_only=True, eq=False)
class DeckPlay(Play):
    deck: Deck
    context: Context
    recall: Recall
    index: int
    act: Act
    asked: Mapping[str, str] | None = None  # the address is left as it came, until a press
    warning: str | None = None
    unspent: str = ""
    confirming: bool = False

    @property
    def position(self) -> str:
        return str(self.index)

    @property
    def query(self) -> Mapping[str, str]:
        if self.asked is not None:
            return self.asked
        return address.place_of(self.deck.slides, self.index) | self.recall.query

    def _turned(self, by: int) -> "DeckPlay":
        index = max(0, min(self.index + by, len(self.deck.slides) - 1))
        return self.deck.at(index, self.context, self.recall)

    def _with(self, act: Act) -> Self:
        memories = dict(self.recall.memories)
        if act is not self.act:
            memories[self.deck.slides[self.index].name] = act.memory
        kept = {name: memory for name, memory in memories.items() if memory is not None}
        return replace(self, act=act, recall=self.recall._replace(memories=kept), asked=None)

    def _pressed(self, name: str, fields: Fields) -> "DeckPlay":
        if name == NEXT and self.act.onward:
            return self._with(self.act.forward(fields))
        if name in (NEXT, SKIP):
            return self._turned(1)
        if name == PREVIOUS:
            return self._with(undone) if (undone := self.act.back()) else self._turned(-1)
        return self._with(self.act.press(name, fields))

    def press(self, name: str, fields: Fields) -> "DeckPlay":
        calm = replace(self, warning=None, unspent="", confirming=name == _START_OVER)
        if self.confirming and name == _CONFIRM:
            return self.deck.at(0, self.context, _blank())
        if self.confirming or calm.confirming:
            return calm
        try:
            return calm._pressed(name, fields)
        except TypingError as error:
            kept = calm._with(self.act.keep(fields))
            return replace(kept, warning=str(error), unspent=fields.get(DICE, ""))

    @property
    def _way_out(self) -> str:
        slide, query = self.deck.slides[self.index], self.context.query
        kept = {key: query[key] for key in _KEPT_ON_LEAVING if key in query}
        step = {} if kept or not slide.name else {address.STEP: slide.phase or slide.name}
        return f"{self.deck.page or './'}?{urlencode(kept | {'projection': '0'} | step)}"

    def _main(self) -> Markup:
        deck, onward = self.deck, self.act.onward
        if onward or self.index + 1 < len(deck.slides):
            words = tag("span", onward or ui("slides.next")), icon("icon-next")
            return button(NEXT, words, "main", on_enter=True, data_anywhere="")
        if deck.following:
            return link(deck.following, ui("slides.onward"), classes="go")
        return link(self._way_out, ui("slides.finish"), classes="go")

    def _bar(self) -> Child:
        deck, act, place, count = self.deck, self.act, self.index + 1, len(self.deck.slides)
        leave = icon("icon-close"), tag("span.unseen", ui("slides.leave"))
        return (
            link(self._way_out, leave, classes="tool", title=ui("slides.leave")),
            _tool(_START_OVER, "icon-replay", ui("slides.reset")),
            _tool(PREVIOUS, "icon-back", ui("slides.previous")),
            tag("span.phase-name", deck.mark, typeset(deck.slides[self.index].heading)),
            tag("span.progress", tag("i", style=f"width:{100 * place // count}%")),
            tag("span.count", act.note or f"{place} / {count}"),
            _tool(SKIP, "icon-skip", ui("slides.skip")) if act.onward and place < count else None,
            spent_field(DICE, label, self.unspent) if (label := act.asks_dice) else None,
            self._main(),
        )

    def _report(self) -> Child:
        if not self.confirming:
            return notice(self.warning)
        yes = button(_CONFIRM, ui("slides.reset_yes"), "main")
        no = button(_CANCEL, ui("slides.reset_no"), data_first="")
        return tag("div.confirming", tag("p", ui("slides.reset_sure")), row(yes, no))

    @property
    def view(self) -> View:
        count = len(self.deck.slides)
        return {
            "slide": tag("div.slide", self.act.html, aria_live="polite"),
            "report": join(self._report()),
            "turns": tag("div.slide-bar", self._bar(), data_slide=self.index, data_slides=count),
        }
